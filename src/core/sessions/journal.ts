import { FormatError } from '../base/document.js'
import { withoutUndefined } from '../base/json.js'
import { groupBy } from '../base/lists.js'
import type { Machine } from '../base/machine.js'
import { makeToken } from '../base/update.js'
import { listOwnConfigs } from '../config/permissions.js'
import { dropPassed } from './checkpoint.js'
import { ACTIVITY_TYPES, formatLine, type Happening, type LoggedEvent } from './events.js'
import { Fold, type State } from './fold.js'
import { LogReader } from './logs.js'
import { locateLog, locateMarker, markLog, nameFolder, nameLog, toFolder } from './places.js'
import type { LogRecord, SessionFacts, SessionRecord } from './record.js'

export interface JournalOptions {
  /**
   * For a plugin, which is its log's only writer: has `write` called a moment later. Without it other processes write the
   * log too, and events wait for an explicit `write`.
   */
  defer?(): void
  /** For a writer that is not the log's process: the time to put on its events, so that they are no sign of life. */
  frozenAt?: number
  report(fault: string): void
}

/** A sibling's event may be this far ahead of the clock, and ours still be dated after it. */
const CLOCK_SLACK_MS = 1000

/** Each tool call adds events that the next makes of no use. A plugin lets go of those after this many. */
const THINNING_COUNT = 2000

/** One process's view of its session: the events that it has read, those that it has added, and their fold. */
export class Journal {
  /** Tells this writer's `taken` events from a sibling's. */
  readonly writer = makeToken()
  private readonly reader: LogReader
  /** What it has added and not read back. */
  private added: LoggedEvent[] = []
  private unwritten: LoggedEvent[] = []
  private readonly stored = new WeakSet<LoggedEvent>()
  private readonly markedLogs = new Set<string>()
  private fold: Fold | undefined
  /** Since `thinOut`. */
  private addedCount = 0
  private lastFolded: State | undefined
  private lastAt = 0
  private announced = ''

  constructor(
    private readonly machine: Machine,
    public facts: SessionFacts,
    private readonly options: JournalOptions,
  ) {
    // A folder that cannot be read at all cannot be written either, and the write tells of that.
    const report = (error: unknown): void => void (error instanceof FormatError && options.report(error.message))
    this.reader = new LogReader(machine, { extent: this.isShared ? 'recent' : 'whole', report })
  }

  get isShared(): boolean {
    return !this.options.defer
  }

  get log(): string {
    return nameLog(this.facts)
  }

  get state(): State {
    this.fold ??= new Fold([...this.reader.listEvents(), ...this.added])
    this.lastFolded = this.fold.state
    return this.lastFolded
  }

  /** The state as of the last fold, for a hot path that needs only what never changes. */
  get staleState(): State {
    return this.lastFolded ?? this.state
  }

  get session(): SessionRecord | undefined {
    return this.state.sessions.get(nameFolder(this.facts))
  }

  get ownLog(): LogRecord | undefined {
    return this.session?.logs.find(({ name }) => name === this.log)
  }

  listOmittedNames(): string[] {
    return this.reader.listOmittedNames()
  }

  listUnwritten(): readonly LoggedEvent[] {
    return this.unwritten
  }

  /** Reads what is new in the logs of its session, or of the one that it is about to move to, and in other folders. */
  async read(others: readonly string[] = [], facts = this.facts): Promise<void> {
    const ownLog = nameLog(facts)
    if (this.options.frozenAt === undefined) this.reader.options.ownLog = ownLog
    await this.reader.read([nameFolder(facts), ...others])
    const latest = this.reader.listEvents().findLast(({ log }) => log === ownLog)?.at ?? 0
    if (latest < Date.now() + CLOCK_SLACK_MS) this.lastAt = Math.max(this.lastAt, latest)
    this.fold = undefined
  }

  /** Brings in the agents that ended long ago. */
  async readWhole(): Promise<void> {
    await this.reader.readWhole()
    this.fold = undefined
  }

  /** After a write: takes its own events in the order that the file has them, among its siblings'. */
  async readBack(): Promise<void> {
    if (!this.isShared) return
    await this.read()
    const isStored = (event: LoggedEvent): boolean => event.log === this.log && this.stored.has(event)
    this.added = this.added.filter((event) => !isStored(event))
    this.fold = undefined
  }

