import { type Activity, MAIN, readActivity, type Wait } from '../activity/activity.js'
import type { Glimpse } from '../activity/transcript.js'
import { messageOf } from '../base/text.js'
import type { Session } from '../sessions/listing.js'
import { type AgentRecord, withState } from '../sessions/record.js'
import type { CommandContext } from './context.js'

/** An agent as it is now: its record and activity, corrected by its transcript where its host sent no event. */
export interface AgentStatus extends AgentRecord {
  activity: Activity
}

/** `report` gets what could not be read. The agent then counts as having no activity on record. */
export async function readAgentStatus(
  context: CommandContext,
  session: Session,
  agent: AgentRecord,
  report: (fault: unknown) => void,
): Promise<AgentStatus> {
  const stored = (await readActivity(context.world, session, agent.id).catch(report)) ?? {}
  if (agent.state !== 'running') return { ...agent, activity: { ...stored, wait: undefined } }
  const glimpse = await peekAt(context, session, agent)
  const activity = { ...stored, model: glimpse?.model ?? stored.model, wait: keepIfOpen(session, stored.wait, glimpse) }
  const ending = glimpse?.ending
  const hasEnded = ending !== undefined && ending.at >= (stored.resumedAt ?? agent.startedAt)
  if (!hasEnded) return { ...agent, activity }
  return {
    ...withState(agent, ending.state, ending.at),
    activity: { ...activity, failure: ending.failure, wait: undefined },
  }
}

/** A question of the session's own, where its host does not list it as waiting. */
export async function readOwnWait(context: CommandContext, session: Session): Promise<Wait | undefined> {
  const stored = session.isLive ? await readActivity(context.world, session, MAIN).catch(() => undefined) : undefined
  return stored?.wait && keepIfOpen(session, stored.wait, await peekAt(context, session))
}

/** A plugin hears of every ending and answer, so only command hooks need a look at the transcript. */
async function peekAt(
  { findReader }: CommandContext,
  session: Session,
  agent?: AgentRecord,
): Promise<Glimpse | undefined> {
  return session.route === 'hooks' ? (await findReader?.(session.host))?.peek?.(session, agent) : undefined
}

function keepIfOpen({ status }: Session, wait: Wait | undefined, glimpse: Glimpse | undefined): Wait | undefined {
  const hostSaysNo = status !== undefined && status !== 'waiting'
  if (!wait || hostSaysNo || (wait.isUnwatched && !glimpse)) return undefined
  return (glimpse?.answeredAt ?? 0) <= wait.since ? wait : undefined
}

/** Collects faults as the sentences that an answer lists. */
export function reportTo(problems: string[]): (fault: unknown) => undefined {
  return (fault) => void problems.push(messageOf(fault))
}
