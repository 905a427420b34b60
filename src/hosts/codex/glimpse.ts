import type { Wait } from '../../core/activity/work.js'
import { asObject } from '../../core/base/json.js'
import type { AgentRecord } from '../../core/sessions/record.js'
import type { Glimpse, TranscriptOwner } from '../../core/sessions/transcript.js'
import { readBackwards } from '../../node/transcripts.js'
import { findHomeOf, locateRollout } from './files.js'
import { readLatestTurn, type Turn } from './turn.js'

/** What a thread is about now. No hook fires when it fails, is interrupted, is sent back to work or gets an answer. */
export async function peekThread(session: TranscriptOwner, agent?: AgentRecord): Promise<Glimpse | undefined> {
  const thread = agent ?? session
  const path = locateRollout(thread.transcript)
  if (!path) return undefined
  const turn = readTurn(path)
  const { ending, model, tokens, lastActiveAt, failuresInARow } = turn
  const resumedAt = agent && findResumption(agent, turn)
  if (agent?.endedAt !== undefined && !resumedAt) return {}
  const glimpse = { model, tokens, lastActiveAt, resumedAt }
  if (!ending) {
    const doing = turn.awaited ?? turn.openCalls[0]
    return { ...glimpse, doing, failuresInARow, idleSince: null, ...(await findWait(turn, thread, path)) }
  }
  // The terminal offers to carry a plan out, and tells nobody when that offer is dismissed.
  const wait: Wait | null = turn.hasPlan && !agent ? { kind: 'plan', since: ending.at, isUncertain: true } : null
  return { ...glimpse, ending, wait, idleSince: ending.at }
}

export function readTurn(transcript: string | undefined): Turn {
  return readLatestTurn(readBackwards(transcript))
}

/** When an agent that is on record as ended went on: in a new turn, or at once where a hook sent it back to work. */
export function findResumption({ endedAt }: AgentRecord, { workedAt = 0, startedAt = 0 }: Turn): number | undefined {
  return endedAt !== undefined && workedAt > endedAt ? Math.max(startedAt, endedAt) : undefined
}

/** Whether Codex's automatic reviewer answers a thread's requests, in place of the person. */
export function hasReviewer(transcript: string | undefined): boolean {
  for (const { payload } of readBackwards(transcript, ['"approvals_reviewer"'])) {
    const settings = asObject(payload)
    const reviewer = settings.approvals_reviewer ?? asObject(settings.thread_settings).approvals_reviewer
    if (reviewer) return reviewer !== 'user'
  }
  return false
}

/** A transcript shows the calls that could be asking. Whether one is, only Codex's daemon knows. */
async function findWait(
  { openCalls, movedOnAt = 0 }: Turn,
  { id, wait: recorded }: Pick<TranscriptOwner, 'id' | 'wait'>,
  path: string,
): Promise<Pick<Glimpse, 'wait' | 'isUnsettled'>> {
  const question = openCalls.find(({ tool }) => tool === 'request_user_input')
  if (question) return { wait: { kind: 'question', since: question.since } }
  const isOpen = ({ since }: Wait): boolean => movedOnAt < since || openCalls.some((call) => call.since <= since)
  const permission = recorded && isOpen(recorded) ? recorded : undefined
  const serverCall = openCalls.find(({ tool }) => tool.startsWith('mcp__'))
  const wait: Wait | undefined = permission ?? (serverCall && { kind: 'form', since: serverCall.since })
  if (!wait) return { wait: null }
  const isAsking = await (await import('./threads.js')).isThreadAsking(id, findHomeOf(path))
  if (isAsking === undefined) return { wait: permission ? { ...permission, isUncertain: true } : null }
  return { wait: isAsking ? { ...wait, isUncertain: undefined } : null, isUnsettled: true }
}
