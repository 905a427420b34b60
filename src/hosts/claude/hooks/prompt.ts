import { asText } from '../../../core/base/json.js'
import { takeTitle } from '../../../core/rename/receive.js'
import { isRunning, wasNamedByUs } from '../../../core/sessions/record.js'
import type { HookOutput } from '../../../node/hooks/hook-session.js'
import type { ClaudeCall, HookContext } from './context.js'

/** A prompt is the first chance to tell the main thread its agents' nicknames, and the only one to set a title. */
export async function beforePrompt({ event, session, files }: HookContext): Promise<HookOutput | undefined> {
  const sessionTitle = await takeTitle(session.machine, session.facts, asText(event.session_title))
  if (sessionTitle) session.recordTitle(sessionTitle)
  files.lower('news')
  const news = session.listCalls().filter(isNews)
  for (const call of news) session.describe(call, { hostFields: { isIntroduced: true } })
  const pairs = news.map(({ name, agentId }) => `${name} is ${agentId}`).join(', ')
  const additionalContext = pairs ? `Agents' nicknames: ${pairs}. To message one, send to its id.` : undefined
  if (!sessionTitle && !additionalContext) return undefined
  return { hookSpecificOutput: { hookEventName: 'UserPromptSubmit', sessionTitle, additionalContext } }
}

/** Compaction may have dropped the nicknames from the main thread, so it is told again those of the agents that run. */
export async function forgetIntroductions({ session, files }: HookContext): Promise<undefined> {
  const forgotten = session.listCalls().filter(isRunning)
  for (const call of forgotten) session.describe(call, { hostFields: { isIntroduced: false } })
  if (forgotten.length > 0) files.raise('news')
}

function isNews(call: ClaudeCall): boolean {
  const { isRewritten = false, isIntroduced = isRewritten } = call.hostFields
  return wasNamedByUs(call) && !isIntroduced && /^[\w-]+$/.test(call.agentId ?? '')
}
