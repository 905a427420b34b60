import { quote, toOneLine } from '../base/text.js'
import type { Session, SessionKey } from './record.js'

export const MIN_PREFIX_LENGTH = 8

/** The sessions that a selector means: by id, else by exact title, else by id prefix, a live session's first. */
export function matchSessions(sessions: readonly Session[], selector: string): Session[] {
  const hasTitle = ({ title, queuedTitle }: Session): boolean => title === selector || queuedTitle === selector
  const hasPrefix = ({ id }: Session): boolean => selector.length >= MIN_PREFIX_LENGTH && id.startsWith(selector)
  const tests: ((session: Session) => boolean)[] = [
    ({ id }) => id === selector,
    (session) => session.isLive && hasTitle(session),
    (session) => session.isLive && hasPrefix(session),
    hasTitle,
    hasPrefix,
  ]
  return tests.map((test) => sessions.filter(test)).find((found) => found.length > 0) ?? []
}

/** `claude session 3f2a9c1d-… "auth refactor"` */
export function describeSession({ host, id, title }: SessionKey & { title?: string }): string {
  return `${host} session ${toOneLine(id)}${title ? ` ${quote(title)}` : ''}`
}

/** For each session, the shortest prefix of its id that selects it alone. Some hosts' ids begin with the time. */
export function shortenIds(sessions: readonly Session[]): Map<string, string> {
  const ids = [...new Set(sessions.map(({ id }) => id))].sort()
  const countShared = (id: string, other = ''): number => {
    let length = 0
    while (length < id.length && id[length] === other[length]) length++
    return length
  }
  return new Map(
    ids.map((id, index) => {
      const shared = Math.max(countShared(id, ids[index - 1]), countShared(id, ids[index + 1]))
      return [id, id.slice(0, Math.max(MIN_PREFIX_LENGTH, shared + 1))]
    }),
  )
}
