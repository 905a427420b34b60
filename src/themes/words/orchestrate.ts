import type { Vocabulary } from './vocabulary.js'

export const orchestrate: Vocabulary = {
  english: {
    verbs: `
      assign break_down_epic break_down_feature break_down_project break_down_task break_down_work break_into_task
      chart_course chart_path check_progress collect_status coordinate create_issue create_plan create_task
      create_ticket decide_order decide_what_ship decide_what_to decide_what_we decide_who decompose delegate
      design_implementation design_plan dispatch divide_among divide_between divide_work divvy dole_out draft_plan
      draw_up fan_out farm_out figure_out_order figure_out_step figure_out_who file_ticket gather_status get_everyone
      get_team give_each_agent groom hand_each hand_out herd keep_tab keep_track launch_agent launch_worker lay_out_plan
      lay_out_step make_plan map_out_milestone map_out_next map_out_phase map_out_plan map_out_step map_out_work
      map_task marshal monitor_agent monitor_progress orchestrate order_migration order_remaining order_step order_task
      order_work organize_work outline_step oversee parcel_out plan plan_out prioritize put_in_order quarterback
      reassign rebalance refine_plan replan reprioritize reschedule rescope resequence revise_plan run_point scope
      sequence_work set_priority share_out shepherd spawn_agent spawn_worker spearhead split_across split_among
      split_between split_up_work split_work strategize supervise take_charge timebox track_progress track_who
      triage_backlog triage_issue triage_ticket update_plan what_come_first what_do_we_do what_first what_has_to
      what_is_left what_left what_needs_to_happen what_next what_should_each what_should_ship what_should_we_build
      what_should_we_do_next what_should_we_ship what_should_we_tackle what_should_we_work who_does who_own_what
      who_should who_take who_work work_backward work_out_order work_out_step work_out_who write_plan write_ticket`,
    firmVerbs: `
      allocate figure_out_how_to_split lay_out_path manage organize scope_out work_out_how_to_split`,
    looseVerbs: `
      arrange blueprint break_down break_into carve carve_up chase choose chunk decide direct distribute divide drive
      estimate figure_out_which hand_off juggle kick_off lay_out lead line_up map_out outline rank schedule sequence
      slice_up spawn split stage triage unblock work_out_which`,
    plainVerbs: `
      carve consolidate design determine draft ensure figure_out figure_out_how identify launch list make_sure order
      pick prepare put_together reorganize route sketch slice spot synthesize track work_out work_out_how`,
    signals: `
      across_agent across_team action_item action_plan agent_team among_agent among_team backlog between_agent
      between_task between_team between_three between_ticket both_team build_order by_end_of by_friday by_monday
      by_priority by_urgency checklist_for come_first come_together coordination create_ticket critical_path cross_team
      cut_scope cutover deadline delegation dependency_order division_of_labor division_of_labour division_of_work
      do_first each_agent each_team epic execution_order for_agent for_status game_plan gantt go_first go_no_go handoff
      hit_date hit_deadline implementation_plan in_parallel in_step in_sync_on in_what_order into_chunk into_issue
      into_milestone into_phase into_piece into_pr into_sprint into_stage into_step into_story into_subtask into_task
      into_ticket into_work kanban kickoff land_first launch_checklist list_of_task merge_order migration_plan milestone
      multi_agent multiple_agent mvp_scope next_cycle next_step okr on_track open_task orchestration order_of_work
      order_to other_agent parallel_agent parallel_task parallel_work pipeline_of_agent plan planning priorities
      prioritization progress_report project_plan project_schedule release_plan release_schedule remaining_feature
      remaining_pr remaining_task resource_allocation roadmap rollout_plan same_page scrum separate_agent
      separate_worker several_agent shortest_path side_by_side sprint stakeholder status_report step_by_step_plan
      stepping_on steps_to story_point sub_task subtask swarm tackle_first task_assignment task_breakdown
      task_dependency task_graph task_list task_order three_agent three_team timeline two_agent two_team user_story
      what_order which_order who_does_what who_work work_assignment work_breakdown work_item work_on_next work_order
      work_package work_queue work_stream workstream`,
    topics: `
      agenda agents aligned_on assignee assignments bandwidth batches blocked blocker breakdown cadence capacity
      checklist collide concurrently crew deliverable due_date effort effort_for everyone go_live hand_over handover
      how_long incoming initiative iteration jira launch_day logistics mvp next_month next_quarter next_week open_issue
      owner people_to phased phases piece prd priority progress q1 q2 q3 q4 remaining remaining_item remaining_work
      resources_for responsibilities roles rollout schedule sequence_of sequencing sequentially sizing small_pr squad
      staffing stages standup status_update steps steps_for stories strategy subagent sync_up tackle tasks teammate
      ticket tickets to_do_list todo_list unblock urgency urgent war_room waves weeks who_own workers workload`,
    hints: `
      engineers goal launch order owners owns parallel phase project quarter requirement scope status step team
      teams wave workflow`,
    roles: `
      agent_organizer business_analyst chief_of_staff commander conductor context_manager coordinator delegator
      dispatcher foreman maestro mission_control orchestrator overseer planner pm product_manager product_owner
      program_lead program_manager project_manager queen scrum_master supervisor task_breaker task_distributor
      task_manager taskmaster team_lead tech_lead traffic_controller`,
    fields: `
      agile product project`,
    titles: `
      boss captain chief director facilitator head lead leader manager master organizer producer router scheduler
      shipper strategist`,
  },
  foreign: {
    verbs: `
      planificar planifica planifique planear planea planejar planeje planeja planifi* planen plane coordinar coordina
      coordenar coordene coordonn* koordinier* orquest* orchestrer orchestrier* delegar delega delegue* delegier*
      priorizar prioriza priorize prioris* repartir reparte repartis asignar asigna atribuir attribu* zuweis* ordonnanc*
      спланир* планиру* распланир* координ* скоординир* оркестр* делегир* приоритиз* распредел* декомпоз* разда* назнач*
      规划 規劃 协调 協調 编排 统筹 分派 拆解 排期 分工 計画 立案 割り振 采配 段取り 계획 조율 분배 기획 分给 先做
      割り当 振り分 누가 배정 할당`,
    looseVerbs: `
      organizar organiza organiser organisier* dividir divide divida decouper decoupe aufteil* verteil* ordenar ordonner
      festleg* quebrar desglos* piloter
      разбей* разбить организ*
      安排 分配 拆分 制定 分解 分担 조정 나누 나눠 決める 정하`,
    signals: `
      plano planificacion planejamento hoja_de_ruta feuille_de_route cronograma hitos jalons fahrplan zeitplan
      meilenstein* planung projektplan* arbeitsplan* migrationsplan* umsetzungsplan* sprintplan* releaseplan*
      reihenfolge orden_de ordem_d* responsables responsaveis epico arbeitspaket*
      план плана дорожн* спринт* бэклог* подзадач* исполнител* очередност*
      计划 計劃 路线图 里程碑 优先级 子任务 ロードマップ マイルストーン スプリント 優先順位 スケジュール 로드맵 마일스톤
      스프린트 우선순위 일정 顺序 负责人 順番 担当 순서 담당 優先度`,
    topics: `
      tareas tarefas taches aufgaben equipo* equipe* agentes agenten estrategia strategie etapas etapes fases phasen
      schritte prioridad* priorit* plazo* prazo* historias chantier* entregas
      задач* команд* агент* этап* стратеги* срок* приоритет*
      任务 团队 タスク チーム エージェント 작업 에이전트 阶段 步骤 进度 進捗 工程 단계 代理 업무`,
  },
}
