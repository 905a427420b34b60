import { addTokens, asCount, markLowerBound, type Progress, type Tokens, type Work } from '../../core/activity/work.js'
import { asObject, asText, isObject, type JsonObject } from '../../core/base/json.js'
import { readTime } from '../../node/transcripts.js'
import { isUnfinished, listCalls } from './chats.js'
import { SHELL_TOOL } from './folders.js'

/** What Gemini CLI puts in the model's mouth after it has compacted a history. */
const COMPACTED = 'Got it. Thanks for the additional context!'

/** These ask a model of their own. Its tokens are not written down, and nor are a compaction's. */
const UNMETERED_TOOLS = ['google_web_search', 'web_fetch']

export const MESSAGE_NEEDLES = ['"type":"gemini"', '"type":"user"', COMPACTED]

/** Sums up a transcript's entries, which are given oldest first. A message is written again when its calls move on. */
export class Tally {
  /** The calls of the latest response. Their results are all written at once, when the last has ended. */
  open: JsonObject[] = []
  private readonly counted = new Set<unknown>()
  private model?: string
  private tokens?: Tokens
  private hasSpentMore = false
  private failuresInARow = 0
  private lastActiveAt?: number

  /** Gives the calls that this entry is the first to show as ended. */
  take(entry: JsonObject): JsonObject[] {
    const { id, type, tokens, $patch } = entry
    if (JSON.stringify($patch ?? entry.content ?? '').includes(COMPACTED)) this.hasSpentMore = true
    if (type !== 'gemini' && type !== 'user') return []
    const calls = listCalls(entry)
    this.open = calls.filter(isUnfinished)
    this.model = asText(entry.model) ?? this.model
    this.lastActiveAt = readTime((calls.at(-1) ?? entry).timestamp)
    if (isObject(tokens) && this.isNew(id)) this.tokens = addTokens(this.tokens, toTokens(tokens))
    const ended = calls.filter((call) => !isUnfinished(call) && this.isNew(`${id} ${call.id}`))
    for (const call of ended) {
      if (UNMETERED_TOOLS.includes(call.name as string)) this.hasSpentMore = true
      if (call.status !== 'cancelled') this.failuresInARow = hasFailed(call) ? this.failuresInARow + 1 : 0
    }
    return ended
  }

  describeWork(isPartial: boolean): Work {
    return { model: this.model, tokens: markLowerBound(this.tokens, isPartial || this.hasSpentMore) }
  }

  describeProgress(): Progress {
    const { open, failuresInARow, lastActiveAt } = this
    // Of several calls, a command is the one that takes time.
    const call = open.find(({ name }) => name === SHELL_TOOL) ?? open[0]
    const { command, file_path: path } = asObject(call?.args)
    const doing = call && { tool: String(call.name), since: readTime(call.timestamp), detail: asText(command ?? path) }
    return { doing, failuresInARow, lastActiveAt }
  }

  private isNew(key: unknown): boolean {
    return this.counted.size < this.counted.add(key).size
  }
}

function toTokens(tokens: JsonObject): Tokens {
  const count = (key: string): number => asCount(tokens[key]) ?? 0
  return { input: count('input') + count('tool'), output: count('output') + count('thoughts'), cached: count('cached') }
}

/** A command's call succeeds whatever its exit code, which is in the last lines of the text for the model. */
function hasFailed({ name, status, result }: JsonObject): boolean {
  if (name !== SHELL_TOOL || status === 'error') return status === 'error'
  const { output } = asObject(asObject(asObject([result].flat()[0]).functionResponse).response)
  return /\n(?:Exit Code|Signal): \S+(?:\nBackground PIDs: .*)?(?:\nProcess Group PGID: \d+)?(?:\n<\/\w+>)?$/.test(
    String(output).slice(-200),
  )
}
