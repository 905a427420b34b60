import type { Theme } from './theme.js'

export const reflect: Theme = {
  emoji: '🤔',
  caption: 'Philosophers',
  blurb: 'Architecture, trade-offs and the reasons behind them',
  roles: ['architect', 'philosopher'],
  worker: 'architect',
  first:
    'Plato Hypatia Confucius Arendt Socrates Kant Avicenna Beauvoir Locke Mencius Seneca Descartes Heloise Zambrano ' +
    'Aristotle Hume Farabi Spinoza Ockham Diogenes Wiredu Aurelius Mozi Epicurus Rawls Nishida Hegel Anscombe ' +
    'Leibniz IbnKhaldun',
  reserve:
    'Zeno Zhuangzi Xunzi WangYangming Toegye Dogen Nagarjuna Ptahhotep Nezahualcoyotl Kierkegaard Wollstonecraft ' +
    'Peirce Wittgenstein PhilippaFoot Midgley Popper',
  names: {
    Plato: 'Athenian philosopher who founded the Academy and wrote the Republic',
    Confucius: 'Chinese teacher whose sayings on virtue are gathered in the Analects',
    Hypatia: 'Neoplatonist philosopher and mathematician who taught in Alexandria',
    Socrates: 'Athenian philosopher who taught by asking questions and wrote no treatises',
    Aristotle: 'Greek philosopher who founded the Lyceum and systematised logic',
    Heraclitus: 'Greek philosopher of Ephesus who saw the world as constant change',
    Parmenides: 'Greek philosopher of Elea who argued that what exists cannot change',
    Zeno: 'Zeno of Elea, Greek philosopher known for his paradoxes of motion',
    Epicurus: 'Greek philosopher who taught the tranquil life in his garden in Athens',
    Diogenes: 'Greek Cynic philosopher said to have made his home in a jar',
    Hipparchia: 'Greek Cynic philosopher who gave up wealth for a life of simplicity',
    Epictetus: 'Stoic teacher, born enslaved, who asked what is within our control',
    Seneca: 'Roman Stoic philosopher who wrote the Moral Letters to Lucilius',
    Aurelius: 'Marcus Aurelius, Roman emperor and Stoic who wrote the Meditations',
    Plotinus: 'Neoplatonist philosopher whose teachings are collected in the Enneads',
    Boethius: 'Roman philosopher who wrote The Consolation of Philosophy in prison',
    Zhuangzi: 'Daoist philosopher who wondered whether he was a dreaming butterfly',
    Mencius: 'Confucian philosopher who held that human nature is good',
    Mozi: 'Chinese philosopher who urged impartial care and opposed wars of aggression',
    Xunzi: 'Confucian philosopher who held that goodness comes of learning and ritual',
    ZhuXi: 'Song philosopher who drew Neo-Confucian thought into one system',
    WangYangming: 'Ming philosopher who taught the unity of knowing and acting',
    Wonhyo: 'Korean Buddhist philosopher who sought to reconcile rival doctrines',
    Toegye: 'Yi Hwang, known as Toegye, Korean author of Ten Diagrams on Sage Learning',
    Dogen: 'Japanese Zen thinker who wrote on being and time in the Shobogenzo',
    Nishida: 'Kitaro Nishida, Japanese philosopher who founded the Kyoto School',
    Nagarjuna: 'Indian Buddhist philosopher of emptiness and the Middle Way',
    Dignaga: 'Indian Buddhist logician who analysed perception and inference',
    Gargi: 'Gargi Vachaknavi, philosopher who questions Yajnavalkya in the Upanishads',
    Maitreyi: 'Philosopher of the Upanishads who asks whether wealth brings immortality',
    Gangesha: 'Indian philosopher whose work launched the New Nyaya school of logic',
    Avicenna: 'Ibn Sina, Persian philosopher and physician who wrote The Book of Healing',
    Averroes: 'Ibn Rushd, Andalusian philosopher famed for his commentaries on Aristotle',
    Farabi: 'Al-Farabi, philosopher of logic and politics known as the Second Teacher',
    Kindi: 'Al-Kindi, Baghdad philosopher who brought Greek thought into Arabic',
    IbnKhaldun: 'Tunis-born thinker whose Muqaddimah explains why states rise and fall',
    MullaSadra: 'Persian philosopher who taught that existence comes before essence',
    Maimonides: 'Jewish philosopher from Cordoba who wrote The Guide for the Perplexed',
    Ptahhotep: 'Egyptian vizier credited with a book of maxims on how to live well',
    Amo: 'Anton Wilhelm Amo, West African philosopher who taught at Halle and Jena',
    Wiredu: 'Kwasi Wiredu, Ghanaian philosopher who urged conceptual decolonisation',
    Oruka: 'Henry Odera Oruka, Kenyan philosopher who recorded the thought of sages',
    Oluwole: 'Sophie Oluwole, Nigerian philosopher who championed Yoruba thought',
    Nezahualcoyotl: 'Ruler of Texcoco remembered as a poet and thinker on impermanence',
    Aquinas: 'Thomas Aquinas, Italian scholastic who wrote the Summa Theologiae',
    Ockham: 'William of Ockham, English friar whose razor favours fewer assumptions',
    Heloise: 'French abbess and scholar who debated love and ethics with Abelard',
    Montaigne: 'Michel de Montaigne, French sceptic who examined himself in the Essays',
    Descartes: 'Rene Descartes, French philosopher who built on what he could not doubt',
    Spinoza: 'Baruch Spinoza, Dutch philosopher who set out his Ethics like geometry',
    Leibniz: 'Gottfried Leibniz, German philosopher who sought a reason for everything',
    Locke: 'John Locke, English philosopher who traced all ideas to experience',
    Hume: 'David Hume, Scottish philosopher who questioned the grounds of induction',
    Kant: 'Immanuel Kant, German philosopher who wrote the Critique of Pure Reason',
    Hegel: 'G. W. F. Hegel, German philosopher who wrote the Phenomenology of Spirit',
    Kierkegaard: 'Soren Kierkegaard, Danish philosopher of choice who wrote Either/Or',
    Wollstonecraft: 'Mary Wollstonecraft, author of A Vindication of the Rights of Woman',
    Astell: 'Mary Astell, English philosopher who argued for the education of women',
    Peirce: 'Charles Sanders Peirce, American logician and founder of pragmatism',
    Wittgenstein: 'Ludwig Wittgenstein, Austrian philosopher of logic and language',
    Arendt: 'Hannah Arendt, political thinker who wrote The Human Condition',
    Beauvoir: 'Simone de Beauvoir, French philosopher who wrote The Ethics of Ambiguity',
    SimoneWeil: 'French philosopher who wrote on attention, labour and the need for roots',
    Anscombe: 'Elizabeth Anscombe, British philosopher of action who wrote Intention',
    PhilippaFoot: 'British moral philosopher who posed the trolley problem',
    Midgley: 'Mary Midgley, British philosopher who likened her trade to plumbing',
    Zambrano: 'Maria Zambrano, Spanish philosopher who wrote of poetic reason',
    Popper: 'Karl Popper, philosopher who held that scientific claims must be falsifiable',
    Rawls: 'John Rawls, American philosopher who imagined a veil of ignorance',
    Parfit: 'Derek Parfit, British philosopher who wrote Reasons and Persons',
  },
  words: {
    english: {
      verbs: `
        architect argue assess_feasibility brainstorm compare_approach compare_option consider debate deliberate
        devil_advocate evaluate_approach evaluate_option evaluate_whether explain_why explore_idea ideate make_case
        perspective play_devil ponder reason_about reconsider reflect reframe rethink should_i should_we steelman
        step_back think think_through weigh what_if why_did_we why_do_we why_not why_was why_were`,
      looseVerbs: `
        advise challenge choose decide design discuss propose recommend should would`,
      sharedVerbs: `
        analysis analyze compare evaluate evaluation explain what which`,
      signals: `
        adr advice architect assumption clean_architecture contrarian design_decision devil_advocate feasibility
        first_principle lesson_learned opinion philosophy premortem pro_con pros_and_con rationale retrospective skeptic
        system_design trade_off tradeoff viewpoint worth`,
      topics: `
        abstraction approach architectural architecture concept decision idea principle proposal strategy theory vision`,
      roles: `
        api_architect api_designer architecture_strategist backend_architect brainstormer code_architect contrarian
        devil_advocate domain_modeler ethicist ideator philosopher rubber_duck socratic software_architect
        solution_architect sounding_board system_architect system_designer systems_architect theorist thinker visionary`,
      fields: `
        reflection thinking ultrathink`,
      titles: `
        adviser advisor architect architecture coach consultant counsel mentor oracle principal sage`,
    },
    foreign: {
      verbs: `
        reflexion* reflet* reflita reflech* pensar piensa pense penser repens* sopesar sopesa ponderar pondere decidir
        decide decida decider deberiamos devemos deveriamos devrions faut_il abwag* nachdenk* uberleg* uberdenk*
        durchdenk* entscheid* sollten_wir warum_wurde warum_haben_wir por_que_se_eligio por_que_elegimos
        por_que_escolhemos pourquoi_avons conviene evalua_si vale_la_pena vale_pena lohnt_sich discutir discute discuter
        diskutier* cuestion* questionar remettre_en hinterfrag* tiene_sentido faz_sentido brauchen_wir necesitamos
        precisamos avons_nous peser merece_la_pena debatir debater valorar_si merece
        подума* обдума* продума* поразмышл* взвес* стоит_ли обоснуй* почему_мы почему_выбра* зачем обсуди* нужен_ли
        нужна_ли нужно_ли имеет_ли переосмысл* порассужд* рассужд*
        思考 权衡 權衡 反思 探讨 复盘 是否应该 该不该 为什么选择 为何选择 头脑风暴 考察 検討 振り返 べきか 考え 고민 고찰
        회고 숙고 为什么要 为什么用 为何采用 なぜ採用 选哪 どちらが 讨论 議論 논의 有必要 有没有必要 要不要 值不值 是否值得
        质疑 必要か 見直 再考 따져 필요할까 재검토 考え直 想想 更适合`,
      looseVerbs: `
        konzipier* wahlen
        спроектир* проектир* выбра* выбер*
        判断 판단 選定`,
      sharedVerbs: `
        concevoir elegir escolher choisir analizar analisar analyser
        设计 設計 설계 分析 분석 比较 比較 비교`,
      signals: `
        arquitect* arquitet* architektur* pros_y_contras pros_e_contras ventajas_y vantagens_e avantages_et
        vor_und_nachteil* nachteil* compromis filosofia supuesto* premis* annahme* sinnvoll le_pour_et pertinence
        gerechtfertigt ventajas vantagens avantages inconvenient* bonne_idee buena_idea boa_ideia gute_idee
        архитектур* компромисс* плюсы_и_минусы допущени* целесообраз* оправдан*
        利弊 优缺点 取舍 设计理念 技术选型 アーキテクチャ トレードオフ 設計思想 設計方針 メリット 是非 아키텍처 트레이드오프
        장단점 还是 自研 抽象 前提 妥当か でよいか 방향 할지말지 得失 나을지 選択肢`,
      topics: `
        enfoque* abordage* approche* ansatz decisao monolit* microservic* microsservic* alternativ* principio* prinzip*
        konzept* wirklich realmente vraiment choix eleccion escolha
        подход* решени* монолит* микросервис* принцип* концепци*
        方案 决策 微服务 理由 方針 マイクロサービス 결정 이유 마이크로서비스 原则 本质 长期 長期 原則 원칙 장기 真的 合理
        本当に 責務 职责 책임 架构 架構`,
    },
  },
}
