import type { Ending } from '../../../core/activity/work.js'
import { makeToken } from '../../../core/base/update.js'
import { appendIdentity, type Dispatch } from '../../../core/names/dispatch.js'
import { formatLabel } from '../../../core/names/identity.js'
import { isSameName } from '../../../core/names/spelling.js'
import type { AgentRecord, AgentState } from '../../../core/sessions/record.js'
import { wasNamedByUs } from '../../../core/sessions/record.js'
import { type Activities, toKey } from './activity.js'
import type { MessagePart, SessionInfo, TaskArguments, TaskResult, ToolCall, ToolPart } from './api.js'
import { readTaskId, tagResult } from './results.js'
import type { Root, Sessions, TaskFields } from './sessions.js'

/** Follows each task call to its child session and its result, always by id. */
export class Tasks {
  /** By call, each agent that is about to be resumed and how it had ended, in case the call is refused. */
  private readonly resumings = new Map<string, { id: string; ending: Ending }>()

  constructor(
    private readonly sessions: Sessions,
    private readonly activities: Activities,
  ) {}

  /** OpenCode keeps its own reference to `args`, so they are changed in place. */
  async name(call: ToolCall, args: TaskArguments): Promise<void> {
    const { description, prompt, subagent_type: role, task_id: resumedId } = args
    if (typeof description !== 'string' || typeof prompt !== 'string' || typeof role !== 'string') return
    const given = { role, description, prompt }
    const root = await this.sessions.useRoot(call.sessionID)
    const resumed = typeof resumedId === 'string' ? await this.findChild(root, resumedId) : undefined
    if (resumed) return this.resume(call, resumed, root, given, args)

    const parentId = call.sessionID === root.facts.id ? undefined : call.sessionID
    const naming = await root.reserve({ callId: makeToken(), parentId, hostFields: { key: toKey(call) } }, given)
    if (naming.kind !== 'drawn') return
    args.description = naming.label
    args.prompt = appendIdentity(naming.dispatch.prompt, await root.introduce(naming.call, 'we tag'))
  }

  /** A failed task has no result, so this is the only word of it. */
  async follow(part: ToolPart): Promise<void> {
    const { status, error = '', metadata, time } = part.state
    const childId = metadata?.sessionId
    const resuming = this.resumings.get(toKey(part))
    if (childId || status === 'error') this.resumings.delete(toKey(part))
    if (childId) await this.start(part, childId)
    if (status !== 'error') return
    const root = await this.sessions.useRoot(part.sessionID)
    await root.cancel((call) => isWaiting(call, part))
    if (!childId) return resuming && this.end(resuming.id, resuming.ending, ['running'])
    // A fork publishes all parts again, those of an agent's earlier runs among them.
    const resumedAt = (await this.sessions.findRootOf(childId))?.findAgent(childId)?.resumedAt ?? 0
    if ((time?.end ?? resumedAt) < resumedAt) return
    const isAborted = /^(?:tool execution aborted|task cancelled|cancelled)/i.test(error)
    await this.end(childId, { state: isAborted ? 'stopped' : 'failed', failure: error }, ['running', 'completed'])
  }

  async finish(call: ToolCall, result: TaskResult): Promise<void> {
    const childId = result.metadata?.sessionId
    if (!childId) return
    await this.start(call, childId)
    result.output = await this.tag(childId, result.output)
    if (!result.metadata?.background) await this.complete(childId)
  }

  /** A background task reports in a message that OpenCode sends to its parent. */
  async tagBackgroundResults(parts: readonly MessagePart[]): Promise<void> {
    for (const part of parts) {
      const childId = part.synthetic && part.text && readTaskId(part.text)
      if (childId) part.text = await this.tag(childId, part.text as string)
    }
  }

  /** Ends an agent. With `from`, only an agent in one of those states changes. */
  async end(id: string, ending: Ending, from?: readonly AgentState[]): Promise<void> {
    const root = await this.sessions.findRootOf(id)
    const agent = root?.findAgent(id)
    if (!root || !agent || (from && !from.includes(agent.state))) return
    await root.finish(id, ending)
  }

  /** Its session has gone idle, or given its result. */
  async complete(id: string): Promise<void> {
    const agent = (await this.sessions.findRootOf(id))?.findAgent(id)
    if (agent) await this.end(id, this.activities.judgeEnd(id, agent.role), ['running'])
  }

  async wake(id: string): Promise<void> {
    await (await this.sessions.findRootOf(id))?.resume(id)
  }

  /** `address` is a session's id, or the nickname of one of this root's agents. */
  private async findChild(root: Root, address: string): Promise<SessionInfo | undefined> {
    const named = root.listAgents().filter(({ name }) => isSameName(name, address))
    return this.sessions.lookUp((named.length === 1 && named[0]?.id) || address)
  }

  /** A resumed agent knows its name already. One that has none stays without. */
  private async resume(
    call: ToolCall,
    child: SessionInfo,
    caller: Root,
    given: Dispatch,
    args: TaskArguments,
  ): Promise<void> {
    if (!child.parentID) return
    args.task_id = child.id
    // After a fork, the caller is not the session that the agent is recorded in.
    const root = await this.sessions.useRoot(child.id).catch(() => caller)
    const { state = 'stopped', failure, limit } = root.findAgent(child.id) ?? {}
    if (state !== 'running') this.resumings.set(toKey(call), { id: child.id, ending: { state, failure, limit } })
    const agent = await root.resume(child.id, {
      role: given.role,
      description: child.title.replace(/ \(@.+ subagent\)$/, ''),
    })
    const inspection = await root.inspect(given)
    if (!wasNamedByUs(agent) || inspection.kind === 'named') return
    args.description = formatLabel(agent.emoji ?? '', agent.name, inspection.dispatch.description)
    args.prompt = inspection.dispatch.prompt
  }

  private async start(toolCall: ToolCall, agentId: string): Promise<void> {
    const root = await this.sessions.useRoot(toolCall.sessionID)
    const call = root.listCalls().find((other) => isWaiting(other, toolCall))
    if (call) root.start(call, { agentId })
  }

  private async tag(childId: string, result: string): Promise<string> {
    const root = await this.sessions.findRootOf(childId)
    const agent = root?.findAgent(childId)
    return root && wasNamedByUs(agent) ? tagResult(agent.name, result, (report) => root.tag(agent, report)) : result
  }
}

/** The hooks know a command's task by the id of its part, not of its call. */
function isWaiting({ hostFields: { key }, agentId }: AgentRecord<TaskFields>, toolCall: ToolCall | ToolPart): boolean {
  const ids = 'id' in toolCall ? [toolCall.callID, toolCall.id] : [toolCall.callID]
  return !agentId && ids.some((callID) => key === toKey({ ...toolCall, callID }))
}
