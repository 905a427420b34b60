import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { shortenExcerpt } from '../../../src/core/sessions/checkpoint.js'
import { formatLine, parseLines } from '../../../src/core/sessions/events.js'
import { Fold, foldEvents, handOver } from '../../../src/core/sessions/fold.js'
import { measureWork } from '../../../src/core/sessions/record.js'

const SEEDED = { seed: 7, numRuns: 150 }
const LOG = 'h-a/1-1'
const checkout = { root: '/p' }
const opened = (id = 'a', at = 1) => ({
  type: 'opened',
  facts: { host: 'h', id, project: '/p' },
  log: `h-${id}/1-1`,
  at,
})
const named = (key, more = {}) => ({
  type: 'named',
  key,
  callId: key,
  name: `N${key}`,
  category: 'c',
  role: '',
  task: '',
  hostFields: {},
  ...more,
})
const ended = (key, state, more = {}) => ({ type: 'ended', key, run: 1, ending: { state }, ...more })
const inLog = (...events) => [opened(), ...events.map((event, index) => ({ log: LOG, at: 10 * (index + 1), ...event }))]
const summarize = (events) => {
  const { sessions, calls } = foldEvents(events)
  return { sessions, calls: calls.toSorted((one, other) => one.key.localeCompare(other.key)) }
}

/** Any history of four agents in which no two hooks race for one name. */
const histories = fc
  .array(
    fc
      .tuple(fc.constantFrom('1', '2', '3', '4'), fc.nat(12), fc.integer({ min: 1, max: 3 }))
      .map(
        ([key, kind, count]) =>
          [
            { type: 'started', key },
            { type: 'described', key, agentId: `a${key}`, hostFields: { count } },
            ended(key, 'completed', { run: count }),
            ended(key, 'stopped', { run: count, isInferred: true }),
            { type: 'resumed', key, run: count, idleMs: count, name: `N${key}` },
            { type: 'worked', key, tokens: { input: count, output: 1, cached: 0 } },
            { type: 'edited', key, checkout, edits: [{ callId: `c${count}`, path: '/p/ä.ts', at: count, added: 1 }] },
            { type: 'asked', key, wait: count > 1 ? { tool: 'Bash', since: count } : null },
            { type: 'progressed', key, failuresInARow: count },
            { type: 'titled', title: `t${count}` },
            count === 1 ? { type: 'cancelled', key } : { type: 'covered', key },
            { type: 'closed' },
            { type: 'opened', facts: opened().facts },
          ][kind],
      ),
    { maxLength: 40 },
  )
  .map((events) => inLog(...['1', '2', '3', '4'].map((key) => named(key, { isRace: true })), ...events))

describe('whatever happened', () => {
  test('the order of the events changes nothing', () => {
    const shuffled = histories.chain((events) =>
      fc.tuple(fc.constant(events), fc.shuffledSubarray(events, { minLength: events.length })),
    )
    fc.assert(
      fc.property(shuffled, ([events, other]) => void expect(summarize(other)).toEqual(summarize(events))),
      SEEDED,
    )
  })

  test('events that come one at a time, in any order, give at each step what they give together', () => {
    const shuffled = histories.chain((events) => fc.shuffledSubarray(events, { minLength: events.length }))
    const property = fc.property(shuffled, (events) => {
      const fold = new Fold([])
      for (const [index, event] of events.entries()) {
        fold.add([event])
        expect(fold.state).toEqual(foldEvents(events.slice(0, index + 1)))
      }
    })
    fc.assert(property, SEEDED)
  })

  test('an event that comes again changes nothing', () => {
    const repeated = histories.chain((events) => fc.tuple(fc.constant(events), fc.shuffledSubarray(events)))
    fc.assert(
      fc.property(
        repeated,
        ([events, again]) => void expect(summarize([...events, ...again])).toEqual(summarize(events)),
      ),
      SEEDED,
    )
  })

  test('a torn line loses its own decision, and no other', () => {
    const property = fc.property(
      histories,
      fc.nat(),
      fc.nat(),
      fc.constantFrom('', '\0\0\0'),
      (events, which, where, rubble) => {
        const lines = events.map((event) => formatLine([event]))
        const torn = which % lines.length
        const text = lines.with(torn, lines[torn].slice(0, where % lines[torn].length) + rubble).join('')
        expect(summarize(parseLines(text, LOG).events)).toEqual(summarize(events.toSpliced(torn, 1)))
      },
    )
    fc.assert(property, SEEDED)
  })

  test('a log that is read while it is written, in two parts, gives each event once', () => {
    const property = fc.property(histories, fc.nat(), (events, where) => {
      const text = events.map((event) => formatLine([event])).join('')
      const first = parseLines(text.slice(0, where % text.length), LOG)
      expect([...first.events, ...parseLines(text.slice(first.length), LOG).events]).toEqual(events)
    })
    fc.assert(property, SEEDED)
  })

  test('a checkpoint keeps each running agent as it is, and the name of each that it leaves out', () => {
    const crowd = Array.from({ length: 40 }, (_, index) => [named(`x${index}`), ended(`x${index}`, 'completed')]).flat()
    const property = fc.property(histories, (history) => {
      const events = [...history, ...crowd.map((event) => ({ ...event, log: LOG, at: 9000 }))]
      const short = shortenExcerpt({ events, offsets: {}, omittedNames: [] })
      const [all, kept] = [foldEvents(events).calls, foldEvents(short.events).calls]
      expect(kept.length).toBeLessThan(30)
      expect(kept).toEqual(all.filter(({ key, state }) => state === 'running' || kept.some((call) => call.key === key)))
      expect(kept.length + short.omittedNames.length).toBe(all.length)
    })
    fc.assert(property, { ...SEEDED, numRuns: 50 })
  })
})

