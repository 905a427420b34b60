import type { Vocabulary } from './vocabulary.js'

export const reflect: Vocabulary = {
  english: {
    verbs: `
      architect are_we_right argue assess_feasibility assess_whether brainstorm challenge choose compare_approach
      conceptualize consider contemplate debate decide deliberate design_api design_approach design_architecture
      design_solution design_system_for do_we_need do_we_really does_make_sense evaluate_approach evaluate_architecture
      evaluate_trade evaluate_tradeoff evaluate_whether explain_rationale explain_why how_should ideate is_right
      is_wise is_worth justify make_case make_sense_of mull muse philosophize pick_between play_devil ponder question
      rearchitect reason reason_about reconsider reflect rethink revisit sanity_check_idea second_guess should should_i
      should_we steelman step_back talk_through theorize think think_about think_through weigh what_if what_should
      what_would when_should why_are_we why_choose why_did_we why_do_we why_have_we why_not why_use why_was why_we
      why_were why_would_we would_be_better would_we zoom_out`,
    looseVerbs: `
      advise conceive design devise discuss envision imagine pick propose recommend redesign`,
    plainVerbs: `
      assess compare critique define evaluate explain model why`,
    signals: `
      adr api_design architectural architecture big_picture bounded_context build_or_buy build_vs_buy ddd
      decision_record design_alternative design_choice design_decision design_option design_pattern design_philosophy
      design_principle devil_advocate domain_driven domain_model ethic ethical first_principle hindsight lesson_learned
      lessons long_term mental_model module_boundary over_engineered overengineered overengineering philosophical
      philosophy pre_mortem premortem pro_con pros_and_con rationale reason_behind reasoning_behind retro retrospective
      right_abstraction right_approach right_call right_choice second_opinion separation_of_concern service_boundary
      software_design system_design thinking_behind trade_off tradeoff was_chosen were_chosen worth`,
    topics: `
      abstraction approach assumption better boundary cohesion concept conceptual consequence consistency_model
      coupling cqrs decision dilemma direction downside drawback event_driven event_sourcing evolution evolve
      extensibility feasibility fundamental future hexagonal implication instead_of intent layering merit microservice
      monolith motivation multi_tenancy opinion paradigm premise principle rather_than reasoning scalability upside
      versus viability vision vs`,
    hints: `
      alternative belong choice complexity distributed idea layer meaning option ownership purpose really
      responsibility stance strategy system whether`,
    roles: `
      api_architect api_designer backend_architect brainstormer code_architect contrarian devil_advocate ethicist
      ideator oracle philosopher sage socratic software_architect solution_architect system_architect system_designer
      systems_architect theorist thinker visionary`,
    fields: `
      reflection thinking ultrathink`,
    titles: `
      adviser advisor coach consultant counsel mentor principal`,
  },
  foreign: {
    verbs: `
      reflexion* reflet* reflita reflech* pensar piensa pense penser repens* sopesar sopesa ponderar pondere decidir
      decide decida decider deberiamos devemos deveriamos devrions faut_il abwag* nachdenk* uberleg* uberdenk*
      durchdenk* entscheid* sollten_wir warum_wurde warum_haben_wir por_que_se_eligio por_que_elegimos
      por_que_escolhemos pourquoi_avons
      подума* обдума* продума* поразмышл* взвес* стоит_ли обоснуй* почему_мы почему_выбра* зачем
      思考 权衡 權衡 反思 探讨 复盘 是否应该 该不该 为什么选择 为何选择 头脑风暴 考察 検討 振り返 べきか 考え 고민 고찰
      회고 숙고`,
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
      enfoque* abordage* approche* ansatz decisao monolit* microservic* microsservic*
      подход* решени* монолит* микросервис*
      方案 决策 微服务 理由 方針 マイクロサービス 결정 이유 마이크로서비스`,
  },
}
