import type { Theme } from './theme.js'

export const explore: Theme = {
  emoji: '🧭',
  caption: 'Explorers & navigators',
  blurb: 'Finding, reading and mapping code',
  roles: ['Explore', 'explorer'],
  worker: 'explorer',
  first:
    'Hudson Sacagawea Tenzing Earhart ZhengHe Nansen IbnBattuta Cousteau SallyRide MarcoPolo Tupaia Gagarin Kalpana ' +
    'Amundsen NellieBly Shackleton Bering Tabei Humboldt Magellan Strabo Idrisi Gudrid Cabot Faxian Mercator ' +
    'PiriReis Egeria Hanno Baffin Rondon FreyaStark Leonov Dersu Mawson Piccard AmyJohnson Flinders Ennin Heyerdahl ' +
    'Baret NainSingh Champlain Elcano Slocum',
  reserve:
    'Columbus Xuanzang ZhangQian InoTadataka EdmundHillary NasirKhusraw LeoAfricanus LeifErikson Ohthere Piailug ' +
    'Thanadelthur Taqulittuq AdaBlackjack MatthewHenson PeritoMoreno Vespucci Bougainville Barentsz Bellingshausen ' +
    'Krusenstern Chelyuskin NeilArmstrong IsabellaBird MaryKingsley GertrudeBell IdaPfeiffer MinaHubbard Strzelecki ' +
    'Livingstone Leichhardt Nordenskiold',
  names: {
    Hudson: 'Henry Hudson, English navigator who sought a northern passage to Asia',
    Nansen: 'Fridtjof Nansen, Norwegian who let his ship Fram drift with the Arctic ice',
    Magellan: 'Ferdinand Magellan, Portuguese navigator who led a fleet across the Pacific',
    Columbus: 'Christopher Columbus, Genoese navigator who crossed the Atlantic in 1492',
    IbnBattuta: 'Moroccan traveller who spent some thirty years crossing Africa and Asia',
    ZhengHe: 'Ming admiral whose treasure fleets sailed as far as East Africa',
    Amundsen: 'Roald Amundsen, Norwegian explorer who reached the South Pole in 1911',
    Shackleton: 'Ernest Shackleton, Antarctic explorer who led the Endurance expedition',
    MarcoPolo: 'Venetian merchant who described his travels to the court of Kublai Khan',
    Tupaia: 'Polynesian navigator from Raiatea who guided the Endeavour in the Pacific',
    Sacagawea: 'Shoshone interpreter who travelled with Lewis and Clark to the Pacific',
    Xuanzang: 'Chinese monk who journeyed overland to India in search of Buddhist texts',
    Faxian: 'Chinese monk who walked to India and sailed home by way of Sri Lanka',
    ZhangQian: 'Han envoy whose missions to Central Asia helped open the Silk Road',
    XuXiake: 'Ming traveller who recorded the mountains, rivers and caves of China',
    GanYing: 'Han envoy who was sent towards Rome and got as far as Parthia',
    Yijing: 'Tang monk who sailed to India by way of Srivijaya and studied at Nalanda',
    MaHuan: 'Interpreter who chronicled the ports visited by the Ming treasure fleets',
    WangDayuan: 'Yuan traveller who described the ports of Southeast Asia and the Indian Ocean',
    ZhouDaguan: 'Chinese envoy who left an eyewitness account of life in Angkor',
    Hyecho: 'Korean monk who wrote of his journey through India and Central Asia',
    Ennin: 'Japanese monk who kept a diary of his nine years in Tang China',
    Mamiya: 'Mamiya Rinzo, Japanese explorer who confirmed that Sakhalin is an island',
    InoTadataka: "Japanese surveyor who spent his retirement mapping the country's coasts",
    Shirase: 'Nobu Shirase, leader of the Japanese Antarctic expedition of 1910 to 1912',
    Tabei: 'Junko Tabei, Japanese mountaineer who climbed Everest in 1975',
    Kawaguchi: 'Ekai Kawaguchi, Japanese monk who crossed the Himalayas into Tibet in disguise',
    Tenzing: 'Tenzing Norgay, Sherpa mountaineer who reached the top of Everest in 1953',
    EdmundHillary: 'New Zealand mountaineer who climbed Everest and drove to the South Pole',
    NainSingh: 'Indian explorer who surveyed Tibet by counting his paces on a rosary',
    Kinthup: 'Sikkimese explorer who traced the Tsangpo river for the Survey of India',
    IbnFadlan: 'Abbasid envoy who wrote an account of his journey to the Volga',
    IbnJubayr: 'Andalusian traveller who chronicled his pilgrimage to Mecca',
    IbnMajid: 'Ahmad ibn Majid, Arab pilot who wrote guides to sailing the Indian Ocean',
    IbnHawqal: 'Tenth-century Arab geographer who travelled from Spain to Central Asia',
    Idrisi: 'Muhammad al-Idrisi, geographer who mapped the world for Roger II of Sicily',
    Masudi: 'Al-Masudi, Baghdad-born traveller who wrote The Meadows of Gold',
    Muqaddasi: 'Al-Muqaddasi, Jerusalem-born geographer who toured the Islamic world',
    PiriReis: 'Ottoman admiral and cartographer who drew a world map in 1513',
    Evliya: 'Evliya Celebi, Ottoman traveller who filled ten volumes with his journeys',
    NasirKhusraw: 'Persian poet whose Safarnama records a seven-year journey',
    LeoAfricanus: 'Granada-born diplomat and traveller who wrote a description of Africa',
    BarSauma: 'Rabban Bar Sauma, monk who travelled from China to the courts of Europe',
    Harkhuf: 'Ancient Egyptian official who led four expeditions into Nubia',
    Hanno: 'Carthaginian navigator who sailed down the west coast of Africa',
    Himilco: 'Carthaginian navigator who explored the Atlantic coast of Europe',
    Pytheas: 'Greek voyager from Massalia who described Britain and far-off Thule',
    Nearchus: 'Officer of Alexander who sailed from the Indus to the Persian Gulf',
    Scylax: 'Greek mariner from Caryanda sent by Darius I to explore the Indus',
    Strabo: 'Greek geographer who described the known world in seventeen books',
    Pausanias: 'Greek traveller who wrote a ten-book guide to the sites of Greece',
    Egeria: 'Fourth-century pilgrim who wrote home about her travels in the Holy Land',
    LeifErikson: 'Norse voyager who sailed from Greenland to the land he called Vinland',
    Gudrid: 'Gudrid Thorbjarnardottir, Icelander whom the sagas follow to Vinland and Rome',
    Ohthere: 'Norse seafarer who told King Alfred of his voyage to the White Sea',
    Brendan: 'Brendan the Navigator, Irish abbot famed for a legendary Atlantic voyage',
    Kupe: 'Polynesian navigator who, in Maori tradition, discovered Aotearoa',
    Piailug: 'Mau Piailug, Micronesian wayfinder who guided Hokulea to Tahiti by the stars',
    Bungaree: 'Aboriginal Australian voyager who sailed around the continent with Flinders',
    Matonabbee: 'Chipewyan leader who guided Samuel Hearne to the Coppermine River',
    Thanadelthur: 'Chipewyan guide and interpreter who brokered a peace with the Cree',
    Taqulittuq: 'Inuit interpreter and guide who survived six months adrift on an ice floe',
    AdaBlackjack: 'Inupiaq seamstress who survived alone on Wrangel Island in the Arctic',
    Estevanico: 'Moroccan-born explorer who crossed the American Southwest while enslaved',
    SidiBombay: 'Sidi Mubarak Bombay, East African guide who crossed the continent on foot',
    MatthewHenson: 'African American explorer who made seven Arctic voyages with Robert Peary',
    Rondon: 'Candido Rondon, Brazilian explorer who mapped the western Amazon basin',
    PeritoMoreno: 'Francisco Moreno, Argentine explorer of the lakes and mountains of Patagonia',
    Elcano: 'Juan Sebastian Elcano, Basque mariner who sailed the Victoria round the world',
    Pigafetta: "Antonio Pigafetta, Vicenza-born chronicler of Magellan's voyage",
    Urdaneta: 'Andres de Urdaneta, navigator who charted the route east across the Pacific',
    Vespucci: 'Amerigo Vespucci, Florentine navigator after whom the Americas are named',
    Cabot: 'John Cabot, Italian navigator who sailed from Bristol to North America in 1497',
    Verrazzano: "Giovanni da Verrazzano, navigator who charted North America's Atlantic coast",
    Bartolomeu: 'Bartolomeu Dias, Portuguese navigator who rounded the Cape of Good Hope',
    Malaspina: 'Alessandro Malaspina, leader of a Spanish scientific voyage to the Pacific',
    Champlain: 'Samuel de Champlain, French navigator and mapmaker who founded Quebec',
    Jolliet: 'Louis Jolliet, French-Canadian who explored the upper Mississippi by canoe',
    Bougainville: 'Louis-Antoine de Bougainville, French navigator who sailed round the world',
    Baret: 'Jeanne Baret, French botanist who joined a world voyage disguised as a man',
    Laperouse: 'Comte de Laperouse, French navigator whose ships vanished in the Pacific',
    Durville: "Jules Dumont d'Urville, French navigator who named Adelie Land in Antarctica",
    Charcot: 'Jean-Baptiste Charcot, French polar explorer who sailed the Pourquoi-Pas',
    Caillie: 'Rene Caillie, French traveller who reached Timbuktu and crossed the Sahara',
    Cousteau: 'Jacques Cousteau, French ocean explorer who captained the Calypso',
    DavidNeel: 'Alexandra David-Neel, French traveller who reached Lhasa in disguise',
    Tasman: 'Abel Tasman, Dutch navigator who sighted Tasmania and New Zealand in 1642',
    Barentsz: 'Willem Barentsz, Dutch navigator who wintered on Novaya Zemlya',
    Tinne: 'Alexine Tinne, Dutch explorer of the upper Nile and the Sahara',
    Mercator: 'Gerardus Mercator, Flemish cartographer who devised a projection for sailors',
    Gerlache: 'Adrien de Gerlache, Belgian whose ship Belgica wintered in the Antarctic ice',
    Bering: 'Vitus Bering, Danish navigator who explored the North Pacific for Russia',
    Dezhnev: 'Semyon Dezhnev, Russian seafarer who rounded the eastern tip of Asia in 1648',
    Nikitin: 'Afanasy Nikitin, merchant of Tver who wrote of his journey to India',
    Bellingshausen: 'Fabian von Bellingshausen, navigator who sailed around Antarctica for Russia',
    Krusenstern: 'Adam Johann von Krusenstern, who led a Russian voyage round the world',
    Chelyuskin: 'Semyon Chelyuskin, Russian navigator who reached the northern tip of Asia',
    Arsenyev: 'Vladimir Arsenyev, Russian explorer of the forests of the Ussuri region',
    Dersu: 'Dersu Uzala, hunter who guided surveyors through the Russian Far East',
    Valikhanov: 'Chokan Valikhanov, Kazakh scholar who explored Issyk-Kul and Kashgar',
    Gagarin: 'Yuri Gagarin, Soviet cosmonaut who orbited the Earth in 1961',
    Leonov: 'Alexei Leonov, Soviet cosmonaut who walked in space in 1965',
    NeilArmstrong: 'American astronaut who commanded Apollo 11 and walked on the Moon',
    SallyRide: 'American physicist and astronaut who flew twice on the shuttle Challenger',
    Kalpana: 'Kalpana Chawla, Indian-born astronaut who flew on the shuttle Columbia',
    Earhart: 'Amelia Earhart, American aviator who flew solo across the Atlantic in 1932',
    AmyJohnson: 'English aviator who flew solo from England to Australia in 1930',
    JeanBatten: 'New Zealand aviator who flew solo from England to New Zealand in 1936',
    NellieBly: 'American journalist who travelled round the world in 72 days',
    IsabellaBird: 'English traveller who wrote of the Rockies, Japan, Korea and Persia',
    MaryKingsley: 'English traveller who canoed the Ogooue River and climbed Mount Cameroon',
    GertrudeBell: 'English traveller and archaeologist who crossed the deserts of Arabia',
    FreyaStark: 'British traveller who explored the valleys of Persia and southern Arabia',
    IdaPfeiffer: 'Austrian traveller who went round the world twice on a slender budget',
    Maillart: 'Ella Maillart, Swiss traveller who crossed Asia from Beijing to Kashmir',
    Eberhardt: 'Isabelle Eberhardt, Swiss traveller who roamed the Algerian Sahara',
    LouiseBoyd: 'American explorer who led expeditions to the fjords of east Greenland',
    AnniePeck: 'Annie Smith Peck, American mountaineer who climbed Huascaran in Peru',
    MinaHubbard: "Canadian explorer who mapped Labrador's Naskaupi and George rivers in 1905",
    Strzelecki: 'Pawel Strzelecki, Polish explorer who climbed and named Mount Kosciuszko',
    JamesCook: 'British navigator who charted the Pacific on three long voyages',
    Flinders: 'Matthew Flinders, English navigator who charted the coast of Australia',
    Vancouver: 'George Vancouver, British navigator who surveyed the Pacific Northwest',
    Baffin: 'William Baffin, English navigator who charted the bay west of Greenland',
    Weddell: 'James Weddell, British sealer who sailed deep into the sea now named for him',
    JohnRae: 'Orkney surgeon who mapped Arctic Canada using Inuit ways of travel',
    Crean: 'Tom Crean, Irish seaman who served on three Antarctic expeditions',
    Worsley: 'Frank Worsley, New Zealander who navigated a lifeboat to South Georgia',
    Mawson: 'Douglas Mawson, Australian geologist and Antarctic expedition leader',
    Livingstone: 'David Livingstone, Scottish missionary who explored the Zambezi',
    MungoPark: 'Scottish explorer who made two expeditions to trace the Niger River',
    Thesiger: 'Wilfred Thesiger, British traveller who twice crossed the Empty Quarter',
    Shipton: 'Eric Shipton, British mountaineer who scouted the southern route up Everest',
    Leichhardt: 'Ludwig Leichhardt, Prussian naturalist who explored northern Australia',
    Humboldt: 'Alexander von Humboldt, Prussian naturalist who explored the Orinoco and Andes',
    Niebuhr: 'Carsten Niebuhr, surveyor and sole survivor of a Danish expedition to Arabia',
    Sverdrup: 'Otto Sverdrup, Norwegian captain who charted islands of the Canadian Arctic',
    Heyerdahl: 'Thor Heyerdahl, Norwegian who sailed the raft Kon-Tiki to Polynesia',
    Rasmussen: 'Knud Rasmussen, Greenlandic-Danish explorer who sledged across Arctic America',
    Freuchen: 'Peter Freuchen, Danish Arctic explorer who co-founded the Thule trading post',
    Nordenskiold: 'Adolf Erik Nordenskiold, who sailed the Northeast Passage in the Vega',
    Piccard: 'Jacques Piccard, Swiss oceanographer who dived to the Challenger Deep in 1960',
    Beebe: 'William Beebe, American naturalist who explored the deep sea in a bathysphere',
    Slocum: 'Joshua Slocum, mariner who sailed alone around the world in the Spray',
    Bowditch: 'Nathaniel Bowditch, author of The New American Practical Navigator',
  },
  words: {
    english: {
      verbs: `
        browse catalog catalogue check_how check_where enumerate exploration explore familiarize gather_context grep
        inventory is_there_already locate map map_out point_me recon reconnaissance reverse_engineer see_how show_me
        spelunk tour walk_me_through what_call what_depend what_file what_happen_when what_use where where_are where_do
        where_does where_is which_file which_function which_module who_call`,
      looseVerbs: `
        analysis analyze collect count deep_dive determine dig dig_into discover discovery dive_into examine explain
        extract figure_out find find_out follow gather get how how_does how_is identify inspect inspection investigate
        investigation learn list look look_at look_for look_into mapping mine probe read scan scout search show skim
        study survey sweep trace track_down understand walk_through what which`,
      sharedVerbs: `
        check describe research summarize`,
      signals: `
        call_chain call_graph call_site caller callsite code_path codebase current_state data_flow dependency_graph
        entry_point existing git_blame git_history git_log is_defined is_handled is_used structure usage`,
      topics: `
        architecture code config context convention current definition directory file flow folder history internals
        overview pattern reference repo source`,
      roles: `
        archaeologist cartographer code_analyzer code_reader code_search code_searcher codebase_analyst
        codebase_analyzer codebase_investigator codebase_researcher context_gatherer explorer file_search locator mapper
        navigator pathfinder pattern_finder reference_finder repo_analyst repo_analyzer repo_research spelunker surveyor`,
      fields: `
        archaeology codebase discovery indexer lookup recon retriever search`,
      titles: `
        analyzer collector finder gatherer guide ranger reader scanner scout searcher seeker tracer`,
    },
    foreign: {
      verbs: `
        explorar explora explore explorer explorez mapear mapea mapeie mapeia localizar localiza localize ubicar ubica
        donde onde recorrer recorre cartograph* localiser localise localisez parcour* reperer repere ou_est ou_sont
        ou_se erkund* durchsuch* lokalisier* kartier* wo_ist wo_wird wo_werden wo_sind wo_liegt como_funciona
        comment_fonctionne wie_funktioniert como_se como_funcionan como_esta wie_wird wie_ist comment_est quien_llama
        quem_chama qui_appelle wer_ruft tour_du recens* alle_stellen zeig_mir
        где обследу* осмотр* как_устроен* как_работает как_реализован* кто_вызыва* откуда
        探索 梳理 浏览 瀏覽 摸清 哪里 哪裡 哪些文件 遍历 熟悉 洗い出 どこ 把握 탐색 어디 如何工作 怎么工作 仕組み 어떻게
        谁调用 在哪 理清 列挙 全体像 훑어 따라가 辿 たどる 実装場所 実装箇所 搞清 弄清`,
      looseVerbs: `
        buscar busca busque buscando encontrar encuentra encontre encontra procurar procure procura listar liste lista
        leer lee ler leia entender entiende entenda analizar analiza analisar analise examinar rastrear rastrea rastreie
        investigar investiga investigue cherch* trouv* lister lire lis comprendre analyser finde finden suche suchen
        auflisten lesen lies verstehen analysier* untersuch* ver seguir sigue siga suivre retrouv* herausfind*
        nachvollzieh* inventari*
        найди* найти ищи* поищи* поиск* изуч* прочит* перечисл* проанализ* разбер* разобра* просмотр* покаж* показа*
        прослед*
        搜索 查找 搜寻 搜尋 寻找 尋找 探す 探し 探して 찾아 찾기 找出 找到 找 定位 查看 阅读 了解 理解 列出 分析 调查
        調査 調べ 検索 見つけ 読む 読んで 一覧 特定 검색 파악 조사 분석 살펴 읽어 나열 是什么 是什麼 怎么实现 如何实现
        什么地方 看看 看一下 盘点 追踪 追う 살피 扫描 提取 读取 抽出`,
      signals: `
        base_de_codigo base_de_code codebasis punto_de_entrada points_d_entree aufgebaut
        кодовой_баз* кодовую_баз*
        代码库 代碼庫 目录结构 项目结构 代码结构 调用链 调用方 コードベース 呼び出し元 使用箇所 ディレクトリ構 코드베이스 호출부
        사용처 整体结构`,
      topics: `
        estructura estrutura struktur* usos usages utilisations referencias aufrufer verwendung* uberblick* flujo fluxo
        flux ablauf usan usam utilisent carpeta* pasta* dossier* ordner* definid* defini definiert
        структур* использован* используется вызов*
        结构 結構 入口 引用 構造 定義 箇所 구조 위치 调用 呼び出し 構成 호출 哪些 流程 使ってい 使われ 流れ 흐름 폴더
        쓰이는 사용하는 仓库 場所 既存 现有 기존`,
    },
  },
}
