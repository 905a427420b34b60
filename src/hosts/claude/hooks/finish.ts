import { asText, isObject, type JsonObject } from '../../../core/base/json.js'
import type { AgentRecord, AgentState } from '../../../core/sessions/record.js'
import { recordTitle } from '../../../core/sessions/store.js'
import { readClaudeEntry } from '../registry.js'
import { type Binding, bindCalls, carryOver } from './binding.js'
import type { Context, Member } from './context.js'
import { type HostRecord, listHostAgents, readHostRecord } from './host-files.js'

const NAME_DROPPED =
  "Claude Code did not keep an agent's name, so messages to that nickname will not arrive. " +
  'Remove any other hook that rewrites Agent calls, or go back to context mode with `named-subagents hook install`.'

const RECORD_MISSING =
  'Claude Code left no record of a named agent, so its name could not be checked. If the task tree lacks names, update named-subagents.'

/** An agent has ended a turn, or failed. It may be resumed, so it keeps its name. */
export async function finishAgent(context: Context, state: AgentState): Promise<undefined> {
  const { event, session, desk } = context
  const agentId = asText(event.agent_id)
  // Compaction reports as an agent that has no role and never started.
  if (!agentId || event.agent_type === '') return
  await carryOver(context)
  const hostRecord = readHostRecord(context, agentId)
  await bindCalls(context, [...(hostRecord ? [{ ...hostRecord, agentId }] : []), ...listLaunches(context)])
  const members = await session.roster.read()
  const member = members.find((other) => other.agentId === agentId)
  const mayBeRewritten = member ? member.isRewritten : members.some((other) => other.isRewritten && !other.agentId)
  if (!hostRecord && mayBeRewritten) session.report(RECORD_MISSING)
  if (member?.isRewritten && hostRecord) await checkName(context, member, hostRecord)
  if (!member) return
  await session.settle(({ id }) => (id === agentId ? state : undefined))
  desk.raise('due')
}

/** The main thread's turn is over, so whatever it dispatched has started by now or never will. */
export async function finishTurn(context: Context): Promise<undefined> {
  const { event, session, desk } = context
  await carryOver(context)
  await noteTitle(context)
  await bindCalls(context, [...listLaunches(context), ...(await findUnboundAgents(context))])
  const tasks = Array.isArray(event.background_tasks) ? event.background_tasks.filter(isObject) : undefined
  const agents = await session.read()
  const running = findRunning(agents, tasks)

  const isShown = ({ name }: Member): boolean =>
    !!tasks?.some((task) => asText(task.description)?.includes(` ${name} · `))
  const isOver = (callerId: string | undefined): boolean => !callerId || !running.has(callerId)
  const refused = await session.release((member) => !member.agentId && isOver(member.parentId) && !isShown(member))
  if (refused.length > 0)
    await session.record((all) => all.filter(({ id }) => !refused.some((member) => member.id === id)))
  const chooseState = ({ id, state }: AgentRecord): AgentState | undefined =>
    running.has(id) ? 'running' : state === 'running' ? 'stopped' : undefined
  // The list lags behind an agent that has only just finished.
  const isSettled = (agent: AgentRecord): boolean => running.has(agent.id) && Date.now() - (agent.endedAt ?? 0) < 2000
  if (agents.length > 0) await session.settle((agent) => (isSettled(agent) ? undefined : chooseState(agent)))

  // A background agent may get to its SubagentStart after this, and then needs its note.
  const isStarting = (agentId: string): boolean => running.has(agentId) && !agents.some(({ id }) => id === agentId)
  const spent = desk.readNotes().filter(({ agentId, callerId }) => (agentId ? !isStarting(agentId) : isOver(callerId)))
  desk.dropNotes(new Set(spent.map(({ callId }) => callId)))
  desk.lower('rewriting')
  if (running.size === 0) desk.lower('due')
}

/** The host lists background agents only. One in the foreground runs for as long as its parent does. */
function findRunning(agents: readonly AgentRecord[], tasks: readonly JsonObject[] | undefined): Set<string> {
  if (!tasks) return new Set(agents.filter(({ state }) => state === 'running').map(({ id }) => id))
  const running = new Set(
    tasks.filter(({ type, status }) => type !== 'shell' && status === 'running').map(({ id }) => String(id)),
  )
  for (const { id, parentId = '', state } of agents) if (state === 'running' && running.has(parentId)) running.add(id)
  return running
}

/** Another hook's rewrite may have replaced ours. The agent is then unnamed, and the directory must not say otherwise. */
async function checkName({ session }: Context, { name, agentId }: Member, hostRecord: HostRecord): Promise<void> {
  if (hostRecord.name === name) return
  session.report(NAME_DROPPED)
  if (!hostRecord.description.includes(name))
    await session.record((agents) => agents.filter(({ id }) => id !== agentId))
}

/** The host forgets a title when the session ends, and no hook of ours runs then. */
async function noteTitle({ session: { machine, facts } }: Context): Promise<void> {
  const entry = await readClaudeEntry(machine, `${facts.process?.pid}.json`)
  if (entry?.id === facts.id) await recordTitle(machine, facts, entry.title)
}

function listLaunches({ desk }: Context): Binding[] {
  return desk.readNotes().flatMap(({ agentId, callId, callerId, description }) => {
    return agentId ? { agentId, callId, description, parentId: callerId } : []
  })
}

/** An interrupted foreground agent gives no result and no SubagentStop, so only the host's record shows it started. */
async function findUnboundAgents(context: Context): Promise<Binding[]> {
  const members = await context.session.roster.read()
  if (members.every(({ agentId, callId }) => agentId && callId)) return []
  const unknown = listHostAgents(context).filter(
    (id) => !members.some(({ agentId, callId }) => agentId === id && callId),
  )
  return unknown.flatMap((agentId) => {
    const hostRecord = readHostRecord(context, agentId)
    return hostRecord ? { ...hostRecord, agentId } : []
  })
}
