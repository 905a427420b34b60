import type { Eventually } from '../base/disk.js'
import { isSwitchedOn } from '../base/environment.js'
import { isSameProcess, type Machine, mayBeAlive } from '../base/machine.js'
import { quote } from '../base/text.js'
import { withoutPendingName } from '../base/update.js'
import type { NameHolder } from '../ledger/claims.js'
import { type Dispatch, type Identity, type Inspection, writeIdentity } from '../names/dispatch.js'
import { hasFixedForm, tagReport } from '../names/reports.js'
import { isSameName } from '../names/spelling.js'
import { forgetIfEmpty } from '../sessions/expiry.js'
import { type AgentRecord, type AgentState, putAgent, type SessionFacts, withState } from '../sessions/record.js'
import { dropClaim } from '../sessions/title-claims.js'
import { addCall, amendCalls, describeNaming, isRunning, takeCalls, toAgentId, wasNamedByUs } from './calls.js'
import type { Namer, Wish } from './namer.js'
import { recallAgent } from './recall.js'
import {
  type Arrival,
  inspectCall,
  type Naming,
  type NamingContext,
  type ReserveOptions,
  reserveName,
} from './reservations.js'
import { type Call, readRecord, type Store } from './store.js'

/** An agent's new state, or nothing to leave it as it is. */
export type StateChooser = (agent: AgentRecord) => AgentState | undefined

/** What a host learns of an agent as it starts. Whatever is left out is as the call had it. */
export interface Started extends Partial<Pick<AgentRecord, 'parentId' | 'transcript' | 'role' | 'task'>> {
  /** Left out where the host has no id for the agent yet. `start` may then be called again with one. */
  agentId?: string
}

export type AgentEvent = 'started' | 'ended' | 'resumed'

export interface LifecycleOptions<HostCall extends Call> {
  machine: Machine
  namer: Namer
  store: Store<HostCall>
  session: SessionFacts
  /** Gets each fault's cause and remedy. */
  report(fault: string): void
  listen?(event: AgentEvent, agent: AgentRecord, session: SessionFacts): Eventually<unknown>
}

export const stopIfRunning: StateChooser = (agent) => (isRunning(agent) ? 'stopped' : undefined)

/**
 * The life of a session's agents, the same in every host: a call reserves a name, and then either starts an agent or
 * is cancelled; an agent finishes, and may be resumed. A host only pairs its events and writes the name into its calls.
 * `reserve` never rejects.
 */
export class Lifecycle<HostCall extends Call = Call> {
  facts: SessionFacts
  /** Nobody looks for such a run by its title, so without agents it leaves no record. */
  isHeadless = false
  readonly machine: Machine
  readonly namer: Namer
  readonly store: Store<HostCall>
  readonly report: (fault: string) => void

  constructor(private readonly options: LifecycleOptions<HostCall>) {
    this.facts = options.session
    this.machine = options.machine
    this.namer = options.namer
    this.store = options.store
    this.report = options.report
  }

  /**
   * Takes up a session: at its start, or when the process moves to another. Agents that still run move with it, and
   * those that an earlier process left running died with that.
   */
  async open(facts = this.facts): Promise<void> {
    const { machine, store } = this
    const [record, { entries, returned }] = await Promise.all([
      readRecord(machine, facts),
      store.readCalls(),
      store.readAgents(facts),
    ])
    const earlierIds = new Set([this.facts.id, ...entries.map(({ sessionId = facts.id }) => sessionId)])
    this.facts = facts
    const running = record?.agents.filter(isRunning) ?? []
    const last = running.length > 0 ? record?.process : undefined
    if (isSameProcess(last, facts.process)) {
      // A plugin that is reloaded has forgotten its calls. Hooks have only if their whole list is gone: where it lacks
      // a single agent, a sibling has changed the list and is about to change the record.
      const mayHaveForgotten = !store.isShared || (entries.length === 0 && !returned)
      const forgotten = running.filter(({ id }) => mayHaveForgotten && !entries.some((call) => toAgentId(call) === id))
      for (const { id } of forgotten) await this.resume(id)
    } else if (last && !(await mayBeAlive(machine, last, record?.updatedAt)))
      await this.finish(stopIfRunning, record?.updatedAt)
    earlierIds.delete(facts.id)
    for (const id of earlierIds) await this.moveAgentsFrom({ ...facts, id, title: undefined, transcript: undefined })
  }

  /** Records the session as live, before it has any agent. */
  async record(): Promise<void> {
    await this.store.changeAgents(this.facts, (agents) => agents)
  }

  async listAgents(): Promise<AgentRecord[]> {
    return this.store.readAgents(this.facts)
  }

  async listCalls(): Promise<HostCall[]> {
    return (await this.store.readCalls()).entries
  }

