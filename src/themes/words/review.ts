import type { Vocabulary } from './vocabulary.js'

export const review: Vocabulary = {
  english: {
    verbs: `
      adjudicate anything_wrong appraise approve assess_quality audit be_brutal be_harsh be_honest cast_eye check_change
      check_code check_commit check_compliance check_consistency check_correctness check_diff check_implementation
      check_over check_patch check_pr check_quality check_work code_review compare_implementation criticize critique
      cross_check cross_examine cross_reference crosscheck did_i_miss did_we_miss does_change does_code does_diff
      does_implementation does_look_right does_match does_patch does_pr double_check evaluate_quality eyeball find_fault
      find_flaw find_inconsistency find_issue find_problem find_weak find_weakness give_feedback give_honest give_once
      give_opinion give_second give_verdict glance_over go_over grade gut_check have_look_over hold_against is_correct
      is_good_enough is_ok is_okay is_ready judge leave_inline_comment look_for_bug look_for_issue look_for_mistake
      look_for_problem look_over mark_up nitpick once_over pass_judgement pass_judgment pass_over peer_review pick_apart
      pick_hole proofread provide_feedback quality_check rate_quality read_diff read_over read_pr reassess reaudit
      recheck refute rereview revalidate reverify review roast run_eye sanity_check scrutinize second_opinion
      second_pair sign_off spot_check take_critical take_look_at_pr take_second_look tear_apart tell_me_if
      tell_me_what_wrong tell_me_what_you_think thumb_up validate_finding validate_fix validate_implementation
      validate_plan verify vet vouch weigh_in_on what_do_you_think what_you_think would_pass`,
    firmVerbs: `
      assess assess_whether check_for check_if check_that check_whether confirm evaluate point_out poke_hole`,
    looseVerbs: `
      certify challenge check comment_on decide_whether ensure examine flag go_through hunt_for inspect look_at
      make_sure rate read_through score see_if see_whether validate what_would`,
    plainVerbs: `
      analyze comb_through compare contrast determine find identify lint look_for look_through read scan
      scan_codebase_for scan_for scan_repo_for search_for sift_through spot sweep`,
    signals: `
      actually_done actually_fix actually_work adherence against_criteria against_design against_plan
      against_requirement against_spec before_i_merge before_merge before_merging before_we_merge behavior_preserving
      behaviour_preserving block_merge changed_code changed_file changeset code_change code_quality code_review
      code_smell code_standard code_style coding_convention compliance_check conformance correctness diff feedback_on
      final_check final_look final_pass fresh_eye gap_analysis good_to_go good_to_land good_to_merge idiomatic
      inconsistency just_wrote last_commit latest_commit leave_comment lgtm line_by_line match_plan match_requirement
      match_spec meet_requirement meet_spec merge_readiness merge_ready merge_request mergeable naming_convention nit
      over_engineering pair_of_eye pass_muster picky pr pre_merge production_readiness pull_request quality_gate
      quality_pass questionable ready_for_merge ready_to_land ready_to_merge ready_to_ship really_complete really_done
      really_finish recent_change recent_commit red_flag review review_comment rubric safe_to_merge second_look sign_off
      signoff sloppy spec_compliance staged_change take_home to_requirement unintended_effect up_to_par up_to_scratch
      up_to_snuff up_to_standard verification weak_spot would_object`,
    topics: `
      acceptance_criteria accurate adhere against_code alignment anti_pattern antipattern assessment assignment audit
      changes claim cleaner_than code_match code_reuse coding_standard colleague commit completeness compliance comply
      conform consistency contribution convention conventions correctly critical critique deviation discrepancy drift
      evaluation feedback finding flaw gap guideline homework honest inspection intern is_complete is_correct leftover
      logic_error maintainability matches_spec missed mistake mr nitpick nits objection on_commit overlooked oversight
      parity patch patchset properly quality quibble readability readiness redundancy rigor rigorous satisfy scorecard
      shortcoming side_effect smell sound soundness staged staleness style_guide submission thorough uncommitted
      validity verdict violation weakness with_spec`,
    hints: `
      branch change correct criteria issue maintainer match meet numbers paper problem requirement solution standard`,
    remarks: `
      check did gate pass sweep`,
    roles: `
      approver arbiter assessor auditor checker cop critic enforcer evaluator examiner gatekeeper grader inspector judge
      juror nitpicker pedant police proofreader referee reviewer skeptic validator verifier`,
    fields: `
      compliance legal quality`,
  },
  foreign: {
    verbs: `
      revisar revisa revisao revision revisen reviser revisez relire relis relisez relecture revue auditar audita audite
      auditer auditier* verificar verifica verifique verifier verifie verifiez uberpruf* begutacht* gegenles* reviewen
      verifizier* echar_un_vistazo segunda_opini* druberschau* en_revue
      ревью отревью* проревью* рецензи* аудит* перепровер* вычит*
      审查 審查 审核 審核 评审 审阅 审计 复查 核对 核实 走查 レビュー 査読 監査 리뷰 검토 검수 감사 把关 有没有问题
      見てほしい 봐줘 봐주 問題がないか 問題ないか 审一下 毛病`,
    firmVerbs: `
      検証 검증`,
    looseVerbs: `
      comprobar comprueba evaluar evalua avaliar avalie validar valida valide valider evaluer evalue controler conferir
      confira pruf* bewert* kontrollier* validier*
      провер* оцени* посмотр* глян*
      检查 檢查 验证 评估 确认 確認 チェック 評価 点検 확인 점검 평가 看下 帮我看`,
    signals: `
      parecer avis demande_de_fusion antes_de_fusionar
      пулл* свежим_взгляд* замечани*
      プルリク 合并请求 代码质量 整合性 正確性 一致性 妥当性 规范 是否符合 マージして 仕様どおり 仕様通り 指摘 머지해도
      피드백`,
    topics: `
      calidad qualidade qualite qualitat* codequalitat cambios alteracoes mudancas modifications anderungen parche
      correctif requisitos exigences anforderung*
      качеств* изменени* коммит* патч* слияни* требовани*
      质量 改动 变更 品質 差分 품질 补丁 提交 コミット 커밋 변경사항`,
  },
}
