import { describe, expect, test } from 'vitest'
import { type Categories, Router } from '../../../src/core/routing/router.js'
import { BUNDLED } from './bundled.js'

const router = new Router(BUNDLED)

function extendBundled(categories: Categories): Router {
  return new Router({ ...BUNDLED, ...categories })
}

describe('resolve', () => {
  test.each([
    [{ category: 'docs', role: 'debugger', task: 'review it' }, 'docs', 'category'],
    [{ category: 'unknown', role: 'debugger', task: 'review it' }, 'debug', 'role'],
    [{ category: 'constructor', task: 'review it' }, 'review', 'keyword'],
    [{ role: 'general-purpose', task: 'review it' }, 'code', 'role'],
    [{ role: 'qqq', task: 'review it' }, 'review', 'keyword'],
    [{ role: 'qqq', task: 'qqq' }, 'default', 'default'],
    [{ category: null, role: null, task: null }, 'default', 'default'],
  ])('takes a known category, then the role, then the task: %j', (input, category, reason) => {
    expect(router.resolve(input)).toEqual({ category, reason })
  })
})

describe('resolveDispatch', () => {
  test.each([
    ['general-purpose', 'Review the diff', 'review'],
    ['worker', 'map_auth', 'explore'],
    ['default', 'write_tests', 'test'],
    ['generalist', 'Update the README', 'docs'],
    ['fork', 'Debug the crash', 'debug'],
    ['worker-opus', 'Plan the sprint', 'orchestrate'],
    ['dev', 'Deploy the API', 'build'],
    ['Explore', 'Audit the error handling', 'review'],
    ['codebase_investigator', 'Review the diff', 'review'],
    ['Explore', 'Lexer review B2', 'review'],
    ['generalist', 'Part 2\nReview the diff.', 'review'],
    ['llm-expert', 'Review the diff', 'review'],
    ['frontend-developer', 'Fix the importer', 'debug'],
    ['general-purpose', 'Sidebar and navbar buttons', 'design'],
  ])('lets a clear task overrule %s', (role, task, category) => {
    expect(router.resolveDispatch({ role, task })).toEqual({ category, reason: 'keyword' })
  })

  test.each([
    ['debugger', 'Review the diff', 'debug'],
    ['Plan', 'Review the diff', 'orchestrate'],
    ['plugin:group:security-sentinel', 'Review the diff', 'security'],
    ['general-purpose', 'qqq', 'code'],
    ['Explore', 'The orders table', 'explore'],
    ['Explore', 'Docker setup', 'explore'],
    ['Explore', 'Find the security checks', 'explore'],
    ['llm-expert', 'The orders endpoint', 'data'],
    ['general-purpose', 'Agent C: ticket totals', 'code'],
    ['general-purpose', 'Vue storefront and blog', 'code'],
    ['default', 'Team calendar', 'default'],
    ['security-agent', 'Step 3\nImplement the story.', 'security'],
    ['Explore', 'Part 2\nReview the diff.', 'explore'],
    ['architecture', 'Step 3', 'reflect'],
  ])('keeps the theme of %s for "%s"', (role, task, category) => {
    expect(router.resolveDispatch({ role, task })).toEqual({ category, reason: 'role' })
  })

  test('falls back to default when neither says anything', () => {
    expect(router.resolveDispatch({ role: 'fork', task: 'qqq' })).toEqual({ category: 'default', reason: 'default' })
  })
})

describe("a user's own roles and keywords", () => {
  const custom = extendBundled({
    rivers: { subagent_types: ['ferry', 'Reviewer', 'explore', 'worker'], keywords: ['zzflow', 'zzbank'] },
    odd: { subagent_types: ['ferry'], keywords: ['zzodd', 'zzbank'] },
  })

  test.each([
    [' FERRY ', 'rivers'],
    ['reviewer', 'rivers'],
    ['zzodd-tester', 'odd'],
  ])('outrank ours for the role %j', (role, category) => {
    expect(custom.byRole(role)).toBe(category)
  })

  test('claim a bundled role by listing it a second time', () => {
    const claimed = new Router({
      first: { vocabulary: 'debug', subagent_types: ['debugger'] },
      second: { vocabulary: 'debug', subagent_types: ['debugger', 'debugger'] },
    })
    expect(claimed.byRole('debugger')).toBe('second')
  })

  test.each([
    ['zzbank', 'rivers'],
    ['zzbank zzodd', 'odd'],
    ['Review and audit the pull request diff\nIt is about zzodd.', 'odd'],
  ])('decide %j by their number of hits, then by order', (task, category) => {
    expect(custom.byTask(task)).toBe(category)
  })

  test('tie without help from the bundled words', () => {
    const tied = new Router({ mine: { keywords: ['zzflow'] }, review: { vocabulary: 'review', keywords: ['zzflow'] } })
    expect(tied.byTask('review zzflow')).toBe('mine')
  })

  test.each([
    ['explore', 'Review the diff', 'rivers'],
    ['worker', 'Review the diff', 'review'],
    ['python-tester', 'zzodd', 'odd'],
    ['explorer', 'Map zzodd', 'odd'],
    ['debugger', 'zzodd', 'debug'],
  ])('send the dispatch %s, "%s" to %s', (role, task, category) => {
    expect(custom.resolveDispatch({ role, task }).category).toBe(category)
  })
})

describe('categories', () => {
  test('get no bundled words without a known vocabulary', () => {
    expect(new Router({ review: {}, other: { vocabulary: 'constructor' } }).byTask('review it')).toBeNull()
  })

  test('pass a task to the next best theme when one is missing', () => {
    expect(new Router({ test: { vocabulary: 'test' } }).byTask('review the tests')).toBe('test')
  })

  test('may be named like a property of Object', () => {
    const odd = new Router(JSON.parse('{"__proto__":{"keywords":["zz"]},"constructor":{"vocabulary":"review"}}'))
    expect(Object.keys(odd.scores('review zz'))).toEqual(['__proto__', 'constructor'])
  })
})

describe('explanations', () => {
  test('list only the categories with hits', () => {
    expect(router.scores('review the tests')).toEqual({ test: 0.7, review: 12 })
    expect(router.matches('review the tests')).toEqual({ test: ['tests'], review: ['review'] })
    expect(router.scores('qqq')).toEqual({})
  })

  test('say where each word was found', () => {
    expect(router.evidence({ role: 'debugger', task: 'Review the tests' })).toEqual([
      { word: 'debugger', category: 'debug', weight: 100, source: 'role' },
      { word: 'review', category: 'review', weight: 12, source: 'leading verb' },
      { word: 'tests', category: 'test', weight: 0.7, source: 'description' },
    ])
    expect(router.evidence({ task: 'qqq\nreadme' })).toEqual([
      { word: 'readme', category: 'docs', weight: 7, source: 'prompt' },
    ])
  })
})
