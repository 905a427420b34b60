import { resolvePath } from '../../../core/activity/checkout.js'
import type { Change } from '../../../core/activity/edits.js'
import { MAIN } from '../../../core/activity/work.js'
import { asObject } from '../../../core/base/json.js'
import { isAbsolutePath } from '../../../core/base/paths.js'
import { lookUntil, makeQueue } from '../../../core/base/timing.js'
import { listChanges, type ToolCall } from '../changes.js'
import type { Basics } from './basics.js'
import type { Doings } from './doings.js'
import type { CallEvent, Next, ToolResult } from './engine.js'
import type { Runs } from './runs.js'
import type { Waits } from './waits.js'

/** The host writes a message to its transcript well within this. */
const TRANSCRIPT_LAG_MS = 500

/** Records the tool calls and the main agent's turns. A call waits for nothing that is done here. */
export class Activities {
  private readonly inTurn = makeQueue()
  /** Those that are followed from their permission check on, by call id, each with its caller's id. */
  private readonly checkedCalls = new Map<string, { id: string; call: ToolCall }>()
  private readonly loadedAt = Date.now()
  private firstChangeAt: number | undefined
  private hasTranscript = false
  private turnStartedAt = this.loadedAt

  constructor(
    private readonly basics: Basics,
    private readonly doings: Doings,
    private readonly waits: Waits,
    private readonly runs: Runs,
  ) {}

  async follow<Event extends CallEvent>(event: Event, next: Next<Event, ToolResult>): Promise<ToolResult> {
    const { agentId: id = MAIN, tool, tool_use_id: callId } = event
    const call: ToolCall = { callId, tool, input: asObject(event), at: Date.now() }
    let hasFailed = true
    this.begin(id, call)
    try {
      const result = await next(event)
      hasFailed = result.isError === true || result.deny !== undefined
      const changes = hasFailed ? [] : listChanges(call, asObject(result.result))
      if (changes.length > 0) this.noteChanges(id, changes)
      return result
    } finally {
      this.end(id, call, hasFailed)
    }
  }

  beginCheckedCall(id: string, callId: string, tool: string): void {
    if (this.checkedCalls.has(callId)) return
    const call: ToolCall = { callId, tool, input: {}, at: Date.now() }
    this.checkedCalls.set(callId, { id, call })
    this.begin(id, call)
  }

  /** A call of a tool that does not exist, as when its server has gone, has a result and no check. */
  endCheckedCall(id: string, callId: string, hasFailed: boolean): void {
    const open = this.checkedCalls.get(callId)
    this.checkedCalls.delete(callId)
    this.end(open?.id ?? id, open?.call, hasFailed)
  }

  /** At a turn's end, for the calls that got no result. */
  dropCheckedCalls(id: string): void {
    for (const [callId, open] of this.checkedCalls) if (open.id === id) this.endCheckedCall(id, callId, true)
  }

  beginMainTurn(): void {
    const { lifecycle, sessions } = this.basics
    const startedAt = Date.now()
    this.turnStartedAt = startedAt
    this.noteInTurn(async () => {
      await sessions.known()
      lifecycle.recorder.noteTurn({ startedAt })
      if (!lifecycle.journal.session?.main.edits) lifecycle.recorder.noteCoverage(MAIN, true)
    })
  }

  endMainTurn(): void {
    const turn = { startedAt: this.turnStartedAt, endedAt: Date.now() }
    this.noteInTurn(async () => this.basics.lifecycle.recorder.noteTurn(turn))
  }

  /** Writes all that is known by now. */
  async flush(): Promise<void> {
    await this.inTurn(() => this.runs.look())
    await this.basics.lifecycle.flush()
  }

  private begin(id: string, call: ToolCall): void {
    this.doings.begin(id, call)
    if (id !== MAIN) this.runs.lookSoon()
  }

  private end(id: string, call: ToolCall | undefined, hasFailed: boolean): void {
    this.doings.end(id, call, hasFailed)
    if (!this.doings.findCall(id)) this.waits.end(id)
  }

  private noteChanges(id: string, changes: readonly Change[]): void {
    const { lifecycle, sessions } = this.basics
    // The next call may change the folder, so it is asked for at once.
    const finding = changes.every(({ path }) => isAbsolutePath(path)) ? '' : this.findFolder(id)
    this.noteInTurn(async () => {
      const [folder, keepsText] = await Promise.all([finding, this.isTranscriptKept(), sessions.known()])
      const place = (change: Change): Change => ({
        ...change,
        path: resolvePath(folder, change.path),
        difference: keepsText ? change.difference : undefined,
      })
      lifecycle.recorder.noteChanges(id, changes.map(place))
    })
  }

  private async findFolder(id: string): Promise<string> {
    const { host, lifecycle } = this.basics
    const own = id === MAIN ? undefined : (await this.runs.list()).find((agent) => agent.id === id)?.cwd
    return own ?? host.cwd().catch(() => lifecycle.facts.project)
  }

  /** The host names a transcript even where it has been told to keep none, so only the file's growth tells. */
  private async isTranscriptKept(): Promise<boolean> {
    const { host, machine } = this.basics
    const hasGrown = async (): Promise<boolean> => {
      const { transcriptPath } = await host.sessionInfo()
      return !!transcriptPath && ((await machine.disk.modifiedAt(transcriptPath)) ?? 0) >= this.loadedAt
    }
    this.firstChangeAt ??= Date.now()
    const patience = { deadline: this.firstChangeAt + TRANSCRIPT_LAG_MS, pauseMs: 50 }
    this.hasTranscript ||= await lookUntil(machine.disk, patience, hasGrown, Boolean).catch(() => false)
    return this.hasTranscript
  }

  private noteInTurn(note: () => Promise<void>): void {
    void this.basics.finishBeforeExit(this.inTurn(note))
  }
}
