import type { Vocabulary } from './vocabulary.js'

export const code: Vocabulary = {
  english: {
    verbs: `
      add_support address_comment address_feedback address_finding address_pr address_review allow_user apply_change
      apply_feedback apply_fix apply_patch apply_review apply_suggestion bang_out carry_out code code_up execute_phase
      execute_plan execute_step execute_task feat fix_pr_comment fix_review hack_together implement_phase
      implement_plan implement_spec implement_step implement_task implement_wave knock_out let_user program
      resolve_comment resolve_pr resolve_review whip_up`,
    looseVerbs: `
      build_out connect debounce decode deserialize develop emit encode expose extend flesh_out handle hook_up
      implement integrate paginate parse persist plug_in port reimplement scaffold serialize stub_out subclass support
      teach throttle wire wire_up`,
    plainVerbs: `
      accept adapt add adjust allow append apply build call change complete continue convert create define delete
      download edit enable execute filter finish generate insert introduce let load make modify pass prototype register
      remove replace return rewrite save send sort store switch sync toggle tweak update upload use work_on write`,
    signals: `
      boilerplate business_logic crud feature_request new_endpoint new_feature`,
    topics: `
      adapter algorithm api_client autocomplete backend backoff callback class cli_flag command_line constructor
      controller data_class data_structure dataclass decorator dto endpoint enum error_handling event_handler feature
      feature_flag file_upload function getter handler helper implementation iterator linked_list listener logic method
      middleware mutation pagination parser rate_limiter reducer regex resolver rest_api retry route sdk search_bar
      search_endpoint search_feature search_filter serializer setter soft_delete state_machine struct stub subcommand
      todo trait undo utility validation webhook websocket wrapper`,
    hints: `
      account api app argument array bot cart checkout cli client command django email event export express fastapi
      field flag golang graphql grpc hook import interface java javascript job json kotlin library list node
      notification option order parameter payment php plugin python queue rails react request response ruby rust script
      server service setting string swift type typescript upload user xml yaml`,
    roles: `
      code_generator code_writer coder feature_builder feature_developer implementation_agent implementer implementor
      programmer`,
    fields: `
      android backend bash blockchain c# c++ clojure coding cpp csharp dart deno django dotnet drupal electron elixir
      embedded erlang express fastapi fintech firmware flask flutter full_stack fullstack game go godot golang graphql
      grpc haskell impl ios iot java javascript js julia kotlin laravel lua mcp minecraft mobile nestjs net nodejs
      ocaml perl php powershell python rails ruby rust salesforce scala shell shopify solidity spring springboot swe
      swift symfony tauri ts typescript unity unreal web3 wordpress zig`,
    titles: `
      api artisan builder craftsman creator dev developer engineer executor generator integrator maker pro smith worker`,
  },
  foreign: {
    verbs: `
      programar codificar coder programmier*
      запрограмм*
      编码 コーディング 코딩`,
    looseVerbs: `
      implementar implementa implemente implementer implementez implementier* desarroll* desenvolv* developper
      developpe developpez entwickl* entwickel* integrar integra integre integrer integrier* umsetzen einbauen
      реализ* разработ* имплемент* внедр* интегрир* подключ*
      实现 實現 實作 开发 開發 集成 接入 对接 実装 開発 組み込 구현 개발 연동`,
    plainVerbs: `
      anadir anade agregar agrega crear crea escribir escribe modificar modifica cambiar cambia actualizar actualiza
      adicionar adicione adiciona criar crie cria escrever escreva alterar altere atualizar atualize ajout* creer cree
      creez ecrire ecris ecrivez modifier modifie hinzufug* fuge erstell* schreib* ander* aktualisier*
      добав* созда* напиш* написа* измен* сдела* обнов*
      添加 新增 增加 创建 建立 编写 撰写 修改 更新 写 寫 追加 作成 変更 書く 書いて 作る 作って 추가 작성 생성 수정
      변경 만들`,
    topics: `
      funcion funciones funcionalidad* funcao funcoes fonction fonctions fonctionnalite* funktion funktionen clase
      classe klasse metodo methode
      функци* метод класс* эндпоинт* обработчик* фич*
      功能 函数 接口 端点 逻辑 機能 関数 エンドポイント メソッド 기능 함수 엔드포인트 메서드 로직`,
  },
}
