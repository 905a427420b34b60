import { suggest } from '../../../core/base/suggest.js'
import { messageOf, quote } from '../../../core/base/text.js'
import { isSameName } from '../../../core/names/spelling.js'
import { type AgentRecord, isRunning } from '../../../core/sessions/record.js'
import type { Client, MessagePart } from './api.js'
import type { Runtime } from './runtime.js'

export const COMMAND = 'names'

/** OpenCode runs any !`command` in the words that it puts into a template. This one asks for a word that nobody types. */
export const DEFINITION = { template: '$99999', description: 'message or stop a subagent by its name' }

const USAGE = '/names @NAME [@NAME...] MESSAGE\n/names stop NAME...'
const ANSWER_MS = 8000

/** A task's result is the agent's last message alone, which would otherwise be its answer to the person. */
const REMINDER: MessagePart = {
  type: 'text',
  synthetic: true,
  text: 'The user sent this while you work. Your caller gets only your last message, so still end with your whole report.',
}

/** Carries out `/names`, and answers in a toast. `parts` has the files that the person attached. */
export async function runCommand(
  runtime: Runtime,
  sessionId: string,
  words: string,
  parts: MessagePart[],
): Promise<void> {
  const { client, sessions, toasts } = runtime
  try {
    const agents = (await sessions.useRoot(sessionId)).listAgents()
    toasts.show(await obey(client, agents, words.trim(), parts), 'info', ANSWER_MS, COMMAND)
  } catch (error) {
    toasts.show(messageOf(error), 'warning', ANSWER_MS, COMMAND)
  }
}

async function obey(client: Client, agents: AgentRecord[], words: string, parts: MessagePart[]): Promise<string> {
  const [verb, ...typed] = words.split(/[\s,]+/)
  if (verb === 'stop' && typed.length > 0) {
    return sayEach(
      typed.map((name) => findAgent(agents, name)),
      (agent) => stop(client, agent),
    )
  }
  const { addressees, text } = readAddress(agents, words)
  if (!text) return [USAGE, ...listRunning(agents)].join('\n')
  const files = parts.filter(({ type }) => type === 'file')
  return sayEach(addressees, (agent) => send(client, agent, [{ type: 'text', text }, ...files]))
}

/** The `@NAME`s that a message begins with. A word with a dot or a slash is a file's. */
function readAddress(agents: readonly AgentRecord[], words: string): { addressees: AgentRecord[]; text?: string } {
  const [address = ''] = /^(?:@[^\s./\\,:]+[,:]?(?:\s+|$))+/.exec(words) ?? []
  const addressees = (address.match(/[^\s,:]+/g) ?? []).map((name) => findAgent(agents, name))
  return { addressees, text: address && words.slice(address.length) }
}

/** A name that several have had means the one that runs, or else the latest. */
function findAgent(agents: readonly AgentRecord[], typed: string): AgentRecord {
  const wanted = typed.replace(/^@/, '')
  const holders = agents.filter(({ name, id }) => isSameName(name, wanted) || id === wanted)
  const agent = holders.findLast(isRunning) ?? holders.at(-1)
  if (agent) return agent
  const names = agents.map(({ name }) => name)
  throw new Error(`Nothing was done: no agent of this session is called ${quote(wanted)}.${suggest(wanted, names)}`)
}

async function sayEach(agents: AgentRecord[], act: (agent: AgentRecord) => Promise<string>): Promise<string> {
  return (await Promise.all([...new Set(agents)].map(act))).join('\n')
}

async function stop(client: Client, agent: AgentRecord): Promise<string> {
  if (!isRunning(agent)) return `${agent.name} has ended already.`
  const { data } = await client.session.abort({ path: { id: agent.id } })
  return data ? `Stopped ${agent.name}.` : `${agent.name} could not be stopped.`
}

async function send(client: Client, agent: AgentRecord, message: MessagePart[]): Promise<string> {
  const path = { id: agent.id }
  const { data: session } = await client.session.get({ path })
  // A message that names no role would go on with the main agent's, and with its permissions.
  if (!session?.agent || !session.model) return `Not sent to ${agent.name}: its session is gone, or has not begun.`
  const { id: modelID, providerID, variant } = session.model
  const parts = isRunning(agent) ? [...message, REMINDER] : message
  const body = { agent: session.agent, model: { providerID, modelID }, variant, parts }
  const { error } = await client.session.promptAsync({ path, body })
  if (error) return `Not sent to ${agent.name}: its session refused the message.`
  return isRunning(agent)
    ? `Sent to ${agent.name}.`
    : `Sent to ${agent.name}, who had ended. Open its task to read the answer.`
}

function listRunning(agents: readonly AgentRecord[]): string[] {
  const running = agents.filter(isRunning).map(({ name }) => name)
  return running.length > 0 ? [`Running: ${running.join(', ')}`] : []
}
