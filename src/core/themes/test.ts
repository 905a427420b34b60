import type { Theme } from './theme.js'

export const test: Theme = {
  emoji: '🎭',
  caption: 'Tricksters',
  blurb: 'Writing tests and trying to break things',
  roles: ['qa', 'tester', 'qa-expert'],
  worker: 'tester',
  first:
    'Anansi Puck Kitsune RobinHood Penelope Wukong Figaro Birbal Odysseus Tanuki Morgiana Reynard Harlequin ' +
    'Nasreddin Eris Sisyphus Tenali Juha Saci Kancil Laverna Pooka Kalulu Ijapa TioConejo Dimna',
  reserve:
    'Loki Coyote Raven Maui Hermes TrangQuynh Thanonchai Hlakanyana Iktomi Azeban Prometheus Gwydion Bricriu ' +
    'MollyWhuppie Eulenspiegel Ratatoskr Hershele Colombina PussInBoots Gremlin',
  names: {
    Loki: 'Shape-shifting trickster of Norse myth who gets the gods into and out of trouble',
    Anansi: 'Spider trickster of Akan folklore who won all stories from the sky god',
    Coyote: 'Trickster of many Native American traditions, often caught by his own schemes',
    Raven: 'Trickster of Pacific Northwest traditions who steals the light for the world',
    Maui: 'Trickster hero of Polynesian myth who snared the sun and fished up islands',
    Hermes: "Greek god who stole Apollo's cattle on the day he was born",
    Puck: "Mischievous sprite of English folklore and A Midsummer Night's Dream",
    Reynard: 'Cunning fox of medieval European fables who talks his way out of trials',
    Wukong: 'Sun Wukong, the fictional Monkey King of Journey to the West',
    Kitsune: 'Shape-shifting fox of Japanese folklore, fond of fooling travellers',
    Tanuki: 'Raccoon dog of Japanese folklore, a jovial master of disguise',
    Kitchomu: 'Quick-witted villager of comic folk tales from Oita in Japan',
    Hikoichi: 'Clever hero of Japanese folk tales who tricks a tengu out of its magic cloak',
    Dokkaebi: 'Goblin of Korean folklore who plays pranks and challenges passers-by to wrestle',
    KimSeondal: 'Swindler of Korean folk tales who sold the water of the Taedong River',
    Nasreddin: 'Wise fool of folk tales told from Turkey to Central Asia',
    Juha: 'Wise fool of Arabic folk tales whose absurd logic wins the day',
    Bahlul: 'Wise fool of Baghdad who, in folk tales, outwits the caliph',
    Dimna: 'Scheming jackal of the fable collection Kalila and Dimna',
    Keloglan: 'Bald boy of Turkish folk tales who gets ahead by wit and luck',
    AldarKose: 'Beardless trickster of Kazakh folk tales who outwits the greedy rich',
    Birbal: 'Courtier of Akbar who, in Indian folk tales, outwits every rival',
    Tenali: 'Tenali Rama, court poet and jester of South Indian folk tales',
    GopalBhar: 'Court jester of Bengali folk tales, never short of a comeback',
    Andare: 'Court jester of Sri Lankan folk tales who plays tricks on the king',
    Kancil: 'Mouse deer of Malay and Indonesian folklore who outwits crocodiles',
    Pilandok: 'Trickster of Maranao folk tales from the southern Philippines',
    Kabayan: 'Lazy but quick-witted villager of Sundanese folk tales',
    TrangQuynh: 'Scholar of Vietnamese folk tales who makes fools of lords and mandarins',
    Thanonchai: 'Sri Thanonchai, trickster of Thai folklore who takes orders too literally',
    Ijapa: 'Tortoise trickster of Yoruba folk tales, as greedy as he is clever',
    Sungura: 'Hare of Swahili folk tales who gets the better of larger animals',
    Kalulu: 'Trickster hare of folk tales from Zambia and Malawi',
    Leuk: 'Clever hare of Senegalese folk tales who outwits the hyena Bouki',
    Hlakanyana: 'Small, precocious trickster of Zulu and Xhosa folk tales',
    Iktomi: 'Spider trickster of Lakota stories whose plans tend to backfire',
    Azeban: 'Raccoon trickster of Abenaki stories who tries to outshout a waterfall',
    Saci: 'One-legged prankster of Brazilian folklore who wears a magic red cap',
    Curupira: 'Forest being of Brazilian folklore whose backward feet mislead trackers',
    Malasartes: 'Pedro Malasartes, artful rogue of Portuguese and Brazilian folk tales',
    Urdemales: 'Pedro Urdemales, wily rogue of Spanish and Latin American folk tales',
    TioConejo: 'Uncle Rabbit of Latin American folk tales, who always outwits Uncle Tiger',
    TiMalice: 'Trickster of Haitian folk tales who forever fools his friend Bouki',
    Odysseus: 'Hero of Greek myth who escaped the Cyclops by giving his name as Nobody',
    Penelope: 'Queen of Ithaca in Greek myth who unpicked each night what she wove by day',
    Sisyphus: 'Crafty king of Greek myth who twice cheated death',
    Autolycus: 'Master thief of Greek myth who could change the look of what he stole',
    Prometheus: 'Titan of Greek myth who tricked Zeus and stole fire for humankind',
    Eris: 'Greek goddess of discord who upset a wedding with one golden apple',
    Laverna: 'Roman goddess who was the patron of thieves and cheats',
    Gwydion: 'Magician and trickster of Welsh myth who conjured horses and hounds',
    Bricriu: 'Troublemaker of Irish myth who promised three heroes the same prize',
    Pooka: 'Shape-shifter of Irish folklore who takes travellers on wild night rides',
    MollyWhuppie: 'Girl of British fairy tale who outwits a giant three times',
    RobinHood: 'Outlaw of English legend who fools the sheriff in one disguise after another',
    Eulenspiegel: 'Till Eulenspiegel, prankster of German folklore who takes words literally',
    Rubezahl: 'Mountain spirit of Silesian and Bohemian folklore who teases travellers',
    Askeladden: 'Underdog of Norwegian folk tales who beats a troll in an eating contest',
    Ratatoskr: 'Squirrel of Norse myth who carries insults up and down the world tree',
    Pacala: 'Trickster of Romanian folk tales who hides his wit behind a simple air',
    HitarPetar: 'Sly villager of Bulgarian and Macedonian folk tales',
    Hershele: 'Hershele Ostropoler, penniless prankster of Yiddish folk tales',
    Harlequin: "Nimble, scheming servant, a stock character of the commedia dell'arte",
    Colombina: "Sharp-witted maid, a stock character of the commedia dell'arte",
    Figaro: "Beaumarchais's fictional barber who outmanoeuvres his master",
    Scapin: "Moliere's fictional valet with a scheme for every difficulty",
    Lazarillo: 'Fictional Spanish rogue who survives a string of masters by his wits',
    Morgiana: 'Fictional servant who outwits the forty thieves in the tale of Ali Baba',
    PussInBoots: 'Fairy-tale cat who bluffs his penniless master into a castle',
    Gremlin: "Imp of airmen's folklore, blamed for unexplained faults in machines",
  },
  words: {
    english: {
      verbs: `
        click_through dogfood exercise fuzz load_test playtest poke_at qa retest run_test smoke_test stress_test test
        tester try_breaking try_to_break`,
      looseVerbs: `
        assert cover mock simulate try`,
      sharedVerbs: `
        analysis analyze assess check design draft identify impl implement implementation plan set_up setup validate
        validation`,
      signals: `
        assertion coverage cypress e2e edge_case fixture jest junit load_test playwright pytest qa regression_test rspec
        selenium smoke_test stress_test tdd test test_case test_plan test_suite testing untested vitest`,
      topics: `
        acceptance eval harness mock scenario smoke snapshot spec suite`,
      roles: `
        acceptance_runner breaker chaos_engineer gremlin qa saboteur sdet test_analyst test_architect test_author
        test_automator test_engineer test_generator test_runner test_writer tester trickster`,
      fields: `
        smoke tdd`,
      titles: `
        automator`,
    },
    foreign: {
      verbs: `
        probar testear testea testar teste testez tester testen intentar_romper tentar_quebrar essayer_de_casser
        l_epreuve
        протестир* тестиру* оттестир* попробовать_слома* попробуй_слома*
        テストする テストして 테스트해 테스트하 压测 跑一遍 试试 試す 試し 돌려보`,
      looseVerbs: `
        prueba cubrir cobrir couvrir abdeck* simular simuler simulier* romper casser
        покр* прогна* прогон*
        模拟 網羅`,
      sharedVerbs: `
        comprobar verificar
        провер*
        验证 検証 검증 確認 확인`,
      signals: `
        prueba pruebas testes cobertura couverture unitari* unitaire* testfall* testabdeckung unittest*
        integrationstest* casos_limite cas_limite* randfall* regressionstest* lasttest* komponententest* modultest*
        casos_extremos casos_de_borda grenzfall* zufallsdaten
        тест тесты тестов тестами теста тестах тестирован* автотест* юнит покрыти* нагрузочн* граничн*
        测试 測試 单测 用例 覆盖率 断言 テスト カバレッジ 試験 테스트 커버리지 异常输入 異常系 正常系 시나리오 境界値
        動作確認 高并发 极端 엣지 壊して`,
      topics: `
        escenario* cenario* szenari*
        моки сценари*
        边界 モック エッジケース 경계값 回归 场景 覆盖 負荷 ケース 부하 케이스`,
    },
  },
}
