import type { Vocabulary } from './vocabulary.js'

export const build: Vocabulary = {
  english: {
    verbs: `
      autoscale bump bundle chore ci clean_up cleanup compile containerize cross_compile cut_release declutter decouple
      deduplicate_code deploy dockerize downgrade dry_up make_fast make_faster minify modernize modularize optimize
      parallelize perf provision rebase recompile redeploy refactor restructure roll_back roll_out rollback slim_down
      speed_up spin_up stand_up tear_down tidy tidy_up transpile trim_down untangle upgrade`,
    looseVerbs: `
      accelerate automate benchmark bootstrap break_up cache commit configure consolidate extract flatten format host
      inline install instrument memoize migrate monitor move package pin profile prune publish push rebuild reduce
      reinstall release rename reorganize scale set_up setup shave ship shrink simplify split_up streamline tag tune
      vendor`,
    plainVerbs: `
      build cut improve lower merge run split trim unify`,
    signals: `
      ansible argocd autoscaling babel bazel binary_size blue_green bottleneck build_cache build_config build_pipeline
      build_script build_step build_system build_time buildkite bundle_size bundler canary cd cdk ci ci_cd cicd
      circleci cloudformation cmake code_splitting cold_start continuous_delivery continuous_integration cpu_usage
      dead_code dependabot deployment devcontainer devops docker docker_compose dockerfile duplicated_code duplication
      esbuild faster flame_graph flamegraph github_action gitlab_ci god_class god_object gradle grafana helm hot_loop
      hot_path iac image_size infra infrastructure jenkins k8s kubernetes kustomize latency load_balancer load_time
      lockfile makefile maven memory_footprint memory_usage merge_conflict nginx nix observability optimization
      package_json perf performance pre_commit prometheus pulumi refactoring renovate rollup spaghetti speedup
      startup_time systemd tech_debt technical_debt terraform throughput toolchain travis tree_shaking tsconfig
      turborepo vite webpack`,
    topics: `
      alerting allocation artifact aws azure binary biome build caching cargo cdn cloud cloudflare cluster commonjs
      compiler container cron dependency deprecated deps dns ec2 ecs eks env_var environment_variable eslint esm gcp
      git heroku homebrew installer lambda lazy_load legacy linker lint linter monitoring monorepo netlify nightly npm
      p95 p99 packaging pip pipeline pnpm pod poetry prettier pypi registry release replica ruff runner s3 serverless
      slow sluggish smaller speed ssl_termination staging telemetry too_long tooling unused upgrade uptime vercel
      version vpc workspace yarn`,
    hints: `
      backup cache config configuration cost cpu environment image memory migration minute node package production
      proxy script second server size workflow`,
    roles: `
      build_engineer cloud_architect dependency_manager deployer janitor kubernetes_architect mechanic modernizer
      network_engineer optimizer packager platform_engineer profiler refactorer release_manager releaser simplifier
      site_reliability sre sysadmin`,
    fields: `
      aws azure build cloud dependency dx gcp git gitops legacy linux migration network ops platform release
      reliability tooling`,
    titles: `
      admin administrator cleaner installer maintainer migrator operator upgrader`,
  },
  foreign: {
    verbs: `
      desplegar despliega implantar implante deployer deploie deployez deployen bereitstell* ausroll* refactoriz*
      refator* refactoris* refaktor* optimizar optimiza otimiz* optimiser optimisez optimier* acelerar acelera acelere
      accelerer accelere beschleunig* compilar compila compiler kompilier* aufraum*
      разверн* задепло* отрефактор* рефактор* оптимиз* ускор* скомпил*
      部署 重构 重構 优化 優化 加速 打包 编译 升级 デプロイ リファクタ 最適化 高速化 アップグレード 배포 리팩토링
      리팩터링 최적화 업그레이드`,
    looseVerbs: `
      configurar configura configurer konfigurier* einricht* richte instalar instala installer installier* migrar migra
      migrer migrier* publicar publier simplificar simplifier vereinfach* limpiar limpar nettoyer
      настро* установ* собер* собра* мигрир* упрост*
      配置 搭建 安装 迁移 发布 构建 清理 简化 設定 構築 移行 導入 설정 구축 설치 마이그레이션`,
    signals: `
      despliegue implantacao deploiement bereitstellung rendimiento desempenho leistung infraestructura infraestrutura
      infrastruktur compilacion
      деплой* развертыван* сборк* производительн* инфраструктур*
      性能 流水线 容器 镜像 基础设施 ビルド パフォーマンス インフラ コンテナ 빌드 성능 인프라 컨테이너`,
    topics: `
      dependencias dependances abhangigkeit* contenedor* conteneur* produccion producao lento lenta langsam*
      зависимост* контейнер* релиз* медленн* пайплайн*
      依赖 依存 リリース パイプライン 의존성 릴리스 파이프라인`,
  },
}
