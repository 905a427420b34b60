import { expect, test } from 'vitest'
import { findOverlaps } from '../../../src/core/lifecycle/overlap.js'
import { makeAgent } from '../../rig/sessions.js'

const edit = (at, more = {}) => ({ callId: 'c', path: '/p/a.ts', checkout: { root: '/p' }, at, ...more })
const agent = (name, startedAt, editedAt, endedAt?, more = {}) =>
  makeAgent(name, { startedAt, endedAt, edits: [edit(editedAt)], ...more })
const session = (id, agents, more = {}) => ({ host: 'h', id, agents, main: {}, ...more })
const main = (editedAt, startedAt, endedAt?) => ({ main: { edits: [edit(editedAt)] }, turn: { startedAt, endedAt } })

test.each([
  ['two that run', [session('a', [agent('A', 100, 200), agent('B', 100, 300)])], [['A', 'B']]],
  ['one that ended before the other changed it', [session('a', [agent('A', 100, 200, 250), agent('B', 100, 300)])], []],
  [
    'an edit of an earlier run',
    [session('a', [agent('A', 100, 200, undefined, { resumedAt: 900 }), agent('B', 100, 1000)])],
    [],
  ],
  [
    'another worktree',
    [session('a', [agent('A', 100, 200), agent('B', 100, 0, undefined, { edits: [edit(300, { path: '/w/a.ts' })] })])],
    [],
  ],
  [
    'a change while a command ran',
    [
      session('a', [
        agent('A', 100, 200),
        agent('B', 100, 0, undefined, { edits: [edit(300, { isUncertain: true })] }),
      ]),
    ],
    [],
  ],
  [
    'another session',
    [session('a', [agent('A', 100, 200)]), session('b', [agent('B', 100, 300)])],
    [['A', 'B (of the h session b)']],
  ],
  ['two of another session', [session('a', []), session('b', [agent('A', 100, 200), agent('B', 100, 300)])], []],
  ['a main agent that then dispatched', [session('a', [agent('A', 300, 400)], main(200, 100))], []],
  ['a main agent beside its agent', [session('a', [agent('A', 300, 400)], main(500, 100))], [['A', 'the main agent']]],
  [
    'a parent that then dispatched',
    [session('a', [agent('A', 100, 200), agent('B', 300, 400, undefined, { parentId: 'a-A' })])],
    [],
  ],
  ['two long sessions, in turn', [session('a', [], main(600, 500)), session('b', [], main(200, 100, 300))], []],
  [
    'two sessions in a turn each',
    [session('a', [], main(600, 500)), session('b', [], main(200, 100))],
    [['the main agent (of the h session b)', 'the main agent']],
  ],
])('%s', (_, sessions, expected) => {
  expect(findOverlaps({ host: 'h', id: 'a' }, sessions).map(({ names }) => names)).toEqual(expected)
})
