import type { Vocabulary } from './vocabulary.js'

export const debug: Vocabulary = {
  english: {
    verbs: `
      analyze_why bisect bugfix chase chase_down check_why debug deflake determine_why diagnose explain_crash
      explain_error explain_failure figure_out_why find_cause find_out_why find_root find_why fix_broken fix_bug
      fix_crash fix_failing fix_flaky fix_test get_to_bottom hotfix hunt_down investigate_why isolate look_into_why
      narrow_down pin_down repro reproduce root_cause rootcause see_why trace_why track_down troubleshoot unbreak
      understand_why what_broke what_cause what_causing what_is_causing what_is_eating what_is_wrong what_went_wrong
      what_wrong why_are why_arent why_cant why_did why_didnt why_do why_does why_doesnt why_is why_isnt why_wont
      work_out_why`,
    looseVerbs: `
      correct dig_into figure_out find fix hunt investigate look_into mend pinpoint recover repair resolve solve
      sort_out stop trace triage unstick why`,
    plainVerbs: `
      address analyze identify patch`,
    signals: `
      attributeerror backtrace blank_page blank_screen blow_up broke broken bug charged_twice core_dump corrupt
      corrupted corruption crash crashloop crashloopbackoff culprit data_race deadlock debugging diagnosis disappear
      does_not_work doesnt_work dont_work eaddrinuse econnrefused econnreset enoent fail failing failure flake
      flakiness flaky freeze frozen garbled glitch goes_wrong hang heap_dump heisenbug importerror indexerror
      infinite_loop intermittent intermittently is_not_function is_undefined keyerror livelock malfunction memory_leak
      misbehave mysterious mysteriously never_arrive never_complete never_finish never_fire never_return no_longer
      not_firing not_loading not_rendering not_saving not_showing not_updating not_working npe null_pointer
      nullpointerexception off_by_one oom oomkilled out_of_memory outage panic race_condition rca referenceerror
      root_cause segfault segmentation_fault sigabrt sigsegv sporadic sporadically stack_trace stacktrace stop_working
      stopped_working stuck time_out timing_out traceback troubleshooting typeerror valueerror vanish went_wrong
      white_screen wont_load wont_start works_locally works_on_machine`,
    topics: `
      401 403 404 404s 500 500s 502 502s 503 504 arent breakpoint cannot cant cause come_back_empty defect didnt die
      dies discrepancy doesnt drop duplicate error exception fault flicker forever gdb ignored incident incorrect
      incorrectly is_empty isnt issue keeps killed leak lldb lost mismatch missing nan occasionally odd off_by only_in
      only_on only_when out_of_sync post_mortem postmortem problem race randomly regression repro sentry silently
      since_last since_yesterday sometimes spike spin stale strange suddenly symptom throw timeout twice unable
      undefined unexpected unexpectedly unresponsive valgrind weird wont wrong`,
    hints: `
      after anymore blank empty instead log never null prod production since still warning`,
    roles: `
      bug_fixer bug_hunter bugfixer debugger detective diagnostician error_analyzer failure_hunter firefighter
      incident_responder sleuth troubleshooter`,
    fields: `
      diagnostic diagnostics error forensic incident`,
    titles: `
      doctor fixer healer hunter investigator medic resolver responder surgeon tracer`,
  },
  foreign: {
    verbs: `
      depurar depura depurac* diagnostic* diagnostiqu* diagnostizier* debogu* debugg* debugar reproducir reproduzir
      reproduire reproduzier* fehlersuche
      отлад* отлаж* диагност* воспроизве* дебаж*
      调试 調試 除錯 排查 诊断 复现 排错 デバッグ 切り分け 再現 디버그 디버깅 진단 재현`,
    looseVerbs: `
      arreglar arregla corregir corrige corrigir corrija corriger corrigez consert* solucion* resolver resuelve resolva
      resoudre resous reparar repara reparer repare reparier* beheb* korrigier* por_que porque pourquoi warum wieso
      investigar investiga investigue untersuch* enquet*
      исправ* почин* устран* почему выясн* разбер*
      修复 修復 解决 修正 为什么 為什麼 定位 调查 調査 直す 直して なぜ 解決 고쳐 고치 해결 왜 조사`,
    signals: `
      falla fallan fallo fallos fallando falha* causa_raiz no_funciona nao_funciona cuelga trava travando quebrad* roto
      fuga_de_memoria vazamento_de_memoria bogue* plantage* plante echou* echec* panne fuite_de_memoire fuite_memoire
      ne_fonctionne ne_marche absturz* sturzt fehlschlag* fehlgeschlagen* schlagt ursache* speicherleck*
      funktioniert_nicht kaputt
      баг баги бага падает падают падени* сбой сбоя сбои вылет* зависа* утечк* не_работает слома*
      崩溃 崩潰 报错 故障 失败 失敗 根因 死锁 卡死 内存泄漏 闪退 不工作 不生效 バグ 不具合 クラッシュ 障害 原因 落ちる
      動かない メモリリーク 버그 크래시 장애 원인 실패 누수 충돌`,
    topics: `
      errores erro erros erreur* fehler* problema* probleme* excepcion* excecao
      ошибк* ошибок проблем* причин* исключени*
      错误 錯誤 异常 问题 超时 エラー 例外 問題 오류 에러 예외 문제`,
  },
}
