import { asText } from '../../../core/base/json.js'
import { takeTitle } from '../../../core/rename/receive.js'
import { recordSession } from '../../../core/sessions/store.js'
import type { HookOutput } from '../../../node/hooks/hook-session.js'
import type { Context, Member } from './context.js'

/** A prompt is the first chance to tell the main thread its agents' nicknames, and the only one to set a title. */
export async function beforePrompt({ event, session, desk }: Context): Promise<HookOutput | undefined> {
  const sessionTitle = await takeTitle(session.machine, session.facts, asText(event.session_title))
  if (sessionTitle) await recordSession(session.machine, { ...session.facts, title: sessionTitle })
  desk.lower('news')
  const isNews = ({ nickname, isRewritten, isIntroduced, agentId = '' }: Member): boolean =>
    !!nickname && !isRewritten && !isIntroduced && /^[\w-]+$/.test(agentId)
  const news = await session.roster.change((members) => {
    const entries = members.map((member) => (isNews(member) ? { ...member, isIntroduced: true } : member))
    return { entries: members.some(isNews) ? entries : undefined, result: members.filter(isNews) }
  })
  const pairs = news.map(({ name, agentId }) => `${name} is ${agentId}`).join(', ')
  const additionalContext = pairs ? `Agents' nicknames: ${pairs}. To message one, send to its id.` : undefined
  if (!sessionTitle && !additionalContext) return undefined
  return { hookSpecificOutput: { hookEventName: 'UserPromptSubmit', sessionTitle, additionalContext } }
}
