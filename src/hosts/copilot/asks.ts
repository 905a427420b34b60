import { MAIN, type Wait } from '../../core/activity/work.js'
import { asObject, asText } from '../../core/base/json.js'
import { describeAsk } from '../../core/sessions/ask.js'
import { readBackwards } from '../../node/transcripts.js'
import { toPermissionWait } from './glimpse.js'
import { awaitTranscript } from './lag.js'
import type { Answer, CopilotHookSession } from './session.js'

/** Records who waits for the person, and says whose prompt is open. The event names no agent, but the transcript does. */
export async function announceAsk(session: CopilotHookSession, sentAt = Date.now()): Promise<Answer | undefined> {
  await awaitTranscript(session, sentAt)
  const ask = findAsk(session, sentAt)
  if (!ask) return undefined
  // No hook tells of the answer, so only a look at the transcript can make it certain.
  session.recorder.noteWait(ask.agentId, { ...ask.wait, isUncertain: true })
  const asker = session.findAgent(ask.agentId)
  return asker && { line: describeAsk(asker, ask.wait.tool) }
}

/** The latest request that has no answer, of those made by a time. */
function findAsk({ facts }: CopilotHookSession, sentAt: number): { agentId: string; wait: Wait } | undefined {
  const answered = new Set<unknown>()
  for (const entry of readBackwards(facts.transcript, ['"type":"permission.', '"type":"session.resume"'])) {
    const { requestId } = asObject(entry.data)
    if (entry.type === 'session.resume') break
    if (entry.type === 'permission.completed') answered.add(requestId)
    const wait = entry.type === 'permission.requested' && !answered.has(requestId) && toPermissionWait(entry)
    if (wait && wait.since <= sentAt) return { agentId: asText(entry.agentId) ?? MAIN, wait }
  }
  return undefined
}
