import type { Vocabulary } from './vocabulary.js'

export const research: Vocabulary = {
  english: {
    verbs: `
      browse_web check_latest check_official check_online check_upstream cite fact_check factcheck fetch_docs
      fetch_documentation fetch_latest fetch_page fetch_url find_alternative find_article find_evidence find_library
      find_official find_out_about find_out_if find_out_what find_out_whether find_paper find_source_for
      gather_evidence gather_source google how_do_other how_do_people how_other is_there_library learn_about
      literature_review look_up read_about read_article read_official read_paper read_rfc read_up read_upstream
      research search_arxiv search_docs search_for_paper search_github search_internet search_literature search_npm
      search_online search_web shop_around summarize_article summarize_paper summarize_research survey_existing_tool
      survey_library survey_literature survey_option survey_tool web_search websearch what_are_people what_do_other
      what_do_people what_is_latest what_is_new what_latest what_new which_library which_provider which_tool
      which_vendor`,
    looseVerbs: `
      compare consult evaluate explore_option find gather investigate_option scout search shortlist study survey`,
    plainVerbs: `
      collect fetch investigate learn look_into read summarize synthesize`,
    signals: `
      academic arxiv best_practice bibliography case_study citation competing competitive competitor hacker_news
      in_wild industry_standard industry_trend internet landscape literature market_analysis market_research
      market_share market_size market_trend meta_analysis official_docs official_documentation on_web online
      other_company other_product other_project other_team other_tool out_there paper patent peer_reviewed preprint
      prior_art pubmed reddit related_work research scholarly scientific sota stack_overflow stackoverflow state_of_art
      systematic_review upstream_docs vendor_docs white_paper whitepaper wikipedia`,
    topics: `
      adoption alternative community comparison ecosystem evidence external forum industry journal latest law
      maintained market newest news nowadays offering open_source people_say popular precedent pricing publication
      published recent recommend recommended regulation reputation rfc sources state_of studies third_party trend
      upstream vendor`,
    hints: `
      2024 2025 2026 2027 approach article available candidate compatibility framework library license modern option
      provider public specification standard support survey technique tool versus vs web`,
    roles: `
      competitive_analyst fact_checker factchecker librarian market_analyst research_analyst research_assistant
      researcher scholar search_specialist trend_analyst web_searcher`,
    fields: `
      competitive evidence intelligence market osint science trend web_search`,
    titles: `
      analyst investigator scientist synthesizer`,
  },
  foreign: {
    verbs: `
      pesquisar pesquise pesquisa recherchier* documentarse se_renseigner renseigne*
      исследу* исследова* погугл*
      调研 調研 研究 查阅 查资料 检索 リサーチ 리서치 연구`,
    looseVerbs: `
      investigar investiga investigue comparar compara comparer comparez rechercher recherche recherchez etudier etudie
      estudiar estudar vergleich*
      сравн* изуч* узна*
      比较 比較 对比 调查 調査 調べ 비교 조사 알아보 알아봐`,
    signals: `
      investigacion estado_del_arte estado_da_arte mejores_practicas buenas_practicas melhores_praticas boas_praticas
      bonnes_pratiques meilleures_pratiques literatur* litterature competidor* competencia concorrent* concurrents
      wettbewerb* konkurren* forschung* stand_der_technik cientific* scientifique* wissenschaftlich*
      научн* литератур* конкурент* лучшие_практик* лучших_практик* интернет*
      论文 論文 文献 文獻 最佳实践 竞品 业界 官方文档 网上 ベストプラクティス 競合 先行研究 公式ドキュメント 논문 문헌
      경쟁사 모범사례`,
    topics: `
      alternativa* alternativen biblioteca* libreria* bibliothe* mercado marche markt* estudios estudos etudes studien
      tendencia* tendance*
      библиотек* альтернатив* аналог* рынк* рынок стать*
      市场 趋势 最新 开源 第三方 替代 市場 動向 ライブラリ 事例 시장 동향 최신 라이브러리 사례`,
  },
}
