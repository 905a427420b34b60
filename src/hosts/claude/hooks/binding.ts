import { type HookContext, locateTranscript } from './context.js'

/** The host's word that a call started an agent. */
export interface Binding {
  callId?: string
  agentId: string
  description: string
  parentId?: string
}

/** Fills in whichever id a call lacked, and the task that an uncertain pairing left open. */
export function bindCalls(context: HookContext, bindings: readonly Binding[]): void {
  const { session } = context
  for (const call of session.listCalls()) {
    const binding = bindings.find(({ callId, agentId }) => call.callId === callId || call.callId === agentId)
    if (!binding || (call.agentId && (call.hostFields.callId || !binding.callId))) continue
    const { agentId, callId, parentId, description } = binding
    const task = call.callId === agentId ? description : undefined
    session.start(call, {
      agentId,
      parentId,
      task,
      transcript: locateTranscript(context, agentId),
      hostFields: { callId },
    })
  }
}
