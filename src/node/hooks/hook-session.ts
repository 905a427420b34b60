import fs from 'node:fs'
import { dirname, join } from 'node:path'
import type { Wait } from '../../core/activity/activity.js'
import { describeUnrecordedActivity, type Observation, recordActivity, recordWait } from '../../core/activity/record.js'
import type { TranscriptReader } from '../../core/activity/transcript.js'
import type { Eventually } from '../../core/base/disk.js'
import type { Machine } from '../../core/base/machine.js'
import { formatNotice } from '../../core/base/text.js'
import { type AgentEvent, describeUnnamed, Lifecycle, type StateChooser } from '../../core/lifecycle/lifecycle.js'
import { Namer, type NamerOptions, type Wish } from '../../core/lifecycle/namer.js'
import type { Arrival, Naming, ReserveOptions } from '../../core/lifecycle/reservations.js'
import type { Call } from '../../core/lifecycle/store.js'
import { tidyUp } from '../../core/lifecycle/tidy.js'
import type { World } from '../../core/sessions/profile.js'
import type { AgentRecord, SessionFacts } from '../../core/sessions/record.js'
import { nodeDisk } from '../disk.js'
import { keepWarning, observeFromTranscript, takeWarnings } from './activity.js'
import { FileStore } from './file-store.js'
import { GIVEN_PREFIX, GivenNames } from './given-names.js'
import { claimNotice } from './notices.js'
import { findWritableState, openSpareFolder } from './spare-state.js'

/** The part of a hook's answer that most hosts share. */
export interface HookOutput {
  systemMessage?: string
  hookSpecificOutput?: Record<string, unknown>
}

export interface HookSessionOptions extends Pick<NamerOptions, 'listInstalled'> {
  world: World
  facts: SessionFacts
  /** Events with the same scope share their calls, and are told of each fault once. */
  scope: string
  /** Without it, only the time that agents work is recorded. */
  transcripts?: TranscriptReader
}

/** As long as a session's record lasts, since a resumed session still has its agents. */
const LIFE_MS = 30 * 24 * 60 * 60 * 1000

/** The lifecycle as one short-lived hook process has it: on disk, with faults to be told in the hook's answer. */
export class HookSession<HostCall extends Call> extends Lifecycle<HostCall> {
  declare readonly machine: World
  private readonly folder: string
  private readonly faults: Set<string>
  private readonly given: GivenNames
  /** Where the state cannot be written, every other fault follows from that. */
  private readonly stateFault: string | undefined

  constructor({ world: given, facts, scope, listInstalled, transcripts }: HookSessionOptions) {
    const { world, fault } = findWritableState(given)
    const faults = new Set<string>()
    const report = (found: string): void => void faults.add(found)
    const folder = locateHookFolder(world, facts.host, scope)
    const store = new FileStore<HostCall>(world, scope, folder, report)
    const listen = (event: AgentEvent, agent: AgentRecord): unknown =>
      event !== 'started' &&
      this.noteActivity(agent, () => observeFromTranscript(transcripts, event, agent, this.facts))
    super({ machine: world, namer: new Namer(world, { report, listInstalled }), store, session: facts, report, listen })
    this.folder = folder
    this.faults = faults
    this.given = new GivenNames(`${facts.host}-${toFileName(scope)}`)
    this.stateFault = fault
  }

  get isStateWritable(): boolean {
    return this.stateFault === undefined
  }

  override async reserve(
    arrival: Arrival<HostCall>,
    wish: Wish,
    options?: ReserveOptions<HostCall>,
  ): Promise<Naming<HostCall>> {
    if ((await this.listCalls()).length === 0) await this.recoverNames()
    const naming = await super.reserve(arrival, wish, options)
    if (naming.kind === 'drawn' && !naming.nickname.isPin) this.given.add(naming.call.name)
    return naming
  }

  override async close(choose?: StateChooser): Promise<void> {
    await super.close(choose)
    this.given.clear()
  }

  /** For a host that tells of a session's start. */
  async begin(): Promise<undefined> {
    await this.open()
    await this.record()
    await this.tidy()
  }

