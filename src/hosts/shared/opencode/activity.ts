import { type Ending, MAIN, type Work } from '../../../core/activity/work.js'
import type { JsonObject } from '../../../core/base/json.js'
import type { Client, Part, SessionInfo, ToolCall, ToolPart } from './api.js'
import { beginEditing, type Editing, listChanges, listChangesOfFailure } from './edits.js'
import type { Sessions } from './sessions.js'

/** How stale the recorded sign of life may get while a model or a command is writing. */
const PULSE_MS = 15_000

/** What a session has done since it last became busy. */
interface Run {
  startedAt: number
  hasEnded?: boolean
  /** Its unfinished tool calls, by their parts' ids. One has no `since` while the model is still writing it. */
  calls: Map<string, { tool: string; since?: number }>
  failures: number
  /** Its model's answers, and why the last ended. */
  steps: number
  reason?: string
  notedAt: number
}

/** Follows what each agent is doing, changes and uses. */
export class Activities {
  /** The most steps that each role of the config may take. */
  readonly stepLimits = new Map<string, number | undefined>()
  private readonly runs = new Map<string, Run>()
  private readonly editings = new Map<string, Editing>()

  constructor(
    private readonly client: Client,
    private readonly sessions: Sessions,
  ) {}

  async noteStatus(sessionId: string, isBusy: boolean): Promise<void> {
    const known = this.runs.get(sessionId)
    if (isBusy === (!!known && !known.hasEnded)) return
    const now = Date.now()
    const run = known && !isBusy ? known : { startedAt: now, calls: new Map(), failures: 0, steps: 0, notedAt: now }
    this.runs.set(sessionId, { ...run, calls: new Map(), hasEnded: !isBusy })
    const worker = await this.sessions.findWorker(sessionId)
    if (worker?.id === MAIN) worker.recorder.noteTurn({ startedAt: run.startedAt, endedAt: isBusy ? undefined : now })
    await this.noteProgress(sessionId)
    await this.noteUsage(sessionId)
  }

  /** Follows a part of a model's answer. With no part, a piece of text has come. */
  async notePart(sessionId: string, part?: Part): Promise<void> {
    if (part?.type === 'tool' && part.state.status === 'error') await this.noteFailedEdit(part)
    const run = this.runs.get(sessionId)
    if (!run) return
    if (part?.type === 'step-finish') {
      Object.assign(run, { steps: run.steps + 1, reason: part.reason })
      await this.noteUsage(sessionId)
    }
    const isNews = part?.type === 'tool' && followCall(run, part)
    if (isNews || Date.now() - run.notedAt > PULSE_MS) await this.noteProgress(sessionId)
  }

  isIn(sessionId: string, tool: string): boolean {
    return [...(this.runs.get(sessionId)?.calls.values() ?? [])].some((call) => call.tool === tool)
  }

  /** How a run ended that had no error. At its last step OpenCode tells a model to sum up, and calls that a success. */
  judgeEnd(sessionId: string, role: string): Ending {
    const { steps = 0, reason } = this.runs.get(sessionId) ?? {}
    if (steps >= (this.stepLimits.get(role) ?? Number.POSITIVE_INFINITY))
      return { state: 'failed', limit: 'step limit' }
    return reason === 'length' ? { state: 'failed', limit: 'output limit' } : { state: 'completed' }
  }

  beginCall(call: ToolCall, args: JsonObject, folder: string): void {
    const editing = beginEditing(call, args, folder)
    if (editing) this.editings.set(toKey(call), editing)
  }

  /** Reads the files at once. What is returned records the changes. */
  endCall(call: ToolCall, metadata: JsonObject): (() => Promise<void>) | undefined {
    const editing = this.editings.get(toKey(call))
    this.editings.delete(toKey(call))
    const changes = editing && listChanges(editing, metadata)
    return changes && (() => this.sessions.noteChanges(call.sessionID, changes))
  }

  private async noteFailedEdit(part: ToolPart): Promise<void> {
    const { error = '' } = part.state
    const editing = this.editings.get(toKey(part))
    // An interrupted call may yet finish.
    if (!editing || /aborted/i.test(error)) return
    this.editings.delete(toKey(part))
    await this.sessions.noteChanges(part.sessionID, listChangesOfFailure(editing, error))
  }

  /** The totals are asked for, as the event with the last may come only after the program has begun to exit. */
  private async noteUsage(id: string): Promise<void> {
    const worker = await this.sessions.findWorker(id)
    const answer = worker && (await this.client.session.get({ path: { id } }).catch(() => undefined))
    if (answer?.data) worker?.recorder.noteWork(worker.id, readUsage(answer.data))
  }

  private async noteProgress(sessionId: string): Promise<void> {
    const run = this.runs.get(sessionId) as Run
    run.notedAt = Date.now()
    const { tool, since } = [...run.calls.values()].find((call) => call.since) ?? {}
    const doing = tool && since ? { tool, since } : undefined
    const worker = await this.sessions.findWorker(sessionId)
    worker?.recorder.noteProgress(worker.id, { doing, failuresInARow: run.failures, lastActiveAt: run.notedAt })
  }
}

/**
 * Updates a run's open calls. True where the call has begun or ended. OpenCode sends a part again with its output, and
 * when it prunes that.
 */
function followCall(run: Run, { id, tool, state: { status, time, metadata } }: ToolPart): boolean {
  if (status === 'pending' || status === 'running') {
    const before = run.calls.get(id)?.since
    const since = before ?? time?.start
    run.calls.set(id, { tool, since })
    return since !== before
  }
  if (!run.calls.delete(id)) return false
  // A command that fails or times out is a completed call. So is one of no such tool, which is passed to `invalid`.
  const hasFailedCommand = tool === 'bash' && metadata?.exit !== undefined && metadata.exit !== 0
  const hasFailed = status === 'error' || tool === 'invalid' || hasFailedCommand
  run.failures = hasFailed ? run.failures + 1 : 0
  return true
}

/** Some providers number their calls afresh in each session. */
export function toKey({ sessionID, callID }: ToolCall): string {
  return `${sessionID}/${callID}`
}

/** A session's running totals. Its cost is 0 where the model has no prices. */
function readUsage({ model, tokens, cost, directory }: SessionInfo): Work {
  const { input = 0, output = 0, reasoning = 0, cache: { read = 0, write = 0 } = {} } = tokens ?? {}
  const counted = { input: input + read + write, output: output + reasoning, cached: read }
  return {
    model: model?.id,
    tokens: counted.input > 0 ? counted : undefined,
    costUsd: cost || undefined,
    folder: directory,
  }
}
