import { diffLines } from 'diff'
import { type Change, countLines, type Edit } from '../../core/activity/edits.js'
import type { Glimpse, Transcript, TranscriptOwner, TranscriptReader } from '../../core/activity/transcript.js'
import { addTokens, type Tokens } from '../../core/activity/work.js'
import { asObject, asText, isObject, type JsonObject } from '../../core/base/json.js'
import type { AgentRecord } from '../../core/sessions/record.js'
import { readBackwards, readTime, scanTranscript } from '../../node/transcripts.js'
import { joinText, LastWords, listBlocks, locateAgentTranscript } from './report.js'
import { countResult, toTokens } from './usage.js'

const EDIT_TOOLS = ['Edit', 'Write', 'NotebookEdit']
const INTERRUPTION = '[Request interrupted by user'

/** Beyond this many changed lines in one edit, counting them takes too long. */
const MAX_COUNTED_LINES = 2000

export const claudeTranscripts: TranscriptReader = {
  read,
  peek,
  listSources: (session, agent) => [(agent ? locateAgentTranscript(session, agent) : session.transcript) ?? ''],
}

function read(session: TranscriptOwner, agent?: AgentRecord): Transcript | undefined {
  if (!agent) return undefined
  const transcript = locateAgentTranscript(session, agent)
  const reading = new Reading()
  const extent = scanTranscript(transcript, ['"type":"assistant"', '"type":"tool_result"'], (entry) =>
    reading.take(entry),
  )
  return extent === 'missing' ? undefined : { ...reading.finish(), transcript, isPartial: extent === 'partial' }
}

class Reading {
  private readonly words = new LastWords()
  private readonly changes: Change[] = []
  /** The edits that have no result yet, by call id. */
  private readonly asked = new Map<unknown, JsonObject>()
  private earlierTokens: Tokens | undefined
  /** A response is written as a line for each of its blocks, and each line has its usage so far. */
  private response: { id: unknown; tokens: Tokens } | undefined
  private model: string | undefined
  private folder: string | undefined

  take(entry: JsonObject): void {
    // A fork's transcript may begin with its parent's lines.
    if (entry.isSidechain === false) return
    this.words.take(entry)
    this.folder ??= asText(entry.cwd)
    if (isResponse(entry)) this.takeResponse(asObject(entry.message))
    for (const block of listBlocks(entry)) {
      if (block.type === 'tool_use' && EDIT_TOOLS.includes(block.name as string))
        this.asked.set(block.id, asObject(block.input))
      const input = block.type === 'tool_result' ? this.asked.get(block.tool_use_id) : undefined
      const path = asText(input?.file_path ?? input?.notebook_path)
      if (input && path && !block.is_error)
        this.changes.push({
          callId: String(block.tool_use_id),
          path,
          ...countEdit(input, entry),
          at: readTime(entry.timestamp),
        })
      this.asked.delete(block.tool_use_id)
    }
  }

  finish(): Transcript {
    const { model, folder, response, changes } = this
    const { report, failure } = this.words
    const tokens = response && addTokens(this.earlierTokens, response.tokens)
    return { model, folder, tokens, report, failure, changes }
  }

  private takeResponse({ id, model, usage }: JsonObject): void {
    this.model = asText(model) ?? this.model
    if (!isObject(usage)) return
    if (this.response && this.response.id !== id)
      this.earlierTokens = addTokens(this.earlierTokens, this.response.tokens)
    this.response = { id, tokens: toTokens(usage) }
  }
}

function isResponse(entry: JsonObject): boolean {
  return entry.type === 'assistant' && asObject(entry.message).model !== '<synthetic>'
}

/** A subagent's transcript seldom has the host's own diff, and then the call tells what it can. */
function countEdit(input: JsonObject, result: JsonObject): Pick<Edit, 'added' | 'removed'> {
  const counted = countResult(asObject(result.toolUseResult))
  if (counted.added !== undefined) return counted
  const { content, old_string: before, new_string: after } = input
  if (typeof content === 'string') {
    const isNew = result.toolResultWriteKind === 'create' || JSON.stringify(result.message).includes('File created')
    return isNew ? { added: countLines(content), removed: 0 } : {}
  }
  if (typeof before !== 'string' || typeof after !== 'string' || input.replace_all) return {}
  const isOfWholeLines = before === '' || before.endsWith('\n')
  const ending = isOfWholeLines ? '' : '\n'
  const changes = diffLines(before + ending, after + ending, { maxEditLength: MAX_COUNTED_LINES })
  const count = (kind: 'added' | 'removed'): number | undefined =>
    changes?.reduce((sum, change) => sum + (change[kind] ? change.count : 0), 0)
  return { added: count('added'), removed: count('removed') }
}

/** Esc ends a foreground agent without a word to any hook. */
function peek(session: TranscriptOwner, agent?: AgentRecord): Glimpse {
  const glimpse: Glimpse = {}
  let isLatest = true
  let answeredAt: number | undefined
  for (const entry of readBackwards(agent ? locateAgentTranscript(session, agent) : session.transcript)) {
    if (entry.type !== 'user' && entry.type !== 'assistant') continue
    const at = readTime(entry.timestamp)
    if (isLatest && entry.isApiErrorMessage) glimpse.ending = { state: 'failed', at, failure: joinText(entry) }
    if (isLatest && entry.type === 'user' && joinText(entry).startsWith(INTERRUPTION))
      glimpse.ending = { state: 'stopped', at }
    isLatest = false
    if (entry.type === 'user') answeredAt ??= at
    if (isResponse(entry)) glimpse.model ??= asText(asObject(entry.message).model)
    if (glimpse.model && answeredAt) break
  }
  return (answeredAt ?? 0) > ((agent ?? session).wait?.since ?? Number.POSITIVE_INFINITY)
    ? { ...glimpse, wait: null }
    : glimpse
}
