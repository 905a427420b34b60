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
        act_like_user add_coverage add_regression add_spec add_test attempt_to_break bang_on beat_on break_thing
        characterize click_through create_test do_worst dogfood exercise feed_garbage feed_malformed find_edge find_input
        fuzz generate_test hammer implement_test improve_coverage increase_coverage kick_tire load_test lock_down_behavior
        lock_down_current lock_in_behavior lock_in_behaviour lock_in_current pin_down_behavior pin_down_behaviour
        pin_down_current play_through playtest poke_at put_through qa raise_coverage rerun_test retest run_spec run_suite
        run_test run_through_scenario see_if_survive see_what_break see_what_happen smoke_test soak stress_test test
        throw_bad throw_garbage throw_malformed throw_random torture try_break try_breaking try_combination try_crash
        try_different try_edge try_invalid try_lots try_odd try_to_break try_to_crash try_to_make try_weird unit_test
        verify_with_test write_failing write_spec_for write_test`,
      firmVerbs: `
        assert cover mock simulate try_out`,
      looseVerbs: `
        abuse assess backfill bombard break check_if check_that check_whether confirm ensure fake feed flood go_through
        hit implement inject kill make_sure misuse mutate poke probe prove replay see_how see_if see_what see_whether spam
        stress test_whether think_up throw try verify walk_through`,
      plainVerbs: `
        analyze automate check design find get hunt_for identify list look_for search_for set_up setup stub validate write`,
      signals: `
        airplane_mode appium assertion automated_check bad_data bdd be_caught boundary_condition boundary_input
        boundary_value browser_walkthrough bug_bash cant_regress chaos characterization codecov concurrent_client
        concurrent_request concurrent_user contract_check contract_test cope corner_case corrupt_file corrupted_file
        coverage coverage_gap cross_browser cucumber cypress detox doesnt_regress e2e edge_case empty_body empty_input
        end_to_end_test espresso exploratory_testing extreme_input failing_case failing_test_case failing_test_for
        fake_clock fake_server fake_timer fakes_for fast_check fixture fuzzer fuzzing garbage_input gatling get_caught
        gherkin golden_file gtest happy_path harness headless_browser heavy_load huge_input input_that integration_test
        invalid_file jasmine jest jmeter junit k6 load_testing locust malformed_input manual_pass manual_qa manual_test
        manual_testing minitest missing_case mocha mockito mocks mutation_testing network_failure never_regress no_network
        nunit packet_loss phpunit playwright property_based property_check puppeteer pytest qa qa_checklist
        quality_assurance quickcheck random_case random_input real_browser real_device red_green red_phase
        regression_coverage regression_test rspec safety_net sanity_run scenario selenium simulate_failure slow_3g
        slow_network snapshot_test spec_file specs_for stress_testing stryker stubs_for supertest survive tdd test
        test_case test_coverage test_data test_environment test_file test_gap test_harness test_matrix test_plan test_run
        test_strategy test_suite testability testcase testcontainers testing testing_library testng through_pace to_limit
        unexpected_input unhappy_path unit_test unittest untested visual_regression vitest webdriver what_break wiremock
        with_snapshot with_test with_unit_test would_catch xctest xunit`,
      topics: `
        acceptance adversarial against_staging as_customer as_new_user as_user asserts bad_input boundary_case
        branch_coverage brittle cases cases_for checks_for combination combination_of corpus deterministic emulator
        end_to_end error_case error_path exercised expected_output expected_result extreme failure_mode failure_path fake
        fakes fault_injection flakiness garbage golden hold_up hostile_input in_browser inputs invalid_input junk
        limits_of load_generator malformed mock monkey msw nasty negative_case negative_path pact parameterized
        parametrize permutation postman_collection real_user recovers regress regression_check regression_suite rejects
        report_failure resilience robustness round_trip roundtrip sad_path seed_data simulated simulator smoke snapshot
        soak spec specs spy suite table_driven test_double tested uat uncovered under_load unplug verify_behavior
        weird_input withstand`,
      hints: `
        behavior behaviour case expect green invariant manual stub`,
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
        probar testear testea testar teste testez tester testen intentar_romper tentar_quebrar essayer_de_casser l_epreuve
        протестир* тестиру* оттестир* попробовать_слома* попробуй_слома*
        テストする テストして 테스트해 테스트하 压测 跑一遍 试试 試す 試し 돌려보`,
      looseVerbs: `
        prueba cubrir cobrir couvrir abdeck* simular simuler simulier* romper casser comprobar verificar
        покр* прогна* прогон* провер*
        模拟 網羅 验证 検証 검증 確認 확인`,
      signals: `
        prueba pruebas testes cobertura couverture unitari* unitaire* testfall* testabdeckung unittest* integrationstest*
        casos_limite cas_limite* randfall* regressionstest* lasttest* komponententest* modultest* casos_extremos
        casos_de_borda grenzfall* zufallsdaten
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
