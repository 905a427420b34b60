import type { Theme } from './theme.js'

export const build: Theme = {
  emoji: '🔧',
  caption: 'Engineers & inventors',
  blurb: 'Builds, deployment, refactoring and speed',
  roles: ['devops-engineer', 'refactoring-specialist', 'build-engineer', 'performance-engineer'],
  worker: 'builder',
  first:
    'Brunel Lamarr Edison Imhotep Watt Toyoda Kwolek Tesla Roebling Jazari Latimer Ayrton Goddard CaiLun Telford ' +
    'Gilbreth Vitruvius Korolev Bessemer Orville LuBan Cochrane Heron Sikorsky Telkes Baird Whittle Kilby',
  reserve:
    'Diesel Trevithick Bazalgette ElijahMcCoy GarrettMorgan Matzeliger EdithClarke MaryGoldaRoss Gutenberg Eiffel ' +
    'Montgolfier Volta Brunelleschi Ctesibius ZhanTianyou JangYeongsil Ohno Hisashige Visvesvaraya SantosDumont',
  names: {
    Diesel: 'Rudolf Diesel, German engineer who invented the compression-ignition engine',
    Brunel: 'Isambard Kingdom Brunel, English builder of railways, bridges and steamships',
    Watt: 'James Watt, Scottish engineer who gave the steam engine a separate condenser',
    Stephenson: 'George Stephenson, English engineer of the Liverpool and Manchester Railway',
    Trevithick: 'Richard Trevithick, Cornish pioneer of high-pressure steam locomotives',
    Telford: 'Thomas Telford, Scottish engineer of the Menai Suspension Bridge',
    Smeaton: 'John Smeaton, English civil engineer who built an Eddystone lighthouse',
    Bazalgette: 'Joseph Bazalgette, engineer who built the sewers of Victorian London',
    Maudslay: 'Henry Maudslay, English toolmaker who perfected the screw-cutting lathe',
    Whitworth: 'Joseph Whitworth, English engineer who standardised screw threads',
    Bessemer: 'Henry Bessemer, English inventor of a process for making cheap steel',
    Whittle: 'Frank Whittle, English engineer and pioneer of the turbojet',
    Ayrton: 'Hertha Ayrton, English engineer who explained the hiss of the electric arc',
    Shilling: 'Beatrice Shilling, engineer who stopped Merlin engines cutting out in dives',
    Baird: 'John Logie Baird, Scottish inventor who demonstrated television in 1926',
    Tesla: 'Nikola Tesla, Serbian-American inventor of an alternating-current motor',
    Edison: 'Thomas Edison, American inventor of the phonograph',
    Latimer: 'Lewis Latimer, American inventor who improved carbon lamp filaments',
    ElijahMcCoy: 'Canadian-born inventor of automatic lubricators for steam engines',
    GarrettMorgan: 'American inventor of a smoke hood and a three-position traffic signal',
    Matzeliger: 'Jan Matzeliger, Suriname-born inventor of a shoe-lasting machine',
    Roebling: 'Emily Roebling, who saw the Brooklyn Bridge through to completion',
    Gilbreth: 'Lillian Gilbreth, American industrial engineer of time and motion study',
    Lamarr: 'Hedy Lamarr, film star who co-invented a frequency-hopping radio system',
    Kwolek: 'Stephanie Kwolek, American chemist who invented Kevlar',
    EdithClarke: 'American engineer who invented a graphical calculator for power lines',
    Cochrane: 'Josephine Cochrane, American inventor of a practical dishwasher',
    Blodgett: 'Katharine Blodgett, American inventor of a non-reflective glass coating',
    Telkes: 'Maria Telkes, Hungarian-born inventor of solar stills and solar heating',
    MaryGoldaRoss: 'Cherokee engineer who worked on aircraft and spaceflight at Lockheed',
    MacGill: 'Elsie MacGill, Canadian engineer who ran production of Hurricane fighters',
    Orville: 'Orville Wright, who built and flew a powered aeroplane with his brother Wilbur',
    Goddard: 'Robert Goddard, American who launched a liquid-fuelled rocket in 1926',
    Kilby: 'Jack Kilby, American engineer who built an integrated circuit in 1958',
    Gutenberg: 'Johannes Gutenberg, German inventor of a movable-type printing press',
    Benz: 'Carl Benz, German engineer who patented a petrol motor car in 1886',
    Lilienthal: 'Otto Lilienthal, German engineer who built and flew gliders',
    Eiffel: 'Gustave Eiffel, French engineer of iron bridges and the Paris tower',
    Montgolfier: 'Joseph Montgolfier, who invented the hot-air balloon with his brother Etienne',
    Appert: 'Nicolas Appert, French confectioner who preserved food in sealed jars',
    Volta: 'Alessandro Volta, Italian inventor of the electric battery',
    Brunelleschi: 'Filippo Brunelleschi, who raised the dome of Florence Cathedral',
    Vitruvius: 'Roman engineer who asked that buildings be sound, useful and beautiful',
    Heron: 'Heron of Alexandria, who described automata and a steam-driven sphere',
    Ctesibius: 'Inventor in Alexandria of a force pump and a water organ',
    Eupalinos: 'Greek engineer who dug a tunnel on Samos from both ends at once',
    Imhotep: 'Egyptian official credited with building the step pyramid of Djoser',
    Jazari: 'Ismail al-Jazari, engineer who wrote a book of ingenious mechanical devices',
    BanuMusa: 'Three brothers in Baghdad who wrote the Book of Ingenious Devices',
    TaqiAlDin: 'Ottoman engineer and astronomer who designed a six-cylinder pump',
    ZhangHeng: 'Han dynasty inventor of a device meant to detect distant earthquakes',
    CaiLun: 'Han court official credited with improving the making of paper',
    BiSheng: 'Song dynasty artisan who invented movable type of baked clay',
    SuSong: 'Song dynasty engineer of a water-driven astronomical clock tower',
    LiBing: 'Qin engineer of the Dujiangyan irrigation works, still in use today',
    LuBan: 'Ancient Chinese carpenter and inventor, honoured as the patron of builders',
    ZhanTianyou: 'Chinese engineer who built the Beijing to Zhangjiakou railway',
    JangYeongsil: 'Korean inventor who built a self-striking water clock for King Sejong',
    Toyoda: 'Sakichi Toyoda, Japanese inventor of a loom that stopped when a thread broke',
    Ohno: 'Taiichi Ohno, Japanese engineer who developed just-in-time production',
    Hisashige: 'Tanaka Hisashige, Japanese maker of automata and the Myriad Year Clock',
    Visvesvaraya: 'M. Visvesvaraya, Indian engineer of dams and automatic floodgates',
    FazlurKhan: 'Dhaka-born engineer who devised tube structures for skyscrapers',
    SantosDumont: 'Alberto Santos-Dumont, Brazilian builder of airships and aeroplanes',
    Camarena: 'Guillermo Gonzalez Camarena, Mexican inventor of a colour television system',
    Unaipon: 'David Unaipon, Ngarrindjeri inventor who improved sheep shears',
    Shukhov: 'Vladimir Shukhov, Russian engineer of hyperboloid lattice towers',
    Korolev: 'Sergei Korolev, chief designer of the rockets behind Sputnik and Vostok',
    Sikorsky: 'Igor Sikorsky, Kyiv-born designer of flying boats and helicopters',
    Bohlin: 'Nils Bohlin, Swedish engineer who developed the three-point seat belt',
    Lely: 'Cornelis Lely, Dutch engineer who planned the closing of the Zuiderzee',
  },
  words: {
    english: {
      verbs: `
        bump containerize cross_compile cut_release decouple deploy dockerize downgrade extract_component
        extract_function extract_helper extract_method extract_shared make_faster modularize parallelize provision
        rebase redeploy refactor refactoring roll_back rollback run_build speed_up upgrade`,
      looseVerbs: `
        automate benchmark bootstrap bundle clean clean_up cleanup commit compile configure consolidate dedupe
        deduplicate extract install lint merge migrate modernize monitor optimization optimize organize profile prune
        publish push reduce refresh release reorganize restructure revert set_up setup ship shrink simplify split tidy
        tune untangle`,
      sharedVerbs: `
        fix resolve`,
      signals: `
        ansible build_config build_pipeline build_script build_system build_time bundle_size ci cicd circular_dependency
        circular_import cmake cold_start dead_code dependabot deployment devcontainer devops docker dockerfile eslint
        github_action gradle helm infra into_own jenkins k8s kubernetes latency lint lockfile makefile merge_conflict
        nginx perf performance pre_commit refactoring tech_debt terraform toolchain tsconfig unused vite webpack`,
      topics: `
        aws azure build cache caching cloud container dependency deps duplicate duplication faster gcp git
        infrastructure legacy memory migration monitoring npm pipeline release shared tooling version`,
      roles: `
        build_engineer cloud_architect dependency_manager deployer janitor kubernetes_architect mechanic modernizer
        network_engineer optimizer packager platform_engineer profiler refactorer release_manager releaser simplifier
        site_reliability sre sysadmin`,
      fields: `
        aws azure build cloud dependency dx gcp git gitops legacy linux migration network ops platform release
        reliability tooling`,
      titles: `
        admin administrator cleaner installer linter maintainer migrator operator runner upgrader`,
    },
    foreign: {
      verbs: `
        desplegar despliega implantar implante deployer deploie deployez deployen bereitstell* ausroll* refactoriz*
        refator* refactoris* refaktor* optimizar optimiza otimiz* optimiser optimisez optimier* acelerar acelera acelere
        accelerer accelere beschleunig* compilar compila compiler kompilier* aufraum*
        разверн* задепло* отрефактор* рефактор* оптимиз* ускор* скомпил* выкат*
        部署 重构 重構 加速 打包 编译 升级 デプロイ リファクタ 最適化 高速化 アップグレード 배포 리팩토링 리팩터링 최적화
        업그레이드 上线 提速 瘦身 速くする 共通化 軽量化 경량화`,
      looseVerbs: `
        configurar configura configurer konfigurier* einricht* richte instalar instala installer installier* migrar
        migra migrer migrier* publicar publier simplificar simplifier vereinfach* limpiar limpar nettoyer reducir
        reduzir reduire reduzier* verkleiner* eliminar remover supprimer entfern* automatiz* automatis* zerleg* alleger
        verkurz*
        установ* собер* собра* мигрир* упрост* уменьш* сократ* удал* автоматиз* поднять подним* настрой настроить
        настройте
        优化 優化 配置 搭建 安装 迁移 发布 构建 清理 简化 設定 構築 移行 導入 설정 구축 설치 마이그레이션 删掉 删除 缩小
        减少 降低 削除 削減 短縮 제거 줄이 단축 自动化 自動化 자동화 迁到`,
      signals: `
        despliegue implantacao deploiement bereitstellung rendimiento desempenho leistung infraestructura infraestrutura
        infrastruktur compilacion ladezeit* tiempo_de_carga temps_de_chargement dependencias dependances abhangigkeit*
        en_produccion para_producao em_producao en_production integration_continue integracion_continua
        integracao_continua codigo_muerto codigo_morto code_mort toten_code mas_rapid* mais_rapid* plus_rapide*
        schneller
        деплой* развертыван* сборк* производительн* инфраструктур* зависимост* быстрее мертв* неиспользуем*
        性能 流水线 容器 镜像 基础设施 ビルド パフォーマンス インフラ コンテナ 빌드 성능 인프라 컨테이너 没用的 无用 重复代码
        未使用 重複したコード 안쓰는 중복코드 로딩시간 持续集成`,
      topics: `
        contenedor* conteneur* produccion producao lento lenta langsam* servidor* serveur* entorno* ambiente* umgebung*
        tamano tamanho taille paquete* pacote* versao nube nuvem
        контейнер* релиз* медленн* пайплайн* окружени* сервер* верси* облак* стенд*
        依赖 依存 リリース パイプライン 의존성 릴리스 파이프라인 环境 体积 监控 環境 환경 속도 生产 起動 本番 不要な 軽く`,
    },
  },
}
