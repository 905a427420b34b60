import { measureWork } from '../activity/activity.js'
import { formatDuration } from '../base/duration.js'
import { quote, toOneLine } from '../base/text.js'
import type { Session } from '../sessions/listing.js'
import type { World } from '../sessions/profile.js'
import { arrangeTree } from '../sessions/views.js'
import type { AgentStatus } from './agent-status.js'
import type { Screen } from './context.js'
import { isWaiting, type ListFilter, type Listing, type SessionStatus } from './ls.js'
import { cutToWidth, fitRows } from './table.js'
import { viewWaits } from './waits-view.js'
import { countNoun, describeAge, nameAgent, nameSession, paintState, shortenPath } from './wording.js'

/** What goes first when the screen is too short: the lines with the highest number. */
const RANKS = { wait: 0, busySession: 1, agent: 1, idleSession: 2, finished: 3, heading: 4 } as const

interface Line {
  text: string
  rank: number
}

const HEADINGS = { agent: '  AGENT', role: 'ROLE', task: 'TASK', model: 'MODEL', state: 'STATE', time: 'TIME' }
const MAX_TASK_WIDTH = 60
const AGENT_SQUEEZES = [
  ['task', 32],
  ['role', 0],
  ['task', 16],
  ['model', 0],
  ['agent', 20],
  ['task', 4],
] as const

/** With `rows`, it leaves out what matters least until it fits. */
export function viewListing(world: World, screen: Screen, listing: Listing, rows = Number.POSITIVE_INFINITY): string[] {
  const { sessions, filter } = listing
  const waits = viewWaits(world, screen, listing)
  if (sessions.length === 0 && waits.length === 0) return [describeEmpty(filter)]
  const ordered = sessions.toSorted((one, other) => rankSession(one) - rankSession(other))
  const trees = ordered.map(({ agents }) =>
    arrangeTree(agents.filter(({ state }) => filter.all || state === 'running')),
  )
  const cells = trees.flat().map(({ agent, branch }) => toCells(screen, agent, branch))
  const [heading = '', ...agentLines] = fitRows(screen, [HEADINGS, ...cells], AGENT_SQUEEZES)

  const lines: Line[] = waits.map((text, index) => ({ text, rank: index === 0 ? RANKS.heading : RANKS.wait }))
  if (waits.length > 0 && sessions.length > 0) lines.push({ text: '', rank: RANKS.heading })
  if (cells.length > 0) lines.push({ text: screen.paint('dim', heading), rank: RANKS.heading })
  for (const [index, session] of ordered.entries()) {
    const own = agentLines.splice(0, trees[index]?.length)
    lines.push({
      text: viewSession(world, screen, session),
      rank: own.length > 0 ? RANKS.busySession : RANKS.idleSession,
    })
    for (const text of own) lines.push({ text, rank: RANKS.agent })
    const finished = filter.all ? [] : session.agents.filter(({ state }) => state !== 'running')
    if (finished.length > 0) lines.push({ text: viewFinished(screen, finished), rank: RANKS.finished })
  }
  return fitLines(screen, lines, rows)
}

function describeEmpty({ all, running, waiting }: ListFilter): string {
  if (running) return 'No agent is running.'
  if (waiting) return 'Nothing waits for you.'
  return all ? 'No sessions in the last 30 days.' : 'No live sessions. --all shows those that have ended.'
}

function rankSession({ agents, wait, isLive }: SessionStatus): number {
  if (wait || agents.some(isWaiting)) return 0
  if (agents.some(({ state }) => state === 'running')) return 1
  return isLive ? 2 : 3
}

function viewSession(world: World, screen: Screen, session: SessionStatus): string {
  const { host, shortId, queuedTitle, project, isLive, isUnseen } = session
  const { paint, measure, columns = Number.POSITIVE_INFINITY } = screen
  const queued = queuedTitle ? ` (→ ${quote(queuedTitle)} queued)` : ''
  const facts = [host, shortId, describeLife(session)].map(toOneLine).join('  ')
  const title = cutToWidth(screen, nameSession(session) + queued, Math.max(12, columns - measure(facts) - 4))
  const room = columns - measure(title) - 4
  const whole = `${facts}  ${shortenPath(project, world.paths.home)}`.trimEnd()
  const hasRoomForProject = room - measure(facts) > 10
  const rest = cutToWidth(screen, hasRoomForProject ? whole : facts, room)
  const mark = isUnseen ? paint('yellow', '?') : paint(isLive ? 'green' : 'dim', isLive ? '●' : '○')
  return `${mark} ${paint('bold', title)}  ${rest}`
}

function describeLife({ isLive, isUnseen, status = 'live', startedAt, updatedAt }: Session): string {
  if (isUnseen) return `cannot tell, seen ${describeAge(updatedAt)}`
  return isLive ? `${status}, up ${formatDuration(Date.now() - startedAt)}` : `ended ${describeAge(updatedAt)}`
}

function toCells(screen: Screen, agent: AgentStatus, branch: string): typeof HEADINGS {
  return {
    agent: `  ${branch}${nameAgent(agent)}`,
    role: cutToWidth(screen, toOneLine(agent.role), 24),
    task: cutToWidth(screen, toOneLine(agent.task), MAX_TASK_WIDTH),
    model: cutToWidth(screen, toOneLine(agent.activity.model ?? '?'), 24),
    state: paintState(screen, agent),
    time: formatDuration(measureWork(agent, agent.activity)),
  }
}

/** Their count, and the names of the last to end. */
function viewFinished(screen: Screen, finished: readonly AgentStatus[]): string {
  const failed = finished.filter(({ state }) => state === 'failed').length
  const latest = finished.toSorted((one, other) => (other.endedAt ?? 0) - (one.endedAt ?? 0)).slice(0, 20)
  const names = toOneLine(latest.map(({ name }) => name).join(', '))
  const text = `  ${finished.length} finished${failed > 0 ? ` (${failed} failed)` : ''}: ${names}`
  return screen.paint('dim', cutToWidth(screen, text, screen.columns ?? 100))
}

/** Leaves out whole kinds of line while that is enough, and otherwise counts what it has no room for. */
function fitLines(screen: Screen, lines: readonly Line[], rows: number): string[] {
  const countRows = ({ text }: Line): number =>
    Math.ceil(screen.measure(text) / (screen.columns ?? Number.POSITIVE_INFINITY)) || 1
  const fits = (some: readonly Line[]): boolean => some.reduce((sum, line) => sum + countRows(line), 0) <= rows
  const spare = [RANKS.heading, RANKS.finished, RANKS.idleSession].map((most) =>
    lines.filter(({ rank }) => rank <= most),
  )
  const whole = spare.find(fits)
  if (whole) return whole.map(({ text }) => text)
  const wanted = (spare.at(-1) as Line[]).toSorted((one, other) => one.rank - other.rank)
  let room = rows - 1
  const kept = wanted.filter((line) => {
    room -= countRows(line)
    return room >= 0
  })
  const shown = lines.filter((line) => kept.includes(line)).map(({ text }) => text)
  return [...shown, screen.paint('dim', `… ${countNoun(wanted.length - kept.length, 'more line')}`)]
}
