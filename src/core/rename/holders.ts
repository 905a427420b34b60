import { quote } from '../base/text.js'
import { toNameKey } from '../names/spelling.js'
import type { Session } from '../sessions/record.js'
import { isSameSession, type SessionKey } from '../sessions/record.js'
import { describeSession } from '../sessions/select.js'

/** A name's key leaves these out, so that `修复 Hudson` would pass for `Hudson`. */
const BEYOND_LATIN = /[^ -\u024f\u1e00-\u1eff]/

/**
 * Who else answers to this title, in words. Hosts ignore letter case when they route a message. An agent that has
 * finished can be resumed, and so holds its name for as long as its session lives.
 */
export function findHolder(sessions: readonly Session[], target: SessionKey, title: string): string | undefined {
  const fold = (text: string): string => text.normalize().toLowerCase()
  const key = BEYOND_LATIN.test(title.normalize()) ? '' : toNameKey(title)
  for (const session of sessions.filter(({ isLive }) => isLive)) {
    const titles = isSameSession(session, target) ? [] : [session.title, session.queuedTitle]
    if (titles.some((other) => other && fold(other) === fold(title))) return `the ${describeSession(session)}`
    const agent = key === '' ? undefined : session.agents.find(({ name }) => toNameKey(name) === key)
    if (agent) return `the agent ${quote(agent.name)} of the ${describeSession(session)}`
  }
  return undefined
}
