import type { Change } from '../../core/activity/edits.js'
import { addTokens, asCount, markLowerBound, subtractTokens, type Tokens } from '../../core/activity/work.js'
import { asObject, asText, type JsonObject } from '../../core/base/json.js'
import type { AgentRecord } from '../../core/sessions/record.js'
import type { ReadOptions, Transcript, TranscriptOwner, TranscriptReader } from '../../core/sessions/transcript.js'
import { readForwards } from '../../node/transcripts.js'
import { listChanges } from './changes.js'
import { locateRollout } from './files.js'
import { peekThread } from './glimpse.js'
import { toTokens } from './turn.js'

const NEEDLES = [
  ...['session_meta', 'turn_context', 'task_started', 'task_complete', 'FileChange', 'patch_apply_end'],
  ...['token_usage_record', 'token_count', 'raw_response_completed'],
].map((type) => `"${type}"`)

/** After a rewind Codex goes on in a new file, named with a second id, and leaves the undone turns out of its total. */
const REWOUND = /_[\da-f-]{36}\.jsonl$/

export const codexTranscripts: TranscriptReader = {
  read,
  peek: peekThread,
  listSources: (session, agent) => [locateRollout((agent ?? session).transcript) ?? ''],
}

function read(session: TranscriptOwner, agent?: AgentRecord, { from }: ReadOptions = {}): Transcript | undefined {
  const reading = new ThreadReading((agent ?? session).id)
  const path = locateRollout((agent ?? session).transcript)
  const extent = readForwards(path, NEEDLES, (entry) => reading.take(entry), from)
  return extent && { ...reading.finish(REWOUND.test(extent.transcript)), ...extent }
}

/** One pass over a thread's lines. A forked thread begins with a copy of its parent's, patches and answers included. */
class ThreadReading {
  private readonly found: Transcript = {}
  private readonly changes: Change[] = []
  private readonly answers: string[] = []
  private isInCopy = false
  private firstOwnOrdinal = 0
  /** The running total, which is all that older versions write. In a fork it starts at the parent's. */
  private counted?: Tokens
  private inherited?: Tokens
  /** What the automatic reviewer has spent on this thread's requests, which is in no total. */
  private reviews?: Tokens

  constructor(private readonly threadId: string) {}

  take(entry: JsonObject): void {
    const payload = asObject(entry.payload)
    const type = entry.type === 'event_msg' ? payload.type : entry.type
    if (type === 'session_meta' && payload.id === this.threadId) {
      this.found.folder = asText(payload.cwd)
      this.firstOwnOrdinal = asCount(payload.subagent_history_start_ordinal) ?? 0
      this.isInCopy = typeof payload.forked_from_id === 'string' && entry.ordinal === undefined
    }
    // The legacy history mode does not mark the copy's end. Ids begin with the time, so its own turns have greater ones.
    if (type === 'task_started' && String(payload.turn_id) > this.threadId) this.isInCopy = false
    const isCopied = this.isInCopy || (asCount(entry.ordinal) ?? this.firstOwnOrdinal) < this.firstOwnOrdinal
    if (type === 'token_count') {
      const total = toTokens(asObject(payload.info).total_token_usage)
      if (total) this[isCopied ? 'inherited' : 'counted'] = total
    }
    if (isCopied) return
    this.takeOwn(type, payload)
    this.changes.push(...listChanges(entry))
  }

  private takeOwn(type: unknown, payload: JsonObject): void {
    const { found } = this
    found.model = asText(payload.model) ?? found.model
    if (type === 'turn_context') found.folder = asText(payload.cwd) ?? found.folder
    if (type === 'token_usage_record') found.tokens = toTokens(payload.thread_token_usage)
    if (type === 'task_started') found.failure = undefined
    if (type === 'task_complete') {
      const answer = asText(payload.last_agent_message)
      if (answer) this.answers.push(answer)
      found.failure = asText(asObject(payload.error).message)
    }
    const review = type === 'raw_response_completed' && !!payload.guardian && toTokens(payload.token_usage)
    if (review) this.reviews = addTokens(this.reviews, review)
  }

  finish(isLowerBound: boolean): Transcript {
    const [report, ...replies] = this.answers
    const own = this.found.tokens ?? (this.counted && dropInherited(this.counted, this.inherited))
    const tokens = markLowerBound(own && addTokens(this.reviews, own), isLowerBound)
    return { ...this.found, tokens, changes: this.changes, report, replies }
  }
}

/** A thread's own part of its running total. A total that is below its parent's has been counted afresh. */
function dropInherited(total: Tokens, inherited: Tokens | undefined): Tokens {
  return inherited && inherited.input <= total.input ? subtractTokens(total, inherited) : total
}
