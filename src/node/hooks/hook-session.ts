import { join } from 'node:path'
import { formatNotice } from '../../core/base/text.js'
import {
  type AgentsChanger,
  changeStates,
  describeUnnamed,
  Recorder,
  type StateChooser,
} from '../../core/lifecycle/agents.js'
import { Namer, type Wish } from '../../core/lifecycle/namer.js'
import { tidyUp } from '../../core/lifecycle/tidy.js'
import { type Dispatch, type Inspection, inspectDispatch, type Nickname } from '../../core/names/dispatch.js'
import { toNameKey } from '../../core/names/spelling.js'
import type { World } from '../../core/sessions/profile.js'
import type { AgentRecord, SessionFacts } from '../../core/sessions/record.js'
import { claimNotice } from './notices.js'
import { type Entry, Roster } from './roster.js'

/** The part of a hook's answer that Codex and Gemini CLI share. */
export interface HookOutput {
  systemMessage?: string
  hookSpecificOutput?: Record<string, unknown>
}

export interface HookSessionOptions<Kept> {
  machine: World
  facts: SessionFacts
  /** Events with the same key share a roster, and are told of each fault once. */
  rosterKey: string
  textFields: readonly (keyof Kept & string)[]
}

/** Each failed attempt rules one name out, so this many fail only in a fan-out of about that size without a ledger. */
const MAX_DRAWS = 50

/** A session as one short-lived hook process sees it. */
export class HookSession<Kept extends Entry> {
  readonly machine: World
  readonly namer: Namer
  readonly roster: Roster<Kept>
  readonly facts: SessionFacts
  private readonly recorder: Recorder
  private readonly faults = new Set<string>()

  constructor({ machine, facts, rosterKey, textFields }: HookSessionOptions<Kept>) {
    this.machine = machine
    const report = (fault: string): void => this.report(fault)
    this.facts = facts
    this.namer = new Namer(machine, report)
    this.recorder = new Recorder(machine, report)
    this.roster = new Roster(this.locateFolder(rosterKey), textFields)
  }

  /** A folder of this host's in the hooks' state. */
  locateFolder(key: string): string {
    return join(this.machine.paths.queue, this.facts.host, key.replace(/[^\w-]/g, '_').slice(0, 128))
  }

  report(fault: string): void {
    this.faults.add(fault)
  }

  /** Runs an event's handler. What it throws becomes a fault. */
  attempt(handle: () => Promise<HookOutput | undefined>): Promise<HookOutput | undefined> {
    return handle().catch((error) => void this.report(describeUnnamed(error)))
  }

  takeFaults(): string[] {
    const faults = [...this.faults]
    this.faults.clear()
    return faults
  }

  /** The faults that no hook has told of. From now on they count as told. */
  takeUntoldFaults(): string[] {
    return this.takeFaults().filter((fault) => claimNotice(this.roster.folder, fault))
  }

  /** Runs an event's handler, and adds the faults that the user has not been told of. Never rejects. */
  async answer(handle: () => Promise<HookOutput | undefined>, isShown = true): Promise<HookOutput | undefined> {
    const output = await this.attempt(handle)
    // A notice that the user may never see does not count as told.
    const notices = isShown ? this.takeUntoldFaults() : this.takeFaults()
    if (notices.length === 0) return output
    return { ...output, systemMessage: [output?.systemMessage ?? [], notices.map(formatNotice)].flat().join('\n') }
  }

  async begin(): Promise<undefined> {
    await this.recorder.begin(this.facts)
    this.roster.pruneOthers()
    await tidyUp(this.machine)
  }

  read(): Promise<AgentRecord[]> {
    return this.recorder.read(this.facts)
  }

  /** Keeps every name that the session has given from being drawn. */
  async holdNames(): Promise<{ members: Kept[]; agents: AgentRecord[] }> {
    const [members, agents] = await Promise.all([this.roster.read(), this.read()])
    for (const { name } of [...members, ...agents]) this.namer.hold(name)
    return { members, agents }
  }

  /** Holds every name that the session has given, and tells whether this dispatch has one. */
  async inspect(dispatch: Dispatch): Promise<{ inspection: Inspection; drawn: string[] }> {
    const { members, agents } = await this.holdNames()
    const drawn = [...members.filter(({ nickname }) => nickname), ...agents.filter(({ category }) => category)]
    const names = drawn.map(({ name }) => name)
    return { inspection: inspectDispatch(dispatch, (handle) => names.includes(handle)), drawn: names }
  }

  /**
   * Draws a name and enters the dispatch under it. The name is checked again as it is entered, because a draw that
   * the ledger could not record may be a sibling's too. Where our hooks are installed twice, the first entry stands.
   */
  async reserve(
    wish: Wish,
    describe: (nickname: Nickname) => Kept,
    clashes: (entry: Kept, other: Kept) => boolean = () => false,
  ): Promise<Kept> {
    for (let draws = 0; draws < MAX_DRAWS; draws++) {
      const nickname = await this.namer.draw(wish, this.facts)
      const entry = describe(nickname)
      const isRival = (other: Kept): boolean => toNameKey(other.name) === toNameKey(entry.name) || clashes(entry, other)
      const entered = await this.enter(entry, isRival).catch(async (error) => {
        await this.namer.giveBack(nickname, this.facts)
        throw error
      })
      if (entered && entered.name !== entry.name) await this.namer.giveBack(nickname, this.facts)
      if (entered) return entered
    }
    throw new Error(`${MAX_DRAWS} names in a row were taken already`)
  }

  /** Gives the entry that stands for the dispatch, or nothing when a rival is in its way. */
  enter(entry: Kept, isRival: (other: Kept) => boolean = () => false): Promise<Kept | undefined> {
    return this.roster.change((entries) => {
      const earlier = entries.find(({ id }) => id === entry.id)
      return earlier || entries.some(isRival) ? { result: earlier } : { entries: [...entries, entry], result: entry }
    })
  }

  /** Frees the names of dispatches that started no agent, and gives their entries. */
  async release(hasFailed: (entry: Kept) => boolean): Promise<Kept[]> {
    const failed = await this.roster.take(hasFailed)
    for (const { nickname } of failed) if (nickname) await this.namer.giveBack(nickname, this.facts)
    return failed
  }

  async record(change?: AgentsChanger): Promise<void> {
    await this.recorder.write(this.facts, change)
  }

  /** Changes agents' states, and lets go of the pins of those that are done. */
  async settle(choose: StateChooser): Promise<void> {
    const agents = await this.recorder.write(this.facts, changeStates(choose))
    const done = new Set(agents.filter(({ state }) => state !== 'running').map(({ name }) => name))
    for (const { nickname } of await this.roster.read()) {
      if (nickname && done.has(nickname.handle)) await this.namer.finish(nickname, this.facts)
    }
  }
}