  /** For what a host keeps with a call. */
  async amendCalls(amend: (call: HostCall) => Partial<HostCall> | undefined): Promise<HostCall[]> {
    return this.store.changeCalls(amendCalls(amend))
  }

  inspect(dispatch: Dispatch): Promise<Inspection> {
    return inspectCall(this.context, dispatch)
  }

  async reserve(
    arrival: Arrival<HostCall>,
    wish: Wish,
    options: ReserveOptions<HostCall> = {},
  ): Promise<Naming<HostCall>> {
    try {
      return await reserveName(this.context, arrival, wish, options)
    } catch (error) {
      this.report(describeUnnamed(this.machine, error))
      return { kind: 'unnamed' }
    }
  }

  /** Records the agent of a call. Nothing for a call that has no name. */
  async start(callId: string, started: Started = {}): Promise<AgentRecord | undefined> {
    const { agentId, parentId } = started
    if (agentId)
      await this.amendCalls(({ id }) => (id === callId ? ({ agentId, parentId } as Partial<HostCall>) : undefined))
    const call = (await this.listCalls()).find(({ id }) => id === callId)
    if (!call) return undefined
    const agents = await this.listAgents()
    const known = agents.find(({ id }) => id === toAgentId(call) || id === call.id)
    const agent: AgentRecord = {
      state: 'running',
      startedAt: Date.now(),
      ...describeNaming(call.name, call.nickname),
      ...known,
      id: toAgentId(call),
      role: started.role ?? known?.role ?? call.role ?? '',
      task: started.task ?? known?.task ?? call.task ?? '',
      parentId: parentId ?? (call.parentId === this.facts.id ? undefined : call.parentId),
      transcript: started.transcript ?? known?.transcript,
    }
    const rekey = (other: AgentRecord): AgentRecord => (other.id === call.id ? { ...other, id: agent.id } : other)
    await this.store.changeAgents(this.facts, (all) => {
      const rekeyed = all.map(rekey)
      // Another hook may have ended it since it was read.
      const { state, endedAt } = rekeyed.find(({ id }) => id === agent.id) ?? agent
      return putAgent(rekeyed, { ...agent, state, endedAt })
    })
    if (known) return agent
    const namesake = !call.nickname && agents.find((other) => wasNamedByUs(other) && isSameName(other.name, call.name))
    if (namesake)
      this.report(`A new agent came named ${quote(call.name)}, the nickname of ${namesake.id}. Address the two by id.`)
    await this.options.listen?.('started', agent, this.facts)
    return agent
  }

  /** Frees the names of calls that started no agent, and gives those calls. */
  async cancel(hasFailed: (call: HostCall) => boolean): Promise<HostCall[]> {
    const calls = await this.store.changeCalls(takeCalls(hasFailed))
    const isCancelled = ({ id }: AgentRecord): boolean => calls.some((call) => toAgentId(call) === id)
    if (calls.length > 0 && (await this.listAgents()).some(isCancelled)) {
      await this.store.changeAgents(this.facts, (agents) => agents.filter((agent) => !isCancelled(agent)))
    }
    for (const { nickname, name } of calls) if (nickname) await this.namer.holdings.release(name, this.holder, false)
    return calls
  }

  /** Ends the agents for which `choose` has a state. They keep their names, as they may be resumed; a pin comes free. */
  async finish(choose: StateChooser, now = Date.now()): Promise<void> {
    const ended = (await this.listAgents()).flatMap((agent) => {
      const state = choose(agent) ?? agent.state
      return state === agent.state || state === 'running' ? [] : withState(agent, state, now)
    })
    if (ended.length === 0) return
    // Another hook may have cancelled one since it was read, or given it its own id.
    await this.store.changeAgents(this.facts, (agents) =>
      ended.filter((agent) => agents.some(({ id }) => id === agent.id)).reduce(putAgent, agents),
    )
    const hasEnded = (call: HostCall): boolean => ended.some(({ id }) => id === toAgentId(call))
    const calls = await this.amendCalls((call) =>
      hasEnded(call) ? ({ hasEnded: true } as Partial<HostCall>) : undefined,
    )
    for (const { name } of calls.filter(({ nickname }) => nickname?.isPin)) {
      await this.namer.holdings.release(name, this.holder, true)
      // An agent that started before an upgrade has its pin in the list of claimed titles.
      await dropClaim(this.machine, this.facts, name).catch(() => {})
    }
    for (const agent of ended) await this.options.listen?.('ended', agent, this.facts)
  }

  finishAgent(agentId: string, state: AgentState): Promise<void> {
    return this.finish(({ id }) => (id === agentId ? state : undefined))
  }

