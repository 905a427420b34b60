import { asCount, type Ending, type Progress, type Wait } from '../../core/activity/work.js'
import { asObject, type JsonObject } from '../../core/base/json.js'
import type { AgentRecord } from '../../core/sessions/record.js'
import type { Glimpse } from '../../core/sessions/transcript.js'
import { readTime } from '../../node/transcripts.js'
import { describeInput, type ToolCall } from './changes.js'
import { isInterruption, isResponse, joinText, listContentBlocks, MESSAGE_MARKS } from './report.js'
import { describeToolWait, TURN_LIMIT } from './states.js'

const HOOK_STOP = 'hook_stopped_continuation'

/** The lines that tell where a conversation stands. */
export const END_MARKS = [...MESSAGE_MARKS, `"${HOOK_STOP}"`]

/** How the host writes down a command that the person ran, which begins no turn. */
const LOCAL_COMMAND = /^<(?:command-|local-command-|bash-)/

/** How a hook, or the host itself, refuses to let an agent end. */
const SENT_BACK = /^(?:\w*Stop hook|\[handback-send-enforce])/

/** The host lists itself as waiting within this time of asking its hooks about a request. */
const LISTING_LAG_MS = 1500

/** The end of a conversation. */
interface Tail {
  last: JsonObject
  at: number
  /** The calls that have no result yet, oldest first. */
  openCalls: ToolCall[]
  progress: Progress
}

/** `entries` come latest first. `listing` is the host's entry for its process, and `isFinished` its word on the agent. */
export function glimpseAgent(
  entries: Iterable<JsonObject>,
  agent: AgentRecord,
  listing: JsonObject | undefined,
  isFinished: boolean,
): Glimpse {
  const tail = readTail(entries)
  if (!tail) return {}
  const ending = findEnding(tail.last, isFinished)
  // Another SubagentStop hook may have sent it back to work.
  const hasGoneOn = agent.endedAt !== undefined && tail.at > agent.endedAt && (!isFinished || ending !== undefined)
  return {
    ...tail.progress,
    isAwaitingOwnWork: agent.isAwaitingOwnWork && tail.at <= (agent.lastActiveAt ?? 0),
    wait: findWait(tail.openCalls, agent.wait, listing),
    ...(hasGoneOn && { resumedAt: agent.endedAt }),
    ...(ending && tail.at >= (agent.resumedAt ?? 0) && { ending: { ...ending, at: tail.at } }),
  }
}

export function glimpseMain(
  entries: Iterable<JsonObject>,
  asked: Wait | undefined,
  listing: JsonObject | undefined,
): Glimpse {
  const tail = readTail(entries)
  if (!tail) return {}
  const hasAnswered = asObject(tail.last.message).stop_reason === 'end_turn'
  // The host lists itself as busy for as long as any of its agents runs.
  const isIdle = hasAnswered || findEnding(tail.last, false) || listing?.status === 'idle'
  return { ...tail.progress, wait: findWait(tail.openCalls, asked, listing), idleSince: isIdle ? tail.at : null }
}

/** Reads back to the latest call that succeeded, and on to the start of its response. */
function readTail(entries: Iterable<JsonObject>): Tail | undefined {
  const answered = new Set<unknown>()
  const openCalls: ToolCall[] = []
  let last: JsonObject | undefined
  let latestResponse: unknown
  let isInLatestResponse = true
  let failuresInARow = 0
  let hasSucceeded = false
  for (const entry of entries) {
    if (!movesConversation(entry)) continue
    last ??= entry
    if (entry.type === 'assistant') {
      const { id } = asObject(entry.message)
      latestResponse ??= id
      isInLatestResponse &&= id === latestResponse
    }
    if (hasSucceeded && !isInLatestResponse) break
    for (const { type, id, name, input, tool_use_id, is_error } of listContentBlocks(entry.message).toReversed()) {
      if (type === 'tool_use' && isInLatestResponse && !answered.has(id)) {
        openCalls.unshift({
          callId: String(id),
          tool: String(name),
          input: asObject(input),
          at: readTime(entry.timestamp),
        })
      }
      if (type !== 'tool_result') continue
      answered.add(tool_use_id)
      hasSucceeded ||= !is_error
      if (!hasSucceeded) failuresInARow++
    }
  }
  if (!last) return undefined
  const at = readTime(last.timestamp)
  const [call] = openCalls
  const doing = call && { tool: call.tool, since: call.at, detail: describeInput(call.input) }
  return { last, at, openCalls, progress: { doing, failuresInARow, lastActiveAt: at } }
}

function movesConversation(entry: JsonObject): boolean {
  if (entry.type === 'assistant') return isResponse(entry) || entry.isApiErrorMessage === true
  if (entry.type !== 'user') return asObject(entry.attachment).type === HOOK_STOP
  const text = joinText(entry.message)
  const isAside = entry.isMeta && !entry.origin && !SENT_BACK.test(text)
  return !isAside && !entry.isCompactSummary && !LOCAL_COMMAND.test(text)
}

/** The ends for which no SubagentStop comes. A run that is over before the model has seen a result was cut off. */
function findEnding(last: JsonObject, isFinished: boolean): Ending | undefined {
  if (last.isApiErrorMessage) return { state: 'failed', failure: joinText(last.message) }
  if (last.type === 'attachment' || isInterruption(last)) return { state: 'stopped' }
  const isResult = listContentBlocks(last.message).some(({ type }) => type === 'tool_result')
  return isFinished && isResult && !last.toolEndsTurn ? TURN_LIMIT : undefined
}

/** A hook hears of a request but not of its answer, and the host lists only that somebody in the process waits. */
function findWait(
  openCalls: readonly ToolCall[],
  asked: Wait | undefined,
  listing: JsonObject | undefined,
): Wait | null {
  const isCallOpen = asked && openCalls.some(({ at }) => at <= asked.since)
  if (listing?.status === undefined) return isCallOpen ? { ...asked, isUncertain: true } : null
  if (listing.status !== 'waiting' || listing.waitingFor === 'dialog open') return null
  const since = asCount(listing.statusUpdatedAt) ?? 0
  if (isCallOpen && asked.since > since - LISTING_LAG_MS) return asked
  const question = openCalls.find(({ tool }) => describeToolWait(tool).kind !== 'permission')
  if (question) return { ...describeToolWait(question.tool), since: question.at }
  const mayHaveForm = listing.waitingFor === 'input needed' && openCalls.some(({ tool }) => tool.startsWith('mcp__'))
  return mayHaveForm ? { kind: 'form', since } : null
}
