import { asText, isObject, type JsonObject } from '../../../core/base/json.js'
import { STOPPED } from '../../../core/lifecycle/lifecycle.js'
import { parseLabel } from '../../../core/names/dispatch.js'
import type { AgentRecord } from '../../../core/sessions/record.js'
import { readClaudeEntry, readGivenTitle } from '../registry.js'
import { claudeTranscripts } from '../transcript.js'
import { type Binding, bindCalls } from './binding.js'
import type { CapturedCall } from './captured-calls.js'
import type { ClaudeCall, HookContext } from './context.js'
import { type HostRecord, listHostAgents, readHostRecord } from './host-records.js'
import { findOwnWork, listRunningTasks } from './own-work.js'
import { forgetIntroductions } from './prompt.js'

const NAME_DROPPED =
  "Claude Code did not keep an agent's name, so messages to that nickname will not arrive. " +
  'Remove any other hook that rewrites Agent calls, or go back to context mode with `named-subagents hook install --context-only`.'

const RECORD_MISSING =
  'Claude Code left no record of a named agent, so its name could not be checked. If the task tree lacks names, update named-subagents.'

/** The host's list of running tasks lags behind an agent that has only just finished. */
const LIST_LAG_MS = 2000

/** An agent has ended a turn, or failed. It may be resumed, so it keeps its name. */
export async function finishAgent(context: HookContext, state: 'completed' | 'failed'): Promise<undefined> {
  const { event, session, files } = context
  const agentId = asText(event.agent_id)
  // Compaction reports as an agent that has no role and never started.
  if (event.agent_type === '') return forgetIntroductions(context)
  if (!agentId) return
  const hostRecord = readHostRecord(context, agentId)
  bindCalls(context, [...(hostRecord ? [{ ...hostRecord, agentId }] : []), ...listLaunches(context)])
  const calls = session.listCalls()
  const call = calls.find((other) => other.agentId === agentId)
  const mayBeRewritten = call
    ? call.hostFields.isRewritten
    : calls.some((other) => other.hostFields.isRewritten && !other.agentId)
  if (!hostRecord && mayBeRewritten) session.report(RECORD_MISSING)
  if (call?.hostFields.isRewritten && hostRecord) await checkName(context, call, hostRecord)
  // The commands of an agent in the foreground end with its turn.
  const mayWait = state === 'completed' && !(hostRecord?.isForeground && call?.run === 1)
  const awaited = mayWait ? findOwnWork(context, agentId) : []
  if (call && awaited.length > 0) {
    session.describe(call, { hostFields: { awaited } })
    session.recorder.noteProgress(agentId, { isAwaitingOwnWork: true, lastActiveAt: Date.now() })
  } else await session.finish(agentId, { state })
  if (call) files.raise('due')
}

/** The main thread's turn is over, so whatever it dispatched has started by now or never will. */
export async function settleTurn(context: HookContext): Promise<undefined> {
  const { event, session, files } = context
  await noteTitle(context)
  bindCalls(context, [...listLaunches(context), ...findUnboundAgents(context)])
  const tasks = Array.isArray(event.background_tasks) ? event.background_tasks.filter(isObject) : undefined
  const agents = session.listAgents()
  const running = findRunning(agents, tasks, listRunningTasks(context))
  await session.cancel((call) => wasRefused(call, running, tasks ?? []))
  await session.inferEnds(({ id }) => (running.has(id) ? undefined : STOPPED))
  for (const { id } of agents.filter((agent) => running.has(agent.id) && hasRested(agent))) await session.resume(id)
  await session.endTurn()

  const spent = files.readCaptured().filter((call) => isSpent(call, running, agents))
  files.dropCaptured(new Set(spent.map(({ callId }) => callId)))
  files.lower('rewriting')
  files.raise('recorded')
  if (running.size === 0) files.lower('due')
}

