import { messageOf, toOneLine } from '../../../core/base/text.js'
import type { AgentRecord } from '../../../core/sessions/record.js'
import type { Origin, ToolResult } from './engine.js'
import type { Runtime } from './runtime.js'

/** Typed at the terminal or through Remote Control. Any program can write to `claude -p`, the model's shell included. */
export function isPerson({ kind }: Origin): boolean {
  return kind === 'composer' || kind === 'bridge'
}

/** Sends the person's words to an agent, which resumes if it had finished. Gives why not, if they did not arrive. */
export async function deliver(
  { host, queues }: Runtime,
  agent: AgentRecord,
  text: string,
): Promise<string | undefined> {
  const sent = await host.send(agent.id, text).catch((error) => ({ isDelivered: false, reason: messageOf(error) }))
  if (sent.isDelivered) queues.add(agent)
  return sent.isDelivered ? undefined : toOneLine(`Not sent to ${agent.name}. ${sent.reason ?? ''}`)
}

/** Stops an agent for the person, and says how that went. */
export async function stop({ host }: Runtime, agent: AgentRecord): Promise<string> {
  if (agent.state !== 'running') return `${agent.name} is not running.`
  const { deny, isError, text } = await host
    .stopAgent(agent.id)
    .catch((error) => ({ deny: messageOf(error) }) as ToolResult)
  const isStopped = deny === undefined && !isError
  return isStopped ? `Stopped ${agent.name}.` : toOneLine(`${agent.name} was not stopped. ${deny ?? text ?? ''}`)
}
