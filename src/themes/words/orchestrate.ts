import type { Vocabulary } from './vocabulary.js'

export const orchestrate: Vocabulary = {
  english: {
    verbs: `
      assign break_down_epic break_down_feature break_down_project break_down_task break_down_work break_into_task
      coordinate create_plan decide_order decide_what_to decide_who decompose delegate design_implementation
      design_plan dispatch divide_work divvy divvy_up draft_plan fan_out farm_out figure_out_order groom hand_out herd
      keep_track lay_out_plan lay_out_step line_up make_plan map_out_plan map_out_step marshal orchestrate outline_step
      oversee parcel_out plan plan_out prioritize replan reprioritize scope scope_out shepherd spearhead split_up_work
      split_work strategize supervise what_next what_should_we_do_next who_does who_should work_out_order write_plan`,
    looseVerbs: `
      allocate break_down direct divide drive estimate hand_off juggle kick_off lead manage organize rank schedule
      sequence spawn stage track triage`,
    plainVerbs: `
      carve consolidate launch outline route slice split synthesize`,
    signals: `
      across_agent across_team action_item action_plan among_agent backlog between_agent between_team coordination
      critical_path cutover delegation epic game_plan gantt implementation_plan into_phase into_step into_story
      into_task into_ticket kanban migration_plan milestone multi_agent next_step okr orchestration order_of_work
      parallel_agent plan planning prioritization project_plan roadmap rollout_plan scrum sprint standup story_point
      sub_task subtask swarm task_breakdown task_list user_story who_does_what work_breakdown work_item work_package
      work_stream workstream`,
    topics: `
      agenda agents blocker capacity deadline deliverable effort hand_over handoff in_parallel initiative jira kickoff
      owner phased prd priority progress remaining_work rollout sequencing squad staffing stakeholder strategy subagent
      teammate teams ticket timeline workers workload`,
    hints: `
      agent goal launch order parallel phase project quarter requirement scope status step task team wave workflow`,
    roles: `
      agent_organizer business_analyst chief_of_staff commander conductor context_manager coordinator delegator
      dispatcher foreman maestro orchestrator overseer planner pm product_manager product_owner program_manager
      project_manager queen scrum_master strategist supervisor task_distributor task_manager taskmaster team_lead
      tech_lead`,
    fields: `
      agile product project triage workflow`,
    titles: `
      boss captain chief director head lead leader manager master organizer router scheduler`,
  },
  foreign: {
    verbs: `
      planificar planifica planifique planear planea planejar planeje planeja planifi* planen plane coordinar coordina
      coordenar coordene coordonn* koordinier* orquest* orchestrer orchestrier* delegar delega delegue* delegier*
      priorizar prioriza priorize prioris* repartir reparte repartis
      спланир* планиру* распланир* координ* скоординир* оркестр* делегир* приоритиз* распредел* декомпоз*
      规划 規劃 协调 協調 编排 统筹 分派 拆解 排期 分工 計画 立案 割り振 采配 段取り 계획 조율 분배 기획`,
    looseVerbs: `
      organizar organiza organiser organisier* dividir divide divida decouper decoupe aufteil* verteil*
      разбей* разбить организ*
      安排 分配 拆分 制定 調整 分解 分担 조정 나누 나눠`,
    signals: `
      plano planificacion planejamento hoja_de_ruta feuille_de_route cronograma hitos jalons fahrplan zeitplan
      meilenstein* planung
      план плана дорожн* спринт* бэклог* подзадач*
      计划 計劃 路线图 里程碑 优先级 子任务 ロードマップ マイルストーン スプリント 優先順位 スケジュール 로드맵
      마일스톤 스프린트 우선순위 일정`,
    topics: `
      tareas tarefas taches aufgaben equipo* equipe* agentes agenten estrategia strategie
      задач* команд* агент* этап* стратеги*
      任务 团队 タスク チーム エージェント 작업 에이전트`,
  },
}
