import { isSwitchedOn } from '../../../core/base/environment.js'
import { messageOf, quote } from '../../../core/base/text.js'
import {
  type Dispatch,
  inspectDispatch,
  type Nickname,
  parseLabel,
  prependIdentity,
} from '../../../core/names/dispatch.js'
import { formatLabel, tagReport } from '../../../core/names/identity.js'
import type { AgentRecord, SessionFacts } from '../../../core/sessions/record.js'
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

interface Reservation {
  dispatch: Dispatch
  nickname: Promise<Nickname | undefined>
}

const STATE_BY_REASON = { answer: 'completed', aborted: 'stopped', refusal: 'failed', error: 'failed' } as const

/** Follows each dispatch from tool call to report, always by id. It never changes a tool call's input. */
export class Dispatches {
  private readonly reservations = new Map<string, Reservation>()
  private readonly startedByCall = new Map<string, AgentRecord | undefined>()
  private readonly pinHolders = new Map<string, SessionFacts>()
  private readonly earlyEnds = new Map<string, TurnEnd>()
  private spawning = 0
  private isLabelChecked = false

  constructor(private readonly runtime: Runtime) {}

  /** The draw starts here, so that the ledger is written while the host checks permissions. */
  async call(event: AgentCall, next: Next<AgentCall, ToolResult>): Promise<ToolResult> {
    const { tool_use_id: id, subagent_type: role = 'general-purpose', description = '', prompt = '' } = event
    const inspection = this.inspect({ role, description, prompt }, event.name)
    if (inspection.kind === 'named') this.runtime.namer.hold(inspection.name)
    else this.reservations.set(id, { dispatch: inspection.dispatch, nickname: this.draw(inspection.dispatch) })
    this.startedByCall.set(id, undefined)
    try {
      const result = await next(event)
      const agent = this.startedByCall.get(id)
      if (!agent?.category || result.deny !== undefined || result.isError) return result
      const introduction = `This agent's nickname is ${agent.name}. To message ${agent.name}, send to its id, ${agent.id}.`
      return { ...result, context: [...(result.context ?? []), introduction] }
    } finally {
      this.startedByCall.delete(id)
      this.cancel(this.takeReservation(id)?.nickname)
    }
  }

  async spawn(event: SpawnEvent, next: Next<SpawnEvent, SpawnResult>): Promise<SpawnResult> {
    if (event.resume) return this.resume(event, next)
    const { subagentType: role, description, prompt } = event
    const inspection = this.inspect({ role, description, prompt }, event.name)
    if (inspection.kind === 'named') return this.spawnNamed(event, next, inspection.name)

    const { dispatch } = inspection
    const drawing = this.claimReservation(event.tool_use_id, dispatch) ?? this.draw(dispatch)
    const nickname = await drawing
    if (!nickname) return next(event)
    const { handle: name, category, emoji, bio } = nickname
    let agent: AgentRecord | undefined
    try {
      const started = await this.start(this.stamp(event, dispatch, nickname), next, dispatch, {
        name,
        category,
        emoji,
        bio,
      })
      agent = started.agent
      if (agent && !event.workflow) this.checkLabel(agent)
      if (agent && nickname.isPin) await this.keepPin(agent.id)
      return started.result
    } finally {
      if (!agent) this.cancel(drawing)
    }
  }

  async report(event: ReportEvent, next: Next<ReportEvent, ReportResult>): Promise<ReportResult> {
    const result = await next(event)
    const agent = this.runtime.crew.get(event.agentId)
    const hasReport = result.text !== undefined && (result.text !== '' || event.status === 'completed')
    return agent?.category && hasReport ? { ...result, text: tagReport(agent.name, result.text ?? '') } : result
  }

  async endTurn(event: TurnEnd & { agentId: string }): Promise<void> {
    const { crew } = this.runtime
    if (!crew.get(event.agentId) && this.spawning > 0) this.earlyEnds.set(event.agentId, event)
    crew.setState(event.agentId, STATE_BY_REASON[event.reason] ?? 'completed')
    await this.freePin(event.agentId)
  }

  private inspect(dispatch: Dispatch, name: string | undefined): ReturnType<typeof inspectDispatch> {
    if (name) return { kind: 'named', name }
    return inspectDispatch(dispatch, (handle) => this.runtime.crew.findByName(handle).some(({ category }) => category))
  }

  private stamp(event: SpawnEvent, dispatch: Dispatch, nickname: Nickname): SpawnEvent {
    const { namer, machine } = this.runtime
    // A workflow's script or another mod reads its agent's answer, so that must come as it would have.
    const asksForTag = this.startedByCall.has(event.tool_use_id)
    const prompt = prependIdentity(nickname, dispatch.prompt, { withBio: namer.withBio, asksForTag })
    if (event.workflow || isSwitchedOn(machine.env.NAMED_SUBAGENTS_FAULT_DROP_NAME)) return { ...event, prompt }
    return { ...event, prompt, description: formatLabel(nickname.emoji, nickname.handle, dispatch.description) }
  }

