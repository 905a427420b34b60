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
  const isNews = ({ nickname, isRewritten, isIntroduced, agentId = '' }: ClaudeCall): boolean =>
    !!nickname && !isRewritten && !isIntroduced && /^[\w-]+$/.test(agentId)
  const news = await session.amendCalls((call) => (isNews(call) ? { isIntroduced: true } : undefined))
  const pairs = news.map(({ name, agentId }) => `${name} is ${agentId}`).join(', ')
  const additionalContext = pairs ? `Agents' nicknames: ${pairs}. To message one, send to its id.` : undefined
  if (!sessionTitle && !additionalContext) return undefined
  return { hookSpecificOutput: { hookEventName: 'UserPromptSubmit', sessionTitle, additionalContext } }
}
