import type { Ending } from '../../../core/activity/work.js'
import type { Eventually } from '../../../core/base/disk.js'
import { isSwitchedOn } from '../../../core/base/environment.js'
import { makeToken } from '../../../core/base/update.js'
import type { Naming } from '../../../core/lifecycle/reservations.js'
import { appendIdentity, type Dispatch } from '../../../core/names/dispatch.js'
import { isSameName } from '../../../core/names/spelling.js'
import type { AgentRecord } from '../../../core/sessions/record.js'
import { wasNamedByUs } from '../../../core/sessions/record.js'
import type {
  AgentCall,
  Next,
  ReportEvent,
  ReportResult,
  SpawnEvent,
  SpawnResult,
  ToolResult,
  TurnEnd,
} from './engine.js'
import type { Runtime } from './runtime.js'
import type { ListedAgent } from './screen/elements.js'

/** An Agent call that is under way. */
interface OpenCall {
  description: string
  naming: Promise<Naming>
  agent?: AgentRecord
}

/** How the host describes a skill that runs as a fork. */
const SKILL_CALL = /^\/[\w:.-]+$/

const LABEL_DROPPED =
  'Claude Code did not keep the label that names an agent, so finish notices lack the name. ' +
  'Update this plugin, or disable any other plugin that rewrites dispatches.'

/** Follows each dispatch from tool call to report, always by id. It never changes a tool call's input. */
export class Dispatches {
  private readonly openCalls = new Map<string, OpenCall>()
  /** A quick agent may end before its spawn has told us its id. */
  private readonly earlyEnds = new Map<string, Ending>()
  private readonly spawns = new Set<SpawnEvent>()
  private isLabelChecked = false

  constructor(private readonly runtime: Runtime) {}

  /** The draw starts here, so that it is made while the host checks permissions. */
  async call(event: AgentCall, next: Next<AgentCall, ToolResult>): Promise<ToolResult> {
    const { tool_use_id: id, subagent_type: role = 'general-purpose', description = '', prompt = '' } = event
    const call: OpenCall = { description, naming: this.reserve({ role, description, prompt }, event.name) }
    this.openCalls.set(id, call)
    try {
      const result = await next(event)
      const { agent } = call
      if (!wasNamedByUs(agent) || result.deny !== undefined || result.isError) return result
      const introduction = `This agent's nickname is ${agent.name}. To message ${agent.name}, send to its id, ${agent.id}.`
      return { ...result, context: [...(result.context ?? []), introduction] }
    } finally {
      this.openCalls.delete(id)
      this.cancelUnlessStarted(call.naming)
    }
  }

  async spawn(event: SpawnEvent, next: Next<SpawnEvent, SpawnResult>): Promise<SpawnResult> {
    if (event.resume) return this.resume(event.resume.agentId, event, next)
    const call = this.openCalls.get(event.tool_use_id)
    const naming = await this.name(event, call)
    if (naming.kind === 'unnamed') return next(event)
    this.spawns.add(event)
    try {
      const result = await next(naming.kind === 'drawn' ? await this.stamp(event, naming) : event)
      const agent = result.agentId === undefined ? undefined : await this.start(naming.call, result.agentId, event)
      if (wasNamedByUs(agent) && !event.workflow) this.checkLabel(agent)
      if (call) call.agent = agent
      return result
    } finally {
      this.spawns.delete(event)
      if (this.spawns.size === 0) this.earlyEnds.clear()
      this.cancelUnlessStarted(naming)
    }
  }

  async report(event: ReportEvent, next: Next<ReportEvent, ReportResult>): Promise<ReportResult> {
    const { lifecycle, runs, sessions } = this.runtime
    await sessions.known()
    // One that hands its report back may have left the host's list by its turn's end.
    const [result] = await Promise.all([next(event), runs.look(event.agentId)])
    // An agent that is stopped while it waits has no turn to end.
    if (event.status !== 'completed') await runs.finish(event.agentId, { state: event.status })
    if (result.text === undefined || (result.text === '' && event.status !== 'completed')) return result
    // It may have ended just before `/clear`, and so belong to the last session.
    const agent = lifecycle.journal.state.calls.findLast(({ id }) => id === event.agentId)
    return { ...result, text: await lifecycle.tag(agent, result.text) }
  }

  /** Two kinds of turn come with no spawn: a teammate's later ones, and the first of a skill that runs as a fork. */
  async beginTurn(agentId: string, prompt: string): Promise<void> {
    const { agents, host, lifecycle, runs, sessions } = this.runtime
    await sessions.known()
    if (agents.get(agentId)) return lifecycle.resume(agentId).then(() => runs.wake(agentId))
    const listed = await this.findListed(agentId)
    const isSpawning = [...this.spawns].some(({ description }) => description === listed?.description)
    if (!listed || !SKILL_CALL.test(listed.description) || isSpawning) return

    const { type: subagentType, description, parentId: parentAgentId } = listed
    const naming = await this.reserve({ role: subagentType, description, prompt }, undefined)
    if (naming.kind === 'unnamed') return
    await this.start(naming.call, agentId, { subagentType, parentAgentId })
    if (naming.kind === 'drawn') await host.tellAgent(agentId, await lifecycle.introduce(naming.call, 'we tag'))
  }

