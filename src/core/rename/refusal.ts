import { quote } from '../base/text.js'
import { describeUnrecorded, type Session } from '../sessions/listing.js'
import { isSameSession, type SessionKey } from '../sessions/record.js'
import { describeSession, MIN_PREFIX_LENGTH, matchSessions } from '../sessions/select.js'

export const EXIT_CODES = {
  usage: 2,
  invalid_title: 2,
  not_found: 3,
  ambiguous: 3,
  undeliverable: 4,
  unsupported: 4,
  no_tmux: 4,
  not_permitted: 5,
  title_taken: 6,
} as const

export type RefusalCode = keyof typeof EXIT_CODES

/** A request that was understood and turned down. The code is for programs, the message for people and models. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly candidates: readonly Session[] = [],
  ) {
    super(message)
  }
}

/** Adds the sessions that a grant or group still names after their records have expired, so that it can be undone. */
export function includeUnrecorded(sessions: readonly Session[], keys: readonly SessionKey[]): Session[] {
  const all = [...sessions]
  for (const key of keys) if (!all.some((session) => isSameSession(session, key))) all.push(describeUnrecorded(key))
  return all
}

export function selectSession(sessions: readonly Session[], selector: string): Session {
  const found = matchSessions(sessions, selector)
  if (found.length === 1) return found[0] as Session
  if (found.length > 1) {
    const lines = [
      `${quote(selector)} matches ${found.length} sessions. Choose one by id:`,
      ...found.map(describeSession),
    ]
    throw new Refusal('ambiguous', lines.join('\n  '), found)
  }
  const rule = `Give an exact title, an id, or ${MIN_PREFIX_LENGTH} or more characters of an id`
  throw new Refusal('not_found', `No session matches ${quote(selector)}. ${rule}: \`named-subagents ls\` shows them.`)
}
