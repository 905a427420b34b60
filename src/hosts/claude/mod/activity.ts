import type { TranscriptReader } from '../../../core/activity/transcript.js'
import { addTokens, type Work } from '../../../core/activity/work.js'
import { asObject, asText } from '../../../core/base/json.js'
import { makeToken } from '../../../core/base/update.js'
import type { Lifecycle } from '../../../core/lifecycle/lifecycle.js'
import { LastWords, locateAgentTranscript } from '../report.js'
import { countResult, toTokens } from '../usage.js'
import type { HostCalls } from './calls.js'
import type { EditCall, ToolResult, TurnEnd } from './engine.js'

/** Records what this process's agents do. Nothing here makes the host wait for the disk. */
export class Activities {
  /** The host's running total for each agent, which starts again with the process and with `/clear`. */
  private readonly costs = new Map<string, number>()

  constructor(
    private readonly host: HostCalls,
    private readonly lifecycle: Lifecycle,
  ) {}

  note(agentId: string | undefined, work: Work): void {
    this.lifecycle.recorder.noteWork(agentId ?? '', work)
  }

  noteEdit({ agentId = '', file_path, notebook_path }: EditCall, { deny, isError, result }: ToolResult): void {
    const done = asObject(result)
    const path = asText(done.filePath) ?? file_path ?? notebook_path
    // A staged edit is held for review, and has changed nothing yet.
    const hasChanged = deny === undefined && !isError && !done.staged
    if (path && hasChanged)
      this.lifecycle.recorder.noteChanges(agentId, [
        { callId: makeToken(), path, ...countResult(done), at: Date.now() },
      ])
  }

  noteWait(agentId: string, tool: string | undefined): void {
    this.lifecycle.recorder.noteWait(agentId, tool === undefined ? null : { tool, since: Date.now() })
  }

  /** At a turn's end, and at a report: an agent that hands its report back may have left the host's list by its turn's end. */
  async noteUsage({ agentId = '', usage }: Pick<TurnEnd, 'agentId' | 'usage'>): Promise<void> {
    const listed = (await this.host.listAgents().catch(() => [])).find(({ id }) => id === agentId)
    const total = listed?.cost?.usd
    const before = this.costs.get(agentId) ?? 0
    if (total) this.costs.set(agentId, total)
    const { tokens, costUsd = 0 } = this.lifecycle.findAgent(agentId) ?? {}
    this.note(agentId, {
      model: asText(usage?.model) ?? listed?.model,
      folder: listed?.cwd,
      tokens: usage && addTokens(tokens, toTokens(usage)),
      costUsd: total ? costUsd + total - (total < before ? 0 : before) : undefined,
    })
  }

  flush(): Promise<unknown> {
    return this.lifecycle.flush()
  }
}

const TAIL_BYTES = 1024 * 1024

/** A mod cannot stream a file, and the rest is on record. So this reads only the last words. */
export function readLastWords(host: HostCalls): TranscriptReader {
  return {
    async read(session, agent) {
      const path = agent && locateAgentTranscript(session, agent)
      if (!path) return undefined
      const size = (await host.stat(path).catch(() => undefined))?.size ?? 0
      const tail = await host.readFile(path, Math.max(0, size - TAIL_BYTES), TAIL_BYTES).catch(() => '')
      if (!tail) return undefined
      const words = new LastWords()
      for (const line of tail.split('\n').filter((text) => text.includes('"type":"assistant"'))) {
        try {
          words.take(asObject(JSON.parse(line)))
        } catch {
          // The first line may be cut, and the last unfinished.
        }
      }
      return { report: words.report, failure: words.failure, isPartial: !words.report && size > TAIL_BYTES }
    },
  }
}
