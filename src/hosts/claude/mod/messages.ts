import type { Next, SendEvent, SendResult } from './engine.js'
import type { Runtime } from './runtime.js'

/** In auto and plan mode the host wants a changed address approved afresh, and without a person does not send. */
const MODES_THAT_READDRESS = ['default', 'acceptEdits', 'dontAsk', 'bypassPermissions']

/** A message to a nickname goes to that agent's id, or the sender is told the id. */
export async function sendToNickname(
  { agents, sessions, host }: Runtime,
  event: SendEvent,
  next: Next<SendEvent, SendResult>,
): Promise<SendResult> {
  await sessions.current()
  const holders = agents.findByName(event.to)
  const [agent] = holders
  if (!agent || holders.some(({ category }) => !category)) return next(event)
  const mode = await host.permissionMode().then(
    ({ value }) => value,
    () => undefined,
  )
  if (MODES_THAT_READDRESS.includes(mode ?? '')) return next({ ...event, to: agent.id })
  return { isDelivered: false, reason: `${agent.name} is a nickname. Send the same message to its id, ${agent.id}.` }
}
