import type { Vocabulary } from './vocabulary.js'

export const test: Vocabulary = {
  english: {
    verbs: `
      add_coverage add_spec add_test attempt_to_break break_thing click_through create_test dogfood exercise
      feed_garbage feed_malformed fuzz generate_test hammer improve_coverage increase_coverage kick_tire load_test
      play_through playtest poke_hole put_through_pace qa raise_coverage rerun_test retest run_spec run_suite run_test
      see_what_break smoke_test stress_test test throw_bad throw_garbage throw_malformed throw_random torture try_break
      try_breaking try_to_break unit_test write_spec_for write_test`,
    looseVerbs: `
      assert bombard break cover fake mock simulate stress try try_out`,
    plainVerbs: `
      stub validate verify`,
    signals: `
      appium assertion bdd chaos coverage cucumber cypress detox e2e end_to_end failing_test_for fast_check fuzzer
      fuzzing gatling gherkin golden_file integration_test jasmine jest jmeter junit k6 locust minitest mocha
      mutation_testing nunit phpunit playwright property_based puppeteer pytest qa quality_assurance quickcheck
      red_green regression_test rspec selenium snapshot_test stryker tdd test test_case test_coverage test_data
      test_double test_harness test_plan test_strategy test_suite testability testcontainers testing testng unit_test
      unittest untested vitest webdriver xunit`,
    topics: `
      acceptance adversarial bad_input boundary_case boundary_condition boundary_value concurrent_user corner_case
      edge_case error_path fault_injection fixture flakiness garbage happy_path harness hostile_input invalid_input
      malformed mock monkey msw nasty parameterized parametrize random_input regression_suite sad_path scenario smoke
      snapshot soak spec spy suite table_driven uat uncovered unhappy_path weird_input`,
    hints: `
      behavior behaviour case expect green input invariant pass stub`,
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
      casos_limite cas_limite* randfall*
      тест тесты тестов тестами теста тестах тестирован* автотест* юнит покрыти*
      测试 測試 单测 用例 覆盖率 断言 テスト カバレッジ 試験 테스트 커버리지`,
    topics: `
      граничн* моки
      边界 境界値 モック エッジケース 엣지 경계값`,
  },
}
