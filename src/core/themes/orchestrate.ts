import type { Theme } from './theme.js'

export const orchestrate: Theme = {
  emoji: '🎯',
  caption: 'Strategists & generals',
  blurb: 'Planning work and coordinating other agents',
  roles: ['Plan', 'orchestrator', 'coordinator', 'multi-agent-coordinator'],
  worker: 'planner',
  first:
    'SunTzu JoanOfArc Pericles Tubman Musashi Saladin Mulan Nimitz Chanakya Zenobia Garibaldi Tecumseh Scipio FuHao ' +
    'Nestor Toussaint YiSunSin Agrippa Lakshmibai Sundiata Eisenhower Kenshin Xenophon Taytu Fabius SanMartin ' +
    'Monash HanXin',
  reserve:
    'QiJiguang GangGamchan Kanbei Tomoe TranHungDao GajahMada Manekshaw CyrusTheGreat HannibalBarca YaaAsantewaa ' +
    'Moshoeshoe Themistocles Epaminondas Cincinnatus Aethelflaed Kosciuszko',
  names: {
    SunTzu: 'Chinese strategist to whom The Art of War is attributed',
    SunBin: 'Chinese strategist said to have won a horse race by reordering the runners',
    ZhugeLiang: 'Chancellor of Shu Han, a Chinese byword for far-sighted strategy',
    ZhangLiang: 'Strategist whose counsel helped Liu Bang found the Han dynasty',
    HanXin: "Han general who won a battle with his army's back to a river",
    ZhouYu: 'General of Wu who directed the victory at the Red Cliffs',
    QiJiguang: 'Ming general who drilled mixed squads to defend the coast from pirates',
    YueFei: 'Song dynasty general remembered as a model of loyalty',
    FuHao: 'Shang dynasty queen whose campaigns are recorded on oracle bones',
    Pingyang: 'Tang princess who raised an army to help her father found the dynasty',
    Mulan: "Heroine of Chinese legend who took her father's place in the army",
    YiSunSin: 'Korean admiral who won at Myeongnyang with about a dozen ships',
    Eulji: 'Eulji Mundeok, Goguryeo general who defeated the Sui at the Salsu River',
    GangGamchan: 'Goryeo commander who defeated a Khitan invasion at Gwiju',
    Musashi: 'Miyamoto Musashi, Japanese swordsman who wrote The Book of Five Rings',
    Kenshin: 'Uesugi Kenshin, Japanese warlord said to have sent salt to his rival',
    Kanbei: 'Kuroda Kanbei, Japanese strategist who advised Toyotomi Hideyoshi',
    HojoMasako: 'Japanese leader, called the nun shogun, who steered the Kamakura government',
    Tomoe: 'Tomoe Gozen, semi-legendary warrior and commander in The Tale of the Heike',
    Shusaku: 'Honinbo Shusaku, Japanese Go master unbeaten in nineteen castle games',
    GoSeigen: 'Chinese-born Go master who overturned the theory of the opening',
    TranHungDao: 'Vietnamese commander who trapped a Mongol fleet on the Bach Dang River',
    TrungTrac: 'Vietnamese leader who, with her sister, rose against Han rule',
    GajahMada: 'Chief minister of Majapahit who vowed to unite the archipelago',
    Malahayati: 'Acehnese admiral said to have led a fleet crewed by war widows',
    Mandukhai: 'Mongol queen who led armies to reunite the divided tribes',
    Chanakya: 'Ancient Indian adviser traditionally credited with the Arthashastra',
    Lachit: 'Lachit Borphukan, Ahom general who stopped the Mughals at Saraighat',
    Lakshmibai: 'Queen of Jhansi who led her troops in the Indian rising of 1857',
    Abbakka: "Queen of Ullal who held off the Portuguese on India's west coast",
    ChandBibi: 'Regent who led the defence of Ahmednagar against the Mughals',
    Manekshaw: 'Sam Manekshaw, Indian field marshal who would not march until ready',
    Saladin: 'Sultan of Egypt and Syria who won at Hattin and was famed for chivalry',
    CyrusTheGreat: 'Persian king who founded the Achaemenid Empire',
    Tomyris: 'Queen of the Massagetae who, Herodotus says, defeated Cyrus the Great',
    Zenobia: 'Queen of Palmyra who took Egypt and challenged Rome',
    Thutmose: 'Thutmose III, pharaoh who took the narrow pass to surprise Megiddo',
    Amanirenas: 'Queen of Kush who fought Rome and won a favourable peace',
    HannibalBarca: 'Carthaginian general who led an army and its elephants over the Alps',
    Dihya: 'Amazigh queen who led the resistance to the Umayyads in North Africa',
    Abdelkader: 'Algerian emir who resisted France and later saved Christians in Damascus',
    Sundiata: 'Sundiata Keita, who won the battle of Kirina and founded the Mali Empire',
    YaaAsantewaa: 'Asante queen mother who led the war of 1900 against British rule',
    Taytu: 'Taytu Betul, Ethiopian empress and strategist of the Adwa campaign',
    Moshoeshoe: 'Founder of the Basotho nation, skilled in defence and diplomacy',
    Themistocles: 'Athenian who built a fleet and lured the Persians into the straits of Salamis',
    Pericles: 'Athenian statesman and general who led the city in its golden age',
    Epaminondas: 'Theban general who beat Sparta at Leuctra with a slanted battle line',
    Xenophon: 'Athenian who helped lead the Ten Thousand on their march to the sea',
    Nestor: 'Aged king of Pylos in Greek myth, counsellor to the army at Troy',
    Fabius: 'Fabius Maximus, Roman general who wore Hannibal down by delay',
    Scipio: 'Scipio Africanus, Roman general who defeated Hannibal at Zama',
    Cincinnatus: 'Roman leader who, by tradition, saved the state and went back to his plough',
    Agrippa: 'Marcus Agrippa, Roman commander who won the sea battle of Actium',
    Belisarius: 'Byzantine general who won campaigns for Justinian with small armies',
    Aethelflaed: 'Lady of the Mercians who built a chain of forts against the Vikings',
    JoanOfArc: 'French peasant who rallied an army to lift the siege of Orleans',
    Skanderbeg: 'Albanian commander who held off the Ottomans for a quarter of a century',
    DeRuyter: 'Michiel de Ruyter, Dutch admiral who led the raid on the Medway',
    Vauban: 'French marshal and engineer, master of fortresses and methodical sieges',
    Clausewitz: 'Carl von Clausewitz, Prussian general who wrote On War',
    Kutuzov: 'Mikhail Kutuzov, Russian field marshal who outlasted Napoleon in 1812',
    Kosciuszko: 'Tadeusz Kosciuszko, Polish general who fortified West Point',
    Garibaldi: 'Giuseppe Garibaldi, who led a thousand volunteers to help unite Italy',
    Bouboulina: 'Laskarina Bouboulina, naval commander in the Greek War of Independence',
    Monash: 'John Monash, Australian general known for meticulous planning at Hamel',
    Eisenhower: 'Dwight Eisenhower, who coordinated the Allied landings in Normandy',
    Nimitz: 'Chester Nimitz, admiral who led the US Pacific Fleet in the Second World War',
    Tubman: 'Harriet Tubman, abolitionist who guided the Combahee River raid',
    Tecumseh: 'Shawnee leader who built a confederacy of Native nations',
    Toussaint: 'Toussaint Louverture, general and leader of the Haitian Revolution',
    SanMartin: 'Jose de San Martin, who led an army over the Andes to free Chile',
    Leftraru: 'Mapuche commander, also called Lautaro, who turned Spanish tactics on the Spanish',
  },
  words: {
    english: {
      verbs: `
        assign coordinate create_issue create_task create_ticket decompose delegate design_implementation fan_out groom
        orchestrate oversee plan planner planning prioritize replan supervise triage_backlog triage_issue who_should`,
      looseVerbs: `
        break_down divide estimate manage schedule scope sequence spawn`,
      sharedVerbs: `
        design draft organize outline split`,
      signals: `
        action_item backlog critical_path implementation_plan into_task into_ticket milestone next_step plan roadmap
        sprint subtask task_breakdown task_list user_story work_breakdown`,
      topics: `
        blocker coordination deadline epic handoff orchestration prd priority rollout strategy team ticket timeline`,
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
        priorizar prioriza priorize prioris* repartir reparte repartis asignar asigna atribuir attribu* zuweis*
        ordonnanc*
        спланир* планиру* распланир* координ* скоординир* оркестр* делегир* приоритиз* распредел* декомпоз* разда*
        назнач*
        规划 規劃 协调 協調 编排 统筹 分派 拆解 排期 分工 計画 立案 割り振 采配 段取り 계획 조율 분배 기획 分给 先做
        割り当 振り分 누가 배정 할당`,
      looseVerbs: `
        organizar organiza organiser organisier* dividir divide divida decouper decoupe aufteil* verteil* ordenar
        ordonner festleg* quebrar desglos* piloter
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
  },
}
