import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Machine } from '../../core/base/machine.js'
import { formatNotice } from '../../core/base/text.js'
import { md5 } from '../../core/ledger/md5.js'
import { closeDeadLogs } from '../../core/lifecycle/catch-up.js'
import { describeUnnamed, Lifecycle, type LifecycleOptions } from '../../core/lifecycle/lifecycle.js'
import { Namer, type NamerOptions } from '../../core/lifecycle/namer.js'
import { tidyUp } from '../../core/lifecycle/tidy.js'
import { RECORD_LIFE_MS } from '../../core/sessions/expiry.js'
import { describeDeletedState } from '../../core/sessions/journal.js'
import type { World } from '../../core/sessions/profile.js'
import { type SessionFacts, wasNamedByUs } from '../../core/sessions/record.js'
import type { TranscriptReader } from '../../core/sessions/transcript.js'
import { nodeDisk } from '../disk.js'

/** The part of a hook's answer that most hosts share. */
export interface HookOutput {
  systemMessage?: string
  hookSpecificOutput?: Record<string, unknown>
}

export interface HookSessionOptions
  extends Pick<NamerOptions, 'listInstalled'>,
    Pick<LifecycleOptions, 'scope' | 'isOneAtATime'> {
  world: World
  facts: SessionFacts
  transcripts: TranscriptReader
  /** An earlier hook of this session has certainly run, and so has made the state folder. */
  isUnderWay?: boolean
}

/** A hook sweeps this many claims, chosen by chance, so that its time does not grow with their number. */
const MOST_SWEPT_CLAIMS = 32

/** The lifecycle as one short-lived hook process has it: it reads the log, decides, and appends as it exits. */
export class HookSession<Fields = object> extends Lifecycle<Fields> {
  private readonly faults: Set<string>
  private readonly transcripts: TranscriptReader

  constructor({ world, facts, listInstalled, isUnderWay, ...options }: HookSessionOptions) {
    const faults = new Set<string>()
    const report = (fault: string): void => void faults.add(fault)
    super({ ...options, machine: world, namer: new Namer(world, { report, listInstalled }), session: facts, report })
    if (isUnderWay && !fs.existsSync(world.paths.state)) report(describeDeletedState(world))
    this.faults = faults
    this.transcripts = options.transcripts
  }

  /**
   * Runs an event's handler between reading the log and appending to it. Where the person sees this hook's answer, it
   * gives the notices that they have not been told; otherwise those wait in the log. Never rejects.
   */
  async handle<Output>(
    decide: () => Promise<Output | undefined>,
    isShown: boolean,
  ): Promise<{ output: Output | undefined; notices: string[] }> {
    const attempt = <Result>(work: Promise<Result>): Promise<Result | undefined> =>
      work.catch((error) => void this.report(describeUnnamed(this.machine, error)))
    const output = await attempt(this.open().then(decide))
    await this.scribe.settle()
    const notices = isShown ? await attempt(this.takeNotices()) : this.keepNotices()
    const isWritten = await this.flush()
    // Then every other fault follows from this one, and no log can say that it has been told.
    if (!isWritten) return { output, notices: isShown ? this.takeWriteFault() : [] }
    return { output, notices: notices ?? [] }
  }

  /** As `handle`, with the notices in the answer's `systemMessage`. */
  async answer(decide: () => Promise<HookOutput | undefined>, isShown = true): Promise<HookOutput | undefined> {
    const { output, notices } = await this.handle(decide, isShown)
    if (notices.length === 0) return output
    return { ...output, systemMessage: [output?.systemMessage ?? [], notices.map(formatNotice)].flat().join('\n') }
  }

  /** For a host that tells of a session's start. */
  async begin(): Promise<undefined> {
    this.record()
    await this.tidy()
  }

  /** For the end of the main agent's turn: records what it has changed, and writes the turn's draws into the ledger. */
  async endTurn(): Promise<void> {
    if ((await this.namer.settings()).activity) await this.recorder.readTranscript(this.transcripts)
    else this.journal.add({ type: 'muted' })
    const drawn = this.listAgents().filter(wasNamedByUs)
    // The host waits for this process, so it tries once.
    await this.namer.holdings.fold(
      drawn.map(({ name }) => name),
      0,
    )
  }

  /** Whether this hook is the first to do something, where several may try at once. */
  async isFirstTo(subject: string): Promise<boolean> {
    return (await this.scribe.take([subject])).length > 0
  }

  /** Not every host tells its hooks that a session has ended. */
  async tidy(): Promise<void> {
    const { machine, namer, facts } = this
    const queue = dirname(locateHookFolder(machine, facts.host, 'any'))
    for (const path of nodeDisk.list(queue).map((name) => join(queue, name)))
      if (Date.now() - (nodeDisk.modifiedAt(path) ?? Date.now()) > RECORD_LIFE_MS)
        fs.rmSync(path, { recursive: true, force: true })
    const keys = [...(await namer.holdings.look()).claimed]
    const first = Math.floor(Math.random() * Math.max(1, keys.length - MOST_SWEPT_CLAIMS + 1))
    await namer.holdings.sweep(keys.slice(first, first + MOST_SWEPT_CLAIMS))
    const findReader = (host: string): TranscriptReader | undefined =>
      host === facts.host ? this.transcripts : undefined
    await closeDeadLogs(machine, { findReader, settings: await namer.settings() })
    await tidyUp(machine)
  }

  /** Whether a notice waits for a hook whose answer the person sees. */
  get hasNotices(): boolean {
    return this.journal.state.notices.length > 0
  }

  /** The fault of a log that cannot be written, unless a hook has told it. An empty temporary file says that one has. */
  takeWriteFault(): string[] {
    const fault = this.scribe.writeFault
    if (!fault) return []
    const marker = join(tmpdir(), `named-subagents-told-${md5(`${this.journal.log}\n${fault}`).join('-')}`)
    try {
      return nodeDisk.create(marker, '') ? [fault] : []
    } catch {
      return [fault]
    }
  }

  private async takeNotices(): Promise<string[]> {
    const faults = await this.scribe.take([...this.journal.state.notices, ...this.faults])
    return [...faults, ...(await this.scribe.takeOverlaps())]
  }

  private keepNotices(): undefined {
    const { notices, takers } = this.journal.state
    const fresh = [...this.faults].filter(
      (text) => !notices.includes(text) && !takers.has(text) && text !== this.scribe.writeFault,
    )
    this.journal.add(...fresh.map((text) => ({ type: 'noticed', text }) as const))
  }
}

/** A folder of a host's in the hooks' queue. */
export function locateHookFolder({ paths }: Machine, host: string, key: string): string {
  return join(paths.queue, host, key.replace(/[^\w-]/g, '_').slice(0, 128))
}
