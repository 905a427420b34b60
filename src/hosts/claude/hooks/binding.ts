import { type Context, locateTranscript } from './context.js'

/** The host's word that a call started an agent. */
export interface Binding {
  callId?: string
  agentId: string
  description: string
  parentId?: string
}

/** Fills in whichever id a call lacked, and in its agent's record the task that an uncertain pairing left open. */
export async function bindCalls(context: Context, bindings: readonly Binding[]): Promise<void> {
  const { session } = context
  const calls = await session.listCalls()
  const recorded = new Set((await session.listAgents()).map(({ id }) => id))
  for (const call of calls) {
    const binding = bindings.find(({ callId, agentId }) => call.id === callId || call.id === agentId)
    // A sibling that is binding this call changes the record last.
    const hasAgentId = call.agentId && (call.agentId === call.id || !recorded.has(call.id))
    if (!binding || (hasAgentId && (call.callId || !binding.callId))) continue
    const { agentId, callId, parentId, description } = binding
    await session.amendCalls(({ id }) => (id === call.id ? { callId } : undefined))
    const task = call.id === agentId ? description : undefined
    await session.start(call.id, { agentId, parentId, task, transcript: locateTranscript(context, agentId) })
  }
}
