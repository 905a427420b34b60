import type { Theme } from './theme.js'

export const debug: Theme = {
  emoji: '🔍',
  caption: 'Detectives',
  blurb: 'Finding out why something fails',
  roles: ['debugger'],
  worker: 'debugger',
  first:
    'Sherlock Marple Poirot Feluda NancyDrew Columbo Akechi Morse Ramotswe Bosch Dupin Tennison Maigret Wallander ' +
    'Perveen SamSpade Rebus Marlowe Gamache Tibbs Scarpetta Wimsey Brunetti Leaphorn KateWarne Mycroft Cadfael ' +
    'Vimes NeroWolfe Yashim',
  reserve:
    'HarrietVane FatherBrown Belascoaran EasyRawlins Warshawski Phryne MaisieDobbs Dalgliesh Rouletabille ' +
    'Baskerville Falco',
  names: {
    Bosch: "Harry Bosch, Michael Connelly's fictional Los Angeles homicide detective",
    Sherlock: "Sherlock Holmes, Arthur Conan Doyle's fictional consulting detective",
    Mycroft: "Mycroft Holmes, Sherlock's fictional brother, who deduces from an armchair",
    Poirot: "Hercule Poirot, Agatha Christie's fictional Belgian detective",
    Marple: "Jane Marple, Agatha Christie's fictional sleuth of St Mary Mead",
    Beresford: "Tuppence Beresford, Agatha Christie's fictional adventurer and sleuth",
    Dupin: "Auguste Dupin, Edgar Allan Poe's fictional solver of the Rue Morgue case",
    Maigret: "Jules Maigret, Georges Simenon's fictional pipe-smoking Paris commissaire",
    Marlowe: "Philip Marlowe, Raymond Chandler's fictional Los Angeles private eye",
    SamSpade: "Dashiell Hammett's fictional private eye in The Maltese Falcon",
    Columbo: 'Fictional television police lieutenant who always has one more question',
    Morse: "Endeavour Morse, Colin Dexter's fictional crossword-loving Oxford inspector",
    Wimsey: "Lord Peter Wimsey, Dorothy L. Sayers's fictional gentleman sleuth",
    HarrietVane: "Dorothy L. Sayers's fictional novelist who investigates in Gaudy Night",
    Cadfael: "Ellis Peters's fictional Benedictine herbalist and sleuth of Shrewsbury",
    FatherBrown: "G. K. Chesterton's fictional priest who solves crimes by knowing people",
    NeroWolfe: "Rex Stout's fictional detective who grows orchids and seldom leaves home",
    Rebus: "John Rebus, Ian Rankin's fictional Edinburgh police detective",
    Wallander: "Kurt Wallander, Henning Mankell's fictional police inspector in Ystad",
    MartinBeck: 'Fictional Stockholm police detective created by Sjowall and Wahloo',
    Montalbano: "Salvo Montalbano, Andrea Camilleri's fictional Sicilian inspector",
    Brunetti: "Guido Brunetti, Donna Leon's fictional police commissario in Venice",
    Ramotswe: 'Precious Ramotswe, fictional founder of a detective agency in Botswana',
    Byomkesh: "Byomkesh Bakshi, Sharadindu Bandyopadhyay's fictional seeker of truth",
    Feluda: "Satyajit Ray's fictional private investigator from Calcutta",
    Ghote: "Ganesh Ghote, H. R. F. Keating's fictional Bombay police inspector",
    Perveen: "Perveen Mistry, Sujata Massey's fictional lawyer and sleuth in 1920s Bombay",
    Akechi: "Kogoro Akechi, Edogawa Ranpo's fictional detective and master of disguise",
    Kindaichi: "Kosuke Kindaichi, Seishi Yokomizo's fictional dishevelled detective",
    Hanshichi: "Kido Okamoto's fictional detective on the streets of old Edo",
    Imanishi: "Eitaro Imanishi, Seicho Matsumoto's fictional haiku-writing inspector",
    HuoSang: "Cheng Xiaoqing's fictional detective, the Sherlock Holmes of Shanghai",
    ChenCao: "Qiu Xiaolong's fictional Shanghai police inspector and poet",
    Fandorin: "Erast Fandorin, Boris Akunin's fictional detective in tsarist Russia",
    Renko: "Arkady Renko, Martin Cruz Smith's fictional investigator in Gorky Park",
    Erlendur: "Arnaldur Indridason's fictional Reykjavik police detective",
    Carvalho: "Pepe Carvalho, Manuel Vazquez Montalban's fictional Barcelona private eye",
    MarioConde: "Leonardo Padura's fictional Havana detective who would rather be a writer",
    Belascoaran: 'Hector Belascoaran Shayne, fictional private eye of Mexico City',
    Parodi: 'Isidro Parodi, fictional sleuth who solves cases from an Argentine prison cell',
    Ikmen: "Cetin Ikmen, Barbara Nadel's fictional Istanbul police inspector",
    Yashim: "Jason Goodwin's fictional investigator in Ottoman Istanbul",
    Leaphorn: "Joe Leaphorn, Tony Hillerman's fictional Navajo police lieutenant",
    EasyRawlins: "Walter Mosley's fictional private eye in postwar Los Angeles",
    Tibbs: "Virgil Tibbs, John Ball's fictional detective of In the Heat of the Night",
    Warshawski: "V. I. Warshawski, Sara Paretsky's fictional Chicago private investigator",
    Millhone: "Kinsey Millhone, Sue Grafton's fictional private eye of the alphabet novels",
    Scarpetta: "Kay Scarpetta, Patricia Cornwell's fictional medical examiner",
    NancyDrew: 'Fictional teenage sleuth from the town of River Heights',
    Phryne: "Phryne Fisher, Kerry Greenwood's fictional detective in 1920s Melbourne",
    Tennison: 'Jane Tennison, fictional London police detective of Prime Suspect',
    Stanhope: "Vera Stanhope, Ann Cleeves's fictional Northumberland police detective",
    Fidelma: "Sister Fidelma, Peter Tremayne's fictional sleuth of seventh-century Ireland",
    MaisieDobbs: "Jacqueline Winspear's fictional psychologist and investigator",
    Dalgliesh: "Adam Dalgliesh, P. D. James's fictional Scotland Yard detective and poet",
    Wexford: "Reginald Wexford, Ruth Rendell's fictional chief inspector of Kingsmarkham",
    Alleyn: "Roderick Alleyn, Ngaio Marsh's fictional Scotland Yard detective",
    Gamache: "Armand Gamache, Louise Penny's fictional chief inspector in Quebec",
    Adamsberg: "Jean-Baptiste Adamsberg, Fred Vargas's fictional dreamy Paris commissaire",
    Lecoq: "Monsieur Lecoq, Emile Gaboriau's fictional detective of the French Surete",
    Rouletabille: "Gaston Leroux's fictional reporter who solves the Yellow Room mystery",
    Thorndyke: "John Thorndyke, R. Austin Freeman's fictional forensic investigator",
    Carrados: "Max Carrados, Ernest Bramah's fictional blind detective",
    GideonFell: "John Dickson Carr's fictional expert on locked-room mysteries",
    Baskerville: 'William of Baskerville, fictional friar and sleuth of The Name of the Rose',
    Shardlake: "Matthew Shardlake, C. J. Sansom's fictional Tudor lawyer and investigator",
    Falco: "Marcus Didius Falco, Lindsey Davis's fictional private eye in ancient Rome",
    Vimes: "Sam Vimes, Terry Pratchett's fictional commander of the City Watch",
    Zadig: "Voltaire's fictional Babylonian who describes a horse from its tracks alone",
    Vidocq: 'Eugene-Francois Vidocq, French ex-convict who founded the Surete',
    KateWarne: 'Pinkerton detective who helped get Lincoln safely through Baltimore',
    Locard: 'Edmond Locard, French forensic scientist who held that contact leaves traces',
  },
  words: {
    english: {
      verbs: `
        analyze_log analyze_why bisect bugfix check_log check_why debug deflake determine_why diagnose explain_crash
        explain_error explain_failure figure_out_what_broke figure_out_what_changed figure_out_why find_cause find_culprit
        find_out_what_broke find_out_what_cause find_out_why find_root find_source_of_error find_what_broke
        find_what_cause find_why fix_broken fix_bug fix_crash fix_failing fix_flaky fix_test get_passing get_to_bottom
        get_working hotfix investigate_why isolate look_into_why make_work_again narrow_down repro reproduce root_cause
        rootcause see_why something_is symbolicate trace_cause trace_error trace_failure trace_source trace_why
        troubleshoot unbreak understand_why what_broke what_cause what_causing what_happened what_is_breaking
        what_is_causing what_is_eating what_is_making what_is_wrong what_keep what_killed what_made what_went_wrong
        what_wrong why_are why_arent why_cant why_didnt why_do why_does why_doesnt why_is why_isnt why_wont
        work_out_what_broke work_out_why`,
      firmVerbs: `
        chase chase_down dig_into hunt_down pin_down repair track_down why_did`,
      looseVerbs: `
        check_for correct deep_dive dive_into examine figure_out_where figure_out_which find find_out_if find_out_what
        find_out_where find_out_whether fix follow hunt hunt_for investigate look_for look_into make_sense_of mend
        pinpoint recover resolve search_for solve sort_out squash trace track_down_where triage understand unstick
        untangle why work_out_where work_out_which`,
      plainVerbs: `
        address analyze determine explain figure_out find_out identify implement_phase implement_step implement_task
        implement_wave inspect look_at patch spot stop work_out`,
      signals: `
        acting_up after_deploy after_update after_upgrade are_down are_off are_wrong arent_working as_soon_as
        assertion_error at_random attributeerror backing_up backtrace bad_gateway blank_page blank_screen blow_up breakage
        broke broken bug build_error but_fail but_not cannot_find cannot_read cant_connect cant_log cant_open
        charged_twice choke ci_red come_out compile_error connection_refused connection_reset core_dump corrupt corrupted
        corruption crash crashloop crashloopbackoff culprit cut_off cut_out data_loss data_race deadlock debugging
        diagnosis disappear do_nothing does_not_work does_nothing doesnt_fire doesnt_load doesnt_match doesnt_save
        doesnt_show doesnt_start doesnt_update doesnt_work dont_add_up dont_load dont_match dont_show dont_work
        double_charge double_counted double_free eaddrinuse econnrefused econnreset endlessly enoent error_out error_when
        exception_in exhausted exit_code fail fail_in fail_on fail_with failing failure fatal flake flakiness flaky
        frame_drop freeze frozen garbled get_cut_off get_dropped get_logged_out get_rejected get_stuck glitch go_blank
        go_missing go_negative gone_wrong green_again hang heap_dump heisenbug hydration_error import_error importerror
        incorrect_result indexerror infinite_loop infinite_re_render infinite_recursion infinite_rerender intermittent
        intermittently is_down is_not_function is_off is_red is_undefined is_wrong isnt_showing isnt_working keep_dropping
        keep_failing keep_restarting kernel_oops keyerror lint_error livelock lost_update malfunction memory_leak
        misbehave misfire mojibake multiple_times mysterious mysteriously never_arrive never_complete never_end never_exit
        never_finish never_fire never_get never_go never_load never_resolve never_return never_stop no_longer
        non_deterministic nondeterministic not_appear not_applied not_being not_called not_delivered not_firing not_found
        not_load not_loading not_match not_persist not_rendering not_responding not_run not_saving not_sent not_show
        not_showing not_start not_sync not_trigger not_updating not_work not_working nothing_happen npe null_pointer
        nullpointerexception odd_behavior off_by_one oom oomkilled out_of_memory out_of_order out_of_step outage panic
        pass_locally permission_denied race_condition rca reappear redirect_loop referenceerror regression_in retry_storm
        return_500 return_empty return_nan return_null return_undefined return_wrong root_cause runtime_error segfault
        segmentation_fault show_up_as sigabrt sigsegv since_deploy since_update since_upgrade sporadic sporadically
        stack_trace stacktrace stale_data stall starvation stop_working stopped_working strange_behavior stuck
        syntax_error thrashing throw_error time_out timing_out too_early traceback troubleshooting turn_red two_times
        type_error type_mismatch typeerror uncaught unexpected_behavior unhandled use_after_free used_to_work valueerror
        vanish wedged weird_behavior went_down went_missing went_red went_wrong what_went_wrong white_screen wont_build
        wont_compile wont_load wont_open wont_save wont_start worked_before worked_yesterday working_again works_locally
        works_on_machine wrong_order wrong_result wrong_total wrong_value zombie_process`,
      topics: `
        401 403 404 429 4xx 500 502 503 504 5xx abort aborted alert anomaly arent bogus bounce breakpoint bricked buggy
        cannot cant cause climbs clipped clobber clue come_back_empty complain complaint constantly crackle dangling
        defect degradation degraded denied desync didnt die disconnect discrepancy doesnt dont doubled drift drifting
        dropped dropping duplicate duplicated eating eats endless erratic error exception fault faulty flicker forever gdb
        get_lost ghost gibberish glitchy hiccup ignored in_prod inaccurate incident inconsistent inconsistently incorrect
        incorrectly invalid is_empty isnt jank janky jitter keeps killed lag lag_spike lagging laggy last_night leak
        leaking lldb lost malformed mangled miscalculated mismatch misplaced misread missing nan occasionally odd off_by
        omit only_in only_on only_when orphaned out_of_sync overflow overheating overnight overwrite overwritten phantom
        post_mortem postmortem prematurely race randomly refuse refused regression rejected reloads repeatedly report_that
        repro restart rounding_error scrambled sentry silently since_last since_yesterday skewed skipped slow slowdown
        slowness sometimes source_of spike spiking spin spurious stale strange stray stutter suddenly surge suspect
        symptom terminated throw timeout truncated twice unable unavailable undefined underflow unexpected unexpectedly
        unintended unreachable unreliable unresponsive unstable unwanted valgrind weird wipes wont wrong`,
      hints: `
        after anymore blank empty instead issue log never null problem prod production since still under_load warning`,
      remarks: `
        after again although anymore appears arent arrive blank but came cant clears closes comes despite doesnt dont down
        early empty ends_up even_though fails falls fires gets goes got happens instead isnt jumps keeps late loops
        negative never no nobody not nothing null only only_sometimes opens produces randomly resets returns says see sees
        short shows something started stay still stopped stops takes throws too turns until when whenever wont wrong zero`,
      roles: `
        bug_fixer bug_hunter bugfixer debugger detective diagnostician error_analyzer exterminator failure_analyst
        failure_analyzer failure_hunter firefighter incident_responder log_analyst log_analyzer sleuth troubleshooter`,
      fields: `
        diagnostic diagnostics error forensic incident on_call oncall reproduction triage`,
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
        investigar investiga investigue untersuch* enquet* buscar busca encontrar encuentra encontre trouv* finde descubr*
        descobr* averigu* herausfind*
        исправ* почин* устран* почему выясн* разбер* найди* найти
        修复 修復 解决 修正 为什么 為什麼 定位 调查 調査 直す 直して なぜ 解決 고쳐 고치 해결 왜 조사 查找 找出 探して
        찾아`,
      signals: `
        falla fallan fallo fallos fallando falha* causa_raiz no_funciona nao_funciona cuelga trava travando quebrad* roto
        fuga_de_memoria vazamento_de_memoria bogue* plantage* plante echou* echec* panne fuite_de_memoire fuite_memoire
        ne_fonctionne ne_marche absturz* sturzt fehlschlag* fehlgeschlagen* schlagt ursache* speicherleck*
        funktioniert_nicht kaputt se_cierra se_cae se_congela sale_mal salen_mal en_blanco em_branco bricht sturz*
        ne_charge ne_se ne_s ne_repond no_carga no_llega nao_carrega dejo_de parou_de nicht_mehr werden_nicht wird_nicht
        dos_veces duas_vezes deux_fois doppelt
        баг баги бага падает падают падени* сбой сбоя сбои вылет* зависа* утечк* не_работает дважды пропада* перестал*
        не_откр* не_загру* не_отобр* не_сохран* не_приход* не_запуск* не_обнов*
        崩溃 崩潰 报错 故障 失败 失敗 根因 死锁 卡死 内存泄漏 闪退 不工作 不生效 バグ 不具合 クラッシュ 障害 原因 落ちる
        動かない メモリリーク 버그 크래시 장애 원인 실패 누수 충돌 白屏 没反应 无响应 偶尔 偶发 不显示 打不开 不了 不一致
        乱码 卡住 固まる 合わない 効かない 表示されない 止まる 消える 文字化け 안됩 안되 안나 꺼짐 꺼져 멈춤 멈춰 자꾸
        먹통 튕 タイムアウト ずれ 깨져 不上 不到 返回空 通らない 二重 不通过 에러발생 오류발생`,
      topics: `
        errores erro erros erreur* fehler* problema* probleme* excepcion* excecao incorrect* lentitud bloque* falsch*
        hangt quebrou errad*
        ошибк* ошибок проблем* причин* исключени* неверн* неправильн* некорректн* сломал* сломан* очища*
        错误 錯誤 异常 问题 超时 エラー 例外 問題 오류 에러 예외 문제 不对 丢失 重复 无法 できない されない おかしい 않는
        안됨 안돼 깨짐 遅い 느려`,
      remarks: `
        nao nicht kein* pas jamais nunca despues depois apres sozinho
        после
        不 没 ない ません 않 못 就 一直`,
    },
  },
}
