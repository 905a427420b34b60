import { makeQueue } from '../base/timing.js'
import { withoutPendingName } from '../base/update.js'
import { takePatchNotice } from '../patches/keep.js'
import type { Journal } from '../sessions/journal.js'
import { readLiveSessions } from '../sessions/listing.js'
import type { World } from '../sessions/profile.js'
import { type AgentRecord, isRunning, isSameSession } from '../sessions/record.js'
import type { Namer } from './namer.js'
import { describeOverlaps, findOverlaps } from './overlap.js'
import type { Recorder } from './recorder.js'

export interface ScribeOptions {
  machine: World
  namer: Namer
  journal: Journal
  recorder: Recorder
  defer?(write: () => void): void
  report(fault: string): void
  warn?(warning: string): void
}

/** To write the ledger, a mod must start programs. That waits for a later flush while agents are this young. */
const STARTING_MS = 5000

/** Gets what a lifecycle has decided onto the disk: for a plugin behind the host's back, for a hook as it exits. */
export class Scribe {
  /** Why the last write failed, with the remedy. */
  writeFault: string | undefined
  private isDue = false
  private readonly inTurn = makeQueue()

  constructor(private readonly options: ScribeOptions) {}

  flushSoon(): void {
    if (!this.isDue) this.options.defer?.(() => void (this.isDue && this.flush()))
    this.isDue = true
  }

  /** Writes all that is due. False where the log cannot be written. Never rejects. */
  flush(): Promise<boolean> {
    const { journal, recorder, namer, warn, defer } = this.options
    return this.inTurn(async () => {
      this.isDue = false
      if (journal.listUnwritten().length === 0 && !recorder.hasErrands) return !this.writeFault
      // The person may have switched recording off since the last draw.
      if (defer) await namer.refreshConfig()
      await this.settle()
      const isWritten = await this.write()
      if (defer) await namer.holdings.retryClaims()
      if (defer && !journal.state.calls.some(isStarting)) await namer.holdings.fold()
      if (warn) for (const warning of await this.takeOverlaps().catch(() => [])) warn(warning)
      return isWritten
    })
  }

  /** Turns what the recorder has noted into events. Never rejects. */
  async settle(): Promise<void> {
    const { machine, recorder, namer, report } = this.options
    if (!recorder.hasErrands) return
    try {
      const notice = (await recorder.settle(await namer.settings())) > 0 && (await takePatchNotice(machine))
      if (notice) report(notice)
    } catch (error) {
      const remedy = 'Agents work as before. Set "activity" to false in the config to stop recording.'
      report(`What an agent did could not be recorded (${withoutPendingName(error)}). ${remedy}`)
    }
  }

  /** Writes now, and reads back to learn who has won a race. False where the log cannot be written. */
  async commit(): Promise<boolean> {
    const isWritten = await this.write()
    if (isWritten) await this.options.journal.readBack()
    return isWritten
  }

  /** Those of these subjects that no writer has taken before. Where the log cannot be written, that is all of them. */
  async take(subjects: readonly string[]): Promise<string[]> {
    const { journal } = this.options
    const open = [...new Set(subjects)].filter((subject) => !journal.state.takers.has(subject))
    journal.add(...open.map((subject) => ({ type: 'taken', subject, taker: journal.writer }) as const))
    if (open.length > 0 && journal.isShared) await this.commit()
    return open.filter((subject) => journal.state.takers.get(subject) === journal.writer)
  }

  /** A warning for each file that agents have newly changed while each other ran, here or in another live session. */
  async takeOverlaps(): Promise<string[]> {
    const { machine, journal } = this.options
    const own = journal.session
    const count = [own?.main ?? {}, ...(own?.agents ?? [])].reduce((sum, { edits = [] }) => sum + edits.length, 0)
    if (!own || count === (own.comparedCount ?? 0)) return []
    journal.add({ type: 'compared', count })
    const others = (await readLiveSessions(machine, 'recent')).sessions.filter((other) => !isSameSession(other, own))
    const overlaps = findOverlaps(own, [own, ...others])
    const taken = await this.take(overlaps.map(({ subject }) => subject))
    return describeOverlaps(
      machine,
      overlaps.filter(({ subject }) => taken.includes(subject)),
    )
  }

  private async write(): Promise<boolean> {
    const { machine, journal, namer, report } = this.options
    try {
      const { activity, patches } = await namer.settings()
      const { facts, closedAt } = journal.ownLog ?? {}
      const isNews = facts !== undefined && (facts.keepsNoPatches ?? false) === patches
      if (isNews && closedAt === undefined) {
        journal.facts = { ...journal.facts, keepsNoPatches: !patches }
        journal.open()
      }
      await journal.write(activity)
      this.writeFault = undefined
    } catch (error) {
      const cause = /\bE[A-Z]{3,}\b/.exec(withoutPendingName(error))?.[0] ?? withoutPendingName(error)
      const effect = journal.isShared
        ? 'agents may run unnamed, and `ls` and `who` will miss them'
        : '`ls` and `who` will miss this session'
      this.writeFault = `The state folder ${machine.paths.state} cannot be written (${CAUSES[cause] ?? cause}), so ${effect}. Make it writable, or set XDG_STATE_HOME to another folder.`
      report(this.writeFault)
    }
    return !this.writeFault
  }
}

function isStarting(call: AgentRecord): boolean {
  return isRunning(call) && Date.now() - call.startedAt < STARTING_MS
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your quota is used up',
  EROFS: 'the disk is read-only',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOTDIR: 'it is not a folder',
  EEXIST: 'it is not a folder',
}
