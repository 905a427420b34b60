import type { Vocabulary } from './vocabulary.js'

export const review: Vocabulary = {
  english: {
    verbs: `
      adjudicate appraise approve assess_quality audit check_if check_over check_that check_whether code_review confirm
      criticize critique cross_check crosscheck does_match double_check evaluate_quality eyeball give_feedback
      give_verdict glance_over go_over grade is_correct is_ready judge look_over make_sure nitpick once_over
      peer_review pick_apart proofread provide_feedback read_over recheck refute rereview review sanity_check
      scrutinize second_pair sign_off spot_check take_critical take_second_look tear_apart verify vet`,
    looseVerbs: `
      assess certify challenge check comment_on ensure evaluate examine flag go_through inspect rate score spot
      validate`,
    plainVerbs: `
      compare lint`,
    signals: `
      adherence before_merge before_merging before_we_merge code_quality code_review code_smell conformance correctness
      feedback_on fresh_eye lgtm merge_ready merge_request mergeable nit pair_of_eye pull_request ready_to_merge review
      rubric second_look sign_off signoff spec_compliance verdict verification`,
    topics: `
      acceptance_criteria accuracy adhere anti_pattern antipattern assessment audit changeset claim coding_standard
      completeness compliance comply conform consistency critique diff evaluation feedback finding guideline idiomatic
      inspection maintainability mistake mr objection oversight patchset pr quality readability readiness satisfy
      sloppy staged style_guide submission uncommitted`,
    hints: `
      against branch change commit convention correct criteria match meet requirement standard work`,
    roles: `
      approver arbiter assessor auditor checker critic evaluator examiner gatekeeper grader inspector judge juror
      nitpicker proofreader referee reviewer skeptic validator verifier`,
    fields: `
      compliance legal quality`,
    titles: `
      cop enforcer linter police`,
  },
  foreign: {
    verbs: `
      revisar revisa revisao revision revisen reviser revisez relire relis relisez relecture revue auditar audita
      audite auditer auditier* verificar verifica verifique verifier verifie verifiez uberpruf* begutacht* gegenles*
      reviewen verifizier*
      ревью отревью* проревью* рецензи* аудит* перепровер*
      审查 審查 审核 審核 评审 审阅 审计 复查 核对 核实 走查 レビュー 査読 監査 検証 리뷰 검토 검수 감사 검증`,
    looseVerbs: `
      comprobar comprueba evaluar evalua avaliar avalie validar valida valide valider evaluer evalue controler conferir
      confira pruf* bewert* kontrollier* validier*
      провер* оцени*
      检查 檢查 验证 评估 确认 確認 チェック 評価 点検 확인 점검 평가`,
    signals: `
      пулл*
      プルリク 合并请求 代码质量`,
    topics: `
      calidad qualidade qualite qualitat* codequalitat cambios alteracoes mudancas modifications anderungen
      качеств* изменени*
      质量 改动 变更 品質 差分 품질`,
  },
}
