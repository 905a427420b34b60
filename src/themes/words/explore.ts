import type { Vocabulary } from './vocabulary.js'

export const explore: Vocabulary = {
  english: {
    verbs: `
      anything_still bring_me_up browse catalog catalogue catch_me_up chart_out check_how check_if_we check_where
      check_whether_we collect_context count_place dig_around dig_through do_we_already do_we_have enumerate explore
      familiarize find_best_place find_caller find_definition find_every_use find_existing find_file find_out_how_we
      find_reference find_test find_usage find_where follow_call follow_flow follow_request gather_context
      get_acquainted get_bearing get_context get_familiar get_feel get_gist get_lay get_oriented get_overview
      get_picture get_sense get_to_know give_me_rundown grep how_do_request how_do_we how_many_file how_many_place
      hunt_for_usage identify_file identify_where identify_which is_there_already list_every list_file list_out
      list_place list_test locate look_around look_at_how look_up_how look_up_where look_where map navigate note_every
      note_place note_where onboard_me orient piece_together pinpoint_where point_me point_to poke_around pull_together
      read_code read_file read_source recon research_codebase research_current research_existing research_how_we
      research_repo research_where reverse_engineer search_code search_codebase search_repo see_how_we see_what_call
      see_what_exist see_what_use see_where show_how show_me show_path show_where spelunk study_how take_inventory
      tell_me_how tell_me_where tour trace_flow trace_how walk_me_through what_call what_code what_depend what_does_code
      what_else what_file what_handle what_happen_when what_import what_is_in what_live what_module what_own what_part
      what_read what_run what_send what_set what_talk what_trigger what_use what_write where where_are where_do where_is
      which_class which_code which_component which_config which_endpoint which_file which_function which_job
      which_module which_package which_page which_part which_route which_screen which_script which_service which_table
      which_test who_call who_import who_own who_use work_through_how`,
    firmVerbs: `
      check_what check_which comb_through dig_into dig_out dig_up discover dive_into explain_how figure_out_where
      figure_out_which find find_out_how find_out_where find_out_which follow how_are how_does how_is hunt_for learn_how
      list look_for look_through map_out pin_down_where pin_down_which pinpoint read_through scan scout search
      search_for see_which sift_through skim survey sweep take_stock trace track_down_where understand walk_through
      work_out_where work_out_which`,
    looseVerbs: `
      analyze chase_down check_for collect count deep_dive describe determine dissect dump examine explain extract
      figure_out_how find_out_if find_out_what find_out_whether gather give_me_overview give_me_tour give_overview
      give_tour hunt_down identify index_codebase inspect inventory investigate learn look look_at look_into peek read
      round_up scan_codebase_for scan_for scan_repo_for see_how see_what sketch_how spot study summarize tally tell_me
      track_down track_which unpack view walk what_are what_does what_is work_out_how`,
    plainVerbs: `
      chart check fetch figure_out find_out get how open outline probe pull see show track what which work_out
      work_through`,
    signals: `
      are_defined are_handled are_implemented are_used blast_radius bubble_up call_chain call_graph call_hierarchy
      call_path call_site caller callsite code_behind code_structure codebase_structure come_from current_state
      data_path dependency_graph directory_layout directory_structure directory_tree entry_point entrypoint exploration
      file_structure file_tree fit_together folder_layout folder_structure get_called get_loaded get_registered get_set
      hang_together import_graph in_codebase in_repo is_called is_configured is_declared is_defined is_handled
      is_implemented is_organized is_stored is_structured is_used laid_out lay_of_land layout_of_codebase
      layout_of_project layout_of_repo mental_map project_layout project_structure reconnaissance repo_layout
      repo_structure rundown whereabouts wired_together`,
    topics: `
      across_codebase across_package across_repo actually_do archaeology call_flow call_to called_by called_from callee
      calls_into class_hierarchy code_base code_path codebase consumer control_flow current_implementation data_flow
      declaration declared defined definition depend_on dependencies_between dependents discovery each_place entry_file
      every_place existing existing_code existing_implementation existing_pattern exports extension_point git_blame
      git_history git_log handled_by hierarchy implementations_of imports_of inheritance_tree injection_point
      insertion_point instantiated integration_point internals invoked lives located mention_of occurrence one_another
      orientation overview overview_of place_that place_where public_api reference_to referenced references_to
      registered related_code related_file relationship_between relevant_code relevant_file repo_map request_flow
      responsible responsible_for scripts_directory source_code source_file source_tree structure subclasses
      todo_comment touchpoint under_hood unfamiliar usage use_of used_by uses_of wired`,
    hints: `
      area called config context convention current directory everywhere file flow folder handled lifecycle loaded
      location logic mechanism module monorepo organized package_structure pattern reference repo repository setup
      source stored symbol touch touching used uses wiring works`,
    roles: `
      archaeologist cartographer code_analyzer code_reader code_search code_searcher codebase_analyst codebase_analyzer
      codebase_investigator codebase_researcher context_gatherer explorer file_search locator mapper navigator
      pathfinder pattern_finder reference_finder repo_analyst repo_analyzer repo_research spelunker surveyor`,
    fields: `
      archaeology codebase discovery indexer lookup recon retriever search`,
    titles: `
      analyzer collector finder gatherer guide ranger reader scanner scout searcher seeker tracer`,
  },
  foreign: {
    verbs: `
      explorar explora explore explorer explorez mapear mapea mapeie mapeia localizar localiza localize ubicar ubica
      donde onde recorrer recorre cartograph* localiser localise localisez parcour* reperer repere ou_est ou_sont ou_se
      erkund* durchsuch* lokalisier* kartier* wo_ist wo_wird wo_werden wo_sind wo_liegt como_funciona comment_fonctionne
      wie_funktioniert como_se como_funcionan como_esta wie_wird wie_ist comment_est quien_llama quem_chama qui_appelle
      wer_ruft tour_du recens* alle_stellen zeig_mir
      где обследу* осмотр* как_устроен* как_работает как_реализован* кто_вызыва* откуда
      探索 梳理 浏览 瀏覽 摸清 哪里 哪裡 哪些文件 遍历 熟悉 洗い出 どこ 把握 탐색 어디 如何工作 怎么工作 仕組み 어떻게
      谁调用 在哪 理清 列挙 全体像 훑어 따라가 辿 たどる 実装場所 実装箇所 搞清 弄清`,
    firmVerbs: `
      搜索 查找 搜寻 搜尋 寻找 尋找 探す 探し 探して 찾아 찾기`,
    looseVerbs: `
      buscar busca busque buscando encontrar encuentra encontre encontra procurar procure procura listar liste lista
      leer lee ler leia entender entiende entenda analizar analiza analisar analise examinar rastrear rastrea rastreie
      investigar investiga investigue cherch* trouv* lister lire lis comprendre analyser finde finden suche suchen
      auflisten lesen lies verstehen analysier* untersuch* ver seguir sigue siga suivre retrouv* herausfind*
      nachvollzieh* inventari*
      найди* найти ищи* поищи* поиск* изуч* прочит* перечисл* проанализ* разбер* разобра* просмотр* покаж* показа*
      прослед*
      找出 找到 找 定位 查看 阅读 了解 理解 列出 分析 调查 調査 調べ 検索 見つけ 読む 読んで 一覧 特定 검색 파악 조사
      분석 살펴 읽어 나열 是什么 是什麼 怎么实现 如何实现 什么地方 看看 看一下 盘点 追踪 追う 살피`,
    signals: `
      base_de_codigo base_de_code codebasis punto_de_entrada points_d_entree aufgebaut
      кодовой_баз* кодовую_баз*
      代码库 代碼庫 目录结构 项目结构 代码结构 调用链 调用方 コードベース 呼び出し元 使用箇所 ディレクトリ構 코드베이스
      호출부 사용처 整体结构`,
    topics: `
      estructura estrutura struktur* usos usages utilisations referencias aufrufer verwendung* uberblick* flujo fluxo
      flux ablauf usan usam utilisent carpeta* pasta* dossier* ordner* definid* defini definiert
      структур* использован* используется вызов*
      结构 結構 入口 引用 構造 定義 箇所 구조 위치 调用 呼び出し 構成 호출 哪些 流程 使ってい 使われ 流れ 흐름 폴더
      쓰이는 사용하는 仓库 場所 既存 现有 기존`,
    hints: `
      archivo* arquivo* fichier* datei* repositorio* depot modulo*
      файл* репозитор* модул*
      文件 ファイル 파일 实现的 模块 项目 リポジトリ 프로젝트`,
  },
}
