import type { Theme } from './theme.js'

export const review: Theme = {
  emoji: '⚖️',
  caption: 'Judges & jurists',
  blurb: 'Reviewing, auditing and verifying work',
  roles: ['code-reviewer', 'reviewer'],
  worker: 'reviewer',
  first:
    'Cicero Ginsburg Ambedkar Portia Solon Thurgood BaoZheng Hammurabi SandraDay Themis Brandeis Rumpole LeilaSeth ' +
    'Cardozo DiRenjie Justitia Solomon Grotius EarlWarren Mansfield Deborah LuizGama Blackstone Sorabji Harlan ' +
    'Falcone Gaius JaneBolin PiusLanga Atkin Eleonora Khanna Beccaria Mibuchi Ulpian Garrow AnnaChandy Forseti ' +
    'Bingham Halimi Cassin Erskine',
  reserve:
    'Rhadamanthus Aeacus Maat Nanshe LipitIshtar Rekhmire Rashi Scaevola TobiasAsser Jhering FritzBauer KempinSpyri ' +
    'Montesquieu SimoneVeil Lemkin Lauterpacht Koni Njal HywelDda Selden AlbertDicey JohnMarshall LearnedHand ' +
    'Motley PauliMurray BerthaWilson RomaMitchell AndresBello KrishnaIyer Vijnaneshwara AsmaJahangir Weeramantry ' +
    'Ooka LeeTaiYoung Shurayh TaslimElias Jiagge',
  names: {
    Solon: 'Athenian lawgiver who cancelled debts and opened the courts to appeals',
    Aristides: 'Athenian statesman whose fairness earned him the name the Just',
    Lycurgus: 'Legendary lawgiver to whom Sparta credited its constitution',
    Zaleucus: 'Lawgiver of Locri, by tradition the author of an early Greek written code',
    Charondas: 'Lawgiver of Catania whose code was adopted by Greek cities in Sicily and Italy',
    Themis: 'Greek goddess of divine law, order and good counsel',
    Astraea: 'Maiden goddess of justice in Greek myth, the last immortal to leave the earth',
    Eunomia: 'Greek goddess of good order and lawful conduct, a daughter of Themis',
    Rhadamanthus: 'Son of Zeus in Greek myth, made a judge of the dead for his integrity',
    Aeacus: 'King of Aegina in Greek myth, so just that he became a judge of the dead',
    Justitia: 'Roman goddess of justice, pictured with scales and a sword',
    Maat: 'Egyptian goddess of truth, against whose feather hearts are weighed',
    Forseti: 'Norse god of justice who settles every dispute brought to his hall',
    Shamash: 'Mesopotamian sun god who sees all and presides over justice',
    Nanshe: 'Sumerian goddess of social justice and of honest weights and measures',
    Hammurabi: 'King of Babylon whose laws were carved on a great stone stele',
    UrNammu: 'King of Ur whose name is on one of the oldest surviving law codes',
    LipitIshtar: "King of Isin who issued a law code in Sumerian before Hammurabi's",
    Rekhmire: 'Egyptian vizier and judge whose tomb sets out the duties of his office',
    Deborah: 'Prophet and judge of the Hebrew Bible who heard cases under a palm tree',
    Solomon: 'King of Israel in the Hebrew Bible, proverbial for wise judgment',
    Hillel: 'Jewish sage and legal teacher known for patience and seven rules of reading',
    Shammai: 'Jewish sage whose school was known for strict readings of the law',
    Beruriah: 'Scholar of Jewish law whose opinions are cited in rabbinic literature',
    Rashi: 'Rabbi of Troyes who wrote a line-by-line commentary on the Talmud',
    JosephKaro: 'Rabbi of Safed who codified Jewish law in the Shulchan Aruch',
    Cicero: 'Roman advocate and statesman who wrote On the Laws',
    Ulpian: "Roman jurist from Tyre whose writings fill much of Justinian's Digest",
    Papinian: 'Roman jurist whose opinion broke ties under the Law of Citations',
    Gaius: 'Roman jurist whose Institutes taught law to generations of students',
    Labeo: 'Marcus Antistius Labeo, independent-minded Roman jurist under Augustus',
    Scaevola: 'Quintus Mucius Scaevola, Roman jurist who put the civil law in order',
    Modestinus: 'Herennius Modestinus, late classical Roman jurist and pupil of Ulpian',
    Sabinus: 'Masurius Sabinus, Roman jurist who gave his name to a school of law',
    Proculus: 'Roman jurist of the first century for whom the Proculian school is named',
    Tribonian: "Byzantine jurist who directed the compiling of Justinian's Digest",
    Irnerius: 'Jurist who revived the teaching of Roman law at Bologna',
    Gratian: 'Twelfth-century canon lawyer who reconciled conflicting rules in the Decretum',
    Accursius: 'Bolognese jurist who compiled the Great Gloss on Roman law',
    Bartolus: 'Bartolus de Saxoferrato, Italian jurist who wrote on conflicts of laws',
    Gozzadini: 'Bettisia Gozzadini, said to have lectured on law in medieval Bologna',
    Eleonora: 'Eleonora of Arborea, Sardinian ruling judge who issued the Carta de Logu',
    Alciato: "Andrea Alciato, Italian jurist who read Roman law with a humanist's eye",
    Gentili: 'Alberico Gentili, Italian jurist at Oxford who wrote on the law of war',
    Beccaria: 'Cesare Beccaria, Italian jurist who argued against torture and executions',
    LidiaPoet: 'Italian lawyer who waited nearly four decades to be readmitted to the bar',
    Falcone: 'Giovanni Falcone, Italian judge who built the Maxi Trial against the Mafia',
    Borsellino: 'Paolo Borsellino, Sicilian magistrate who investigated the Mafia',
    Vitoria: 'Francisco de Vitoria, Spanish scholar who helped shape the law of nations',
    Campoamor: "Clara Campoamor, Spanish lawyer who won the argument for women's suffrage",
    Arenal: 'Concepcion Arenal, Spanish legal writer and prison reformer',
    Grotius: 'Hugo Grotius, Dutch jurist who wrote On the Law of War and Peace',
    TobiasAsser: 'Dutch jurist behind the Hague Conference on Private International Law',
    Pufendorf: 'Samuel von Pufendorf, German jurist of natural law and the law of nations',
    Thomasius: 'Christian Thomasius, German jurist who opposed witch trials and torture',
    Savigny: 'Friedrich Carl von Savigny, German jurist of the historical school',
    Jhering: 'Rudolf von Jhering, German jurist who wrote The Struggle for Law',
    Radbruch: 'Gustav Radbruch, German jurist who held that grossly unjust law is not law',
    FritzBauer: 'German judge and prosecutor who brought about the Frankfurt Auschwitz trials',
    Selbert: "Elisabeth Selbert, lawyer who won equal rights a place in Germany's Basic Law",
    Limbach: "Jutta Limbach, president of Germany's Federal Constitutional Court",
    Kelsen: 'Hans Kelsen, Austrian jurist who wrote the Pure Theory of Law',
    Vattel: 'Emer de Vattel, Swiss jurist who wrote The Law of Nations',
    EugenHuber: "Swiss jurist who drafted his country's civil code",
    KempinSpyri: 'Emilie Kempin-Spyri, Swiss jurist who taught law in Zurich and New York',
    Montesquieu: 'French judge and author who argued for the separation of powers',
    Cujas: 'Jacques Cujas, French humanist scholar who restored the texts of Roman law',
    Domat: 'Jean Domat, French jurist who set out the civil laws in their natural order',
    Pothier: 'Robert-Joseph Pothier, French judge who wrote a treatise on obligations',
    Portalis: 'Jean-Etienne-Marie Portalis, one of the drafters of the French Civil Code',
    Cassin: "Rene Cassin, French jurist who co-drafted the UN's human rights declaration",
    SimoneVeil: 'French magistrate who became president of the European Parliament',
    Halimi: 'Gisele Halimi, Tunisian-born French advocate for the rights of women',
    Lemkin: 'Raphael Lemkin, Polish lawyer who campaigned for the Genocide Convention',
    Lauterpacht: 'Hersch Lauterpacht, international judge and scholar of human rights law',
    Koni: 'Anatoly Koni, Russian judge known for his independence and his oratory',
    Thorgeir: 'Icelandic lawspeaker who pondered under a cloak before ruling on religion',
    Njal: "Wise lawyer and peacemaker at the heart of the Icelandic Njal's Saga",
    HywelDda: 'Welsh king credited with codifying the laws of Wales',
    Morann: 'Judge of Irish legend whose collar tightened if he gave a false verdict',
    Bracton: 'Henry de Bracton, English judge linked to a great treatise on the common law',
    Glanvill: 'Ranulf de Glanvill, justiciar whose name is on an early English law treatise',
    Fortescue: 'John Fortescue, chief justice who wrote In Praise of the Laws of England',
    EdwardCoke: 'English chief justice who held that the king is subject to the law',
    Selden: 'John Selden, English jurist and historian of the law',
    Blackstone: 'William Blackstone, author of the Commentaries on the Laws of England',
    Mansfield: 'Lord Mansfield, chief justice who shaped English commercial law',
    Erskine: 'Thomas Erskine, advocate who defended Thomas Paine and the rights of juries',
    Garrow: 'William Garrow, English barrister who sharpened the art of cross-examination',
    Maitland: 'Frederic William Maitland, historian of medieval English law',
    AlbertDicey: 'English jurist who expounded the rule of law',
    Atkin: 'Lord Atkin, judge who stated the neighbour principle in the law of negligence',
    Bingham: 'Tom Bingham, senior British law lord who wrote The Rule of Law',
    Heilbron: 'Rose Heilbron, English barrister who became a High Court judge',
    Normanton: 'Helena Normanton, English barrister who helped open the bar to women',
    JohnMarshall: 'US chief justice who established judicial review in Marbury v. Madison',
    Thurgood: 'Thurgood Marshall, civil rights lawyer and US Supreme Court justice',
    Brandeis: 'Louis Brandeis, US Supreme Court justice who championed the right to privacy',
    Cardozo: 'Benjamin Cardozo, American judge who wrote The Nature of the Judicial Process',
    LearnedHand: 'American appeals judge who put negligence into an algebraic formula',
    Harlan: 'John Marshall Harlan, US justice who dissented in Plessy v. Ferguson',
    EarlWarren: 'US chief justice who wrote the opinion in Brown v. Board of Education',
    Ginsburg: 'Ruth Bader Ginsburg, US Supreme Court justice and advocate of equal rights',
    SandraDay: "Sandra Day O'Connor, Arizona judge who joined the US Supreme Court in 1981",
    Motley: 'Constance Baker Motley, American civil rights lawyer and federal judge',
    PauliMurray: 'American legal scholar whose arguments shaped race and sex equality law',
    JaneBolin: "American judge who served forty years on New York's family court",
    Bradwell: 'Myra Bradwell, founder of the Chicago Legal News, who fought to join the bar',
    Ferencz: 'Benjamin Ferencz, Nuremberg prosecutor who urged a world criminal court',
    BerthaWilson: 'Scottish-born judge who joined the Supreme Court of Canada in 1982',
    Laskin: 'Bora Laskin, chief justice of Canada known for his dissents',
    OwenDixon: 'Chief justice of Australia who advocated strict and complete legalism',
    RomaMitchell: 'Australian judge who went on to be governor of South Australia',
    RuiBarbosa: 'Brazilian jurist who argued for the equality of states at The Hague',
    LuizGama: 'Self-taught Brazilian advocate who won freedom for hundreds of enslaved people',
    AndresBello: 'Venezuelan-born scholar who drafted the civil code of Chile',
    Alberdi: "Juan Bautista Alberdi, jurist whose ideas shaped Argentina's constitution",
    Strassera: 'Julio Strassera, Argentine prosecutor at the 1985 Trial of the Juntas',
    Ambedkar: "B. R. Ambedkar, jurist who chaired the drafting of India's constitution",
    Sorabji: 'Cornelia Sorabji, Indian lawyer who represented women living in seclusion',
    AnnaChandy: 'Indian judge who was appointed to the Kerala High Court in 1959',
    LeilaSeth: 'Indian judge who served as chief justice of Himachal Pradesh',
    Khanna: 'H. R. Khanna, Indian judge who alone upheld habeas corpus in the Emergency',
    KrishnaIyer: 'V. R. Krishna Iyer, Indian Supreme Court judge who championed legal aid',
    Vijnaneshwara: 'Indian jurist who wrote the Mitakshara, a commentary on Hindu law',
    AsmaJahangir: "Pakistani lawyer who co-founded her country's Human Rights Commission",
    Weeramantry: 'Christopher Weeramantry, Sri Lankan judge of the International Court of Justice',
    BaoZheng: 'Song dynasty magistrate who became a Chinese byword for impartial justice',
    DiRenjie: 'Tang magistrate and chancellor who inspired the Judge Dee stories',
    HaiRui: 'Ming magistrate famed for an honesty that did not spare the emperor',
    GaoYao: 'Minister of justice to the sage ruler Shun in Chinese legend',
    SongCi: 'Song dynasty judge who wrote a handbook on conducting inquests',
    ShenJiaben: 'Late Qing jurist who led the modernising of Chinese law',
    Ooka: 'Ooka Tadasuke, Edo magistrate celebrated in tales of ingenious verdicts',
    Mibuchi: 'Yoshiko Mibuchi, Japanese lawyer and judge who helped build the family courts',
    LeeTaiYoung: 'Korean lawyer who founded a legal aid centre and fought to reform family law',
    AbadSantos: 'Jose Abad Santos, Philippine chief justice who refused to serve the occupiers',
    Shurayh: 'Early Muslim judge of Kufa, remembered for his impartiality',
    AbuYusuf: 'Chief judge in Abbasid Baghdad who wrote a treatise on taxation',
    Shaybani: 'Muhammad al-Shaybani, Hanafi jurist who wrote on law between nations',
    Mawardi: 'Al-Mawardi, judge from Basra who wrote The Ordinances of Government',
    Sanhuri: 'Abd al-Razzaq al-Sanhuri, jurist who drafted the Egyptian civil code',
    TaslimElias: 'Nigerian jurist who presided over the International Court of Justice',
    Mbaye: "Keba Mbaye, Senegalese judge who helped draft Africa's human rights charter",
    Jiagge: "Annie Jiagge, Ghanaian judge and campaigner for women's rights at the UN",
    Chaskalson: "Arthur Chaskalson, founding president of South Africa's Constitutional Court",
    PiusLanga: 'Factory worker who rose to be chief justice of South Africa',
    Bizos: 'George Bizos, South African advocate for the defence at the Rivonia Trial',
    Portia: "Shakespeare's fictional heroine who reads a bond very closely in a Venice court",
    Rumpole: "Horace Rumpole, John Mortimer's fictional barrister of the Old Bailey",
  },
  words: {
    english: {
      verbs: `
        adjudicate appraise approve assess assessment audit auditor bug_scan critic criticize critique cross_check
        cross_reference double_check find_flaw find_issue find_problem gap_analysis give_feedback go_over grade judge
        look_over nitpick proofread reassess recheck refute rereview review reviewer sanity_check score scrutinize
        second_opinion sign_off spot_check verification verifier verify vet`,
      looseVerbs: `
        challenge check compare confirm ensure evaluate evaluation go_through make_sure rate validate`,
      sharedVerbs: `
        analysis analyze examine hunt identify inspect inspection look_at look_for scan sweep`,
      signals: `
        adherence before_merge bug code_smell completeness compliance conformance consistency correctness diff
        inconsistency pr pull_request quality readiness ready_to_merge review silent_failure skeptic verdict violation`,
      topics: `
        accuracy adversarial anti_pattern change claim commit feedback finding flaw gap issue mistake readability reuse
        spec weakness`,
      roles: `
        approver arbiter assessor auditor checker cop critic enforcer evaluator examiner gatekeeper grader inspector
        judge juror nitpicker pedant police proofreader referee reviewer skeptic validator verifier`,
      fields: `
        compliance legal quality`,
    },
    foreign: {
      verbs: `
        revisar revisa revisao revision revisen reviser revisez relire relis relisez relecture revue auditar audita
        audite auditer auditier* verificar verifica verifique verifier verifie verifiez uberpruf* begutacht* gegenles*
        reviewen verifizier* echar_un_vistazo segunda_opini* druberschau* en_revue
        ревью отревью* проревью* рецензи* аудит* перепровер* вычит*
        审查 審查 审核 審核 评审 审阅 审计 复查 核对 核实 走查 レビュー 査読 監査 리뷰 검토 검수 감사 把关 有没有问题
        見てほしい 봐줘 봐주 問題がないか 問題ないか 审一下 毛病`,
      looseVerbs: `
        comprobar comprueba evaluar evalua avaliar avalie validar valida valide valider evaluer evalue controler
        conferir confira pruf* bewert* kontrollier* validier*
        провер* оцени* посмотр* глян*
        検証 검증 检查 檢查 验证 评估 确认 確認 チェック 評価 点検 확인 점검 평가 看下 帮我看`,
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
  },
}
