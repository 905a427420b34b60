import { formatDuration } from '../base/duration.js'
import { quote, toOneLine } from '../base/text.js'
import type { World } from '../sessions/profile.js'
import { isRunning, measureWork } from '../sessions/record.js'
import { arrangeTree } from '../sessions/views.js'
import type { AgentStatus } from './agent-status.js'
import { isIdle, type Row, viewIdleSessions, viewWaits } from './attention.js'
import type { Screen } from './context.js'
import type { ListFilter, Listing, SessionStatus } from './ls.js'
import { describeSpending, describeStatus, formatTokens } from './status.js'
import { cutToWidth, fitRows } from './table.js'
import { countNoun, describeAge, nameAgent, nameSession, paintStatus, shortenPath } from './wording.js'

/** What goes first when the screen is too short: the lines with the highest number. */
const RANKS = { kept: -1, wait: 0, troubled: 1, agent: 2, ended: 3, idle: 4, finished: 5, heading: 6 } as const

interface Line extends Row {
  rank: number
}

export interface Fit {
  /** It leaves out what matters least until it has no more rows than this. */
  rows?: number
  /** For a row that must stay. */
  isKept?(row: Row): boolean
}

const HEADINGS = {
  agent: '  AGENT',
  role: 'ROLE',
  task: 'TASK',
  model: 'MODEL',
  state: 'STATE',
  time: 'TIME',
  tokens: 'TOKENS',
}
const MAX_TASK_WIDTH = 60
const AGENT_SQUEEZES = [
  ['task', 32],
  ['role', 0],
  ['model', 0],
  ['task', 20],
  ['tokens', 0],
  ['agent', 20],
  ['task', 8],
  ['time', 0],
  ['task', 0],
] as const

export function viewListing(world: World, screen: Screen, listing: Listing): string[] {
  return layOutListing(world, screen, listing).map(({ text }) => text)
}

export function layOutListing(world: World, screen: Screen, listing: Listing, fit: Fit = {}): Row[] {
  const { sessions, filter } = listing
  const headed = (heading: string, rows: readonly Row[], rank: number): Line[] =>
    rows.length === 0
      ? []
      : [
          { text: screen.paint('bold', heading), rank: RANKS.heading },
          ...rows.map((row) => ({ ...row, rank, isAtTop: true })),
          { text: '', rank: RANKS.heading },
        ]
  const lines = [
    ...headed('WAITING FOR YOU', viewWaits(world, screen, listing), RANKS.wait),
    ...headed('TURN ENDED', viewIdleSessions(screen, listing), RANKS.ended),
    ...viewSessions(world, screen, sessions, filter),
  ]
  if (lines.length === 0) return [{ text: describeEmpty(filter) }]
  if (lines.at(-1)?.text === '') lines.pop()
  const ranked = lines.map((line) => (fit.isKept?.(line) ? { ...line, rank: RANKS.kept } : line))
  return fitLines(screen, ranked, fit.rows ?? Number.POSITIVE_INFINITY)
}

function viewSessions(world: World, screen: Screen, sessions: readonly SessionStatus[], { all }: ListFilter): Line[] {
  const ordered = sessions.toSorted((one, other) => rankSession(one) - rankSession(other))
  const trees = ordered.map(({ agents }) => arrangeTree(agents.filter((agent) => all || isRunning(agent))))
  const cells = trees.flat().map(({ agent, branch }) => toCells(screen, agent, branch))
  const [heading = '', ...agentLines] = fitRows(screen, dropAlike([HEADINGS, ...cells]), AGENT_SQUEEZES)
  const lines: Line[] = cells.length > 0 ? [{ text: screen.paint('dim', heading), rank: RANKS.heading }] : []
  for (const [index, session] of ordered.entries()) {
    const own = (trees[index] ?? []).map(({ agent }): Line => {
      const rank = describeStatus(agent).isTroubled ? RANKS.troubled : RANKS.agent
      return { text: agentLines.shift() as string, rank, target: { session, agent } }
    })
    const rank = Math.min(RANKS.idle, ...own.map((line) => line.rank))
    lines.push({ text: viewSession(world, screen, session), rank, target: { session } }, ...own)
    const finished = all ? [] : session.agents.filter((agent) => !isRunning(agent))
    if (finished.length > 0) lines.push({ text: viewFinished(screen, finished), rank: RANKS.finished })
  }
  return lines
}

/** Empties the columns that tell no agent from another, or have nothing to tell. */
function dropAlike([headings, ...cells]: [typeof HEADINGS, ...(typeof HEADINGS)[]]): (typeof HEADINGS)[] {
  const isAlike = (column: 'role' | 'model'): boolean => new Set(cells.map((row) => row[column])).size <= 1
  // A role is all that is known of an agent whose host gives no task.
  const hasTasks = cells.some(({ task }) => task)
  const emptied = {
    ...(!hasTasks && { task: '' }),
    ...(hasTasks && isAlike('role') && { role: '' }),
    ...(isAlike('model') && { model: '' }),
    ...(cells.every(({ tokens }) => tokens === '?') && { tokens: '' }),
  }
  return [headings, ...cells].map((row) => ({ ...row, ...emptied }))
}

