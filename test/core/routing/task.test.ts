import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Router } from '../../../src/core/routing/router.js'
import { BUNDLED } from './accuracy.js'

const router = new Router(BUNDLED)

const RULES: Record<string, [task: string, category: string | null][]> = {
  'the leading verb outweighs its objects': [
    ['map the auth module', 'explore'],
    ['root-cause the flaky test', 'debug'],
    ['fix flaky test', 'debug'],
    ['why was event sourcing chosen', 'reflect'],
    ['Document the Docker deployment pipeline', 'docs'],
    ['Step 2: please review the tests', 'review'],
  ],
  'a vague verb yields to its object': [
    ['Write a parser', 'code'],
    ['Write tests', 'test'],
    ['Fix the README', 'docs'],
    ['Find the handlers', 'explore'],
    ['Find the memory leak', 'debug'],
    ['Scan the repo', 'explore'],
    ['Scan the repo for callers', 'explore'],
    ['Scan the repo for hardcoded secrets', 'security'],
    ['Untangle the imports', 'build'],
    ['Untangle the deadlock', 'debug'],
    ['Compile the kernel', 'build'],
    ['Compile a glossary', 'docs'],
    ['Fix review comments', 'code'],
    ['Fix review form throwing on submit', 'debug'],
  ],
  "a ticket's name does not hide the leading verb": [
    ['WP-3 document the crash', 'docs'],
    ['T12 document the crash', 'docs'],
  ],
  'a subject counts less under a verb for the other kind of work': [
    ['Add a review status field', 'code'],
    ['Understand Docker and CI', 'explore'],
    ['Inspect the CSS', 'explore'],
    ['Analyze test coverage', 'test'],
  ],
  'a verb that opens a noun phrase yields to its last noun': [
    ['Test quality review', 'review'],
    ['Plan review round 2', 'review'],
    ['Upgrade guide', 'docs'],
    ['Deploy failed', 'debug'],
    ['Plan and review', 'orchestrate'],
    ['Test login before review', 'test'],
  ],
  'a complaint may be the object of a verb': [
    ['Document failed deploys', 'docs'],
    ['Upload hangs', 'debug'],
  ],
  'a noun or a participle gives no command': [
    ['Is the refactor idiomatic?', 'review'],
    ['Deleted items reappear', 'debug'],
  ],
  'a statement is a complaint': [
    ['The map renders qqqq tiles', 'debug'],
    ['The landing page needs more punch', 'design'],
    ['The qqqq of qqqq qqqq', null],
  ],
  'nobody adds a fault': [['Make the timeout configurable', 'code']],
  'English words are not read into other languages': [['Überblick über die Ordner', 'explore']],
  'a foreign word is read by its ending or its English cognate': [
    ['Montageanleitung schreiben', 'docs'],
    ['Qqqq scheduler — qqqq', null],
    ['Provisionar el clúster', 'build'],
  ],
  'French elision and Korean spacing hide no word': [
    ["Parler de l'ergonomie", 'design'],
    ['릴리스 노트', 'docs'],
    ['릴리스노트', 'docs'],
  ],
  'a foreign verb that only introduces another yields to it': [
    ['Faire une revue du module', 'review'],
    ['Suche um einen Filter erweitern', 'code'],
  ],
  'a proper name tips a search outside the project': [
    ['Investigate Qqqq payouts', 'research'],
    ['Investigate qqqq payouts', 'explore'],
    ['Investigate Qqqq Payouts', 'explore'],
    ['Investigate Qqqq timeouts', 'debug'],
    ['Locate Qqqq payouts', 'explore'],
  ],
  'a review of security is security': [
    ['Audit the naming', 'review'],
    ['Review the form for XSS', 'security'],
  ],
  'without a verb, the last noun or a complaint decides': [
    ['Deployment guide', 'docs'],
    ['Test suite review', 'review'],
    ['Deploy fails on Mondays', 'debug'],
    ['The spinner never stops', 'debug'],
  ],
  'only whole words count': [
    ['contest', null],
    ['latest', 'research'],
    ['author', 'docs'],
    ['qqq', null],
    ['', null],
  ],
  'inflections, spellings and identifiers are read': [
    ['Debugging the importer', 'debug'],
    ['vulnerabilities', 'security'],
    ['Optimise the importer', 'build'],
    ['map_auth', 'explore'],
    ['reviewPaymentFlow', 'review'],
    ['PyTorch', 'data'],
    ['502s', 'debug'],
  ],
  'the description outweighs the prompt': [
    ['Review the importer\nDebug the crash, then fix the failing build.', 'review'],
    ['Ticket 12\nDebug the crash.', 'debug'],
    ['Ticket 12\nDo not refactor or deploy anything. Describe the importer.', 'docs'],
    ['You are in a large workspace. Debug the crash.', 'debug'],
  ],
  'only the head of a prompt is read': [[`qqq\n${'qqq '.repeat(100)}debug`, null]],
  'other languages are read': [
    ['Revisa el código', 'review'],
    ['Corrigir falha', 'debug'],
    ['Déploie le service', 'build'],
    ['Dokumentation schreiben', 'docs'],
    ['Напиши тесты', 'test'],
    ['审查测试代码', 'review'],
    ['デプロイ手順をレビューして', 'review'],
    ['배포 계획 검토', 'review'],
    ['为API补充README', 'docs'],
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
