import { asObject, asText, type JsonObject } from '../../core/base/json.js'
import { toShortLine } from '../../core/base/text.js'
import { readSignedName } from '../../core/names/dispatch.js'
import { type AgentRecord, isRunning } from '../../core/sessions/record.js'
import type { Glimpse, TranscriptOwner } from '../../core/sessions/transcript.js'
import { readBackwards, readForwards, readTime } from '../../node/transcripts.js'
import { isUnfinished, listCalls, locateChat, readText } from './chats.js'
import { AGENT_TOOL } from './folders.js'
import { MESSAGE_NEEDLES, Tally } from './tally.js'
import { reviewWait } from './waits.js'

const CANCELLED = '"type":"info","content":"Request cancelled."'

/** Where Esc stops some of several calls and others have ended, this answer to one is all that tells of it. */
const CANCELLED_CALL = '"error":"[Operation Cancelled] Reason: Operation cancelled by user"'

/** How Gemini CLI's last message to an agent begins, where that has reached a limit. */
const LIMITS = {
  'You have exceeded the maximum number of turns.': 'turn limit',
  'You have exceeded the time limit.': 'time limit',
}

/** Esc fires no hook, and nor does the person's answer to a prompt. */
export function peek(session: TranscriptOwner, agent?: AgentRecord): Glimpse | undefined {
  if (!agent) return peekAtTurn(session)
  if (!isRunning(agent)) return undefined
  const tally = new Tally()
  const extent = readForwards(locateChat(session, agent), MESSAGE_NEEDLES, (entry) => tally.take(entry))
  const ending = findCancellation(session, agent)
  if (!extent) return { ending: ending ?? findRefusal(session, agent) }
  const asking = reviewWait(session, agent.wait, tally.open)
  return { ...tally.describeWork(extent.isPartial), ...tally.describeProgress(), ...asking, ending }
}

function peekAtTurn(session: TranscriptOwner): Glimpse | undefined {
  const entries: JsonObject[] = []
  for (const entry of readBackwards(session.transcript, [...MESSAGE_NEEDLES, CANCELLED])) {
    const isCancelled = entries.length === 0 && JSON.stringify(entry.content ?? '').includes(CANCELLED_CALL)
    if (entry.type === 'info' || isCancelled) return { idleSince: readTime(entry.timestamp), wait: null }
    entries.push(entry)
    if (entry.type === 'user' && readText(entry.content)) break
  }
  if (entries.length === 0) return undefined
  const tally = new Tally()
  for (const entry of entries.reverse()) tally.take(entry)
  // No hook tells that another has sent the main agent back to work.
  const idleSince = tally.open.length > 0 ? null : undefined
  return { ...tally.describeProgress(), ...reviewWait(session, session.wait, tally.open), idleSince }
}

/** An agent's transcript does not tell that it was cancelled. Its session's does. */
function findCancellation({ transcript }: TranscriptOwner, { startedAt }: AgentRecord): Glimpse['ending'] {
  for (const entry of readBackwards(transcript, [`"name":"${AGENT_TOOL}"`])) {
    const calls = listCalls(entry).filter(({ name }) => name === AGENT_TOOL)
    if (calls.length === 0) continue
    const cancelled = calls.some(isUnfinished) ? undefined : calls.find(({ status }) => status === 'cancelled')
    const at = cancelled && readTime(cancelled.timestamp)
    return at !== undefined && at >= startedAt ? { state: 'stopped', at } : undefined
  }
  return undefined
}

/** No hook tells that a policy or another hook has refused a call which we have named. */
function findRefusal({ transcript }: TranscriptOwner, { name, startedAt }: AgentRecord): Glimpse['ending'] {
  for (const entry of readBackwards(transcript, [`"name":"${AGENT_TOOL}"`])) {
    const calls = listCalls(entry).filter((call) => call.name === AGENT_TOOL && !isUnfinished(call))
    if (calls.length > 0 && calls.every(({ timestamp }) => readTime(timestamp) < startedAt)) break
    const own = calls.find(({ args }) => readSignedName(asText(asObject(args).prompt) ?? '') === name)
    if (own?.status === 'error')
      return { state: 'failed', at: readTime(own.timestamp), failure: toShortLine(asText(own.resultDisplay)) }
  }
  return undefined
}

export function readLimit(session: TranscriptOwner, agent: AgentRecord): string | undefined {
  const [last] = readBackwards(locateChat(session, agent), ['"type":"user"'])
  const text = readText(last?.content)
  return Object.entries(LIMITS).find(([start]) => text.startsWith(start))?.[1]
}
