import type { Vocabulary } from './vocabulary.js'

export const code: Vocabulary = {
  english: {
    verbs: `
      add_support address_comment address_feedback address_finding address_pr address_review allow_user apply_change
      apply_feedback apply_fix apply_patch apply_review apply_suggestion bang_out build_feature carry_out code_up
      execute_phase execute_plan execute_step execute_task feat fix_pr_comment fix_review_comment fix_review_feedback
      fix_review_finding fix_review_issue hack_together implement_api implement_endpoint implement_feature
      implement_plan implement_spec knock_out let_user make_possible program resolve_comment resolve_pr resolve_review
      whip_up`,
    firmVerbs: `
      implement need_way reimplement we_need_way`,
    looseVerbs: `
      bolt_on build_out connect debounce decode deserialize develop emit enable_guest enable_user encode expose extend
      fill_in flesh_out handle hook_up implement_phase implement_step implement_task implement_wave integrate notify
      paginate parse persist plug_in port scaffold serialize stub_out subclass support teach throttle validate_input
      wire wire_up`,
    plainVerbs: `
      accept adapt add adjust allow append apply auto_save autosave build call cap change code complete continue convert
      create define delete download edit enable enhance execute expire extract filter finish generate give grant have
      hide improve insert introduce keep let limit load make modify move pass prefill prepare prototype push
      put_together record register remember remove rename replace return rework rewrite save send show sort store swap
      switch switch_to sync toggle track turn tweak update upload use wrap write`,
    signals: `
      be_able_to boilerplate business_logic crud dependency_injection feature_parity feature_request new_endpoint
      new_feature should_be_able`,
    topics: `
      ability ability_to adapter algorithm api_client api_for argparse async autocomplete automatically avatar_upload
      backend background_job backoff binary_search binary_tree bookmark bot bulk calculator callback case_insensitive
      chat_feature class class_for cli_flag closure command command_line component_for configurable constructor
      controller converter coroutine coupon crawler cron_job csv_export csv_import data_class data_structure dataclass
      decorator deep_link discount_code dto endpoint enum error_handling error_message event_handler factory favorite
      feature_flag feature_for feature_that feature_to file_upload filtering function generator generic generics getter
      goroutine handler helper hook_for i18n idempotency idempotency_key image_upload implementation interpreter
      invoice_generation keyboard_shortcut lexer linked_list listener logic login_flow macro meta_tag method middleware
      module_for mutation mutex new_field new_flag new_option new_service oauth_login orm pagination parser
      password_reset pdf_export permalink promise pseudocode push_notification rate_limiter reconnect recursion
      recursive reducer regex reminder reset_flow resolver rest_api retry route script_that script_to sdk search_bar
      search_endpoint search_feature search_filter search_tree serializer service_for service_that setter shopping_cart
      shortcut sign_in_with signup_endpoint singleton sitemap sms so_that_user so_user socket soft_delete sorting
      state_machine stdin stdout struct structured_data stub subcommand subscription support_for thread_pool tokenizer
      trait undo unsubscribe utility validation validator value_type viewmodel webhook websocket wrapper`,
    hints: `
      account api app argument array attachment avatar billing booking calendar cart checkout cli client component
      counter currency date dictionary django draft_mode editor email event export express fastapi feature features
      field flag format formatter from_plan game golang graphql grpc hook import input interface invoice iterator java
      javascript job json kotlin level library link list locale loop message node notification object of_plan option
      order output parameter payment per_plan php player plugin product profile python queue rails react request
      reservation response ruby rust script server service setting string swift table_component time timer todo tree
      type typescript upload user value variable way_to xml yaml`,
    roles: `
      code_author code_generator code_writer feature_builder feature_developer implementation_agent implementer
      implementor patch_writer programmer`,
    fields: `
      android angular backend bash blockchain c# c++ c_sharp clojure coding cpp csharp dart deno django dotnet drupal
      electron elixir embedded erlang express fastapi fintech firmware flask flutter full_stack fullstack game go godot
      golang graphql grpc haskell impl ios iot java javascript js julia kotlin laravel lua mcp minecraft mobile nestjs
      net nextjs nodejs nuxt ocaml perl php powershell python rails react ruby rust salesforce scala shell shopify
      solidity spring springboot svelte swe swift symfony tauri ts typescript unity unreal vue web3 wordpress zig`,
    titles: `
      api artisan builder coder craftsman creator dev developer engineer engineering executor generator integrator maker
      pro smith worker`,
  },
  foreign: {
    verbs: `
      programar codificar coder programmier*
      запрограмм*
      编码 コーディング 코딩`,
    looseVerbs: `
      implementar implementa implemente implementer implementez implementier* desarroll* desenvolv* developper developpe
      developpez entwickl* entwickel* integrar integra integre integrer integrier* umsetzen einbauen permitir permet*
      conectar brancher erweiter* anbind* ermoglich* soportar suportar unterstutz*
      реализ* разработ* имплемент* внедр* интегрир* подключ* прикрут* поддерж*
      实现 實現 實作 开发 開發 集成 接入 对接 実装 開発 組み込 구현 개발 연동 支持 対応 ようにする 連携 붙이 지원`,
    plainVerbs: `
      anadir anade agregar agrega crear crea escribir escribe modificar modifica cambiar cambia actualizar actualiza
      adicionar adicione adiciona criar crie cria escrever escreva alterar altere atualizar atualize ajout* creer cree
      creez ecrire ecris ecrivez modifier modifie hinzufug* fuge erstell* schreib* ander* aktualisier* incluir hacer
      fazer faire rendre deixar mettre ajustar anpass* erganz* mach* bauen mejorar melhorar amelior* verbesser*
      добав* созда* напиш* написа* измен* сдела* обнов* улучш*
      添加 新增 增加 创建 建立 编写 撰写 修改 更新 写 寫 追加 作成 変更 書く 書いて 作る 作って 추가 작성 생성 수정 변경
      만들 加上 加个 补充 完善 调整 改成 넣기 넣어 개선 改善 調整`,
    topics: `
      funcion funciones funcionalidad* funcao funcoes fonction fonctions fonctionnalite* funktion funktionen clase
      classe klasse metodo methode exportar exportac* importar notificac*
      функци* метод класс* эндпоинт* обработчик* фич* экспорт* импорт* уведомлен*
      功能 函数 接口 端点 逻辑 機能 関数 エンドポイント メソッド 기능 함수 엔드포인트 메서드 로직 导出 导入 分页
      取り込み 알림`,
    hints: `
      campo champ feld filtr* formulari* formulaire*
      фильтр*
      字段`,
  },
}
