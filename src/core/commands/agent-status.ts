import type { Wait } from '../activity/work.js'
import { withoutUndefined } from '../base/json.js'
import { type AgentRecord, isRunning, type Session } from '../sessions/record.js'
import type { Glimpse, TranscriptOwner } from '../sessions/transcript.js'
import type { ReadingContext } from './context.js'

/** An agent as it is now: its record, corrected by its transcript where its host sent no event. */
export interface AgentStatus extends AgentRecord {
  /** It was running when its host last told us, and its transcript cannot be read from here. */
  isUnread?: boolean
}

/** What a session's main agent is about now. */
export interface MainStatus {
  /** A question of its own, or one whose asker is not known. */
  wait?: Partial<Wait>
  /** When its turn ended. Absent while one runs, and where that is not known. */
  idleSince?: number
  /** Its turn is known to be running. */
  isInTurn?: boolean
}

/** Of a live session's finished agents, this many of the latest are looked at for having been sent back to work. */
const MOST_RECHECKED = 8

export async function readAgentStatus(
  context: ReadingContext,
  session: Session,
  agent: AgentRecord,
): Promise<AgentStatus> {
  // A plugin hears of every ending and answer, so only command hooks need a look at the transcript.
  if (session.route !== 'hooks' || !session.isLive) return agent
  if (!isRunning(agent) && !session.agents.slice(-MOST_RECHECKED).includes(agent)) return agent
  const reader = await context.findReader?.(session.host)
  if (!reader?.peek)
    return isRunning(agent) ? { ...agent, wait: keepIfOpen(session, agent.wait), isUnread: true } : agent
  const seen = applyGlimpse(agent, (await reader.peek(describeOwner(session), agent, context.isBrief)) ?? {})
  return { ...seen, wait: keepIfOpen(session, seen.wait) }
}

export function applyGlimpse(agent: AgentRecord, glimpse: Glimpse): AgentRecord {
  const { ending, resumedAt, wait = agent.wait } = glimpse
  if (!isRunning(agent) && resumedAt === undefined) return agent
  const { model, tokens, costUsd, folder, doing, failuresInARow, lastActiveAt, isAwaitingOwnWork } = glimpse
  const idleMs = agent.idleMs + Math.max(0, (resumedAt ?? 0) - (agent.endedAt ?? resumedAt ?? 0))
  const working = { ...agent, ...withoutUndefined({ model, tokens, costUsd, folder, resumedAt }), idleMs }
  if (ending && ending.at >= (working.resumedAt ?? working.startedAt)) {
    const { state, at: endedAt, failure, limit } = ending
    return {
      ...working,
      state,
      endedAt,
      failure,
      limit,
      wait: undefined,
      doing: undefined,
      isAwaitingOwnWork: undefined,
    }
  }
  const progress = withoutUndefined({ doing, failuresInARow, lastActiveAt, isAwaitingOwnWork })
  const running = { state: 'running', endedAt: undefined, failure: undefined, limit: undefined } as const
  return { ...working, ...progress, ...running, wait: wait ?? undefined }
}

/** What a session's main agent is about now. `agents` are the session's, as they are now. */
export async function readMainStatus(
  context: ReadingContext,
  session: Session,
  agents: readonly AgentRecord[],
): Promise<MainStatus> {
  const { isLive, route, status, statusSince, main, turn } = session
  if (!isLive) return {}
  const glimpse =
    route === 'plugin' ? undefined : await (await context.findReader?.(session.host))?.peek?.(describeOwner(session))
  const own = keepIfOpen(session, glimpse?.wait === undefined ? main.wait : (glimpse.wait ?? undefined))
  const isUnexplained = status === 'waiting' && !agents.some(({ wait }) => wait)
  const wait = isUnexplained ? { since: statusSince, ...own, isUncertain: undefined } : own
  const endedAt = glimpse?.idleSince === undefined ? turn?.endedAt : (glimpse.idleSince ?? undefined)
  const hasOpenTurn = endedAt === undefined && (glimpse?.idleSince === null || !!turn)
  // A host also lists itself as busy while it runs a plugin's command, and a plugin hears of every turn.
  const isInTurn = status && route !== 'plugin' ? status !== 'idle' : hasOpenTurn
  return { wait, isInTurn, idleSince: wait || status === 'waiting' ? undefined : endedAt }
}

export function describeOwner(session: Session): TranscriptOwner {
  return { ...session, wait: session.main.wait }
}

/** The wait, unless its host lists the session as not waiting. */
function keepIfOpen({ status }: Session, wait: Wait | undefined): Wait | undefined {
  return status === undefined || status === 'waiting' ? wait : undefined
}
