import { MAIN, type Wait } from '../../core/activity/work.js'
import { asObject, asText } from '../../core/base/json.js'
import { describeAsk } from '../../core/sessions/ask.js'
import { readBackwards } from '../../node/transcripts.js'
import { toPermissionWait } from './glimpse.js'
import type { Answer, CopilotHookSession } from './session.js'

/** Copilot CLI writes its transcript in batches, so the request may get there after its event. It waits for no such hook. */
const LOOKS = 20
const PAUSE_MS = 100

/** A request is dated a moment before its event. */
const SAME_MOMENT_MS = 50

/** Records who waits for the person, and says whose prompt is open. The event names no agent, but the transcript does. */
export async function announceAsk(session: CopilotHookSession, sentAt = Date.now()): Promise<Answer | undefined> {
  let ask = findAsk(session, sentAt)
  for (let look = 1; look < LOOKS && (ask?.wait.since ?? 0) < sentAt - SAME_MOMENT_MS; look++) {
    await session.machine.disk.sleep(PAUSE_MS)
    ask = findAsk(session, sentAt)
  }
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