  private async spawnNamed(
    event: SpawnEvent,
    next: Next<SpawnEvent, SpawnResult>,
    given: string,
  ): Promise<SpawnResult> {
    const { crew, namer, report } = this.runtime
    namer.hold(given)
    const dispatch = { role: event.subagentType, description: event.description, prompt: event.prompt }
    const namesake = crew.findByName(given).find(({ category }) => category)
    const { result, agent } = await this.start(event, next, dispatch, { name: given })
    if (agent && namesake) {
      report(`A new agent came named ${quote(given)}, the nickname of ${namesake.id}. Address the two by id.`)
    }
    return result
  }

  private async start(
    event: SpawnEvent,
    next: Next<SpawnEvent, SpawnResult>,
    { role, description, prompt }: Dispatch,
    naming: Pick<AgentRecord, 'name' | 'category' | 'emoji' | 'bio'>,
  ): Promise<{ result: SpawnResult; agent?: AgentRecord }> {
    const isFromCall = this.startedByCall.has(event.tool_use_id)
    this.spawning++
    try {
      const result = await next(event)
      if (result.agentId === undefined) return { result }
      // Without an Agent call to describe it, the host cuts the description out of the prompt.
      const isPromptText = !isFromCall && prompt.replace(/\s+/g, ' ').trim().startsWith(description.slice(0, 20))
      const agent: AgentRecord = {
        id: result.agentId,
        ...naming,
        role,
        task: isPromptText ? '' : description,
        state: 'running',
        startedAt: Date.now(),
        parentId: event.parentAgentId,
        transcript: this.runtime.crew.locateTranscript(result.agentId, event.workflow?.runId),
      }
      this.runtime.crew.add(agent)
      if (isFromCall) this.startedByCall.set(event.tool_use_id, agent)
      const end = this.earlyEnds.get(agent.id)
      if (end) await this.endTurn({ ...end, agentId: agent.id })
      return { result, agent }
    } finally {
      if (--this.spawning === 0) this.earlyEnds.clear()
    }
  }

  /** An agent whose record has expired is known again by the label that the host kept. */
  private async resume(event: SpawnEvent, next: Next<SpawnEvent, SpawnResult>): Promise<SpawnResult> {
    const { crew, namer } = this.runtime
    await crew.currentSession()
    const id = event.resume?.agentId as string
    const label = parseLabel(event.description)
    if (!crew.get(id) && label?.emoji) {
      const { handle: name, emoji, task } = label
      namer.hold(name)
      crew.add({
        id,
        name,
        emoji,
        task,
        category: 'default',
        role: event.subagentType,
        state: 'stopped',
        startedAt: Date.now(),
      })
    }
    const before = crew.get(id)?.state
    crew.setState(id, 'running')
    const result = await next(event)
    if (result.agentId === undefined && before) crew.setState(id, before)
    return result
  }

  private async draw(dispatch: Dispatch): Promise<Nickname | undefined> {
    try {
      return await this.runtime.namer.draw(dispatch, await this.runtime.crew.knownSession())
    } catch (error) {
      this.runtime.report(`An agent runs unnamed: ${messageOf(error)} \`named-subagents doctor\` may say more.`)
      return undefined
    }
  }

  private takeReservation(callId: string): Reservation | undefined {
    const reservation = this.reservations.get(callId)
    this.reservations.delete(callId)
    return reservation
  }

  /** The early draw serves unless another hook has changed the task since, or the model has just taken the name. */
  private claimReservation(callId: string, dispatch: Dispatch): Promise<Nickname | undefined> | undefined {
    if (this.reservations.get(callId)?.dispatch.description !== dispatch.description) return undefined
    const isStillFree = (nickname: Nickname): boolean => this.runtime.crew.findByName(nickname.handle).length === 0
    const reserved = this.takeReservation(callId)?.nickname
    return reserved?.then((nickname) => (!nickname || isStillFree(nickname) ? nickname : this.draw(dispatch)))
  }

  private cancel(drawing: Promise<Nickname | undefined> | undefined): void {
    const { crew, namer } = this.runtime
    const giveBack = async (nickname: Nickname | undefined): Promise<void> =>
      nickname && namer.giveBack(nickname, await crew.knownSession())
    if (drawing) void this.runtime.finishBeforeExit(drawing.then(giveBack))
  }

  private async keepPin(agentId: string): Promise<void> {
    this.pinHolders.set(agentId, await this.runtime.crew.currentSession())
    if (this.runtime.crew.get(agentId)?.state !== 'running') await this.freePin(agentId)
  }

  private async freePin(agentId: string): Promise<void> {
    const [session, agent] = [this.pinHolders.get(agentId), this.runtime.crew.get(agentId)]
    this.pinHolders.delete(agentId)
    if (session && agent) await this.runtime.namer.finish({ handle: agent.name, isPin: true }, session)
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

const LABEL_DROPPED =
  'Claude Code did not keep the label that names an agent, so finish notices lack the name. ' +
  'Update this plugin, or disable any other plugin that rewrites dispatches.'
