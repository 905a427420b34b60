import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Router } from '../../../src/core/routing/router.js'
import { BUNDLED } from './bundled.js'

const router = new Router(BUNDLED)

const RULES: Record<string, [task: string, category: string | null][]> = {
  'a clear verb outweighs its objects': [
    ['map the auth module', 'explore'],
    ['Explore dataset loading', 'explore'],
    ['Implement the roadmap view', 'code'],
    ['root-cause the flaky test', 'debug'],
    ['why was event sourcing chosen', 'reflect'],
    ['Document the Docker deployment pipeline', 'docs'],
    ['Research CSS container queries', 'research'],
  ],
  'a clear verb yields to a signal of a theme that shares it': [
    ['Audit the naming', 'review'],
    ['Audit the login form', 'review'],
    ['Review the form for XSS', 'security'],
    ['Implement parser tests', 'test'],
  ],
  'a loose verb yields to a signal, and not to a topic': [
    ['Write a parser', 'code'],
    ['Write API tests', 'test'],
    ['Build the invoice exporter', 'code'],
    ['Build the Docker image', 'build'],
    ['Add a deadline field', 'code'],
    ['fix flaky test', 'debug'],
    ['Fix the README', 'docs'],
    ['Fix review comments', 'code'],
    ['Find the handlers', 'explore'],
    ['Find the memory leak', 'debug'],
    ['Scan the repo for hardcoded secrets', 'security'],
    ['Analyze the database layer', 'explore'],
    ['Analyze test coverage', 'test'],
    ['Extract the results from three papers', 'research'],
  ],
  'a signal counts only if the verb can be its work': [
    ['Add a review status field', 'code'],
    ['Add a crash reporter', 'code'],
    ['Understand Docker and CI', 'explore'],
    ['Find the CSS', 'explore'],
  ],
  'a topic chooses between two themes with the same verb': [
    ['Design the storage abstraction', 'reflect'],
    ['Design the settings screen', 'design'],
    ['Investigate payouts', 'explore'],
    ['Investigate payout timeouts', 'debug'],
    ['Investigate vendor pricing', 'research'],
  ],
  'what is tacked on counts for less': [
    ['Add an importer with unit tests', 'code'],
    ['Add an importer + tests', 'code'],
    ['Add unit and integration tests', 'test'],
  ],
  'an opening verb yields only to a noun that it can describe': [
    ['Research OAuth implementation', 'research'],
    ['Research implementation of retries', 'research'],
    ['Plan the billing cleanup', 'orchestrate'],
    ['Design system audit', 'review'],
    ['Upgrade guide', 'docs'],
    ['Search implementation', 'code'],
  ],
  'an activity at the end names the work': [
    ['Urgent Python build fixing', 'debug'],
    ['API documenting', 'docs'],
    ['Map the request tracing', 'explore'],
  ],
  'a label does not hide the verb': [
    ['Step 2: please review the tests', 'review'],
    ['Agent C: document the crash', 'docs'],
    ['Agent C document the crash', 'docs'],
    ['L2: find the exporter', 'explore'],
    ['WP-3 document the crash', 'docs'],
    ['T12 document the crash', 'docs'],
    ['Run a security scan', 'security'],
  ],
  'a noun for a kind of work leads as a verb does': [
    ['Docker setup audit', 'review'],
    ['Test quality review', 'review'],
    ['Plan review round 2', 'review'],
    ['Upgrade guide', 'docs'],
    ['Billing module analysis', 'explore'],
    ['Plan and review', 'orchestrate'],
    ['Test login before review', 'test'],
  ],
  'a subject or a participle gives no command': [
    ['Deploy fails on Mondays', 'debug'],
    ['Deleted items never go away', 'debug'],
    ['The map crashes', 'debug'],
  ],
  "a person's job names the work": [
    ['Technical writer', 'docs'],
    ['Validator', null],
  ],
  'the parts of a name say nothing, and a file counts by its kind': [
    ['Create AuditTestRunner', 'code'],
    ['Create security_plan.py', 'code'],
    ['Update /srv/docs/ci', 'code'],
    ['Update setup.md', 'docs'],
    ['Create cart.test.ts', 'test'],
  ],
  'a name that is the whole task is read': [
    ['map_auth', 'explore'],
    ['reviewPaymentFlow', 'review'],
    ['PyTorch', 'data'],
  ],
  'only whole words count, in any inflection or spelling': [
    ['contest', null],
    ['qqq', null],
    ['', null],
    ['Debugging the importer', 'debug'],
    ['Extract helpers', 'build'],
    ['vulnerabilities', 'security'],
    ['Optimise the importer', 'build'],
    ['502s', 'debug'],
  ],
  'the prompt is read only if the description is unclear': [
    ['Review the importer\nDebug the crash, then fix the failing build.', 'review'],
    ['Add an importer\nReview the old one first.', 'code'],
    ['Sidebar\nDebug the crash.', 'debug'],
    ['Security story 5\nImplement the story.', 'security'],
  ],
  "only the prompt's clearest instruction counts": [
    ['Part 2\nYou are in a Docker monorepo.\n\n## Task\nYour task is to review the importer.', 'review'],
    ['Part 2\nRead the spec first. Then add an importer. Report what you find.', 'code'],
    ['Part 2\nYou are a security reviewer. Check each handler.', 'security'],
    ['Part 2\nYou are implementing the importer. Review your work at the end.', 'code'],
    ['Part 2\nDo not refactor or deploy anything. Describe the importer.', 'docs'],
    ['You are in a large workspace. Debug the crash.', 'debug'],
  ],
  'only the head of a task is read': [
    [`qqq\n${'qqq '.repeat(50)}debug`, null],
    [`${'qqq\n'.repeat(12)}debug`, null],
  ],
  'other languages are read': [
    ['Revisa el código', 'review'],
    ['Corrigir falha', 'debug'],
    ['Déploie le service', 'build'],
    ['Dokumentation schreiben', 'docs'],
    ['Überblick über die Ordner', 'explore'],
    ["Parler de l'ergonomie", 'design'],
    ['Напиши тесты', 'test'],
    ['审查测试代码', 'review'],
    ['为API补充README', 'docs'],
    ['릴리스 노트', 'docs'],
  ],
  'a verb may come last, or after one that only introduces it': [
    ['デプロイ手順をレビューして', 'review'],
    ['배포 계획 검토', 'review'],
    ['部署脚本审查', 'review'],
    ['Suche um einen Filter erweitern', 'code'],
    ['Faire une revue du module', 'review'],
  ],
}

for (const [rule, cases] of Object.entries(RULES)) {
  test.each(cases)(`${rule}: %j`, (task, category) => {
    expect(router.byTask(task)).toBe(category)
  })
}

test('any text routes to its highest score', () => {
  const fragment = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string(),
    fc.constantFrom('review', 'c++', 'C#', 'fix', 'tests', 'constructor', '\n', '测试', "don't", 'ß'),
  )
  fc.assert(
    fc.property(fc.array(fragment), (fragments) => {
      const task = fragments.join(' ')
      const ranked = Object.entries(router.scores(task)).sort((first, second) => second[1] - first[1])
      expect(router.byTask(task)).toBe(ranked[0]?.[0] ?? null)
      expect(BUNDLED).toHaveProperty(router.resolveDispatch({ role: task, task }).category)
    }),
  )
})