  /**
   * An agent runs again. If its name has gone to another meanwhile, it gets a suffix. `seen` is how the host shows it,
   * by which one whose record has expired is known again. Nothing for an agent that never had a name.
   */
  async resume(agentId: string, seen?: Pick<Dispatch, 'role' | 'description'>): Promise<AgentRecord | undefined> {
    const [agents, calls] = await Promise.all([this.listAgents(), this.listCalls()])
    const call = calls.find((other) => toAgentId(other) === agentId)
    const known = agents.find(({ id }) => id === agentId) ?? (await recallAgent(this.context, agentId, call, seen))
    if (!known || (isRunning(known) && call)) return known
    const held = agents.filter((other) => other.id !== agentId && wasNamedByUs(other)).map(({ name }) => name)
    const applicant = { holder: this.holder, held, neighbours: [] }
    const nickname = wasNamedByUs(known) ? await this.namer.reclaim(known.name, known.category, applicant) : undefined
    const name = nickname?.handle ?? known.name
    const agent = {
      ...withState(known, 'running', Date.now()),
      name,
      ...(name !== known.name && { formerName: known.name }),
    }
    if (name !== known.name)
      this.report(`The resumed agent ${known.name} is now ${name}, as another agent has its name.`)
    const entry = {
      ...call,
      id: call?.id ?? agentId,
      agentId,
      sessionId: this.facts.id,
      name,
      nickname,
      hasEnded: false,
    } as HostCall
    await this.store.changeCalls((before) => {
      const others = before.entries.filter(({ id }) => id !== entry.id)
      return { content: addCall({ ...before, entries: others }, entry), result: null }
    })
    await this.store.changeAgents(this.facts, (all) => putAgent(all, agent))
    await this.options.listen?.('resumed', agent, this.facts)
    return agent
  }

  /** The session is over: its agents are too, and its names come free. `choose` may know how one really ended. */
  async close(choose: StateChooser = stopIfRunning): Promise<void> {
    const ids = new Set((await this.listAgents()).map(({ id }) => id))
    await this.cancel((call) => !call.agentId && !call.hasEnded && !ids.has(call.id))
    // Another process may run the same session, and its agents are not ours to end.
    const own = new Set((await this.listCalls()).map(toAgentId))
    await this.finish((agent) => (own.has(agent.id) ? choose(agent) : undefined))
    await this.store.changeAgents({ ...this.facts, endedAt: Date.now() }, (agents) => agents)
    if (own.size > 0) await this.namer.holdings.releaseAll(this.holder)
    await this.store.flush()
    // What cannot be removed now expires.
    if (ids.size === 0) await forgetIfEmpty(this.machine, this.facts, !this.isHeadless).catch(() => {})
  }

  /** What an agent is told of itself. It is asked for a tag only in a host where we cannot add one. */
  async introduce(nickname: Identity, tagging: 'we tag' | 'it tags'): Promise<string> {
    const asksForTag = tagging === 'it tags' ? (await this.namer.settings()).reportTags : 'never'
    return writeIdentity(nickname, { withBio: isSwitchedOn(this.machine.env.NAMED_SUBAGENTS_HOOK_BIO), asksForTag })
  }

  /** A report as its parent gets it: under its agent's name, unless a program may be meant to read it. */
  async tag(agent: AgentRecord | undefined, report: string): Promise<string> {
    const { reportTags } = await this.namer.settings()
    const isTagged = reportTags === 'always' || (reportTags === 'auto' && !hasFixedForm(report))
    return isTagged && wasNamedByUs(agent) ? tagReport(agent.name, report) : report
  }

  protected get holder(): NameHolder {
    const { host, id, process } = this.facts
    return { scope: `${host}-${this.store.scope}`, session: `${host}-${id}`, process }
  }

  private get context(): NamingContext<HostCall> {
    return { machine: this.machine, namer: this.namer, store: this.store, session: this.facts, holder: this.holder }
  }

  private async moveAgentsFrom(earlier: SessionFacts): Promise<void> {
    const { store, facts } = this
    await this.amendCalls(({ sessionId }) =>
      sessionId === earlier.id ? ({ sessionId: facts.id } as Partial<HostCall>) : undefined,
    )
    const running = (await store.readAgents(earlier)).filter(isRunning)
    if (running.length > 0) await store.changeAgents(facts, (agents) => running.reduce(putAgent, agents))
    await store.changeAgents({ ...earlier, endedAt: Date.now() }, (agents) =>
      agents.filter((agent) => !isRunning(agent)),
    )
  }
}

export function describeUnnamed(machine: Machine, error: unknown): string {
  return `Agents may run unnamed (${withoutPendingName(error)}). \`${machine.command ?? 'named-subagents'} doctor\` may say more.`
}
