import type { Next, SendEvent, SendResult } from './engine.js'
import type { Runtime } from './runtime.js'
import type { Mod } from './start.js'

/** In auto and plan mode the host wants a changed call approved afresh, and without a person refuses it. */
const MODES_THAT_READDRESS = ['default', 'acceptEdits', 'dontAsk', 'bypassPermissions']

/** A message to a nickname goes to that agent's id, or the sender is told the id. An agent's message is signed. */
export async function sendMessage(
  { runtime, senders }: Mod,
  event: SendEvent,
  next: Next<SendEvent, SendResult>,
): Promise<SendResult> {
  const { agents, lifecycle, sessions } = runtime
  await sessions.current()
  const addressee = agents.findAddressee(event.to)
  if (addressee && !(await mayReaddress(runtime))) {
    const reason = `${addressee.name} is a nickname. Send the same message to its id, ${addressee.id}.`
    return { isDelivered: false, reason }
  }
  const to = addressee?.id ?? event.to
  const sender = event.agentId === undefined ? undefined : agents.get(event.agentId)
  const text = await lifecycle.tag(sender, event.text)
  if (sender?.category) senders.remember(sender, text)
  const recipient = agents.get(to)
  const result = await next({ ...event, to, text })
  if (result.isDelivered) runtime.queues.add(recipient)
  return result
}

export async function mayReaddress({ host }: Runtime): Promise<boolean> {
  const mode = await host.permissionMode().catch(() => undefined)
  return MODES_THAT_READDRESS.includes(mode?.value ?? '')
}
