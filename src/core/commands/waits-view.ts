import type { Wait } from '../activity/activity.js'
import { formatDuration } from '../base/duration.js'
import { toOneLine } from '../base/text.js'
import { describeRequest } from '../rename/approvals.js'
import type { Session } from '../sessions/listing.js'
import type { World } from '../sessions/profile.js'
import type { Screen } from './context.js'
import type { Listing, SessionStatus } from './ls.js'
import { fitRows } from './table.js'
import { describeWait, nameAgent, nameSession } from './wording.js'

interface Waiter {
  name: string
  session: Session
  wait: Partial<Wait>
}

const SQUEEZES = [
  ['session', 12],
  ['time', 0],
  ['session', 5],
  ['what', 12],
  ['who', 12],
  ['pane', 8],
] as const

/** What waits on the person, under a heading, the longest wait first. Nothing where nothing does. */
export function viewWaits(world: World, screen: Screen, { sessions, requests }: Listing): string[] {
  const waiters = sessions.flatMap(listWaiters).sort((one, other) => (one.wait.since ?? 0) - (other.wait.since ?? 0))
  // These end in a command, so they are never cut.
  const asks = requests.map((request) => `! ${toOneLine(describeRequest(world, request))}`)
  const lines = [...fitRows(screen, waiters.map(toCells), SQUEEZES), ...asks]
  if (lines.length === 0) return []
  return [screen.paint('bold', 'WAITING FOR YOU'), ...lines.map((line) => screen.paint('yellow', line))]
}

function listWaiters(session: SessionStatus): Waiter[] {
  const waiters: Waiter[] = session.wait ? [{ name: 'the session', session, wait: session.wait }] : []
  for (const agent of session.agents) {
    const { wait } = agent.activity
    if (wait) waiters.push({ name: nameAgent(agent), session, wait })
  }
  return waiters
}

function toCells({ name, session, wait }: Waiter): Record<'who' | 'what' | 'time' | 'session' | 'pane', string> {
  const pane = session.tmux ?? wait.tmux
  const hostsWords = wait.tool === undefined ? session.waitingFor : undefined
  return {
    who: `! ${name}`,
    what: toOneLine(hostsWords ?? describeWait(wait)),
    time: wait.since === undefined ? '' : formatDuration(Date.now() - wait.since),
    session: nameSession(session),
    pane: pane ? `tmux ${toOneLine(pane)}` : '',
  }
}
