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
        analyze_log analyze_why bisect bugfix check_log check_why debug deflake diagnose diagnosis figure_out_why
        find_cause find_out_why find_why fix_broken fix_bug fix_failing fix_flaky get_to_bottom hotfix investigate_why
        repro reproduce root_cause troubleshoot understand_why what_broke what_cause what_is_causing what_is_wrong
        what_went_wrong why_are why_do why_does why_doesnt why_is why_isnt why_wont work_out_why`,
      looseVerbs: `
        chase correct fix hunt hunt_down investigate investigation isolate repair resolve solve track_down triage why`,
      sharedVerbs: `
        analysis analyze deep_dive dig_into examine explain figure_out find find_out identify look_at look_into trace
        understand`,
      signals: `
        broke broken bug cannot cant corruption crash deadlock debugging disappear does_nothing doesnt exception fail
        failure flaky freeze hang incorrect infinite_loop intermittent isnt memory_leak never not_loading not_showing
        not_working oom outage panic race_condition root_cause segfault stack_trace stacktrace stopped stuck traceback
        twice type_error typeerror wont wrong`,
      topics: `
        401 403 404 500 502 503 blank empty error incident issue leak mismatch missing problem race regression slow
        stale throw timeout unexpected`,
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
        arreglar arregla corregir corrige corrigir corrija corriger corrigez consert* solucion* resolver resuelve
        resolva resoudre resous reparar repara reparer repare reparier* beheb* korrigier* por_que porque pourquoi warum
        wieso investigar investiga investigue untersuch* enquet* buscar busca encontrar encuentra encontre trouv* finde
        descubr* descobr* herausfind*
        исправ* почин* устран* почему выясн* разбер* найди* найти
        修复 修復 解决 修正 为什么 為什麼 定位 调查 調査 直す 直して なぜ 解決 고쳐 고치 해결 왜 조사 找出`,
      sharedVerbs: `
        averigu*
        查找 探して 찾아`,
      signals: `
        falla fallan fallo fallos fallando falha* causa_raiz no_funciona nao_funciona cuelga trava travando quebrad*
        roto fuga_de_memoria vazamento_de_memoria bogue* plantage* plante echou* echec* panne fuite_de_memoire
        fuite_memoire ne_fonctionne ne_marche absturz* sturzt fehlschlag* fehlgeschlagen* schlagt ursache* speicherleck*
        funktioniert_nicht kaputt se_cierra se_cae se_congela sale_mal salen_mal en_blanco em_branco bricht sturz*
        ne_charge ne_se ne_s ne_repond no_carga no_llega nao_carrega dejo_de parou_de nicht_mehr werden_nicht wird_nicht
        dos_veces duas_vezes deux_fois doppelt
        баг баги бага падает падают падени* сбой сбоя сбои вылет* зависа* утечк* не_работает дважды пропада* перестал*
        не_откр* не_загру* не_отобр* не_сохран* не_приход* не_запуск* не_обнов*
        崩溃 崩潰 报错 故障 失败 失敗 根因 死锁 卡死 内存泄漏 闪退 不工作 不生效 バグ 不具合 クラッシュ 障害 原因 落ちる
        動かない メモリリーク 버그 크래시 장애 원인 실패 누수 충돌 白屏 没反应 无响应 偶尔 偶发 不显示 打不开 不了 不一致
        乱码 卡住 固まる 合わない 効かない 表示されない 止まる 消える 文字化け 안됩 안되 안나 꺼짐 꺼져 멈춤 멈춰 자꾸 먹통
        튕 タイムアウト ずれ 깨져 不上 不到 返回空 通らない 二重 不通过 에러발생 오류발생`,
      topics: `
        errores erro erros erreur* fehler* problema* probleme* excepcion* excecao incorrect* lentitud bloque* falsch*
        hangt quebrou errad*
        ошибк* ошибок проблем* причин* исключени* неверн* неправильн* некорректн* сломал* сломан* очища*
        错误 錯誤 异常 问题 超时 エラー 例外 問題 오류 에러 예외 문제 不对 丢失 重复 无法 できない されない おかしい 않는
        안됨 안돼 깨짐 遅い 느려`,
    },
  },
}