function describeEmpty({ all, running, waiting }: ListFilter): string {
  if (running) return 'No agent is running.'
  if (waiting) return 'Nothing waits for you.'
  return all ? 'No sessions in the last 30 days.' : 'No live sessions. --all shows those that have ended.'
}

function rankSession({ agents, wait, isLive }: SessionStatus): number {
  if (wait || agents.some((agent) => agent.wait)) return 0
  if (agents.some(isRunning)) return 1
  return isLive ? 2 : 3
}

function viewSession(world: World, screen: Screen, session: SessionStatus): string {
  const { host, shortId, queuedTitle, project, isLive, isUnseen } = session
  const { paint, measure, columns = Number.POSITIVE_INFINITY } = screen
  const queued = queuedTitle ? ` (→ ${quote(queuedTitle)} queued)` : ''
  const facts = [host, shortId, describeLife(session)].map(toOneLine).join('  ')
  const title = cutToWidth(screen, nameSession(session) + queued, Math.max(12, columns - measure(facts) - 4))
  const room = columns - measure(title) - 4
  const spent = [facts, describeSpending(session.spending)].filter(Boolean).join('  ')
  const known = measure(spent) <= room ? spent : facts
  const hasRoomForProject = room - measure(known) > 10
  const rest = cutToWidth(
    screen,
    hasRoomForProject ? `${known}  ${shortenPath(project, world.paths.home)}`.trimEnd() : known,
    room,
  )
  const mark = isUnseen ? paint('yellow', '?') : paint(isLive ? 'green' : 'dim', isLive ? '●' : '○')
  return `${mark} ${paint('bold', title)}  ${rest}`
}

function describeLife(session: SessionStatus): string {
  const { isLive, isUnseen, status = 'live', startedAt, updatedAt } = session
  if (isUnseen) return `cannot tell, seen ${describeAge(updatedAt)}`
  if (!isLive) return `ended ${describeAge(updatedAt)}`
  // A host also lists itself as busy while it runs `/names ls`.
  const isOnlyListedBusy = status === 'busy' && isIdle(session)
  return `${isOnlyListedBusy ? 'idle' : status}, up ${formatDuration(Date.now() - startedAt)}`
}

function toCells(screen: Screen, agent: AgentStatus, branch: string): typeof HEADINGS {
  return {
    agent: `  ${branch}${nameAgent(agent)}`,
    role: cutToWidth(screen, toOneLine(agent.role), 24),
    task: cutToWidth(screen, toOneLine(agent.task), MAX_TASK_WIDTH),
    model: cutToWidth(screen, toOneLine(agent.model ?? '?'), 24),
    state: paintStatus(screen, agent),
    time: formatDuration(measureWork(agent)),
    tokens: agent.tokens ? formatTokens(agent.tokens) : '?',
  }
}

/** One line for a session's finished agents: their count, and the names of the last to end. */
function viewFinished(screen: Screen, finished: readonly AgentStatus[]): string {
  const count = (kind: string, words: string): string[] => {
    const { length } = finished.filter((agent) => describeStatus(agent).kind === kind)
    return length > 0 ? [`${length} ${words}`] : []
  }
  const mishaps = [...count('failed', 'failed'), ...count('cut_off', 'cut off')].join(', ')
  const latest = finished.toSorted((one, other) => (other.endedAt ?? 0) - (one.endedAt ?? 0)).slice(0, 20)
  const names = toOneLine(latest.map(({ name }) => name).join(', '))
  const text = `  ${finished.length} finished${mishaps && ` (${mishaps})`}: ${names}`
  return screen.paint('dim', cutToWidth(screen, text, screen.columns ?? 100))
}

/** Leaves out whole kinds of line while that is enough, and otherwise counts what it has no room for. */
function fitLines(screen: Screen, lines: readonly Line[], rows: number): Row[] {
  const countRows = ({ text }: Line): number =>
    Math.ceil(screen.measure(text) / (screen.columns ?? Number.POSITIVE_INFINITY)) || 1
  const fits = (some: readonly Line[]): boolean => some.reduce((sum, line) => sum + countRows(line), 0) <= rows
  const spare = [RANKS.heading, RANKS.finished, RANKS.idle].map((most) => lines.filter(({ rank }) => rank <= most))
  const whole = spare.find(fits)
  if (whole) return whole
  const wanted = (spare.at(-1) as Line[]).toSorted((one, other) => one.rank - other.rank)
  let room = rows - 1
  const kept = wanted.filter((line) => {
    room -= countRows(line)
    return room >= 0
  })
  const more = screen.paint('dim', `… ${countNoun(wanted.length - kept.length, 'more line')}`)
  return [...lines.filter((line) => kept.includes(line)), { text: more }]
}
