import type { Eventually } from '../../../core/base/disk.js'
import { isSwitchedOn } from '../../../core/base/environment.js'
import { makeToken } from '../../../core/base/update.js'
import { wasNamedByUs } from '../../../core/lifecycle/calls.js'
import type { Naming } from '../../../core/lifecycle/reservations.js'
import type { Call } from '../../../core/lifecycle/store.js'
import { appendIdentity, type Dispatch } from '../../../core/names/dispatch.js'
import { isSameName } from '../../../core/names/spelling.js'
import type { AgentRecord, AgentState } from '../../../core/sessions/record.js'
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

/** An Agent call that is under way. */
interface OpenCall {
  description: string
  naming: Promise<Naming<Call>>
  agent?: AgentRecord
}

const STATE_BY_REASON = { answer: 'completed', aborted: 'stopped', refusal: 'failed', error: 'failed' } as const

const LABEL_DROPPED =
  'Claude Code did not keep the label that names an agent, so finish notices lack the name. ' +
  'Update this plugin, or disable any other plugin that rewrites dispatches.'

/** Follows each dispatch from tool call to report, always by id. It never changes a tool call's input. */
export class Dispatches {
  private readonly openCalls = new Map<string, OpenCall>()
  /** A quick agent may end before its spawn has told us its id. */
  private readonly earlyEnds = new Map<string, AgentState>()
  private spawning = 0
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
    this.spawning++
    try {
      const result = await next(naming.kind === 'drawn' ? await this.stamp(event, naming) : event)
      const agent =
        result.agentId === undefined ? undefined : await this.start(naming.call, result.agentId, event, !!call)
      if (call) call.agent = agent
      return result
    } finally {
      if (--this.spawning === 0) this.earlyEnds.clear()
      this.cancelUnlessStarted(naming)
    }
  }

  async report(event: ReportEvent, next: Next<ReportEvent, ReportResult>): Promise<ReportResult> {
    const { agents, lifecycle } = this.runtime
    const result = await next(event)
    if (result.text === undefined || (result.text === '' && event.status !== 'completed')) return result
    return { ...result, text: await lifecycle.tag(agents.get(event.agentId), result.text) }
  }

  async endTurn({ agentId, reason }: TurnEnd & { agentId: string }): Promise<void> {
    const { agents, lifecycle, sessions } = this.runtime
    const state = STATE_BY_REASON[reason] ?? 'completed'
    await sessions.known()
    if (!agents.get(agentId) && this.spawning > 0) this.earlyEnds.set(agentId, state)
    await lifecycle.finishAgent(agentId, state)
  }

  private async reserve(dispatch: Dispatch, givenName: string | undefined): Promise<Naming<Call>> {
    await this.runtime.sessions.known()
    // Not the host's id: it is empty without a tool call, and shared by a workflow's agents.
    return this.runtime.lifecycle.reserve({ id: makeToken() }, dispatch, { givenName })
  }

  /** The early draw serves unless another hook has changed the task since, or a sibling has come with that name. */
  private async name(event: SpawnEvent, call: OpenCall | undefined): Promise<Naming<Call>> {
    const { lifecycle } = this.runtime
    const dispatch = { role: event.subagentType, description: event.description, prompt: event.prompt }
    const early = call?.description === event.description ? await call.naming : undefined
    if (early?.kind === 'given' && (event.name ?? early.call.name) === early.call.name) return early
    if (early?.kind === 'drawn' && !event.name) {
      const [inspection, calls] = await Promise.all([lifecycle.inspect(dispatch), lifecycle.listCalls()])
      const isTaken = calls.some(({ name, nickname }) => !nickname && isSameName(name, early.call.name))
      if (inspection.kind === 'unnamed' && !isTaken) return { ...early, dispatch: inspection.dispatch }
    }
    return this.reserve(dispatch, event.name)
  }

  private async stamp(
    event: SpawnEvent,
    { nickname, dispatch, label }: Naming<Call> & { kind: 'drawn' },
  ): Promise<SpawnEvent> {
    const { lifecycle, machine } = this.runtime
    const prompt = appendIdentity(dispatch.prompt, await lifecycle.introduce(nickname, 'we tag'))
    const keepsLabel = event.workflow || isSwitchedOn(machine.env.NAMED_SUBAGENTS_FAULT_DROP_NAME)
    return keepsLabel ? { ...event, prompt } : { ...event, prompt, description: label }
  }

  private async start(
    call: Call,
    agentId: string,
    event: SpawnEvent,
    isFromCall: boolean,
  ): Promise<AgentRecord | undefined> {
    const { lifecycle } = this.runtime
    // Without an Agent call to describe it, the host cuts the description out of the prompt.
    const isPromptText =
      !isFromCall && event.prompt.replace(/\s+/g, ' ').trim().startsWith(event.description.slice(0, 20))
    const folder = event.workflow ? `subagents/workflows/${event.workflow.runId}` : 'subagents'
    const agent = await lifecycle.start(call.id, {
      agentId,
      role: event.subagentType,
      task: isPromptText ? '' : undefined,
      parentId: event.parentAgentId,
      transcript: lifecycle.facts.transcript?.replace(/\.jsonl$/, () => `/${folder}/agent-${agentId}.jsonl`),
    })
    const end = this.earlyEnds.get(agentId)
    if (end) await lifecycle.finishAgent(agentId, end)
    if (wasNamedByUs(agent) && !event.workflow) this.checkLabel(agent)
    return agent
  }

  private async resume(id: string, event: SpawnEvent, next: Next<SpawnEvent, SpawnResult>): Promise<SpawnResult> {
    const { agents, lifecycle, sessions } = this.runtime
    await sessions.current()
    const before = agents.get(id)?.state ?? 'stopped'
    await lifecycle.resume(id, { role: event.subagentType, description: event.description })
    const result = await next(event)
    if (result.agentId === undefined) await lifecycle.finishAgent(id, before)
    return result
  }

  private cancelUnlessStarted(reserving: Eventually<Naming<Call>>): void {
    const cancel = async (): Promise<void> => {
      const naming = await reserving
      if (naming.kind !== 'unnamed')
        await this.runtime.lifecycle.cancel(({ id, agentId }) => id === naming.call.id && !agentId)
    }
    void this.runtime.finishBeforeExit(cancel())
  }

  /** One agent tells whether this host honours labels. A quick one may be gone from the list; then the next tells. */
  private checkLabel({ id, name }: AgentRecord): void {
    if (this.isLabelChecked) return
    this.isLabelChecked = true
    const check = async (): Promise<void> => {
      const listed = (await this.runtime.host.listAgents()).find((agent) => agent.id === id)
      this.isLabelChecked = listed !== undefined
      if (listed && !listed.description.includes(name)) this.runtime.report(LABEL_DROPPED)
    }
    void this.runtime.finishBeforeExit(check())
  }
}