/** The last chance to record what the main agent has changed. After `/clear` and `/resume` the agents run on. */
export async function finishSession(context: HookContext): Promise<undefined> {
  const { event, session } = context
  await session.endTurn()
  await noteTitle(context)
  if (event.reason === 'clear' || event.reason === 'resume') return
  for (const agent of session.listAgents().filter(({ state }) => state !== 'running')) {
    // Another hook may have sent it back to work, and no SubagentStop have come since.
    const seen = await claudeTranscripts.peek?.(session.recorder.describeOwner(), agent)
    if (seen?.resumedAt) await session.finish(agent.id, seen.ending ?? STOPPED)
  }
  await session.close()
}

/** A call has had its chance once its caller's turn is over. A task with its label shows that it started after all. */
function wasRefused(
  { agentId, parentId = '', name, state }: ClaudeCall,
  running: ReadonlySet<string>,
  tasks: readonly JsonObject[],
): boolean {
  const isShown = tasks.some((task) => parseLabel(asText(task.description) ?? '')?.handle === name)
  return !agentId && state === 'running' && !running.has(parentId) && !isShown
}

/** Whether it ended long enough ago that the host, which lists it as running, must have woken it since. */
function hasRested({ endedAt }: AgentRecord): boolean {
  return endedAt !== undefined && Date.now() - endedAt >= LIST_LAG_MS
}

/** A background agent may get to its SubagentStart after the turn's end, and then needs what was captured of its call. */
function isSpent(
  { agentId, callerId = '' }: CapturedCall,
  running: ReadonlySet<string>,
  agents: readonly AgentRecord[],
): boolean {
  if (!agentId) return !running.has(callerId)
  return !running.has(agentId) || agents.some(({ id }) => id === agentId)
}

/**
 * The host lists background agents only, and not while they wait for work of their own. One in the foreground runs for
 * as long as its parent does.
 */
function findRunning(
  agents: readonly ClaudeCall[],
  tasks: readonly JsonObject[] | undefined,
  runningTasks: readonly string[],
): Set<string> {
  if (!tasks) return new Set(agents.filter(({ state }) => state === 'running').map(({ id }) => id))
  const running = new Set(
    tasks.filter(({ type, status }) => type !== 'shell' && status === 'running').map(({ id }) => String(id)),
  )
  for (const { id, parentId = '', state } of agents) if (state === 'running' && running.has(parentId)) running.add(id)
  for (const { id, isAwaitingOwnWork, hostFields } of agents.toReversed()) {
    const isUnderWay = (task: string): boolean => running.has(task) || runningTasks.includes(task)
    if (isAwaitingOwnWork && hostFields.awaited?.some(isUnderWay)) running.add(id)
  }
  return running
}

/** Another hook's rewrite may have replaced ours. The agent is then unnamed, and the directory must not say otherwise. */
async function checkName(
  { session }: HookContext,
  { name, agentId }: ClaudeCall,
  hostRecord: HostRecord,
): Promise<void> {
  if (hostRecord.name === name) return
  session.report(NAME_DROPPED)
  if (!hostRecord.description.includes(name)) await session.cancel((call) => call.agentId === agentId)
}

/** The host's list forgets a title when the session ends. */
async function noteTitle({ session }: HookContext): Promise<void> {
  const { machine, facts } = session
  const entry = await readClaudeEntry(machine, `${facts.process?.pid}.json`)
  const title = entry?.id === facts.id ? entry.title : await readGivenTitle(machine, facts.transcript)
  if (title && session.journal.session) session.recordTitle(title)
}

function listLaunches({ files }: HookContext): Binding[] {
  return files.readCaptured().flatMap(({ agentId, callId, callerId, description }) => {
    return agentId ? { agentId, callId, description, parentId: callerId } : []
  })
}

/** An interrupted foreground agent gives no result and no SubagentStop, so only the host's record shows it started. */
function findUnboundAgents(context: HookContext): Binding[] {
  const calls = context.session.listCalls().map(({ agentId, hostFields: { callId } }) => ({ agentId, callId }))
  if (calls.every(({ agentId, callId }) => agentId && callId)) return []
  const unknown = listHostAgents(context).filter((id) => !calls.some(({ agentId, callId }) => agentId === id && callId))
  return unknown.flatMap((agentId) => {
    const hostRecord = readHostRecord(context, agentId)
    return hostRecord ? { ...hostRecord, agentId } : []
  })
}
