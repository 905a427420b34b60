import type { Vocabulary } from './vocabulary.js'

export const test: Vocabulary = {
  english: {
    verbs: `
      act_like_user add_coverage add_spec add_test attempt_to_break bang_on beat_on break_thing characterize
      click_through create_test do_worst dogfood exercise feed_garbage feed_malformed find_edge find_input fuzz
      generate_test hammer implement_test improve_coverage increase_coverage kick_tire load_test lock_in_behavior
      lock_in_behaviour lock_in_current pin_down_behavior pin_down_behaviour pin_down_current play_through playtest
      poke_at poke_hole prod put_through put_through_pace qa raise_coverage rerun_test retest run_spec run_suite
      run_test run_through_scenario see_if_survive see_what_break see_what_happen smoke_test soak stress_test test
      throw_bad throw_garbage throw_malformed throw_random torture try_break try_breaking try_combination try_crash
      try_different try_edge try_invalid try_lots try_odd try_to_break try_to_crash try_to_make try_weird unit_test
      verify_with_test write_spec_for write_test`,
    firmVerbs: `
      assert cover mock simulate try_out`,
    looseVerbs: `
      abuse assess bombard break check_if check_that check_whether confirm ensure fake feed flood implement inject kill
      make_sure misuse poke probe prove replay see_how see_if see_what see_whether spam stress throw try verify
      walk_through`,
    plainVerbs: `
      analyze automate check design find hunt_for identify list look_for search_for set_up setup stub validate write`,
    signals: `
      appium assertion bad_data bad_date bdd be_caught boundary_condition boundary_input boundary_value
      browser_walkthrough bug_bash cant_regress chaos characterization codecov contract_test cope corner_case
      corrupt_file corrupted_file coverage coverage_gap cross_browser cucumber cypress detox doesnt_regress e2e
      edge_case empty_input end_to_end_test espresso exploratory_testing extreme_input failing_test_for fake_clock
      fake_server fake_timer fakes_for fast_check fixture fuzzer fuzzing garbage_input gatling get_caught gherkin
      golden_file golden_output gtest happy_path harness headless_browser heavy_load huge_input input_that
      integration_test invalid_file jasmine jest jmeter junit junk_input k6 kill_node load_testing locust
      malformed_input manual_pass manual_qa manual_test manual_testing minitest missing_case mocha mockito mocks
      mutation_testing network_failure never_regress no_network nunit odd_input packet_loss phpunit playwright
      property_based puppeteer pytest qa quality_assurance quickcheck random_case random_input red_green red_phase
      regression_test rspec safety_net sanity_run scenario selenium simulate_failure snapshot_test spec_file specs_for
      strange_input stress_testing stryker stubs_for supertest tdd test test_case test_coverage test_data
      test_environment test_file test_gap test_harness test_matrix test_plan test_run test_strategy test_suite
      testability testcase testcontainers testing testing_library testng to_limit unexpected_input unhappy_path
      unit_test unittest untested visual_regression vitest webdriver what_break wiremock with_test with_unit_test
      xctest xunit`,
    topics: `
      acceptance adversarial against_staging as_customer as_new_user as_user asserts bad_input boundary_case
      branch_coverage brittle cases cases_for checks_for checks_so combination combination_of concurrent_request
      concurrent_user confused_user corpus deterministic emulator end_to_end error_case error_path exercised
      expected_output expected_result extreme extremes failure_mode failure_path fake fault_injection flakiness garbage
      golden hold_up hostile_input in_browser inputs invalid_input junk limits_of load_generator malformed mock monkey
      msw nasty negative_case negative_path pact parameterized parametrize permutation postman_collection real_browser
      real_device real_user recovers regression_check regression_suite rejects report_failure resilience robustness
      round_trip roundtrip sad_path seed_data simulated simulator smoke snapshot soak spec spy suite survive
      table_driven test_double tested three_browser uat uncovered under_load unplug user_at_once verify_behavior
      weird_input withstand`,
    hints: `
      behavior behaviour case expect green invariant manual stub`,
    roles: `
      breaker chaos_engineer gremlin qa saboteur sdet test_analyst test_architect test_author test_automator
      test_engineer test_generator test_runner test_writer tester trickster`,
    fields: `
      tdd`,
    titles: `
      automator`,
  },
  foreign: {
    verbs: `
      probar testear testea testar teste testez tester testen
      протестир* тестиру* оттестир*
      テストする テストして 테스트해 테스트하 压测`,
    looseVerbs: `
      prueba
      покр*`,
    signals: `
      prueba pruebas testes cobertura couverture unitari* unitaire* testfall* testabdeckung unittest* integrationstest*
      casos_limite cas_limite* randfall* regressionstest* lasttest* komponententest* modultest*
      тест тесты тестов тестами теста тестах тестирован* автотест* юнит покрыти*
      测试 測試 单测 用例 覆盖率 断言 テスト カバレッジ 試験 테스트 커버리지`,
    topics: `
      граничн* моки
      边界 境界値 モック エッジケース 엣지 경계값`,
  },
}