  async endTurn(event: TurnEnd & { agentId: string }): Promise<void> {
    const { agents, runs, sessions } = this.runtime
    await sessions.known()
    const isEarly = !agents.get(event.agentId) && this.spawns.size > 0
    const ending = await runs.endTurn(event)
    if (!isEarly) return
    if (agents.get(event.agentId)) await runs.finish(event.agentId, ending)
    else this.earlyEnds.set(event.agentId, ending)
  }

  private async reserve(dispatch: Dispatch, givenName: string | undefined, task?: string): Promise<Naming> {
    await this.runtime.sessions.known()
    await this.runtime.runs.settle()
    // Not the host's id: it is empty without a tool call, and shared by a workflow's agents.
    return this.runtime.lifecycle.reserve({ callId: makeToken(), ...(task !== undefined && { task }) }, dispatch, {
      givenName,
    })
  }

  /** The early draw serves unless another hook has changed the task since, or a sibling has come with that name. */
  private async name(event: SpawnEvent, call: OpenCall | undefined): Promise<Naming> {
    const { lifecycle } = this.runtime
    const dispatch = { role: event.subagentType, description: event.description, prompt: event.prompt }
    const early = call?.description === event.description ? await call.naming : undefined
    if (early?.kind === 'given' && (event.name ?? early.call.name) === early.call.name) return early
    if (early?.kind === 'drawn' && !event.name) {
      const inspection = await lifecycle.inspect(dispatch)
      const isTaken = lifecycle
        .listCalls()
        .some((other) => !wasNamedByUs(other) && isSameName(other.name, early.call.name))
      if (inspection.kind === 'unnamed' && !isTaken) return { ...early, dispatch: inspection.dispatch }
    }
    return this.reserve(dispatch, isSubtask(event) ? undefined : event.name, call ? undefined : hideTask(event))
  }

  private async stamp(event: SpawnEvent, { call, dispatch, label }: Naming & { kind: 'drawn' }): Promise<SpawnEvent> {
    const { lifecycle, machine } = this.runtime
    const prompt = appendIdentity(dispatch.prompt, await lifecycle.introduce(call, 'we tag'))
    const keepsLabel = event.workflow || isSwitchedOn(machine.env.NAMED_SUBAGENTS_FAULT_DROP_NAME)
    return keepsLabel ? { ...event, prompt } : { ...event, prompt, description: label }
  }

  private async start(
    call: AgentRecord,
    agentId: string,
    event: Pick<SpawnEvent, 'subagentType' | 'parentAgentId' | 'workflow'>,
  ): Promise<AgentRecord | undefined> {
    const { lifecycle, runs } = this.runtime
    const folder = event.workflow ? `subagents/workflows/${event.workflow.runId}` : 'subagents'
    const agent = lifecycle.start(call, {
      agentId,
      role: event.subagentType,
      parentId: event.parentAgentId,
      transcript: lifecycle.facts.transcript?.replace(/\.jsonl$/, () => `/${folder}/agent-${agentId}.jsonl`),
    })
    const end = this.earlyEnds.get(agentId)
    if (end) await runs.finish(agentId, end)
    else runs.wake(agentId)
    return agent
  }

  private async resume(id: string, event: SpawnEvent, next: Next<SpawnEvent, SpawnResult>): Promise<SpawnResult> {
    const { agents, lifecycle, runs, sessions } = this.runtime
    await sessions.current()
    await runs.settle()
    const { state = 'stopped', failure, limit } = agents.get(id) ?? {}
    await lifecycle.resume(id, { role: event.subagentType, description: event.description })
    const result = await next(event)
    if (result.agentId === undefined && state !== 'running') await lifecycle.finish(id, { state, failure, limit })
    return result
  }

  private async findListed(agentId: string): Promise<ListedAgent | undefined> {
    return (await this.runtime.runs.list()).find(({ id }) => id === agentId)
  }

  private cancelUnlessStarted(reserving: Eventually<Naming>): void {
    const cancel = async (): Promise<void> => {
      const naming = await reserving
      if (naming.kind !== 'unnamed')
        await this.runtime.lifecycle.cancel(({ key, hasStarted }) => key === naming.call.key && !hasStarted)
    }
    void this.runtime.finishBeforeExit(cancel())
  }

  /** One agent tells whether this host honours labels. A quick one may be gone from the list; then the next tells. */
  private checkLabel({ id, name }: AgentRecord): void {
    if (this.isLabelChecked) return
    this.isLabelChecked = true
    const check = async (): Promise<void> => {
      const listed = await this.findListed(id)
      this.isLabelChecked = listed !== undefined
      if (listed && !listed.description.includes(name)) this.runtime.report(LABEL_DROPPED)
    }
    void this.runtime.finishBeforeExit(check())
  }
}

/** `/subtask` comes with a name that nobody chose: the host makes it of the prompt's first words. */
function isSubtask({ fork, tool_use_id, name, prompt }: SpawnEvent): boolean {
  const firstWord = name?.split('-')[0] ?? ''
  return fork === true && tool_use_id === '' && prompt.toLowerCase().includes(firstWord)
}

/** Without an Agent call, the host cuts the description out of the prompt. This is what we record in its place. */
function hideTask(event: SpawnEvent): string | undefined {
  if (isSubtask(event)) return '/subtask'
  return event.prompt.replace(/\s+/g, ' ').trim().startsWith(event.description.slice(0, 20)) ? '' : undefined
}
