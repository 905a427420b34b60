import type { Theme } from './theme.js'

export const research: Theme = {
  emoji: '🔬',
  caption: 'Scientists & empirical researchers',
  blurb: 'Looking things up outside the project and weighing the evidence',
  roles: ['research-subagent', 'researcher'],
  worker: 'researcher',
  first:
    'Curie Newton Saha Einstein Meitner Galileo Yukawa Planck Alhazen Rosalind Faraday VeraRubin Bohr Carver ' +
    'Pasteur Maathai Tycho AliceBall Kepler Fermi ShenKuo Hodgkin Maxwell Biruni Leavitt Dirac Cajal Mendel Tharp ' +
    'Salk Hubble AnnaMani',
  reserve:
    'Darwin Mendeleev CeciliaPayne IngeLehmann RachelCarson PercyJulian ChienShiung Raman Chandrasekhar JanakiAmmal ' +
    'UlughBeg MarioMolina Leeuwenhoek Eratosthenes',
  names: {
    Planck: 'Max Planck, German physicist who introduced the quantum of energy',
    Curie: 'Marie Curie, Polish-born scientist who co-discovered polonium and radium',
    Darwin: 'Charles Darwin, English naturalist who wrote On the Origin of Species',
    Einstein: 'Albert Einstein, German-born physicist who developed relativity',
    Newton: 'Isaac Newton, English scientist who set out the laws of motion and gravity',
    Galileo: 'Galileo Galilei, Italian astronomer who observed four moons of Jupiter',
    Kepler: 'Johannes Kepler, German astronomer who found that planets move in ellipses',
    Copernicus: 'Nicolaus Copernicus, Polish astronomer who put the Sun at the centre',
    Tycho: 'Tycho Brahe, Danish astronomer famed for precise naked-eye observations',
    Faraday: 'Michael Faraday, English scientist who discovered electromagnetic induction',
    Maxwell: 'James Clerk Maxwell, Scottish physicist who unified electromagnetism and light',
    Bohr: 'Niels Bohr, Danish physicist who gave the atom quantised energy levels',
    Meitner: 'Lise Meitner, Austrian-born physicist who helped explain nuclear fission',
    Rutherford: 'Ernest Rutherford, New Zealand physicist who discovered the atomic nucleus',
    Fermi: 'Enrico Fermi, Italian physicist known for reactors and quick estimates',
    Dirac: 'Paul Dirac, English physicist whose equation predicted antimatter',
    Pasteur: 'Louis Pasteur, French chemist who advanced germ theory and vaccination',
    Lavoisier: 'Antoine Lavoisier, French chemist who explained combustion by oxygen',
    Mendel: 'Gregor Mendel, friar who worked out the rules of heredity from peas',
    Mendeleev: 'Dmitri Mendeleev, Russian chemist whose periodic table predicted elements',
    Rosalind: "Rosalind Franklin, English chemist whose X-ray work helped reveal DNA's shape",
    Hodgkin: 'Dorothy Hodgkin, British chemist who solved the structure of insulin',
    McClintock: 'Barbara McClintock, American geneticist who found jumping genes in maize',
    Leavitt: "Henrietta Leavitt, astronomer who linked Cepheids' periods to their brightness",
    VeraRubin: 'American astronomer whose galaxy rotation curves pointed to dark matter',
    CeciliaPayne: 'British-born astronomer who showed that stars are mostly hydrogen',
    Herschel: 'Caroline Herschel, German-born astronomer who discovered several comets',
    Hubble: 'Edwin Hubble, American astronomer who showed that other galaxies exist',
    Merian: 'Maria Sibylla Merian, naturalist who recorded the metamorphosis of insects',
    Tharp: 'Marie Tharp, American geologist who mapped the Atlantic Ocean floor',
    IngeLehmann: "Danish seismologist who discovered the Earth's inner core",
    RachelCarson: 'American marine biologist who wrote Silent Spring',
    LauraBassi: 'Italian physicist who taught Newtonian science in eighteenth-century Bologna',
    Montalcini: 'Rita Levi-Montalcini, Italian co-discoverer of nerve growth factor',
    Elion: 'Gertrude Elion, American biochemist who designed drugs against leukaemia',
    AliceBall: 'American chemist who developed an injectable treatment for leprosy',
    Carver: 'George Washington Carver, American scientist who promoted crop rotation',
    PercyJulian: 'American chemist who synthesised medicines from plants',
    ChienShiung: 'Chien-Shiung Wu, physicist whose experiment showed that parity is violated',
    ShenKuo: 'Song dynasty polymath who described the magnetic compass needle',
    LiShizhen: 'Ming physician who compiled the Compendium of Materia Medica',
    Yukawa: 'Hideki Yukawa, Japanese physicist who predicted the meson',
    Kitasato: 'Shibasaburo Kitasato, Japanese bacteriologist who worked on tetanus antitoxin',
    Saruhashi: 'Katsuko Saruhashi, Japanese geochemist who traced fallout through the oceans',
    Raman: 'C. V. Raman, Indian physicist who found that scattered light shifts in colour',
    Chandrasekhar: 'Subrahmanyan Chandrasekhar, who found the mass limit of white dwarfs',
    Saha: 'Meghnad Saha, Indian physicist who related ionisation to stellar temperature',
    JanakiAmmal: 'Indian botanist who studied the chromosomes of sugarcane and garden plants',
    AnnaMani: 'Indian meteorologist who measured sunlight, ozone and wind',
    AbdusSalam: 'Pakistani physicist who helped unify the electromagnetic and weak forces',
    Alhazen: 'Ibn al-Haytham, Basra-born scholar who tested his optics by experiment',
    Biruni: 'Al-Biruni, Central Asian polymath who estimated the radius of the Earth',
    Razi: 'Abu Bakr al-Razi, Persian physician who told smallpox from measles',
    IbnAlNafis: 'Damascus-trained physician who described the pulmonary circulation',
    UlughBeg: 'Timurid ruler and astronomer who built an observatory in Samarkand',
    Zewail: 'Ahmed Zewail, Egyptian-born chemist who timed reactions in femtoseconds',
    Maathai: 'Wangari Maathai, Kenyan biologist who founded the Green Belt Movement',
    Odhiambo: 'Thomas Odhiambo, Kenyan entomologist who founded an insect research centre',
    Chagas: 'Carlos Chagas, Brazilian physician who described the disease named after him',
    Leloir: 'Luis Federico Leloir, Argentine biochemist who discovered sugar nucleotides',
    MarioMolina: 'Mexican chemist who showed that CFCs threaten the ozone layer',
    Cajal: 'Santiago Ramon y Cajal, Spanish scientist who showed neurons are separate cells',
    Leeuwenhoek: 'Antonie van Leeuwenhoek, Dutch draper who saw microbes through his own lenses',
    Semmelweis: 'Ignaz Semmelweis, Hungarian doctor who showed that handwashing saves lives',
    Eratosthenes: "Greek scholar who estimated the Earth's circumference from shadows",
    Wegener: 'Alfred Wegener, German scientist who proposed continental drift',
    Vavilov: 'Nikolai Vavilov, Russian botanist who traced the origins of crop plants',
    Salk: 'Jonas Salk, American virologist who developed a polio vaccine',
    Hooke: 'Robert Hooke, English experimenter who wrote Micrographia and named the cell',
  },
  words: {
    english: {
      verbs: `
        are_there_good brief_me browse_web catch_up_on check_current_status check_docs check_documentation check_github
        check_how_other check_latest check_npm check_official check_online check_pypi check_status check_upstream
        check_web cite compare_framework compare_library compare_pricing compare_provider compare_tool compare_vendor
        compile_list compile_reading compile_source consult_docs does_anyone evaluate_framework evaluate_library
        evaluate_provider evaluate_tool evaluate_vendor explore_third_party fact_check factcheck fetch_docs
        fetch_documentation fetch_latest fetch_page fetch_url find_alternative find_article find_benchmark find_best
        find_blog find_competitor find_dataset find_docs find_documentation find_evidence find_example_online
        find_existing_solution find_good find_library find_official find_open_source find_out_about find_out_how_other
        find_package find_paper find_provider find_recent find_reference_on find_resource find_source_for find_study
        find_tool find_tutorial find_vendor gather_data_on gather_evidence gather_info gather_information gather_source
        get_fact get_latest get_up_to_speed google has_anyone how_do_other how_do_people how_other identify_competitor
        is_anyone is_there_good is_there_library learn_about learn_how_other literature_review look_for_existing_solution
        look_online look_up lookup read_about read_article read_official read_paper read_rfc read_spec read_up
        read_upstream research review_literature review_paper review_research scour search_arxiv search_docs
        search_for_known search_for_paper search_github search_internet search_literature search_npm search_online
        search_web see_how_other see_what_new see_what_other see_what_people shop_around size_market summarize_article
        summarize_paper summarize_research survey_existing_tool survey_field survey_library survey_literature
        survey_option survey_state survey_tool web_search websearch what_are_best what_are_latest what_are_other
        what_are_people what_are_teams what_did_other what_do_other what_do_people what_does_rfc what_does_spec
        what_have_other what_is_best what_is_current what_is_known what_is_latest what_is_new what_is_recommended
        what_latest what_new which_browser which_framework which_library which_license which_package_is which_provider
        which_tool which_vendor who_else_has who_else_is who_invented who_make who_offer who_sell who_wrote`,
      firmVerbs: `
        background_on background_reading dig_up_how find_out_if find_out_what find_out_whether learn_what_changed study
        survey what_changed_in`,
      looseVerbs: `
        assess assess_whether benchmark_against chase_down check_for check_if check_that check_what check_whether
        check_which collect compare confirm_whether consult contrast deep_dive dig_into dig_up discover dive_into evaluate
        examine explore explore_option fetch figure_out_which find find_out find_out_how find_out_which gather hunt_down
        hunt_for investigate investigate_option learn learn_how look_for look_into read review round_up scan scope_out
        scout search search_for see_how see_if see_what see_whether see_which shortlist skim summarize track_down
        understand what_are what_does what_is work_out_which`,
      plainVerbs: `
        analyze check choose decide determine figure_out figure_out_how how_are how_do how_does how_is identify pick pull
        rank read_through source spot synthesize validate why work_out work_out_how`,
      signals: `
        academic actively_maintained agpl alternative_to alternatives_to analyst_report app_store_guideline arxiv
        available_api available_library available_option available_service available_tool been_written best_library
        best_practice bibliography browser_support caniuse case_study citation community_consensus community_recommend
        companies_use competing competitive competitor conference_talk consensus_on current_option current_status
        current_thinking docs_say documentation_say elsewhere engineering_blog evidence_for evidence_on existing_solution
        expert_say external_docs feature_comparison feature_matrix from_web going_rate good_library gpl hacker_news
        hosted_option in_oss in_wild industry industry_standard industry_trend industry_use internet known_about
        known_issue landscape latest_development latest_docs latest_release latest_research law_say library_for
        library_option licence literature market_analysis market_research market_share market_size market_trend mdn
        meta_analysis off_shelf offerings official official_docs official_documentation on_market on_web online
        open_source original_paper oss other_app other_cli other_company other_editor other_firm other_framework
        other_language other_library other_platform other_product other_project other_site other_team other_tool
        other_vendor out_there papers patent peer_reviewed people_use preprint pricing_model pricing_tier prior_art
        prior_work publications published_benchmark pubmed reading_list recent_advance recent_development recent_work
        recommended_library reddit regulator regulatory related_work release_date release_history research research_on
        research_paper rfc_say rival scholar scholarly scientific sota spec_say stack_overflow stackoverflow standard_say
        state_of_art state_of_field still_maintained systematic_review teams_use third_party upstream_docs upstream_issue
        user_review vendor_docs what_expert white_paper whitepaper wikipedia`,
      topics: `
        adopting adoption advances alternative anthropic api_limit apple around_world articles_on authoritative available
        background_on background_reading ban banks benchmarks breakthrough capabilities certification cheapest clinical
        commercial community companies company comparison compatibility_of consensus customer_interview cutting_edge
        databases deprecation directive docs documentation ecosystem emerging engines established eu evidence
        examples_from expert_opinion experts external facts_about facts_on field_of firms forum frameworks free_tier
        frontier funding globally google government guidance historical history_of ietf in_practice info_on information_on
        institute invented investor journal latest law leading legal legislation libraries license licensed licensing
        maintained mandate market marketplace mature maturity microsoft mozilla netflix newest news nowadays offering
        on_internet openai options_for origin_of original_source other_people others package_version paper papers_on
        people_say pep platforms podcast popular precedent prices pricing pricing_for pricing_of proposal_for
        proposal_status providers publication published quota quote real_world recent recommend recommended regulation
        release_of reports_on reputable reputation require requirements_for researchers resources_on reviews_of rfc
        rules_for ruling saas safari scientists sdks standard_library standards startup state_of statistics_on statute
        stdlib studies support_matrix supported_by survey_of tc39 terms_of_service textbook toolkits trend tutorials_on
        university upcoming upstream vendor vendors w3c well_known widely_used worldwide`,
      hints: `
        approach article blog breaking_change candidate compatibility cost current framework github library limits mean
        modern options policy price provider requirement sdk sources specification standard support survey technique tool
        vector versus vs web`,
      remarks: `
        anyone references`,
      roles: `
        claude_code_guide competitive_analyst doc_lookup docs_lookup fact_checker fact_finder factchecker librarian
        library_evaluator market_analyst research_analyst research_assistant researcher scholar trend_analyst web_scout
        web_searcher`,
      fields: `
        competitive evidence intelligence knowledge market osint radar science search_specialist trend web_search`,
      titles: `
        analyst investigator scientist synthesizer`,
    },
    foreign: {
      verbs: `
        pesquisar pesquise pesquisa recherchier* documentarse se_renseigner renseigne* veille informarse informier*
        se_documenter
        исследу* исследова* погугл*
        调研 調研 研究 查阅 查资料 检索 リサーチ 리서치 연구 查一下 查查 알아보 알아봐`,
      looseVerbs: `
        investigar investiga investigue comparar compara comparer comparez rechercher recherche recherchez etudier etudie
        estudiar estudar vergleich* buscar busca busque procurar procure cherch* trouv* finde suche evalua evaluar avaliar
        avalie averigu* recopil* reunir levantar sichten sammeln suchen rassembl*
        сравн* изуч* узна* найди* найти поищи* поиска*
        比较 比較 对比 调查 調査 調べ 비교 조사 搜索 查找 搜寻 寻找 探して 찾아 了解 收集 搜集 集め 수집`,
      signals: `
        investigacion estado_del_arte estado_da_arte mejores_practicas buenas_practicas melhores_praticas boas_praticas
        bonnes_pratiques meilleures_pratiques literatur* litterature competidor* competencia concorrent* concurrents
        wettbewerb* konkurren* forschung* stand_der_technik cientific* scientifique* wissenschaftlich* etat_de_l
        documentacion_oficial documentacao_oficial documentation_officielle im_netz erfahrungsbericht* articulos artigos
        novedades novidades nouveautes de_novo gibt_es
        научн* литератур* конкурент* лучшие_практик* лучших_практик* интернет* статьи существующих_решен* обзор_рынк*
        готовые_библ* готовые_реш*
        论文 論文 文献 文獻 最佳实践 竞品 业界 官方文档 网上 ベストプラクティス 競合 先行研究 公式ドキュメント 논문 문헌
        경쟁사 모범사례 资料 資料 자료 别人 同类 他社 海外 해외 타사 공식문서 导入案例 導入事例 业内 有哪些开源 现成 법규`,
      topics: `
        alternativa* alternativen biblioteca* libreria* bibliothe* mercado marche markt* estudios estudos etudes studien
        tendencia* tendance* mejores melhores meilleur* besten proveedor* fornecedor* provedor* fournisseur* prestataire*
        anbieter* precios precos tarifs preise normativa* regulament* reglementation* fuentes fontes quellen offres
        ofertas herramientas ferramentas outils oficial* offiziell* ley lei loi gesetz*
        библиотек* альтернатив* аналог* рынк* рынок стать* лучши* поставщик* провайдер* тариф* обзор источник* закон*
        сведени*
        市场 趋势 最新 开源 第三方 替代 市場 動向 ライブラリ 事例 시장 동향 최신 라이브러리 사례 主流 フレームワーク
        프레임워크 供应商 厂商 行业 法规 定价 ベンダー 業界 料金 업체 업계 요금 トレンド 트렌드 官方 案例 おすすめ 評判
        規制 추천 쓸만한 규제 制度 政策 제도 정책`,
    },
  },
}
