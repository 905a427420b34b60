import { asText } from '../../../core/base/json.js'
import { takeTitle } from '../../../core/rename/receive.js'
import { recordSession } from '../../../core/sessions/store.js'
import type { HookOutput } from '../../../node/hooks/hook-session.js'
import type { ClaudeCall, Context } from './context.js'

/** A prompt is the first chance to tell the main thread its agents' nicknames, and the only one to set a title. */
export async function beforePrompt({ event, session, files }: Context): Promise<HookOutput | undefined> {
  const sessionTitle = await takeTitle(session.machine, session.facts, asText(event.session_title))
  if (sessionTitle) await recordSession(session.machine, { ...session.facts, title: sessionTitle })
  files.lower('news')
  const news = await session.amendCalls((call) => (isNews(call) ? { isIntroduced: true } : undefined))
  const pairs = news.map(({ name, agentId }) => `${name} is ${agentId}`).join(', ')
  const additionalContext = pairs ? `Agents' nicknames: ${pairs}. To message one, send to its id.` : undefined
  if (!sessionTitle && !additionalContext) return undefined
  return { hookSpecificOutput: { hookEventName: 'UserPromptSubmit', sessionTitle, additionalContext } }
}

/** Compaction may have dropped the nicknames from the main thread, so it is told again those of the agents that run. */
export async function forgetIntroductions({ session, files }: Context): Promise<undefined> {
  const forgotten = await session.amendCalls(({ hasEnded }) => (hasEnded ? undefined : { isIntroduced: false }))
  if (forgotten.length > 0) files.raise('news')
}

function isNews({ nickname, isRewritten = false, isIntroduced = isRewritten, agentId = '' }: ClaudeCall): boolean {
  return !!nickname && !isIntroduced && /^[\w-]+$/.test(agentId)
}
