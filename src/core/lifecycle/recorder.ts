import { type Checkout, Checkouts, resolvePath } from '../activity/checkout.js'
import { type Change, type Edit, SUM_OF_EDITS } from '../activity/edits.js'
import { MAIN, markLowerBound, type Progress, type Wait, type Work } from '../activity/work.js'
import { withoutUndefined } from '../base/json.js'
import { groupBy } from '../base/lists.js'
import type { Machine } from '../base/machine.js'
import { isInsideFolder } from '../base/paths.js'
import { toShortLine } from '../base/text.js'
import type { Settings } from '../config/settings.js'
import { keepPatches } from '../patches/keep.js'
import type { Journal } from '../sessions/journal.js'
import { nameFolder } from '../sessions/places.js'
import type { AgentRecord, Worker } from '../sessions/record.js'
import type { Transcript, TranscriptOwner, TranscriptReader } from '../sessions/transcript.js'

/** What waits for a look at the disk. */
interface Errand {
  changes: Change[]
  isFolderDue?: boolean
  /** What to add once its changes are on record. */
  coverage?: { type: 'covered'; readTo?: number } | { type: 'missed' }
}

/**
 * Records what agents do. Each method takes an agent's id, or MAIN, and passes over an agent that we do not know. None
 * of those called `note` waits for anything.
 */
export class Recorder {
  private errands = new Map<string, Errand>()

  constructor(
    private readonly machine: Machine,
    private readonly journal: Journal,
    private readonly defer?: () => void,
  ) {}

  /** Totals so far. What is left out stays as it was. */
  noteWork(id: string, { model, tokens, costUsd, folder }: Work): void {
    const key = this.findKey(id)
    const work = withoutUndefined({ model: toShortLine(model), tokens, costUsd, folder: folder || undefined })
    if (!key || Object.keys(work).length === 0) return
    this.journal.add({ type: 'worked', key, ...work })
    if (folder) this.noteCheckout(id)
  }

  /** All that is known of this moment. It takes the place of what was noted before. */
  noteProgress(id: string, { doing, failuresInARow, lastActiveAt, isAwaitingOwnWork }: Progress): void {
    const key = this.findKey(id)
    const kept = doing && { tool: toShortLine(doing.tool) ?? '', since: doing.since }
    if (key) this.journal.add({ type: 'progressed', key, doing: kept, failuresInARow, lastActiveAt, isAwaitingOwnWork })
  }

  /** Null once the person has answered. */
  noteWait(id: string, wait: Wait | null): void {
    const key = this.findKey(id)
    if (key) this.journal.add({ type: 'asked', key, wait: wait && { ...wait, tool: toShortLine(wait.tool) } })
  }

  /** The main agent's turn. */
  noteTurn(turn: { startedAt: number; endedAt?: number }): void {
    this.journal.add({ type: 'turned', ...turn })
  }

  noteChanges(id: string, changes: readonly Change[]): void {
    if (changes.length > 0) this.findErrand(id)?.changes.push(...changes)
  }

  /** All its changes so far have been noted, or with `isWhole` false, some may have been missed. */
  noteCoverage(id: string, isWhole: boolean, readTo?: number): void {
    const errand = this.findErrand(id)
    if (errand) errand.coverage = isWhole ? { type: 'covered', readTo } : { type: 'missed' }
  }

  /** Has its worktree and branch looked up. */
  noteCheckout(id: string): void {
    const errand = this.findErrand(id)
    if (errand) errand.isFolderDue = true
  }

  /** Notes what an agent's transcript has, or without one the main agent's since it was last read. */
  async readTranscript(reader: TranscriptReader, agent?: AgentRecord): Promise<Transcript | undefined> {
    const { journal } = this
    const id = agent?.id ?? MAIN
    const worker = agent ?? journal.session?.main
    const from = agent ? undefined : worker?.readTo
    const read = await reader.read(this.describeOwner(), agent, { from })
    const isWhole = read?.changes !== undefined && !read.isPartial
    if (read && agent) {
      const isNews = (['model', 'tokens', 'costUsd', 'folder'] as const).some(
        (field) => read[field] !== undefined && JSON.stringify(read[field]) !== JSON.stringify(agent[field]),
      )
      // A part of a transcript gives too few tokens.
      if (isNews) this.noteWork(id, { ...read, tokens: markLowerBound(read.tokens, read.isPartial) })
      if (read.transcript && read.transcript !== agent.transcript)
        journal.add({ type: 'described', key: agent.key, transcript: read.transcript })
    }
    // What was done while recording was off stays off the record.
    const mutedAt = journal.session?.mutedAt ?? 0
    this.noteChanges(id, read?.changes?.filter(({ at }) => at > mutedAt) ?? [])
    const isAsOnRecord = isWhole
      ? worker?.edits && !worker.mayHaveMoreEdits && (agent || read.readTo === from)
      : worker?.mayHaveMoreEdits
    if (!isAsOnRecord) this.noteCoverage(id, isWhole, agent ? undefined : read?.readTo)
    return read
  }

