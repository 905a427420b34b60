import { addTokens, asCount, markLowerBound, type Progress, type Tokens, type Work } from '../../core/activity/work.js'
import { asObject, asText, isObject, type JsonObject } from '../../core/base/json.js'
import type { Glimpse } from '../../core/sessions/transcript.js'
import { readTime } from '../../node/transcripts.js'

/** What each line of a subagent has in it. */
export function markAgent(id: string): string {
  return `"agentId":${JSON.stringify(id)}`
}

/** Sums up one agent's entries, which are given oldest first. */
export class Tally {
  /** The entries that began the calls which have not ended, by call. */
  readonly open = new Map<unknown, JsonObject>()
  /** The requests for permission that have no answer, by request. */
  readonly requests = new Map<unknown, JsonObject>()
  /** How a subagent's latest run ended, where it failed or was cancelled. Neither fires a hook. */
  ending: Glimpse['ending']
  /** When the same befell the main agent's latest turn. */
  brokenOffAt?: number
  private model?: string
  private tokens?: Tokens
  private failuresInARow = 0
  private lastActiveAt?: number

  take(entry: JsonObject): void {
    const data = asObject(entry.data)
    const at = readTime(entry.timestamp)
    this.lastActiveAt = at
    this.model = asText(data.model ?? asObject(data.usage).model) ?? this.model
    switch (entry.type) {
      case 'session.usage_record':
      case 'session.compaction_complete':
        this.spend(data.usage ?? data.compactionTokensUsed)
        break
      case 'tool.execution_start':
        this.open.set(data.toolCallId, entry)
        break
      case 'tool.execution_complete':
        this.open.delete(data.toolCallId)
        this.spend(data.toolUsage)
        // A command's call succeeds whatever its exit code.
        this.failuresInARow = data.success && !asObject(data.shellExecution).exitCode ? 0 : this.failuresInARow + 1
        break
      case 'permission.requested':
        this.requests.set(data.requestId, entry)
        break
      case 'permission.completed':
        this.requests.delete(data.requestId)
        break
      case 'user.message':
      case 'assistant.turn_start':
        this.ending = undefined
        this.brokenOffAt = undefined
        break
      case 'assistant.turn_end':
        this.open.clear()
        break
      case 'abort':
      case 'session.error':
        this.brokenOffAt = at
        break
      case 'subagent.completed':
        if (data.cancelled) this.ending = { state: 'stopped', at }
        break
      case 'subagent.failed':
        this.ending = { state: 'failed', at, failure: asText(data.error) }
    }
  }

  describeWork(isPartial: boolean): Work {
    return { model: this.model, tokens: markLowerBound(this.tokens, isPartial) }
  }

  describeProgress(): Progress {
    const { failuresInARow, lastActiveAt } = this
    const [call] = this.open.values()
    const { toolName, arguments: args } = asObject(call?.data)
    const { command, path } = asObject(args)
    const doing = call && { tool: String(toolName), since: readTime(call.timestamp), detail: asText(command ?? path) }
    return { doing, failuresInARow, lastActiveAt }
  }

  private spend(usage: unknown): void {
    if (!isObject(usage)) return
    const count = (key: string): number => asCount(usage[key]) ?? 0
    const spent = { input: count('inputTokens'), output: count('outputTokens'), cached: count('cacheReadTokens') }
    this.tokens = addTokens(this.tokens, spent)
  }
}