  async tidy(): Promise<void> {
    const spare = openSpareFolder()
    removeUnused(dirname(this.folder), (name) => join(dirname(this.folder), name) !== this.folder)
    if (spare) removeUnused(spare, (name) => name.startsWith(GIVEN_PREFIX))
    // Not every host tells its hooks that a session has ended.
    await this.namer.holdings.sweep((await this.namer.holdings.look()).claimed)
    await tidyUp(this.machine)
  }

  /** `observe` is not called where the config has switched activity off. Never rejects. */
  noteActivity(agent: AgentRecord, observe: () => Eventually<Observation>): Promise<void> {
    return this.ifRecording(async () => {
      const warnings = await recordActivity(this.machine, this.facts, agent, [await observe()])
      for (const warning of warnings) keepWarning(this.folder, warning)
    })
  }

  /** For a question of the session's own, `agentId` is MAIN. Never rejects. */
  noteWait(agentId: string, wait: Wait | null): Promise<void> {
    return this.ifRecording(() => recordWait(this.machine, this.facts, agentId, wait))
  }

  /** For a hook whose answer the person does not see. A later one's `reportWarnings` takes them up. */
  async postponeFaults(): Promise<undefined> {
    if (this.isStateWritable) for (const fault of this.takeFaults()) keepWarning(this.folder, fault)
  }

  /** For a hook whose answer the person sees. */
  async reportWarnings(): Promise<undefined> {
    for (const warning of takeWarnings(this.folder)) this.report(warning)
  }

  /** Runs an event's handler. What it throws becomes a fault. */
  attempt<Output>(handle: () => Promise<Output | undefined>): Promise<Output | undefined> {
    return handle().catch((error) => void this.report(describeUnnamed(this.machine, error)))
  }

  takeFaults(): string[] {
    const faults = this.stateFault ? [this.stateFault] : [...this.faults]
    this.faults.clear()
    return faults
  }

  /** The faults that no hook has told of. From now on they count as told. */
  takeUntoldFaults(): string[] {
    return this.takeFaults().filter((fault) => claimNotice(this.folder, fault))
  }

  /** Runs an event's handler, and adds the faults that the user has not been told of. Never rejects. */
  async answer(handle: () => Promise<HookOutput | undefined>, isShown = true): Promise<HookOutput | undefined> {
    const output = await this.attempt(handle)
    if (isShown) await this.attempt(() => this.reportWarnings())
    // A notice that the user may never see does not count as told.
    const notices = isShown ? this.takeUntoldFaults() : this.takeFaults()
    if (notices.length === 0) return output
    return { ...output, systemMessage: [output?.systemMessage ?? [], notices.map(formatNotice)].flat().join('\n') }
  }

  private async ifRecording(record: () => Promise<void>): Promise<void> {
    try {
      if ((await this.namer.settings()).activity) await record()
    } catch (error) {
      this.report(describeUnrecordedActivity(error))
    }
  }

  private async recoverNames(): Promise<void> {
    // A sibling enters its call before it lists the name. Looked at in the other order, its first draw could fall between.
    const names = this.given.list()
    if (names.length === 0 || fs.existsSync(join(this.folder, 'roster.json'))) return
    await Promise.all(names.map((name) => this.namer.adopt(name, this.holder)))
    this.report(
      `The state in ${this.machine.paths.state} was deleted in mid-session. Names stay distinct, but \`ls\` and \`who\` have lost the earlier agents.`,
    )
  }
}

/** A folder of a host's in the hooks' state. */
export function locateHookFolder({ paths }: Machine, host: string, key: string): string {
  return join(paths.queue, host, toFileName(key))
}

function toFileName(key: string): string {
  return key.replace(/[^\w-]/g, '_').slice(0, 128)
}

function removeUnused(folder: string, mayGo: (name: string) => boolean): void {
  for (const path of nodeDisk
    .list(folder)
    .filter(mayGo)
    .map((name) => join(folder, name))) {
    if (Date.now() - (nodeDisk.modifiedAt(path) ?? Date.now()) > LIFE_MS)
      fs.rmSync(path, { recursive: true, force: true })
  }
}
