import { asObject, asText, type JsonObject } from '../../core/base/json.js'
import { formatNotice } from '../../core/base/text.js'
import type { World } from '../../core/sessions/profile.js'
import { beginTurn, finishLastTurn, finishTurn } from '../../node/hooks/turns.js'
import { readdress } from './addresses.js'
import { announceAsk } from './asks.js'
import { awaitTranscript } from './lag.js'
import { type Answer, type CopilotHookSession, openSession, recordSession } from './session.js'
import {
  dropRefused,
  endTask,
  failTask,
  nameTask,
  readEndedAgain,
  receivePrompt,
  receiveReport,
  settleFromTranscript,
} from './tasks.js'
import { FOLLOW_UP_TOOLS, TASK_TOOL } from './tools.js'

/** The main agent's events whose lines the timeline shows. */
const SHOWN_EVENTS = ['preToolUse', 'postToolUse', 'agentStop']

/** Answers one of Copilot CLI's hook events, with the values to print one a line. */
export async function handleCopilotEvent(world: World, name: string, event: JsonObject): Promise<object[]> {
  const session = await openSession(world, event, name === 'sessionStart')
  if (!session) return []
  const isShown = SHOWN_EVENTS.includes(name) && event.agentId === undefined
  const { output: { line, ...changes } = {}, notices } = await session.handle(
    () => dispatchEvent(session, name, event),
    isShown,
  )
  const lines = [line ?? [], notices.map(formatNotice)].flat()
  const progress = lines.map((message) => ({ type: 'progress', message }))
  return Object.keys(changes).length > 0 ? [...progress, changes] : progress
}

async function dispatchEvent(
  session: CopilotHookSession,
  name: string,
  event: JsonObject,
): Promise<Answer | undefined> {
  const agentId = asText(event.agentId)
  const args = asObject(event.toolArgs)
  const sentAt = Number(event.timestamp) || undefined
  const isTask = event.toolName === TASK_TOOL
  switch (name) {
    case 'sessionStart':
      recordSession(session)
      return session.begin()
    case 'userPromptSubmitted':
      if (agentId) await receivePrompt(session, agentId, asText(event.prompt) ?? '')
      else {
        recordSession(session)
        await settleFromTranscript(session)
        beginTurn(session)
      }
      break
    case 'preToolUse':
      if (isTask) return nameTask(session, args, agentId, sentAt)
      return FOLLOW_UP_TOOLS.includes(String(event.toolName)) ? readdress(session, args) : undefined
    case 'postToolUse':
      if (isTask) await endTask(session, args, asText(asObject(event.toolResult).textResultForLlm) ?? '')
      break
    case 'postToolUseFailure':
      if (isTask) await failTask(session, args)
      break
    case 'subagentStop':
      return agentId ? receiveReport(session, agentId, asText(event.response)) : undefined
    case 'notification':
      return event.notification_type === 'permission_prompt' ? announceAsk(session, sentAt) : undefined
    case 'agentStop':
      await dropRefused(session, agentId)
      if (agentId) break
      await settleFromTranscript(session)
      await readEndedAgain(session)
      await finishTurn(session)
      break
    case 'sessionEnd':
      recordSession(session)
      // Nothing reads the transcript after this.
      await awaitTranscript(session, session.journal.session?.turn?.endedAt ?? sentAt ?? 0)
      await settleFromTranscript(session)
      await readEndedAgain(session)
      await finishLastTurn(session)
      await session.close()
  }
  return undefined
}
