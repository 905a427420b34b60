import { type Change, countChanges, countLines } from '../../core/activity/edits.js'
import type { Glimpse, Transcript, TranscriptOwner, TranscriptReader } from '../../core/activity/transcript.js'
import { asCount, type Tokens } from '../../core/activity/work.js'
import { asObject, asText, type JsonObject } from '../../core/base/json.js'
import type { AgentRecord } from '../../core/sessions/record.js'
import { parseLine, readLines } from '../../node/lines.js'
import { readBackwards, readTime, scanTranscript } from '../../node/transcripts.js'

const NEEDLES = ['"session_meta"', '"token_usage_record"', '"FileChange"', '"task_started"', '"task_complete"']

export const codexTranscripts: TranscriptReader = {
  read,
  peek: (session, agent) => peekThread((agent ?? session).transcript, (agent ?? session).wait?.since),
  listSources: (session, agent) => [(agent ?? session).transcript ?? ''],
}

function read(_session: TranscriptOwner, agent?: AgentRecord): Transcript | undefined {
  if (!agent) return undefined
  const { id, transcript } = agent
  const found: Transcript = {}
  const changes: Change[] = []
  let ownFrom = 0
  const extent = scanTranscript(transcript, NEEDLES, (entry) => {
    const payload = asObject(entry.payload)
    if (entry.type === 'session_meta' && payload.id === id) {
      found.folder = asText(payload.cwd)
      ownFrom = asCount(payload.subagent_history_start_ordinal) ?? 0
    }
    if ((asCount(entry.ordinal) ?? ownFrom) < ownFrom) return
    if (entry.type === 'token_usage_record') {
      found.model = asText(payload.model)
      found.tokens = toTokens(payload.thread_token_usage)
    }
    if (entry.type !== 'event_msg') return
    if (payload.type === 'task_started') found.failure = undefined
    if (payload.type === 'task_complete') {
      found.report = asText(payload.last_agent_message) ?? found.report
      found.failure = asText(asObject(payload.error).message)
    }
    for (const edit of listEdits(asObject(payload.item), readTime(entry.timestamp)))
      changes.push({ ...edit, callId: String(edit.at) })
  })
  if (extent === 'missing') return undefined
  return { ...found, changes, isPartial: extent === 'partial' }
}

function listEdits({ type, status, changes }: JsonObject, at: number): Omit<Change, 'callId'>[] {
  if (type !== 'FileChange' || status !== 'completed') return []
  return Object.entries(asObject(changes)).flatMap(([path, given]): Omit<Change, 'callId'>[] => {
    const { type: kind, content, unified_diff: diff, move_path: movedTo } = asObject(given)
    const lines = typeof content === 'string' ? countLines(content) : undefined
    if (kind === 'add') return [{ path, added: lines, removed: 0, at }]
    if (kind === 'delete') return [{ path, added: 0, removed: lines, at }]
    const counts = typeof diff === 'string' ? countChanges(diff.slice(diff.indexOf('@@')).split('\n')) : {}
    return typeof movedTo === 'string'
      ? [
          { path, at },
          { path: movedTo, ...counts, at },
        ]
      : [{ path, ...counts, at }]
  })
}

function toTokens(usage: unknown): Tokens | undefined {
  const { input_tokens: input, output_tokens: output, cached_input_tokens: cached } = asObject(usage)
  if (typeof input !== 'number' || typeof output !== 'number') return undefined
  return { input, output, cached: asCount(cached) ?? 0 }
}

/** No hook fires for a thread that fails or is interrupted. A command that outlives the turn writes after its end. */
export function peekThread(transcript: string | undefined, askedAt = Number.POSITIVE_INFINITY): Glimpse {
  const glimpse: Glimpse = {}
  // What comes before this is a copy of its parent's turn, which ends as aborted.
  const head = asObject(parseLine(readLines(transcript, 'start')[0])?.payload)
  const ownFrom = asCount(head.subagent_history_start_ordinal) ?? 0
  let hasSeenTurn = false
  for (const entry of readBackwards(transcript)) {
    if ((asCount(entry.ordinal) ?? ownFrom) < ownFrom || (hasSeenTurn && glimpse.model)) break
    const { type, model, error } = asObject(entry.payload)
    const at = readTime(entry.timestamp)
    glimpse.model ??= asText(model)
    const isTurnEvent = type === 'task_started' || type === 'task_complete' || type === 'turn_aborted'
    if ((isTurnEvent || String(type).endsWith('_call_output')) && at > askedAt) glimpse.wait = null
    if (!isTurnEvent || hasSeenTurn) continue
    hasSeenTurn = true
    if (type === 'turn_aborted') glimpse.ending = { state: 'stopped', at }
    if (type === 'task_complete')
      glimpse.ending = { state: error ? 'failed' : 'completed', at, failure: asText(asObject(error).message) }
  }
  return glimpse
}
