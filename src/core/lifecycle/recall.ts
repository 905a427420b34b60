import { type Dispatch, parseLabel } from '../names/dispatch.js'
import { findInPools } from '../names/lookup.js'
import type { AgentRecord } from '../sessions/record.js'
import { findAgent } from '../sessions/store.js'
import { describeNaming } from './calls.js'
import type { NamingContext } from './reservations.js'
import type { Call } from './store.js'

/**
 * An agent that is resumed, and is not among its session's latest: found among its older ones, or known by its call
 * where it ran before `/clear`, or by the label that the host kept where its record has expired.
 */
export async function recallAgent<HostCall extends Call>(
  context: NamingContext<HostCall>,
  id: string,
  call: Call | undefined,
  seen: Pick<Dispatch, 'role' | 'description'> | undefined,
): Promise<AgentRecord | undefined> {
  const older = await findAgent(context.machine, context.session, id).catch(() => undefined)
  if (older) return older
  const stopped = { id, state: 'stopped', startedAt: Date.now() } as const
  if (call)
    return { ...stopped, ...describeNaming(call.name, call.nickname), role: call.role ?? '', task: call.task ?? '' }
  const label = seen && parseLabel(seen.description)
  const entry = label?.emoji && findInPools((await context.namer.getConfig()).categories, label.handle)
  if (!seen || !label || !entry) return undefined
  return {
    ...stopped,
    name: label.handle,
    category: entry.category,
    emoji: label.emoji,
    role: seen.role,
    task: label.task,
  }
}
