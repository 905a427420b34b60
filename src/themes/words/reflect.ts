import type { Vocabulary } from './vocabulary.js'

export const reflect: Vocabulary = {
  english: {
    verbs: `
      architect are_we_over are_we_right are_we_solving argue assess_feasibility brainstorm challenge chew_on
      compare_approach compare_architecture compare_design compare_option compare_strategy conceptualize consider
      contemplate convince_me debate defend_decision deliberate deliberate_on design_api design_approach
      design_architecture design_solution design_system_for do_benefit do_we_need do_we_really does_belong
      does_make_sense evaluate_approach evaluate_architecture evaluate_design evaluate_option evaluate_trade
      evaluate_tradeoff evaluate_whether explain_rationale explain_why explore_alternative explore_approach
      explore_design explore_idea explore_trade explore_tradeoff figure_out_whether_we how_should hypothesize ideate
      if_we imagine is_bad_idea is_better is_good_idea is_mistake is_rewrite is_right is_time_to is_wise is_worth
      justify look_back make_argument make_case make_sense_of mull muse philosophize pick_between play_devil
      poke_hole_in_idea ponder propose_approach propose_architecture propose_design push_back question rearchitect
      reason reason_about reevaluate reexamine reflect reframe reimagine ruminate sanity_check_idea second_guess
      should_i should_we sleep_on speculate steelman step_back stress_test_assumption stress_test_idea take_position
      take_stance take_step_back talk_me_into talk_me_out talk_through theorize think think_about think_about_whether
      think_over think_through was_mistake was_right was_worth weigh weigh_up were_we_right what_are_we
      what_are_we_giving what_do_we_gain what_do_we_give what_do_we_lose what_if what_principle what_should
      when_is_acceptable when_should where_should which_is_better which_is_lesser why_are_we why_choose why_did_team
      why_did_they why_did_we why_did_you why_do_we why_does_team why_have_we why_is_designed why_not why_use why_was
      why_we why_were why_would_we would_be_better would_we zoom_out`,
    firmVerbs: `
      articulate ask_if ask_whether assess_whether choose choose_between decide decide_between decide_how
      decide_whether evaluate_adopting evaluate_migrating evaluate_moving evaluate_switching figure_out_best
      find_best_way is_overkill reconsider rethink revisit should what_is_best_way what_is_right what_would why_did`,
    looseVerbs: `
      advise analyze assess compare conceive contrast design devise discuss envision evaluate explain explore imagine
      lay_out pick propose recommend redesign sketch why`,
    plainVerbs: `
      critique define examine explain_how figure_out figure_out_how how_are how_does how_is outline what_are what_does
      what_is work_out work_out_how`,
    signals: `
      adr alternative_approach alternative_design api_design architectural architecture assumption bad_idea
      best_approach best_way better_fit big_picture blind_spot both_side bounded_context build_or build_or_buy
      build_vs_buy buy_or cap_theorem case_against case_for_and clean_architecture conceptual_model consequence conway
      core_concept cost_benefit counterargument ddd decision_matrix decision_record design_alternative design_choice
      design_decision design_goal design_option design_pattern design_philosophy design_principle design_proposal
      design_question design_rationale design_space design_tension devil_advocate do_differently domain_driven
      domain_model down_line down_road earn_keep ended_up_with ethic ethical eventual_consistency first_class_concept
      first_principle good_fit good_idea guiding_principle high_level_design hindsight ideas_for implication
      in_long_run leaky_abstraction lesser_evil lesson_learned lessons long_term make_sense mental_model
      module_boundary open_question option_analysis outweigh over_engineered overengineered overengineering
      ownership_model philosophical philosophy pre_mortem premortem pro_con pros_and_con pros_con pull_weight rationale
      really_need reason_behind reasoning_behind regret retro retrospective right_abstraction right_approach right_call
      right_choice right_direction right_fit right_level right_problem right_tool right_way second_order
      separation_of_concern service_boundary single_responsibility software_design solid_principle start_over
      started_over strong_consistency system_design target_state technical_direction technical_strategy
      technical_vision thinking_behind thought_experiment thoughts_on trade_off tradeoff was_chosen was_designed
      were_chosen were_designed what_went_well worth wrong_abstraction`,
    topics: `
      abstraction acceptable actor_model advantage advice alternatives approach argument_against argument_for belief
      belong benefit better boundary centralized chose cohesion composition concept conceptual conceptually cons
      consistency_model cost_of coupling cqrs decentralized decision declarative dilemma direction disadvantage
      downside drawback elegant encapsulation essence event_driven event_sourcing evolution evolve extensibility fair
      fairness feasibility flexibility_of for_us fundamental hexagonal high_level hypothetical hypothetically idea
      ideal ideas immutability immutable imperative in_principle inheritance instead_of intent invariants judgment_call
      justified layering lens lesson lock_in long_run loose_coupling meaning merit microservice mindset mistake_to
      modular_monolith modularity monolith moral motivation multi_tenancy nature_of north_star notion opinion
      optimistic ought overkill paradigm paradox pattern_for pattern_or perspective pessimistic philosophy_of polyrepo
      premature premise principle proposal pros question_of rather_than reason_for reasonable reasoning reasons
      reversible rewrite_or right role_of scalability seam semantics sensible serverless_or should_we simplest
      simplicity source_of_truth stateful stateless strategic sustainable synchronous_or tenet tension theory thoughts
      tight_coupling upside value_of values versus viability viewpoint vision vs we_should went_with wisdom worthwhile`,
    hints: `
      alternative choice complexity consistency distributed future layer model_for ownership purpose really
      responsibility scaling stance strategy system we whether`,
    remarks: `
      or would`,
    roles: `
      api_architect api_designer architecture_strategist backend_architect brainstormer code_architect contrarian
      devil_advocate domain_modeler ethicist ideator philosopher socratic software_architect solution_architect
      system_architect system_designer systems_architect theorist thinker visionary`,
    fields: `
      reflection thinking ultrathink`,
    titles: `
      adviser advisor architect coach consultant counsel mentor oracle principal sage`,
  },
  foreign: {
    verbs: `
      reflexion* reflet* reflita reflech* pensar piensa pense penser repens* sopesar sopesa ponderar pondere decidir
      decide decida decider deberiamos devemos deveriamos devrions faut_il abwag* nachdenk* uberleg* uberdenk*
      durchdenk* entscheid* sollten_wir warum_wurde warum_haben_wir por_que_se_eligio por_que_elegimos
      por_que_escolhemos pourquoi_avons conviene evalua_si vale_la_pena vale_pena lohnt_sich discutir discute discuter
      diskutier*
      подума* обдума* продума* поразмышл* взвес* стоит_ли обоснуй* почему_мы почему_выбра* зачем обсуди*
      思考 权衡 權衡 反思 探讨 复盘 是否应该 该不该 为什么选择 为何选择 头脑风暴 考察 検討 振り返 べきか 考え 고민 고찰
      회고 숙고 为什么要 为什么用 为何采用 なぜ採用 选哪 どちらが 讨论 議論 논의`,
    looseVerbs: `
      concevoir konzipier*
      спроектир* проектир*
      设计 設計 설계`,
    signals: `
      arquitect* arquitet* architektur* pros_y_contras pros_e_contras ventajas_y vantagens_e avantages_et
      vor_und_nachteil* nachteil* compromis filosofia
      архитектур* компромисс* плюсы_и_минусы
      架构 架構 利弊 优缺点 取舍 设计理念 技术选型 アーキテクチャ トレードオフ 設計思想 設計方針 メリット 是非 아키텍처
      트레이드오프 장단점`,
    topics: `
      enfoque* abordage* approche* ansatz decisao monolit* microservic* microsservic* alternativ* principio* prinzip*
      konzept*
      подход* решени* монолит* микросервис* принцип* концепци*
      方案 决策 微服务 理由 方針 マイクロサービス 결정 이유 마이크로서비스 原则 本质 长期 長期 原則 원칙 장기`,
  },
}
