import { describeAsk } from '../../../core/activity/ask.js'
import { type Change, countLines } from '../../../core/activity/edits.js'
import { asCount, MAIN, type Wait, type Work } from '../../../core/activity/work.js'
import { asObject, type JsonObject } from '../../../core/base/json.js'
import type { Machine } from '../../../core/base/machine.js'
import { formatNotice } from '../../../core/base/text.js'
import type { Client, SessionInfo, ToolCall } from './api.js'
import type { Sessions } from './sessions.js'

const WARNING_MS = 20_000

/** The toast is taken down when the last question is answered. */
const ASK_MS = 60 * 60 * 1000

export interface ActivitiesOptions {
  client: Client
  machine: Machine
  sessions: Sessions
  report(fault: string): void
}

/** Follows what each agent changes and uses, and who waits for the person. */
export class Activities {
  /** The open questions, by their ids. */
  private readonly asks = new Map<string, { sessionId: string; wait: Wait; line?: string }>()
  private warning = { line: '', until: 0 }

  constructor(private readonly options: ActivitiesOptions) {}

  /** Of a session that is no agent of ours, nothing is kept. */
  async noteWork(sessionId: string, work: Work): Promise<void> {
    const root = await this.options.sessions.findRootOf(sessionId)
    root?.recorder.noteWork(sessionId, work)
  }

  async noteChanges(sessionId: string, changes: readonly Change[]): Promise<void> {
    const root = await this.options.sessions.findRootOf(sessionId)
    root?.recorder.noteChanges(sessionId, changes)
  }

  /** The prompt does not say which agent it is from, so a toast does. */
  async beginWait(askId: string, sessionId: string, tool: string | undefined): Promise<void> {
    const wait = { tool, since: Date.now(), tmux: this.options.machine.env.TMUX_PANE }
    const agent = (await this.options.sessions.findRootOf(sessionId))?.findAgent(sessionId)
    this.asks.set(askId, { sessionId, wait, line: agent && describeAsk(agent, tool) })
    if (agent) this.showToast()
    await this.storeWait(sessionId)
  }

  /** With no id, every question of the session: an interruption withdraws them without an answer. */
  async endWait(sessionId: string, askId?: string): Promise<void> {
    const ended = [...this.asks].filter(([id, ask]) => ask.sessionId === sessionId && id === (askId ?? id))
    for (const [id] of ended) this.asks.delete(id)
    if (ended.some(([, { line }]) => line)) this.showToast()
    if (ended.length > 0) await this.storeWait(sessionId)
  }

  warn(warning: string): void {
    this.options.report(warning)
    this.warning = { line: formatNotice(warning), until: Date.now() + WARNING_MS }
    if (this.asks.size > 0) this.showToast()
  }

  /** A toast takes the place of the last, so each has all that should be showing. An empty one goes at once. */
  private showToast(): void {
    const asking = [...this.asks.values()].flatMap(({ line }) => line ?? [])
    const warningMs = this.warning.until - Date.now()
    const message = [...asking, ...(warningMs > 0 ? [this.warning.line] : [])].join('\n') || ' '
    const duration = asking.length > 0 ? ASK_MS : Math.max(warningMs, 1)
    this.options.client.tui.showToast({ body: { message, variant: 'warning', duration } }).catch(() => {})
  }

  private async storeWait(sessionId: string): Promise<void> {
    const { facts, recorder } = await this.options.sessions.useRoot(sessionId)
    const oldest = [...this.asks.values()].find((ask) => ask.sessionId === sessionId)
    recorder.noteWait(sessionId === facts.id ? MAIN : sessionId, oldest?.wait ?? null)
  }
}

/** A session's running totals. Its cost is 0 where the model has no prices. */
export function readUsage({ model, tokens, cost, directory }: SessionInfo): Work {
  const { input = 0, output = 0, reasoning = 0, cache: { read = 0, write = 0 } = {} } = tokens ?? {}
  const counted = { input: input + read + write, output: output + reasoning, cached: read }
  return {
    model: model?.id,
    tokens: counted.input > 0 ? counted : undefined,
    costUsd: cost || undefined,
    folder: directory,
  }
}

/** The files that a finished call has changed. Only these tools' results say so reliably. */
export function listEdits({ tool, args, callID }: ToolCall, metadata: JsonObject): Change[] {
  const toEdit = (path: unknown, { additions, deletions }: JsonObject): Change[] =>
    typeof path === 'string'
      ? [
          {
            callId: `${callID} ${Date.now()}`,
            path,
            added: asCount(additions),
            removed: asCount(deletions),
            at: Date.now(),
          },
        ]
      : []
  if (tool === 'edit') return toEdit(asObject(metadata.filediff).file, asObject(metadata.filediff))
  if (tool === 'write') {
    const isNew = metadata.exists === false && typeof args?.content === 'string'
    return toEdit(metadata.filepath, isNew ? { additions: countLines(args.content as string), deletions: 0 } : {})
  }
  const files = tool === 'apply_patch' && Array.isArray(metadata.files) ? metadata.files.map(asObject) : []
  return files.flatMap((file) =>
    file.movePath ? [...toEdit(file.filePath, {}), ...toEdit(file.movePath, file)] : toEdit(file.filePath, file),
  )
}
