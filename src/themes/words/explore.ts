import type { Vocabulary } from './vocabulary.js'

export const explore: Vocabulary = {
  english: {
    verbs: `
      browse catalog catalogue chart_out check_how check_what check_where check_which collect_context comb_through
      dig_around dig_through dig_up discover do_we_already do_we_have enumerate explain_how explore familiarize
      figure_out_how figure_out_where figure_out_which find find_out_how find_out_where find_out_which find_where
      follow_call follow_flow follow_request gather_context get_acquainted get_bearing get_familiar get_feel get_lay
      get_oriented get_overview get_to_know grep how_are how_do_we how_does how_is hunt_for_usage identify_file
      identify_where identify_which inventory is_there_already learn_how list_out locate look_around look_at_how
      look_for look_through look_where map map_out navigate orient pinpoint_where poke_around read_through recon
      research_codebase research_current research_existing research_how_we research_repo scan scout search see_how
      see_what see_where see_which show_how show_me show_where sift_through skim spelunk survey tell_me_how
      tell_me_where tour trace track_down_where understand walk_me_through walk_through what_call what_depend what_file
      what_happen_when what_import what_is_in what_live what_trigger what_use where where_are where_do where_is
      which_class which_code which_component which_file which_function which_module which_package which_part
      which_script which_service who_call who_import who_own who_use work_out_how work_out_where`,
    looseVerbs: `
      analyze collect count deep_dive determine dig_into dive_into examine extract follow gather identify
      index_codebase inspect investigate learn list look look_at look_into peek probe read show study sweep view
      what_are what_does what_is`,
    plainVerbs: `
      check describe explain fetch get how open outline pull see summarize what which`,
    signals: `
      are_defined are_used call_chain call_graph call_hierarchy call_path call_site caller callsite code_structure
      codebase_structure come_from dependency_graph directory_layout directory_structure directory_tree entry_point
      entrypoint exploration file_structure file_tree fit_together folder_layout folder_structure get_called get_set
      hang_together import_graph is_called is_declared is_defined is_used lay_of_land project_layout project_structure
      reconnaissance repo_layout repo_structure whereabouts wired_together`,
    topics: `
      code_base code_path codebase consumer control_flow data_flow definition dependents discovery everywhere existing
      extension_point integration_point internals lives located mention_of occurrence orientation place_that
      place_where reference_to repo_map request_flow source_tree structure touchpoint unfamiliar usage wired`,
    hints: `
      area context convention current directory file flow folder lifecycle location mechanism module monorepo overview
      pattern reference repo repository source symbol`,
    roles: `
      archaeologist cartographer code_analyzer code_searcher codebase_analyst codebase_analyzer codebase_investigator
      codebase_researcher context_gatherer explorer finder locator mapper navigator pathfinder pattern_finder
      repo_analyst repo_analyzer repo_research scout searcher seeker spelunker surveyor`,
    fields: `
      codebase discovery indexer lookup reader recon retriever search`,
    titles: `
      analyzer collector gatherer ranger scanner`,
  },
  foreign: {
    verbs: `
      explorar explora explore explorer explorez mapear mapea mapeie mapeia localizar localiza localize ubicar ubica
      donde onde recorrer recorre cartograph* localiser localise localisez parcour* reperer repere ou_est ou_sont ou_se
      erkund* durchsuch* lokalisier* kartier* wo_ist wo_wird wo_werden wo_sind wo_liegt como_funciona
      comment_fonctionne wie_funktioniert
      где обследу* осмотр* как_устроен* как_работает
      探索 查找 搜索 搜寻 搜尋 尋找 寻找 梳理 浏览 瀏覽 摸清 哪里 哪裡 哪些文件 在哪 遍历 熟悉 探す 探し 探して 洗い出
      どこ 把握 탐색 찾아 찾기 어디`,
    looseVerbs: `
      buscar busca busque buscando encontrar encuentra encontre encontra procurar procure procura listar liste lista
      leer lee ler leia entender entiende entenda analizar analiza analisar analise examinar rastrear rastrea rastreie
      investigar investiga investigue cherch* trouv* lister lire lis comprendre analyser finde finden suche suchen
      auflisten lesen lies verstehen analysier* untersuch*
      найди* найти ищи* поищи* поиск* изуч* прочит* перечисл* проанализ* разбер* разобра* просмотр*
      找出 找到 找 定位 查看 阅读 了解 理解 列出 分析 调查 調査 調べ 検索 見つけ 読む 読んで 一覧 特定 검색 파악 조사
      분석 살펴 읽어 나열`,
    signals: `
      base_de_codigo base_de_code codebasis
      кодовой_баз* кодовую_баз*
      代码库 代碼庫 目录结构 项目结构 代码结构 调用链 调用方 コードベース 呼び出し元 使用箇所 ディレクトリ構 코드베이스
      호출부 사용처`,
    topics: `
      estructura estrutura struktur*
      структур* использован* используется
      结构 結構 入口 引用 構造 定義 箇所 구조 위치`,
    hints: `
      archivo* arquivo* fichier* datei* repositorio* depot
      файл* репозитор*
      文件 ファイル 파일`,
  },
}