test.each([
  [
    'a reported end outranks a later inferred one',
    [ended('1', 'completed'), ended('1', 'stopped', { isInferred: true })],
    'completed',
  ],
  ['and an earlier one', [ended('1', 'stopped', { isInferred: true }), ended('1', 'completed')], 'completed'],
  ['and the closing of its log', [{ type: 'closed' }, ended('1', 'failed')], 'failed'],
  ['an agent does not outlive its log', [{ type: 'closed' }, { type: 'opened', facts: opened().facts }], 'stopped'],
  [
    'the end of an earlier run does not end this one',
    [{ type: 'resumed', key: '1', run: 2, idleMs: 0, name: 'N1' }, ended('1', 'stopped')],
    'running',
  ],
])('%s', (_, events, state) => {
  expect(foldEvents(inLog(named('1'), { type: 'started', key: '1' }, ...events)).calls).toMatchObject([{ state }])
})

test.each([
  ['the first to name a call wins', { callId: '1' }, ['1']],
  ['the first to draw a name wins, in any spelling', { name: 'n1' }, ['1']],
  ['though its time is later', { name: 'N1', at: 5 }, ['1']],
  ['a name that a call came with is its own', { name: 'N1', category: undefined }, ['1', '2']],
  ['an id that the host uses again much later is a new call', { callId: '1', at: 100_000 }, ['1', '2']],
])('%s', (_, second, keys) => {
  const events = inLog(named('1', { isRace: true }), named('2', { isRace: true, ...second }))
  expect(foldEvents(events).calls.map(({ key }) => key)).toEqual(keys)
})

test('an agent keeps one whole record as its process goes from session to session and back', () => {
  const edit = (path) => ({ type: 'edited', key: '1', checkout, edits: [{ callId: path, path, at: 1 }] })
  const events = inLog(named('1'), { type: 'started', key: '1' }, edit('/p/before'))
  const moveOn = (from, to, at) =>
    events.push(opened(to, at), ...handOver(foldEvents(events), `h-${from}/1-1`, `h-${to}/1-1`, at + 1))
  moveOn('a', 'b', 100)
  events.push({ ...edit('/p/after'), log: 'h-b/1-1', at: 150 })
  moveOn('b', 'a', 200)
  expect([...foldEvents(events).sessions.values()]).toMatchObject([
    {
      id: 'a',
      endedAt: undefined,
      agents: [{ state: 'running', earlierSessionIds: ['b'], edits: [{ path: '/p/before' }, { path: '/p/after' }] }],
    },
    { id: 'b', endedAt: 201, agents: [] },
  ])
})

test('time worked leaves out the gaps between runs, and a new run has no old failure or question', () => {
  const [agent] = foldEvents(
    inLog(
      named('1'),
      { type: 'started', key: '1', at: 1000 },
      { type: 'asked', key: '1', wait: { since: 2000 }, at: 2000 },
      { type: 'ended', key: '1', run: 1, ending: { state: 'failed', failure: 'first' }, at: 11_000 },
      { type: 'resumed', key: '1', run: 2, idleMs: 40_000, name: 'N1', at: 51_000 },
    ),
  ).calls
  expect([measureWork(agent, 61_000), agent.failure, agent.wait]).toEqual([20_000, undefined, undefined])
})
