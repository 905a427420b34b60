import type { Ending } from '../activity/work.js'
import { isSwitchedOn } from '../base/environment.js'
import { withoutUndefined } from '../base/json.js'
import { countsAsAlive, isSameProcess, type Machine, nameProcess } from '../base/machine.js'
import { spellCommand } from '../base/remedy.js'
import { quote, toShortLine } from '../base/text.js'
import { withoutPendingName } from '../base/update.js'
import type { NameHolder } from '../ledger/claims.js'
import { type Dispatch, type Inspection, writeIdentity } from '../names/dispatch.js'
import { hasFixedForm, tagReport } from '../names/reports.js'
import { isSameName, toNameKey } from '../names/spelling.js'
import { deleteIgnored } from '../patches/keep.js'
import { forgetIfEmpty } from '../sessions/expiry.js'
import { describeMove, handOver } from '../sessions/fold.js'
import { Journal } from '../sessions/journal.js'
import { judgeLog } from '../sessions/listing.js'
import { listMarkedLogs, nameFolder, toFolder } from '../sessions/places.js'
import type { World } from '../sessions/profile.js'
import {
  type AgentFacts,
  type AgentName,
  type AgentRecord,
  isRunning,
  type SessionFacts,
  wasNamedByUs,
} from '../sessions/record.js'
import type { TranscriptReader } from '../sessions/transcript.js'
import type { Namer, Wish } from './namer.js'
import { recallAgent } from './recall.js'
import { Recorder } from './recorder.js'
import {
  type Arrival,
  inspectCall,
  type Naming,
  type NamingContext,
  type ReserveOptions,
  reserveName,
} from './reservations.js'
import { Scribe } from './scribe.js'

/** How a running agent has ended, or nothing to leave it running. */
export type EndChooser<Fields = object> = (agent: AgentRecord<Fields>) => Ending | undefined

export interface LifecycleOptions {
  machine: World
  namer: Namer
  session: SessionFacts
  /** Who holds the names: a session, or a host process whose agents outlive their session. */
  scope: string
  /** The host's process runs one session at a time, so to open one is to leave the last. */
  isOneAtATime?: boolean
  /** For a plugin: runs a write later, out of the host's way. Command hooks leave it out, and call `flush`. */
  defer?(write: () => void): void
  /** For a host that does not tell of each edit. An agent's transcript is then read when it ends. */
  transcripts?: TranscriptReader
  /** Gets each fault's cause and remedy. */
  report(fault: string): void
  /** For a plugin: gets each warning that agents have changed one file. */
  warn?(warning: string): void
}

export const STOPPED: Ending = { state: 'stopped' }

/**
 * The life of a session's agents, the same in every host: a call reserves a name, and then either starts an agent or
 * is cancelled; an agent finishes, and may be resumed. A host only pairs its events and writes the name into its calls.
 * Each step adds events to the journal, and what it gives is their fold. `Fields` is what the host keeps with a call.
 */
export class Lifecycle<Fields = object> {
  /** Nobody looks for such a run by its title, so with nothing to tell it leaves no record. */
  isHeadless = false
  readonly machine: World
  readonly namer: Namer
  readonly journal: Journal
  readonly recorder: Recorder
  readonly scribe: Scribe
  readonly report: (fault: string) => void

  constructor(private readonly options: LifecycleOptions) {
    const { machine, namer, report, session } = options
    const defer = options.defer && ((): void => this.scribe.flushSoon())
    this.machine = machine
    this.namer = namer
    this.report = report
    this.journal = new Journal(machine, session, { defer, report })
    this.recorder = new Recorder(machine, this.journal, defer)
    this.scribe = new Scribe({ ...options, journal: this.journal, recorder: this.recorder })
  }

  get facts(): SessionFacts {
    return this.journal.facts
  }

  /**
   * Reads a session's logs: before anything else, and when the process moves to another session. Agents that still run
   * move with it, and those that an earlier process left running died with that.
   */
  async open(facts = this.facts): Promise<void> {
    const { journal, machine, options } = this
    // The markers come first: a sibling that hands the agents over removes the marker last. A plugin remembers.
    const marked = options.isOneAtATime && journal.isShared ? await listMarkedLogs(machine).catch(() => []) : []
    const isOfThisProcess = (other: string): boolean =>
      other.startsWith(`${facts.host}-`) && other.endsWith(`/${nameProcess(facts.process)}`)
    await journal.read(facts.process ? marked.filter(isOfThisProcess).map(toFolder) : [], facts)

    // Nothing is awaited between the switch and the hand-over: an event that came then would find no agent.
    journal.facts = facts
    const { log } = journal
    const open = [...journal.state.sessions.values()]
      .flatMap(({ logs }) => logs)
      .filter(({ name, closedAt }) => closedAt === undefined && name !== log)
    const left = open.filter((other) => options.isOneAtATime && isSameProcess(other.facts.process, facts.process))
    for (const { name } of left) {
      journal.open(name)
      journal.addEvents(handOver(journal.state, name, log, journal.tick()))
    }

    for (const other of open.filter((other) => !left.includes(other))) {
      if (!countsAsAlive(await judgeLog(other, machine.probe), other.updatedAt))
        journal.addEvents([{ type: 'closed', log: other.name, at: other.updatedAt }], false)
    }
  }

