import type { Machine } from '../base/machine.js'
import { spellCommand } from '../base/remedy.js'
import { quote } from '../base/text.js'
import type { Session } from '../sessions/record.js'
import { describeSession, MIN_PREFIX_LENGTH, matchSessions } from '../sessions/select.js'
import { Refusal } from './refusal.js'

/** The one session that a selector means. */
export function selectSession(machine: Machine, sessions: readonly Session[], selector: string): Session {
  const found = matchSessions(sessions, selector)
  if (found.length === 1) return found[0] as Session
  if (found.length > 1) {
    const cause = `${quote(selector)} matches ${found.length} sessions. Choose one by id:`
    throw new Refusal('ambiguous', [cause, ...found.map(describeSession)].join('\n  '), found)
  }
  const rule = `Give an exact title, an id, or ${MIN_PREFIX_LENGTH} or more characters of an id`
  const remedy = `\`${spellCommand(machine, 'ls')}\` shows them`
  throw new Refusal('not_found', `No session matches ${quote(selector)}. ${rule}: ${remedy}.`)
}
