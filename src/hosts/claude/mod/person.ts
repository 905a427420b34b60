import { messageOf, toOneLine } from '../../../core/base/text.js'
import type { AgentRecord } from '../../../core/sessions/record.js'
import type { Origin, ToolResult } from './engine.js'
import type { Runtime } from './runtime.js'
import { stoppedByPerson } from './screen/stops.js'

/** The host's refusal to resume an agent that the person stopped in its own view. */
const STOPPED_FOR_GOOD = /was stopped/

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
  if (sent.isDelivered) return void queues.add(agent)
  const cause = STOPPED_FOR_GOOD.test(sent.reason ?? '')
    ? 'you stopped it, and Claude Code lets no plugin resume it.'
    : explainRefusal(sent.reason, agent)
  return `Not sent to ${agent.name}: ${cause} Ask Claude to give the work to a new agent.`
}

/** Stops an agent for the person, and says how that went. */
export async function stop({ host }: Runtime, agent: AgentRecord): Promise<string> {
  if (!(await canStop(host, agent))) return `${agent.name} is not running.`
  stoppedByPerson.add(agent.id)
  const { deny, isError, text } = await host
    .stopAgent(agent.id)
    .catch((error) => ({ deny: messageOf(error) }) as ToolResult)
  if (deny === undefined && !isError) return `Stopped ${agent.name}.`
  stoppedByPerson.delete(agent.id)
  const cause = explainRefusal(deny ?? text, agent)
  return `${agent.name} was not stopped: ${cause} Choose it in /tasks, and press x.`
}

/** The host has the last word: an agent that has ended its turn may still hold a command or an agent of its own. */
export async function canStop(host: Runtime['host'], agent: AgentRecord): Promise<boolean> {
  const listed = (await host.listAgents()).find(({ id }) => id === agent.id)
  return listed ? !['completed', 'failed', 'killed'].includes(listed.status) : agent.state === 'running'
}

/** The host words a refusal for a model: a cause that names the agent by its id, and then orders. This is the cause. */
function explainRefusal(reason: string | undefined, { id, name }: AgentRecord): string {
  const plain = toOneLine(reason ?? '').replace(/<\/?\w+>/g, '')
  const [cause] = plain.replaceAll(id, name).split(/\.(?: |$)/)
  return cause ? `Claude Code refused (${cause}).` : 'Claude Code refused.'
}