  /** Records the session as live, before it has any agent, and whatever is new of its facts. */
  record(facts: Partial<SessionFacts> = {}): void {
    this.journal.facts = { ...this.facts, ...facts }
    this.journal.open()
  }

  recordTitle(title: string | undefined): void {
    if (title !== this.journal.session?.title) this.journal.add({ type: 'titled', title })
  }

  /** The session's agents, oldest first. A command hook has only those that run or have lately ended. */
  listAgents(): AgentRecord<Fields>[] {
    return this.journal.session?.agents ?? []
  }

  /** As `listAgents`, with the calls that have not started one yet. */
  listCalls(): AgentRecord<Fields>[] {
    return this.journal.state.calls.filter(({ log }) => toFolder(log) === nameFolder(this.facts))
  }

  findAgent(agentId: string): AgentRecord<Fields> | undefined {
    return this.listAgents().findLast(({ id }) => id === agentId)
  }

  inspect(dispatch: Dispatch): Promise<Inspection> {
    return inspectCall(this.context, dispatch)
  }

  /** Enters a call and gives it a name, or leaves it unnamed after a fault. Never rejects. */
  async reserve(arrival: Arrival<Fields>, wish: Wish, options: ReserveOptions<Fields> = {}): Promise<Naming<Fields>> {
    try {
      const naming = await reserveName(this.context, arrival, wish, options)
      if (naming.kind !== 'unnamed' && arrival.hasStarted) this.welcome(naming.call)
      return naming
    } catch (error) {
      this.report(describeUnnamed(this.machine, error))
      return { kind: 'unnamed' }
    }
  }

  /** Adds what the host has learnt of a call or its agent. What is left out stays as it was. */
  describe(call: AgentRecord<Fields>, facts: Partial<AgentFacts<Fields>>): void {
    const { hostFields = {}, ...rest } = {
      ...facts,
      role: toShortLine(facts.role),
      task: facts.task && toShortLine(facts.task),
    }
    const keepNew = (given: object, known: object): object =>
      Object.fromEntries(
        Object.entries(withoutUndefined(given)).filter(([field, value]) => value !== known[field as keyof object]),
      )
    const [news, hostNews] = [keepNew(rest, call), keepNew(hostFields, call.hostFields)]
    if (Object.keys({ ...news, ...hostNews }).length > 0)
      this.journal.add({ type: 'described', key: call.key, ...news, hostFields: hostNews })
  }

  /** Records that a call has started its agent, and gives that. It may be called again as the host learns more. */
  start(call: AgentRecord<Fields>, facts: Partial<AgentFacts<Fields>> = {}): AgentRecord<Fields> | undefined {
    const find = (): AgentRecord<Fields> | undefined => this.journal.state.calls.find(({ key }) => key === call.key)
    const before = find()
    if (!before) return undefined
    this.describe(before, facts)
    if (before.hasStarted) return find()
    this.journal.add({ type: 'started', key: call.key })
    this.welcome(find() as AgentRecord<Fields>)
    return find()
  }

  /** Frees the names of calls that started no agent. */
  async cancel(hasFailed: (call: AgentRecord<Fields>) => boolean): Promise<void> {
    const calls = this.listOwnCalls().filter(hasFailed)
    this.journal.add(...calls.map(({ key }) => ({ type: 'cancelled', key }) as const))
    for (const { name } of calls.filter(wasNamedByUs)) await this.namer.holdings.release(name, this.holder, false)
  }

  /** Ends an agent as its host has reported. It keeps its name, as it may be resumed; a pin comes free. */
  async finish(agentId: string, ending: Ending): Promise<void> {
    const agent = this.findAgent(agentId)
    if (agent) await this.end(agent, ending, false)
  }

  /** Ends the running agents that `choose` finds to have ended without a word. A report from the host outranks this. */
  async inferEnds(choose: EndChooser<Fields>): Promise<void> {
    for (const agent of this.listOwnCalls().filter((call) => call.hasStarted && isRunning(call))) {
      const ending = choose(agent)
      if (ending) await this.end(agent, ending, true)
    }
  }

  /**
   * An agent runs again. If its name has gone to another meanwhile, it gets a suffix. `seen` is how the host shows it,
   * by which one whose record has expired is known again. Nothing for an agent that never had a name.
   */
  async resume(
    agentId: string,
    seen?: Pick<Dispatch, 'role' | 'description'>,
  ): Promise<AgentRecord<Fields> | undefined> {
    const { journal } = this
    const known = await recallAgent(this.context, agentId, seen)
    if (!known || (isRunning(known) && known.log === journal.log)) return known
    const others = this.listCalls().filter((other) => other.key !== known.key && wasNamedByUs(other))
    const applicant = { holder: this.holder, heldKeys: others.map(({ name }) => toNameKey(name)), neighbours: [] }
    const sessions = [known.sessionId, ...known.earlierSessionIds].map((id) => this.nameSession(id))
    const { name, isPin } = wasNamedByUs(known) ? await this.namer.reclaim(known.name, applicant, sessions) : known
    const formerName = name === known.name ? undefined : known.name
    if (formerName) this.report(`The resumed agent ${formerName} is now ${name}, as another agent has its name.`)
    const { key, run, idleMs, endedAt = Date.now() } = known
    journal.open()
    if (toFolder(known.log) !== toFolder(journal.log))
      journal.addEvents(describeMove(key, known.log, journal.log, journal.tick()))
    journal.add({
      type: 'resumed',
      key,
      run: run + 1,
      idleMs: idleMs + Math.max(0, Date.now() - endedAt),
      name,
      formerName,
      isPin,
    })
    return this.findAgent(agentId)
  }

