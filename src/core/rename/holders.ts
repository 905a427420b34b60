import { quote } from '../base/text.js'
import { toNameKey } from '../names/spelling.js'
import type { Session } from '../sessions/record.js'
import { isSameSession, type SessionKey } from '../sessions/record.js'
import { describeSession } from '../sessions/select.js'

/**
 * Who else answers to this title, in words. Hosts ignore letter case when they route a message. An agent that has
 * finished can be resumed, and so holds its name for as long as its session lives.
 */
export function findHolder(sessions: readonly Session[], target: SessionKey, title: string): string | undefined {
  const lowerCase = title.toLowerCase()
  const key = toNameKey(title)
  for (const session of sessions.filter(({ isLive }) => isLive)) {
    const titles = isSameSession(session, target) ? [] : [session.title, session.queuedTitle]
    if (titles.some((other) => other?.toLowerCase() === lowerCase)) return `the ${describeSession(session)}`
    const agent = key === '' ? undefined : session.agents.find(({ name }) => toNameKey(name) === key)
    if (agent) return `the agent ${quote(agent.name)} of the ${describeSession(session)}`
  }
  return undefined
}
