import { asList, asObject, asText, isObject, type JsonObject } from '../../core/base/json.js'
import type { Transcript } from '../../core/sessions/transcript.js'

/** In auto mode an agent hands its report to this tool. */
export const HANDBACK_TOOL = 'SubagentHandback'

/** A transcript's line is worth parsing only if it has one of these in it. */
export const RESPONSE_MARK = '"type":"assistant"'
export const FORK_MARK = '"fork-context-ref"'
export const MESSAGE_MARKS = [RESPONSE_MARK, '"type":"user"', FORK_MARK]

export function listContentBlocks(holder: unknown): JsonObject[] {
  const { content } = asObject(holder)
  if (typeof content === 'string') return [{ type: 'text', text: content }]
  return asList(content).filter(isObject)
}

/** The text of a message, or of a tool's result. */
export function joinText(holder: unknown): string {
  return listContentBlocks(holder)
    .flatMap(({ text }) => asText(text) ?? [])
    .join('\n')
}

/** Claude Code writes its own notices, such as an API error, in the form of a response. */
export function isResponse(entry: JsonObject): boolean {
  return entry.type === 'assistant' && !entry.isApiErrorMessage && asObject(entry.message).model !== '<synthetic>'
}

export function isInterruption(entry: JsonObject): boolean {
  return entry.type === 'user' && joinText(entry.message).startsWith('[Request interrupted by user')
}

/** Passes each of an agent's own entries on, once: `/branch` begins a part with a copy of the one before. */
export function followOwnEntries(followers: readonly { take(entry: JsonObject): void }[]): (entry: JsonObject) => void {
  const seen = new Set<unknown>()
  let isParentsNext = false
  return (entry) => {
    // A fork's transcript begins with its parent's lines, or with a reference to them and the call that started it.
    const isParents = entry.isSidechain === false || isParentsNext
    isParentsNext = entry.type === 'fork-context-ref'
    if (!isParents && !seen.has(entry.uuid)) for (const follower of followers) follower.take(entry)
    if (entry.uuid) seen.add(entry.uuid)
  }
}

/** Follows an agent's transcript for its answer to the task, and to each message that came after an answer. */
export class Answers {
  private readonly earlier: string[] = []
  private failure: string | undefined
  private handedBack: string | undefined
  /** The reports that wait for the host to accept them, by call id. */
  private readonly offered = new Map<unknown, string>()
  /** The latest response that has any text. It is written as a line for each of its blocks. */
  private said: { id: unknown; text: string } | undefined
  private hasAnswered = false

  take(entry: JsonObject): void {
    if (entry.isApiErrorMessage) this.failure = joinText(entry.message)
    else if (isResponse(entry)) this.takeResponse(asObject(entry.message))
    else if (entry.type === 'user') this.takeMessage(entry)
  }

  /** Of a run that gave no answer, the host passes on the last words, and so does this. */
  finish(): Pick<Transcript, 'report' | 'replies' | 'failure'> {
    const [report, ...replies] = [...this.earlier, this.handedBack ?? this.said?.text ?? []].flat()
    return { report, replies, failure: this.failure }
  }

  private takeResponse(message: JsonObject): void {
    const text = joinText(message)
    const isContinued = message.id !== undefined && this.said?.id === message.id
    if (text) this.said = { id: message.id, text: isContinued ? `${this.said?.text}\n${text}` : text }
    const calls = listContentBlocks(message).filter(({ type }) => type === 'tool_use')
    for (const { id, name, input } of calls) {
      const report = name === HANDBACK_TOOL && asText(asObject(input).message)
      if (report) this.offered.set(id, report)
    }
    this.hasAnswered = this.handedBack !== undefined || (calls.length === 0 && this.said !== undefined)
    this.failure = undefined
  }

  private takeMessage(entry: JsonObject): void {
    const results = listContentBlocks(entry.message).filter(({ type }) => type === 'tool_result')
    for (const result of results) {
      const report = this.offered.get(result.tool_use_id)
      if (!report || result.is_error || joinText(result).includes('"success":false')) continue
      if (this.handedBack !== undefined) this.earlier.push(this.handedBack)
      this.handedBack = report
      this.hasAnswered = true
    }
    if (results.length > 0 || !this.hasAnswered || !isFollowUp(entry)) return
    this.earlier.push(this.handedBack ?? this.said?.text ?? '')
    this.handedBack = undefined
    this.said = undefined
    this.hasAnswered = false
  }
}

/** The host also wakes an agent to remind it of something, or with the outcome of work that it has started itself. */
function isFollowUp(entry: JsonObject): boolean {
  const { kind, body } = asObject(entry.origin)
  if (kind !== undefined) return kind !== 'task-notification' && !asText(body)?.startsWith('[Subagent hand-back]')
  return !entry.isMeta && !entry.isCompactSummary && !isInterruption(entry)
}
