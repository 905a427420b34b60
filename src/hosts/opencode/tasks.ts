import { describeNaming, type Naming } from '../../core/lifecycle/agents.js'
import type { Namer } from '../../core/lifecycle/namer.js'
import {
  type Dispatch,
  inspectDispatch,
  type Nickname,
  parseLabel,
  prependIdentity,
} from '../../core/names/dispatch.js'
import { formatLabel } from '../../core/names/identity.js'
import { type AgentRecord, type AgentState, type SessionFacts, withState } from '../../core/sessions/record.js'
import type { MessagePart, SessionInfo, TaskArguments, TaskResult, ToolCall, ToolPart } from './api.js'
import { readTaskId, tagResult } from './results.js'
import type { Sessions } from './sessions.js'

/** A task call that has a name, and no child session yet. */
interface Reservation {
  root: SessionFacts
  naming: Naming
  role: string
  task: string
  nickname?: Nickname
}

/** Follows each task call to its child session and its result, always by id. */
export class Tasks {
  private readonly reservations = new Map<string, Reservation>()
  private readonly pins = new Map<string, { nickname: Nickname; root: SessionFacts }>()
  /** With the names that were given back: a failed call stays in the model's history, label and all. */
  private readonly drawn = new Set<string>()

  constructor(
    private readonly namer: Namer,
    private readonly sessions: Sessions,
  ) {}

  /** OpenCode keeps its own reference to `args`, so they are changed in place. */
  async name(call: ToolCall, args: TaskArguments): Promise<void> {
    const { description, prompt, subagent_type: role, task_id: resumedId } = args
    if (typeof description !== 'string' || typeof prompt !== 'string' || typeof role !== 'string') return
    const root = await this.sessions.useRoot(call.sessionID)
    const resumed = typeof resumedId === 'string' ? await this.sessions.lookUp(resumedId) : undefined
    if (resumed) return this.resume(resumed, root, { role, description, prompt }, args)

    const inspection = inspectDispatch({ role, description, prompt }, (handle) => this.wasDrawn(handle))
    if (inspection.kind === 'named') {
      const task = parseLabel(description)?.task ?? description
      this.namer.hold(inspection.name)
      this.reservations.set(toKey(call), { root, role, task, naming: { name: inspection.name } })
      return
    }
    const { dispatch } = inspection
    const nickname = await this.namer.draw(dispatch, root)
    this.drawn.add(nickname.handle)
    const naming = describeNaming(nickname.handle, nickname)
    this.reservations.set(toKey(call), { root, role, task: dispatch.description, naming, nickname })
    args.description = formatLabel(nickname.emoji, nickname.handle, dispatch.description)
    args.prompt = prependIdentity(nickname, dispatch.prompt, { withBio: this.namer.withBio })
  }

  /** A failed task has no result, so this is the only word of it. */
  async follow(part: ToolPart): Promise<void> {
    const { status, error = '', metadata } = part.state
    const childId = metadata?.sessionId
    if (childId) await this.start(part, childId)
    if (status !== 'error') return
    const unstarted = this.takeReservation(part)
    if (unstarted?.nickname) await this.namer.giveBack(unstarted.nickname, unstarted.root)
    const isAborted = /^(?:tool execution aborted|task cancelled|cancelled)/i.test(error)
    if (childId) await this.setState(childId, isAborted ? 'stopped' : 'failed', ['running', 'completed'])
  }

  async finish(call: ToolCall, result: TaskResult): Promise<void> {
    const childId = result.metadata?.sessionId
    if (!childId) return
    await this.start(call, childId)
    result.output = this.tag(childId, result.output)
    if (!result.metadata?.background) await this.setState(childId, 'completed', ['running'])
  }

  /** A background task reports in a message that OpenCode sends to its parent. */
  tagBackgroundResults(parts: readonly MessagePart[]): void {
    for (const part of parts) {
      const childId = part.synthetic && part.text && readTaskId(part.text)
      if (childId) part.text = this.tag(childId, part.text as string)
    }
  }

  /** With `from`, only an agent in one of those states changes. */
  async setState(id: string, state: AgentState, from?: readonly AgentState[]): Promise<void> {
    const agent = this.sessions.getAgent(id)
    if (!agent || agent.state === state || (from && !from.includes(agent.state))) return
    const pin = this.pins.get(id)
    this.pins.delete(id)
    await Promise.all([
      this.sessions.putAgent(withState(agent, state, Date.now())),
      pin && this.namer.finish(pin.nickname, pin.root),
    ])
  }

  /** Gives back every name and pin that would otherwise wait for the process to end. */
  async stopAll(): Promise<void> {
    for (const { nickname, root } of this.reservations.values()) if (nickname) await this.namer.giveBack(nickname, root)
    this.reservations.clear()
    for (const id of [...this.pins.keys()]) await this.setState(id, 'stopped')
  }

  /** A resumed agent knows its name already. One that has none stays without. */
  private async resume(child: SessionInfo, root: SessionFacts, given: Dispatch, args: TaskArguments): Promise<void> {
    const agent = this.sessions.getAgent(child.id) ?? (await this.recognise(child, root, given.role))
    if (!agent?.category) return
    const inspection = inspectDispatch(given, (handle) => this.wasDrawn(handle))
    if (inspection.kind === 'named') return
    args.description = formatLabel(agent.emoji ?? '', agent.name, inspection.dispatch.description)
    args.prompt = inspection.dispatch.prompt
  }

  /** An agent whose record has expired is known again by the label in its title. */
  private async recognise(child: SessionInfo, root: SessionFacts, role: string): Promise<AgentRecord | undefined> {
    const label = child.parentID ? parseLabel(child.title.replace(/ \(@.+ subagent\)$/, '')) : undefined
    if (!label?.emoji) return undefined
    const { handle: name, emoji, task } = label
    const naming = { name, emoji, category: 'default' }
    const agent: AgentRecord = { id: child.id, ...naming, role, task, state: 'stopped', startedAt: Date.now() }
    this.namer.hold(name)
    await this.sessions.putAgent(agent, root)
    return agent
  }

  private async start(call: ToolCall, id: string): Promise<void> {
    const reservation = this.takeReservation(call)
    if (!reservation) return
    const { root, naming, role, task, nickname } = reservation
    if (nickname?.isPin) this.pins.set(id, { nickname, root })
    const parentId = call.sessionID === root.id ? undefined : call.sessionID
    await this.sessions.putAgent({ id, ...naming, role, task, state: 'running', startedAt: Date.now(), parentId }, root)
  }

  private tag(childId: string, result: string): string {
    const agent = this.sessions.getAgent(childId)
    return agent?.category ? tagResult(agent.name, result) : result
  }

  private wasDrawn(handle: string): boolean {
    return (
      this.drawn.has(handle) || this.sessions.listAgents().some(({ name, category }) => category && name === handle)
    )
  }

  private takeReservation(call: ToolCall): Reservation | undefined {
    const reservation = this.reservations.get(toKey(call))
    this.reservations.delete(toKey(call))
    return reservation
  }
}

/** Some providers number their calls afresh in each session. */
function toKey({ sessionID, callID }: ToolCall): string {
  return `${sessionID}/${callID}`
}
