import { makeToken } from '../base/update.js'
import { type Dispatch, parseLabel } from '../names/dispatch.js'
import { findInPools } from '../names/lookup.js'
import { toFolder } from '../sessions/places.js'
import type { AgentRecord } from '../sessions/record.js'
import type { NamingContext } from './reservations.js'

/** How many `/clear`s or `/branch`es back an agent is looked for. */
const MOST_EARLIER_SESSIONS = 20

/**
 * The agent that a host resumes: among its session's latest or its older ones, or in a session that its process was in
 * before, or known again by the label that the host kept where its record has expired.
 */
export async function recallAgent(
  { journal, namer }: NamingContext,
  agentId: string,
  seen: Pick<Dispatch, 'role' | 'description'> | undefined,
): Promise<AgentRecord | undefined> {
  const find = (): AgentRecord | undefined =>
    journal.state.calls.findLast(({ id, hasStarted }) => id === agentId && hasStarted)
  const visited = new Set<string>()
  while (!find() && visited.size < MOST_EARLIER_SESSIONS) {
    await journal.readWhole()
    const logs = [...journal.state.sessions.values()].flatMap((session) => session.logs)
    const earlier = logs.flatMap(({ follows }) => (follows && !visited.has(follows) ? follows : []))
    if (find() || earlier.length === 0) break
    for (const log of earlier) visited.add(log)
    await journal.read(earlier.map(toFolder))
  }
  if (find() || !seen) return find()

  const label = parseLabel(seen.description)
  const { categories } = await namer.getConfig()
  const category = label?.emoji ? findInPools(categories, label.handle)?.category : undefined
  if (!label || !category) return undefined
  const key = makeToken()
  const { handle: name, emoji, task } = label
  const drawn = { name, category, emoji, theme: categories[category]?.theme }
  journal.add(
    { type: 'named', key, callId: agentId, agentId, ...drawn, role: seen.role, task, hostFields: {} },
    { type: 'started', key },
    { type: 'ended', key, run: 1, ending: { state: 'stopped' }, isInferred: true },
  )
  return find()
}