  /** The session is over: its agents are too, and its names come free. `choose` may know how one really ended. */
  async close(choose: EndChooser<Fields> = () => STOPPED): Promise<void> {
    const { journal } = this
    await this.cancel(({ hasStarted }) => !hasStarted)
    await this.inferEnds((agent) => choose(agent) ?? STOPPED)
    await this.scribe.settle()
    if (journal.ownLog) journal.add({ type: 'closed' })
    await this.flush()
    const hasNames = journal.state.calls.length > 0
    if (hasNames || journal.ownLog?.follows) await this.namer.holdings.releaseAll(this.holder)
    // What cannot be removed now expires.
    await deleteIgnored(this.machine, nameFolder(this.facts)).catch(() => {})
    if (!hasNames) await forgetIfEmpty(this.machine, this.facts, !this.isHeadless).catch(() => {})
  }

  /** Writes all that has been added. False where the log cannot be written. Never rejects. */
  flush(): Promise<boolean> {
    return this.scribe.flush()
  }

  /** What an agent is told of itself. It is asked for a tag only in a host where we cannot add one. */
  async introduce({ name, theme, category = '', bio = '' }: AgentName, tagging: 'we tag' | 'it tags'): Promise<string> {
    const asksForTag = tagging === 'it tags' ? (await this.namer.settings()).reportTags : 'never'
    const withBio = isSwitchedOn(this.machine.env.NAMED_SUBAGENTS_HOOK_BIO)
    return writeIdentity({ handle: name, theme: theme ?? category, bio }, { withBio, asksForTag })
  }

  /** A report as its parent gets it: under its agent's name, unless a program may be meant to read it. */
  async tag(agent: AgentName | undefined, report: string): Promise<string> {
    const { reportTags } = await this.namer.settings()
    const isTagged = reportTags === 'always' || (reportTags === 'auto' && !hasFixedForm(report))
    return isTagged && wasNamedByUs(agent) ? tagReport(agent.name, report) : report
  }

  private get holder(): NameHolder {
    const { host, id, process } = this.facts
    return { scope: `${host}-${this.options.scope}`, session: this.nameSession(id), process }
  }

  /** As a claim names it. */
  private nameSession(id: string): string {
    return `${this.facts.host}-${id}`
  }

  private get context(): NamingContext {
    const { machine, namer, journal, holder } = this
    return { machine, namer, journal, holder, commit: () => this.scribe.commit() }
  }

  /** Another process may run the same session, and its agents are not ours to end. */
  private listOwnCalls(): AgentRecord<Fields>[] {
    return this.journal.state.calls.filter(({ log }) => log === this.journal.log)
  }

  private welcome(agent: AgentRecord<Fields>): void {
    // A plugin hears of every edit from now on.
    if (!this.journal.isShared) this.recorder.noteCoverage(agent.id, true)
    const isNamesake = (other: AgentRecord): boolean => wasNamedByUs(other) && isSameName(other.name, agent.name)
    const namesake = wasNamedByUs(agent) ? undefined : this.listAgents().find(isNamesake)
    if (namesake)
      this.report(`A new agent came named ${quote(agent.name)}, the nickname of ${namesake.id}. Address the two by id.`)
  }

  private async end(agent: AgentRecord<Fields>, given: Ending, isInferred: boolean): Promise<void> {
    const { transcripts } = this.options
    const isRead = transcripts && (await this.namer.settings()).activity
    const read = isRead ? await this.recorder.readTranscript(transcripts, agent) : undefined
    // An ending that fired no hook is noticed only at some later event, and its transcript has the time.
    const seen =
      isRead && isInferred && !given.at
        ? (await transcripts.peek?.(this.recorder.describeOwner(), agent))?.ending
        : undefined
    const ending = seen && seen.at >= (agent.resumedAt ?? agent.startedAt) ? seen : given
    const failure =
      ending.state === 'failed' ? toShortLine(ending.failure ?? read?.failure ?? agent.failure) : undefined
    this.journal.add({
      type: 'ended',
      key: agent.key,
      run: agent.run,
      ending: { ...ending, failure },
      isInferred: isInferred || undefined,
    })
    this.recorder.noteCheckout(agent.id)
    if (agent.isPin) await this.namer.holdings.release(agent.name, this.holder, true)
  }
}

export function describeUnnamed(machine: Machine, error: unknown): string {
  return `Agents may run unnamed (${withoutPendingName(error)}). \`${spellCommand(machine, 'doctor')}\` may say more.`
}