  describeOwner(): TranscriptOwner {
    const { facts, session } = this.journal
    return {
      ...facts,
      transcript: facts.transcript ?? session?.transcript,
      wait: session?.main.wait,
      agents: session?.agents,
    }
  }

  /**
   * Turns what has been noted into events, and counts the patches that it has kept. With `activity` off all is dropped
   * unseen. Events that are not to be stored keep each change's text.
   */
  async settle(settings: Settings, isStored = true): Promise<number> {
    const { errands, journal } = this
    this.errands = new Map()
    const checkouts = new Checkouts(this.machine.disk)
    const keepings: [key: string, edits: Edit[]][] = []
    for (const [key, { changes, isFolderDue, coverage }] of settings.activity ? errands : []) {
      const worker = (key === MAIN ? journal.session?.main : journal.state.calls.find((call) => call.key === key)) ?? {}
      const folder = worker.folder ?? journal.facts.project
      const home = isFolderDue && (await findHome(checkouts, folder, worker.checkout))
      if (home && JSON.stringify(home) !== JSON.stringify(worker.checkout))
        journal.add({ type: 'worked', key, checkout: home })

      const fresh = await placeNewChanges(checkouts, worker, folder, changes)
      for (const group of groupBy(fresh, ({ checkout }) => checkout.root).values()) {
        const edits = group.map(({ checkout: _, difference, ...edit }) =>
          isStored || !settings.patches ? edit : { ...edit, difference },
        )
        if (isStored && settings.patches) keepings.push([key, group])
        journal.add({ type: 'edited', key, checkout: group[0].checkout, edits })
      }
      if (coverage) journal.add({ ...coverage, key })
    }
    let count = 0
    for (const [key, edits] of keepings) count += await keepPatches(this.machine, nameFolder(journal.facts), key, edits)
    return count
  }

  get hasErrands(): boolean {
    return this.errands.size > 0
  }

  private findErrand(id: string): Errand | undefined {
    const key = this.findKey(id)
    if (!key) return undefined
    const errand = this.errands.get(key) ?? { changes: [] }
    this.errands.set(key, errand)
    this.defer?.()
    return errand
  }

  /** A key never changes, so a tool call seldom has to wait for a fold. */
  private findKey(id: string): string | undefined {
    if (id === MAIN) return MAIN
    const isWanted = (call: AgentRecord): boolean => call.id === id
    return (this.journal.staleState.calls.findLast(isWanted) ?? this.journal.state.calls.findLast(isWanted))?.key
  }
}

/** The checkout that an agent works in. What was known of a worktree stands once it has been removed. */
async function findHome(checkouts: Checkouts, folder: string, known: Checkout | undefined): Promise<Checkout> {
  const found = await checkouts.findAt(folder)
  return known?.root === found.root && !found.branch ? known : found
}

/** An agent's edits on record, and after them those of these changes that are not. */
export async function mergeChanges(
  checkouts: Checkouts,
  worker: Worker,
  folder: string,
  changes: readonly Change[],
): Promise<Edit[]> {
  return [...(worker.edits ?? []), ...(await placeNewChanges(checkouts, worker, folder, changes))]
}

/** Finds each change's real path and checkout. A transcript is read more than once, so those on record are left out. */
async function placeNewChanges(
  checkouts: Checkouts,
  worker: Worker,
  folder: string,
  changes: readonly Change[],
): Promise<Edit[]> {
  if (changes.length === 0) return []
  const home = await findHome(checkouts, folder, worker.checkout)
  const known = new Map(worker.edits?.map(({ callId, path, at }) => [`${callId} ${path}`, at]))
  const locate = (path: string): Promise<string> => checkouts.followLinks(resolvePath(folder, path))
  const edits: Edit[] = []
  for (const change of changes) {
    const path = await locate(change.path)
    if (known.has(`${change.callId} ${path}`) || change.at <= (known.get(`${SUM_OF_EDITS} ${path}`) ?? -1)) continue
    const { checkout } = await checkouts.place(path)
    // A worktree inside its repository would, once removed, pass for a folder of that.
    const isAtHome = home.repository && isInsideFolder(path, home.root) && home.root.length > checkout.root.length
    const movedFrom = change.movedFrom && (await locate(change.movedFrom))
    edits.push({ ...change, path, movedFrom, checkout: isAtHome ? home : checkout })
  }
  return edits
}
