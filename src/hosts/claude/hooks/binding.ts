import { type AgentRecord, putAgent } from '../../../core/sessions/record.js'
import { readSession, recordSession } from '../../../core/sessions/store.js'
import { type Context, locateTranscript, type Member } from './context.js'

/** The host's word that a call started an agent. */
export interface Binding {
  callId?: string
  agentId: string
  description: string
  parentId?: string
}

/** Fills in whichever id a member lacked, and in its record the task that an uncertain pairing left open. */
export async function bindCalls(context: Context, bindings: readonly Binding[]): Promise<void> {
  const findBinding = ({ id }: { id: string }): Binding | undefined =>
    bindings.find(({ callId, agentId }) => id === callId || id === agentId)
  const bind = (member: Member): Member => {
    const { agentId, callId, parentId = member.parentId } = findBinding(member) ?? member
    const isSame = agentId === member.agentId && callId === member.callId && parentId === member.parentId
    return isSame ? member : { ...member, agentId, callId, parentId }
  }
  const changed = await context.session.roster.change((before) => {
    const entries = before.map(bind)
    const result = entries.filter((member, index) => member !== before[index])
    return { entries: result.length > 0 ? entries : undefined, result }
  })
  const complete = (agent: AgentRecord): AgentRecord[] => {
    const binding = changed.some(({ id }) => id === agent.id) && findBinding(agent)
    if (!binding) return [agent]
    const { agentId: id, description, parentId = agent.parentId } = binding
    const task = agent.id === id ? description : agent.task
    return putAgent([], { ...agent, id, task, parentId, transcript: locateTranscript(context, id) })
  }
  if (changed.length > 0) await context.session.record((agents) => agents.flatMap(complete))
}

/** After `/clear`, ends the earlier session's record, and moves the agents that still run to this one's. */
export async function carryOver({ session }: Context): Promise<void> {
  const { machine, facts, roster } = session
  const earlierIds = await roster.change((members) => {
    const result = new Set(members.map(({ sessionId }) => sessionId).filter((id) => id !== facts.id))
    return {
      entries: result.size > 0 ? members.map((member) => ({ ...member, sessionId: facts.id })) : undefined,
      result,
    }
  })
  const isRunning = ({ state }: AgentRecord): boolean => state === 'running'
  for (const id of earlierIds) {
    const earlier = await readSession(machine, { host: 'claude', id })
    if (!earlier) continue
    await session.record((agents) => earlier.agents.filter(isRunning).reduce(putAgent, agents))
    await recordSession(machine, { ...earlier, endedAt: Date.now() }, (agents) =>
      agents.filter((agent) => !isRunning(agent)),
    )
  }
}
