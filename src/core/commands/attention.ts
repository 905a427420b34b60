/** Who needs the person: what waits for them, and under it the sessions whose turn has ended. */
import type { Wait } from '../activity/work.js'
import { formatDuration } from '../base/duration.js'
import { listInWords, toOneLine } from '../base/text.js'
import { describeRequest } from '../rename/approvals.js'
import type { World } from '../sessions/profile.js'
import { isRunning } from '../sessions/record.js'
import type { AgentStatus } from './agent-status.js'
import type { Screen } from './context.js'
import type { Listing, SessionStatus } from './ls.js'
import { describeStatus, describeWait } from './status.js'
import { fitRows } from './table.js'
import { describeAge, nameAgent, nameSession } from './wording.js'

/** A session, or one of its agents, as a place to go to. */
export interface RowTarget {
  session: SessionStatus
  agent?: AgentStatus
}

export interface Waiter extends RowTarget {
  wait: Partial<Wait>
}

/** A line of a listing, and what it is about. */
export interface Row {
  text: string
  target?: RowTarget
  /** It is among what needs the person, above the sessions. */
  isAtTop?: boolean
}

const SQUEEZES = [
  ['session', 12],
  ['time', 0],
  ['session', 5],
  ['what', 12],
  ['who', 12],
  ['pane', 8],
] as const

const MOST_BRIEF_NAMES = 2

/** Whoever waits, the longest first. Those that may be waiting come after all that are. */
export function listWaiters({ sessions }: Listing): Waiter[] {
  const waiters = sessions.flatMap((session) => [
    ...(session.wait ? [{ session, wait: session.wait }] : []),
    ...session.agents.flatMap((agent) => (agent.wait ? { session, agent, wait: agent.wait } : [])),
  ])
  const rank = ({ wait }: Waiter): number => Number(wait.isUncertain === true)
  return waiters.sort((one, other) => rank(one) - rank(other) || (one.wait.since ?? 0) - (other.wait.since ?? 0))
}

/** Whether a session does nothing until the person goes on. */
export function isIdle({ idleSince, agents }: SessionStatus): boolean {
  return idleSince !== undefined && !agents.some(isRunning)
}

/** The longest idle first. */
function listIdleSessions({ sessions, filter }: Listing): SessionStatus[] {
  if (filter.running || filter.waiting) return []
  return sessions.filter(isIdle).sort((one, other) => (one.idleSince ?? 0) - (other.idleSince ?? 0))
}

export function viewWaits(world: World, screen: Screen, listing: Listing): Row[] {
  const waiters = listWaiters(listing)
  const lines = fitRows(screen, waiters.map(toCells), SQUEEZES)
  return [
    ...waiters.map((target, index) => ({
      text: screen.paint(target.wait.isUncertain ? 'dim' : 'yellow', lines[index] as string),
      target,
    })),
    // These end in a command, so they are never cut.
    ...listing.requests.map((request) => ({
      text: screen.paint('yellow', `! ${toOneLine(describeRequest(world, request))}`),
    })),
  ]
}

export function viewIdleSessions(screen: Screen, listing: Listing): Row[] {
  const sessions = listIdleSessions(listing)
  const cells = sessions.map((session) => ({
    session: `  ${nameSession(session)}`,
    time: describeAge(session.idleSince as number),
    host: toOneLine(session.host),
    pane: describePane(session.tmux),
  }))
  const lines = fitRows(screen, cells, [
    ['host', 0],
    ['session', 14],
    ['pane', 8],
  ])
  return sessions.map((session, index) => ({ text: lines[index] as string, target: { session } }))
}

function toCells({ agent, session, wait }: Waiter): Record<'who' | 'what' | 'time' | 'session' | 'pane', string> {
  const what = (wait.tool ?? wait.kind) === undefined && session.waitingFor ? session.waitingFor : describeWait(wait)
  return {
    who: `${wait.isUncertain ? '?' : '!'} ${agent ? nameAgent(agent) : 'the session'}`,
    what: toOneLine(wait.isUncertain ? `may be waiting: ${what}` : what),
    time: wait.since === undefined ? '' : formatDuration(Date.now() - wait.since),
    session: nameSession(session),
    pane: describePane(session.tmux ?? wait.tmux),
  }
}

function describePane(pane: string | undefined): string {
  return pane ? `tmux ${toOneLine(pane)}` : ''
}

/** One short line for a status bar: who waits, who may be stuck and how many run. Empty when all is quiet. */
export function viewBrief(listing: Listing): string {
  const waiters = listWaiters(listing)
  const running = listing.sessions.flatMap(({ agents }) => agents.filter((agent) => isRunning(agent) && !agent.wait))
  const troubled = running.filter((agent) => describeStatus(agent).isTroubled)
  const nameWaiters = (isUncertain: boolean): string[] =>
    waiters.filter(({ wait }) => !!wait.isUncertain === isUncertain).map(({ agent }) => agent?.name ?? '')
  const parts = [
    countOrName([...nameWaiters(false), ...listing.requests.map(() => '')], 'waiting'),
    countOrName(
      troubled.map(({ name }) => name),
      'may be stuck',
    ),
    countOrName(nameWaiters(true), 'may be waiting'),
    running.length > troubled.length && `${running.length - troubled.length} running`,
  ]
  return parts.filter(Boolean).join(' · ')
}

/** "Cook waiting", or "3 waiting". A status bar may run what it is given, so only a plain name goes into one. */
function countOrName(names: readonly string[], words: string): string | false {
  const areShown = names.length <= MOST_BRIEF_NAMES && names.every((name) => /^[\w-]{1,24}$/.test(name))
  return names.length > 0 && `${areShown ? listInWords(names) : names.length} ${words}`
}
