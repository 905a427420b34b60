import { expect, test } from 'vitest'
import { hasBegunToWait, select } from '../../../src/cli/dashboard/selection.js'
import { toListingJson } from '../../../src/cli/json-views.js'
import { viewBrief } from '../../../src/core/commands/attention.js'
import { listSessions } from '../../../src/core/commands/ls.js'
import { layOutListing, viewListing } from '../../../src/core/commands/ls-view.js'
import { describeStatus } from '../../../src/core/commands/status.js'
import { makeAgent } from '../../rig/sessions.js'
import { useSandbox } from '../../rig/use.js'
import { plantSession } from '../sessions/world.js'
import { makeContext, makeScreen } from './context.js'

const NOW = 1_000_000

test.each([
  [{}, 'running', false],
  [{ failuresInARow: 2, doing: { tool: 'Bash', since: NOW - 1000 } }, 'running', false],
  [{ doing: { tool: 'Bash', since: NOW - 600_000 }, lastActiveAt: NOW - 600_000 }, 'Bash for 10m 0s', false],
  [{ failuresInARow: 6, lastActiveAt: NOW - 250_000 }, '6 failed in a row, quiet for 4m', true],
  [{ isAwaitingOwnWork: true, lastActiveAt: 1 }, 'waiting on its own work', false],
  [{ wait: { since: 1 }, lastActiveAt: 1 }, 'waiting for you', false],
  [{ wait: { since: 1, isUncertain: true } }, 'may be waiting', false],
  [{ isUnread: true }, 'unknown, last seen running', false],
  [{ state: 'failed', limit: 'turn limit', failuresInARow: 6 }, 'cut off at its turn limit', false],
])('%j reads "%s"', (more, text, isTroubled) => {
  expect(describeStatus(makeAgent('A', more), NOW)).toMatchObject({ text, isTroubled })
})

function useSessions() {
  const box = useSandbox()
  const context = makeContext(box)
  const plant = (id, agents, more = {}) =>
    plantSession(box, id, { host: 'opencode', route: 'plugin', title: id, agents, ...more })
  return { box, context, plant, list: () => listSessions(context) }
}

const ago = (seconds) => Date.now() - seconds * 1000
const waiting = (name, seconds, more = {}) => makeAgent(name, { wait: { tool: 'bash', since: ago(seconds), ...more } })

test('ls has what waits, oldest first, then what may, then whose turn has ended, and sums what was spent', async () => {
  const { context, plant, list } = useSessions()
  const tokens = { input: 1000, output: 500, cached: 0 }
  plant('busy', [waiting('Late', 5), waiting('Maybe', 90, { isUncertain: true }), waiting('Early', 60)])
  plant(
    'done',
    [makeAgent('A', { state: 'completed', tokens, costUsd: 0.5 }), makeAgent('B', { state: 'completed' })],
    {
      turn: { startedAt: ago(400), endedAt: ago(300) },
    },
  )
  const listing = await list()
  expect(viewListing(context.world, makeScreen(100), listing).join('\n')).toMatch(
    /^WAITING FOR YOU\n! Early .*\n! Late .*\n\? Maybe +may be waiting: permission for bash.*\n\nTURN ENDED\n {2}done {2}5m \d+s ago[\s\S]*● done .* ≥1\.5k tokens, ≥\$0\.50/,
  )
  expect(toListingJson(listing).sessions).toMatchObject([
    {
      idle_since: null,
      tokens: null,
      agents: [{ state: 'running', status: 'waiting_for_you' }, { status: 'may_be_waiting' }, {}],
    },
    {
      idle_since: expect.any(String),
      waiting: null,
      tokens: { input: 1000, is_lower_bound: true },
      cost_usd: 0.5,
      cost_is_lower_bound: true,
    },
  ])
})

test('a session that its host lists as busy is idle once its turn has ended and no agent runs', async () => {
  const { context, plant, list } = useSessions()
  const turn = { startedAt: ago(400), endedAt: ago(300) }
  plant('ended', [makeAgent('A', { state: 'completed' })], { turn })
  plant('served', [makeAgent('B')], { turn })
  plant('turning', [], { turn: { startedAt: ago(5) } })
  const listing = await list()
  const sessions = listing.sessions.map((session) => ({ ...session, status: 'busy' }))
  const text = viewListing(context.world, makeScreen(100), { ...listing, sessions }).join('\n')
  const lives = [...text.matchAll(/^● (\w+) .* (\w+), up /gm)].map(([, title, life]) => [title, life])
  expect(Object.fromEntries(lives)).toEqual({ ended: 'idle', served: 'busy', turning: 'busy' })
})

test('the brief line is empty when all is quiet, and has no text that a status bar would run', async () => {
  const { plant, list } = useSessions()
  plant('a', [makeAgent('Done', { state: 'completed' })])
  expect(viewBrief(await list())).toBe('')
  plant('b', [waiting('Vega', 1), makeAgent('Rebus', { failuresInARow: 6 }), makeAgent('Calm')])
  expect(viewBrief(await list())).toBe('Vega waiting · Rebus may be stuck · 1 running')
  plant('c', [waiting('#(reboot)', 1)])
  expect(viewBrief(await list())).toMatch(/^2 waiting · /)
})

test("the dashboard's selection goes to what waits until the person has moved it, and stays on its agent", async () => {
  const { context, plant, list } = useSessions()
  const layOut = async () => layOutListing(context.world, makeScreen(), await list())
  plant('a', [makeAgent('One'), makeAgent('Two')])
  const untouched = select(await layOut(), undefined)
  const moved = select(await layOut(), untouched, 2)
  const before = await list()
  plant('b', [waiting('Vega', 1)])
  expect(select(await layOut(), untouched)).toMatchObject({ target: { agent: { name: 'Vega' } }, isAtTop: true })
  expect(select(await layOut(), moved).target.agent.name).toBe('Two')
  expect([hasBegunToWait(before, await list()), hasBegunToWait(await list(), await list())]).toEqual([true, false])
})

test('a wait that the host lists a moment before or after we know whose it is rings once', () => {
  const listing = (wait, agents) => ({ requests: [], sessions: [{ host: 'h', id: 'a', wait, agents }] })
  const steps = [listing(undefined, []), listing({}, []), listing(undefined, [waiting('Vega', 1)]), listing({}, [])]
  expect(steps.slice(1).map((step, index) => hasBegunToWait(steps[index], step))).toEqual([true, false, false])
})