  /** Later than every event that it has seen in its log. */
  tick(): number {
    this.lastAt = this.options.frozenAt ?? Math.max(Date.now(), this.lastAt + 1)
    return this.lastAt
  }

  /** Opens its log, or opens it again after it was closed. */
  open(follows?: string): void {
    const facts = { ...this.facts, configs: listOwnConfigs(this.machine.paths, this.facts.project) }
    const { facts: known, closedAt } = this.ownLog ?? {}
    const isChanged = JSON.stringify({ ...known, ...withoutUndefined(facts) }) !== JSON.stringify(known)
    if (isChanged || follows || closedAt !== undefined)
      this.addEvents([{ type: 'opened', facts, follows, log: this.log, at: this.tick() }])
    this.announced = this.log
  }

  /** Adds to its own log. A late event does not open that again. */
  add(...happenings: Happening[]): void {
    const isOwnProcess = this.options.frozenAt === undefined
    if (happenings.length > 0 && isOwnProcess && this.announced !== this.log && this.ownLog?.closedAt === undefined)
      this.open()
    this.addEvents(happenings.map((happening) => ({ ...happening, log: this.log, at: this.tick() })))
  }

  /** `isKept` is false for what anyone can work out again. */
  addEvents(events: readonly LoggedEvent[], isKept = true): void {
    if (events.length === 0) return
    this.added.push(...events)
    this.fold?.add(events)
    this.addedCount += events.length
    if (this.addedCount > THINNING_COUNT) this.thinOut()
    if (!isKept) return
    this.unwritten.push(...events)
    this.options.defer?.()
  }

  /** Appends what has been added, in one piece for each log. What fails stays for the next try. */
  async write(isRecording: boolean): Promise<void> {
    if (!isRecording && this.unwritten.length > 0) this.add({ type: 'muted' })
    const events = dropPassed(this.unwritten)
    this.unwritten = []
    const batches = [...groupBy(events, ({ log }) => log)]
    for (const [index, [log, batch]] of batches.entries()) {
      try {
        await this.append(log, isRecording ? batch : withoutActivity(batch))
      } catch (error) {
        this.unwritten.unshift(...batches.slice(index).flatMap(([, rest]) => rest))
        throw error
      }
    }
  }

  private thinOut(): void {
    this.added = dropPassed(this.added)
    this.addedCount = 0
    this.fold = undefined
  }

  /** The marker is made after the events, so that whoever drops it and reads again finds one or the other. */
  private async append(log: string, events: readonly LoggedEvent[]): Promise<void> {
    const { machine } = this
    if (events.length === 0) return
    const record = this.state.sessions.get(toFolder(log))?.logs.find(({ name }) => name === log)
    const isDeleted =
      this.markedLogs.has(log) && !(await machine.disk.modifiedAt(`${machine.paths.sessions}/${toFolder(log)}`))
    if (isDeleted) this.options.report(describeDeletedState(machine))
    const again = isDeleted && record ? [{ type: 'opened', facts: record.facts, at: record.openedAt } as const] : []
    await machine.disk.append(locateLog(machine, log), formatLine([...again, ...events]))
    for (const event of events) this.stored.add(event)
    if (record?.closedAt === undefined) {
      await markLog(machine, log)
      if (!this.isShared) this.markedLogs.add(log)
    } else {
      await machine.disk.remove(locateMarker(machine, log))
      this.markedLogs.delete(log)
    }
  }
}

/** The events that may be stored while recording is off. A host's reason for a failure counts as activity. */
function withoutActivity(events: readonly LoggedEvent[]): LoggedEvent[] {
  return events
    .filter(({ type }) => !ACTIVITY_TYPES.includes(type))
    .map((event) => (event.type === 'ended' ? { ...event, ending: { ...event.ending, failure: undefined } } : event))
}

export function describeDeletedState({ paths }: Machine): string {
  return `${paths.state} has no record of this session's earlier agents, as when it is deleted. \`ls\` and \`who\` may miss them, and their names may come again.`
}
