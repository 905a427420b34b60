import type { Vocabulary } from './vocabulary.js'

export const test: Vocabulary = {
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
}
