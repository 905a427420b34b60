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
  for (const call of await session.listCalls()) {
    const binding = bindings.find(({ callId, agentId }) => call.id === callId || call.id === agentId)
    if (!binding || (call.agentId && (call.callId || !binding.callId))) continue
    const { agentId, callId, parentId, description } = binding
    await session.amendCalls(({ id }) => (id === call.id ? { callId } : undefined))
    const task = call.id === agentId ? description : undefined
    await session.start(call.id, { agentId, parentId, task, transcript: locateTranscript(context, agentId) })
  }
}
