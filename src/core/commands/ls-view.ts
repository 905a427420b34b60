import { measureWork } from '../activity/activity.js'
import { formatDuration } from '../base/duration.js'
import { quote, toOneLine } from '../base/text.js'
import { describeRequest } from '../rename/approvals.js'
import type { World } from '../sessions/profile.js'
import { arrangeTree } from '../sessions/views.js'
import type { AgentStatus } from './agent-status.js'
import type { Screen } from './context.js'
import { isWaiting, type ListFilter, type Listing, type SessionStatus } from './ls.js'
import { cutToWidth, fitRows, type Squeeze } from './table.js'
import { countNoun, describeAge, describeWait, nameAgent, nameSession, paintState, shortenPath } from './wording.js'

/** What goes first when the screen is too short: the lines with the highest number. */
const RANKS = { wait: 0, busySession: 1, agent: 1, idleSession: 2, finished: 3, heading: 4 } as const

interface Line {
  text: string
  rank: number
}

const AGENT_HEADINGS = ['  AGENT', 'ROLE', 'TASK', 'MODEL', 'STATE', 'TIME']
const MAX_TASK_WIDTH = 60
const AGENT_SQUEEZES: readonly Squeeze[] = [
  { column: 2, least: 32 },
  { column: 1, least: 0 },
  { column: 2, least: 16 },
  { column: 3, least: 0 },
  { column: 0, least: 20 },
  { column: 2, least: 4 },
]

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
  const [heading = '', ...agentLines] = fitRows(screen, [AGENT_HEADINGS, ...cells], AGENT_SQUEEZES)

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

/** Under a heading, the longest wait first. A request's line ends in a command, so it is never cut. */
function viewWaits(world: World, screen: Screen, { sessions, requests }: Listing): string[] {
  const now = Date.now()
  const waits = sessions.flatMap((session) => [
    ...(session.wait ? [{ session, who: 'the session', wait: session.wait }] : []),
    ...session.agents.flatMap((agent) =>
      agent.activity.wait ? [{ session, who: nameAgent(agent), wait: agent.activity.wait }] : [],
    ),
  ])
  if (waits.length + requests.length === 0) return []
  const cells = waits
    .sort((one, other) => (one.wait.since || 0) - (other.wait.since || 0))
    .map(({ session, who, wait }) => {
      const pane = session.tmux ?? wait.tmux
      const what = wait.since ? describeWait(wait) : toOneLine(session.waitingFor ?? 'an answer')
      return [
        `! ${who}`,
        what,
        wait.since ? formatDuration(now - wait.since) : '',
        nameSession(session),
        pane ? `tmux ${toOneLine(pane)}` : '',
      ]
    })
  const squeezes = [
    { column: 3, least: 12 },
    { column: 2, least: 0 },
    { column: 3, least: 5 },
    { column: 1, least: 12 },
    { column: 0, least: 12 },
    { column: 4, least: 8 },
  ]
  const asks = requests.map((request) => `! ${toOneLine(describeRequest(world, request))}`)
  const lines = [...fitRows(screen, cells, squeezes), ...asks].map((line) => screen.paint('yellow', line))
  return [screen.paint('bold', 'WAITING FOR YOU'), ...lines]
}

function viewSession(world: World, screen: Screen, session: SessionStatus): string {
  const { host, shortId, queuedTitle, project, isLive, isUnseen, status, startedAt, updatedAt } = session
  const { paint, measure, columns = Number.POSITIVE_INFINITY } = screen
  const queued = queuedTitle ? ` (→ ${quote(queuedTitle)} queued)` : ''
  let state = isLive
    ? `${status ?? 'live'}, up ${formatDuration(Date.now() - startedAt)}`
    : `ended ${describeAge(updatedAt)}`
  if (isUnseen) state = `cannot tell, seen ${describeAge(updatedAt)}`
  const facts = [host, shortId, state].map(toOneLine).join('  ')
  const title = cutToWidth(screen, nameSession(session) + queued, Math.max(12, columns - measure(facts) - 4))
  const room = columns - measure(title) - 4
  const whole = `${facts}  ${shortenPath(project, world.paths.home)}`.trimEnd()
  const rest = cutToWidth(screen, room - measure(facts) > 10 ? whole : facts, room)
  const mark = isUnseen ? paint('yellow', '?') : paint(isLive ? 'green' : 'dim', isLive ? '●' : '○')
  return `${mark} ${paint('bold', title)}  ${rest}`
}

function toCells(screen: Screen, agent: AgentStatus, branch: string): string[] {
  return [
    `  ${branch}${nameAgent(agent)}`,
    cutToWidth(screen, toOneLine(agent.role), 24),
    cutToWidth(screen, toOneLine(agent.task), MAX_TASK_WIDTH),
    cutToWidth(screen, toOneLine(agent.activity.model ?? '?'), 24),
    paintState(screen, agent),
    formatDuration(measureWork(agent, agent.activity)),
  ]
}

/** Their count, and the names of the last to end. */
function viewFinished(screen: Screen, finished: readonly AgentStatus[]): string {
  const failed = finished.filter(({ state }) => state === 'failed').length
  const latest = finished.toSorted((one, other) => (other.endedAt ?? 0) - (one.endedAt ?? 0)).slice(0, 20)
  const names = toOneLine(latest.map(({ name }) => name).join(', '))
  const text = `  ${finished.length} finished${failed > 0 ? ` (${failed} failed)` : ''}: ${names}`
  return screen.paint('dim', cutToWidth(screen, text, screen.columns ?? 100))
}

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
