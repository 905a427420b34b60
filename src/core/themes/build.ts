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
        autoscale bring_down bring_up bump bundle chore ci containerize cross_compile cut_cost cut_down cut_release
        decouple deduplicate_code deploy dockerize downgrade dry_up get_off get_running get_us_off get_us_on get_us_onto
        go_to_production make_cheaper make_fast make_faster make_quicker make_smaller make_snappier minify modularize
        move_off move_us optimize parallelize pay_down perf provision push_to_prod push_to_production put_online rebase
        redeploy refactor roll_back roll_out rollback ship_to slim_down speed_up spin_up stand_up stop_paying take_live
        tear_down transpile trim_down upgrade use_less`,
      firmVerbs: `
        clean_up cleanup compile declutter delete_old delete_unused drop_unused eliminate_duplicate get_building
        get_compiling get_onto modernize pull_shared recompile remove_dead remove_duplicate remove_old remove_unused
        restructure simplify tidy tidy_up untangle update_dependency update_deps update_node update_package update_python
        update_version`,
      looseVerbs: `
        accelerate automate benchmark bootstrap break_up cache cherry_pick collapse commit compress configure consolidate
        decommission dedupe deduplicate deprecate eliminate extract factor_out flatten fold format hoist host inline
        install instrument lower memoize migrate monitor package pin prefetch preload profile prune publish pull_out
        rebuild reduce reinstall release rename reorganize retire revert rip_out scale set_up setup shave ship shrink
        split split_up squeeze streamline strip swap_out tune vectorize vendor`,
      plainVerbs: `
        break build clean cut enable enhance get improve limit make merge move pull push rework run swap switch_to trim
        unify update`,
      signals: `
        aks ansible app_size argocd autoscaling aws_bill babel bazel binary_size blue_green blue_green_deploy boot_time
        bottleneck build_artifact build_cache build_config build_job build_matrix build_output build_pipeline
        build_process build_script build_speed build_step build_system build_time build_tool buildkite bundle_size bundler
        canary cd cdk ci ci_cd cicd circleci circular_dependency circular_import cloud_bill cloud_run cloudformation
        cloudfront cmake code_duplication code_signing code_splitting cold_start compile_time connection_pooling
        continuous_delivery continuous_integration copies_of copy_paste copy_pasted cpu_usage cyclomatic datadog dead_code
        dependabot dependency_update dependency_upgrade deploy_script deployment dev_environment dev_setup devcontainer
        devops docker docker_compose dockerfile duplicate_code duplicate_logic duplicated_code eks end_of_life esbuild
        every_commit every_pr every_pull_request every_push fargate faster fastlane flame_graph flamegraph fly_io
        giant_function github_action github_workflow gitlab_ci gke god_class god_object goreleaser gradle grafana helm
        heroku hosting_bill hosting_cost hot_loop hot_path iac image_size infra infrastructure into_library into_own istio
        jenkins k8s kubernetes kustomize latency latest_version less_cpu less_memory load_balancer load_faster load_time
        local_environment lockfile log_shipping long_function long_method major_version makefile maven memory_allocation
        memory_footprint memory_usage merge_conflict more_traffic n_1 nested_conditional new_version nginx nix nix_flake
        node_modules notarization observability on_server opentelemetry optimization otel own_module own_package
        package_json package_manager page_load pagerduty perf performance pre_commit preview_deploy prometheus pulumi
        quicker recompiling refactoring release_pipeline release_process release_workflow render_time renovate
        reverse_proxy rollup run_faster semantic_release slo smaller_file smaller_function smaller_module smaller_piece
        snappier spaghetti speedup startup_time stay_up strict_typescript swc systemd take_forever tech_debt
        technical_debt terraform testflight throughput times_load to_latest to_server too_slow toolchain traefik travis
        tree_shaking tsconfig turbopack turborepo under_second version_bump vite webpack without_changing_behavior
        without_changing_behaviour zero_downtime`,
      topics: `
        alerting alerts allocation apk artifact async_await autoscaler aws azure backup batching biome bloat bloated
        branch_protection build caching cargo cdn cheaper cloud cloudflare cluster commonjs compiler compiling compression
        concurrency_limit container crate cron cruft debian dependency deprecated deps disaster_recovery dns domain_name
        downtime duplicated duplication ec2 ecs efficiency efficient env_var environment environment_variable eslint esm
        failover fast folders footprint fps gb gc gcp gem giant git git_hook gitignore health_check heap heavy homebrew
        hosting idle imports indirection inefficient ingress installer instance into_module into_one ipa jvm lambda
        lazy_load lcp leaner legacy lighter lighthouse linker lint linter linter_config linting log_aggregation
        log_rotation maintainable mb memory_use messy millisecond monitoring monolithic monorepo ms netlify nightly npm
        nuget obsolete on_every_push on_linux on_merge on_push on_windows one_command outdated overhead oversized p95 p99
        packages packaging pip pipeline pnpm pod poetry pooling prefetch preload prettier provisioning pypi re_render
        registry release replica rerender response_time reusable reuse rpm ruff runner s3 self_hosted semver server_setup
        serverless sharding shared shared_library shipping slow sluggish smaller speed splitting staging strict
        strict_mode submodule tangled telemetry too_long tooling tracing traffic unused upgrade uptime vendored vercel
        version versioning virtual_machine vm vpc wheel workspace xcode_project yarn`,
      hints: `
        binary cache commit config configuration cost cpu helper image into memory migration minute node package
        production proxy script second server size under_load utility workflow`,
      roles: `
        build_engineer cloud_architect dependency_manager deployer janitor kubernetes_architect mechanic modernizer
        network_engineer optimizer packager platform_engineer profiler refactorer release_manager releaser simplifier
        site_reliability sre sysadmin`,
      fields: `
        aws azure build cloud dependency dx gcp git gitops legacy linux migration network ops platform release reliability
        tooling`,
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
      firmVerbs: `
        优化 優化`,
      looseVerbs: `
        configurar configura configurer konfigurier* einricht* richte instalar instala installer installier* migrar migra
        migrer migrier* publicar publier simplificar simplifier vereinfach* limpiar limpar nettoyer reducir reduzir
        reduire reduzier* verkleiner* eliminar remover supprimer entfern* automatiz* automatis* zerleg* alleger verkurz*
        установ* собер* собра* мигрир* упрост* уменьш* сократ* удал* автоматиз* поднять подним* настрой настроить
        настройте
        配置 搭建 安装 迁移 发布 构建 清理 简化 設定 構築 移行 導入 설정 구축 설치 마이그레이션 删掉 删除 缩小 减少 降低
        削除 削減 短縮 제거 줄이 단축 自动化 自動化 자동화 迁到`,
      signals: `
        despliegue implantacao deploiement bereitstellung rendimiento desempenho leistung infraestructura infraestrutura
        infrastruktur compilacion ladezeit* tiempo_de_carga temps_de_chargement dependencias dependances abhangigkeit*
        en_produccion para_producao em_producao en_production integration_continue integracion_continua
        integracao_continua codigo_muerto codigo_morto code_mort toten_code mas_rapid* mais_rapid* plus_rapide* schneller
        деплой* развертыван* сборк* производительн* инфраструктур* зависимост* быстрее мертв* неиспользуем*
        性能 流水线 容器 镜像 基础设施 ビルド パフォーマンス インフラ コンテナ 빌드 성능 인프라 컨테이너 没用的 无用
        重复代码 未使用 重複したコード 안쓰는 중복코드 로딩시간 持续集成`,
      topics: `
        contenedor* conteneur* produccion producao lento lenta langsam* servidor* serveur* entorno* ambiente* umgebung*
        tamano tamanho taille paquete* pacote* versao nube nuvem
        контейнер* релиз* медленн* пайплайн* окружени* сервер* верси* облак* стенд*
        依赖 依存 リリース パイプライン 의존성 릴리스 파이프라인 环境 体积 监控 環境 환경 속도 生产 起動 本番 不要な 軽く`,
    },
  },
}
