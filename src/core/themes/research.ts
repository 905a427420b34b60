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
        check_docs check_latest check_upstream crawl fact_check fetch_docs find_alternative find_paper google
        how_do_other is_anyone learn_about literature_review look_online look_up lookup read_about read_up research
        researcher search_github search_online search_web web_search websearch what_do_other what_is_latest what_is_new
        what_new which_library`,
      looseVerbs: `
        compare comparison consult fetch investigate investigation scout scrape search study survey`,
      sharedVerbs: `
        analysis analyze check collect deep_dive dig_into evaluate evaluation extract find find_out gather get how
        identify learn look_for look_into read scan summarize what which`,
      signals: `
        alternative_to alternatives arxiv best_practice bibliography case_study competitive competitor hacker_news
        industry landscape libraries literature market official_docs on_web online open_source oss paper patent preprint
        prior_art pubmed reddit related_work research rfc stack_overflow state_of_art vendors wikipedia`,
      topics: `
        2024 2025 2026 2027 alternative article citation community company comparison docs documentation ecosystem
        evidence framework github latest law library license news option price pricing regulation standard stdlib
        technique third_party trend upstream vendor version versus vs web`,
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
        investigar investiga investigue comparar compara comparer comparez rechercher recherche recherchez etudier
        etudie estudiar estudar vergleich* buscar busca busque procurar procure cherch* trouv* finde suche averigu*
        recopil* reunir levantar sichten sammeln suchen rassembl*
        сравн* изуч* узна* найди* найти поищи* поиска*
        比较 比較 对比 调查 調査 調べ 비교 조사 了解 收集 搜集 集め 수집`,
      sharedVerbs: `
        evalua evaluar avaliar avalie
        搜索 查找 搜寻 寻找 探して 찾아 提取 阅读`,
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
        tendencia* tendance* mejores melhores meilleur* besten proveedor* fornecedor* provedor* fournisseur*
        prestataire* anbieter* precios precos tarifs preise normativa* regulament* reglementation* fuentes fontes
        quellen offres ofertas herramientas ferramentas outils oficial* offiziell* ley lei loi gesetz*
        библиотек* альтернатив* аналог* рынк* рынок стать* лучши* поставщик* провайдер* тариф* обзор источник* закон*
        сведени*
        市场 趋势 最新 开源 第三方 替代 市場 動向 ライブラリ 事例 시장 동향 최신 라이브러리 사례 主流 フレームワーク
        프레임워크 供应商 厂商 行业 法规 定价 ベンダー 業界 料金 업체 업계 요금 トレンド 트렌드 官方 案例 おすすめ 評判
        規制 추천 쓸만한 규제 制度 政策 제도 정책`,
    },
  },
}
