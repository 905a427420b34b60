/** The agent or session that a typed word means. */
import type { Checkout } from '../activity/checkout.js'
import { suggest } from '../base/suggest.js'
import { quote } from '../base/text.js'
import { isSameName } from '../names/spelling.js'
import type { Author } from '../patches/credits.js'
import { Refusal } from '../rename/refusal.js'
import type { Session } from '../sessions/record.js'
import { describeSession, matchSessions } from '../sessions/select.js'
import { lazyCategories } from '../themes/bundled.js'
import { isSameRepository } from './file-identity.js'
import { splitGeneration } from './find-name.js'
import { matchNames } from './who.js'

/** Names are used again, so a name means its latest holder in this repository, or failing that, anywhere. */
export function findAuthor(sessions: readonly Session[], typed: string, here: Checkout): Author {
  const everyone = sessions.flatMap((session) => session.agents.map((agent) => ({ agent, session })))
  const names = [...new Set(everyone.map(({ agent }) => agent.name))]
  const byId = everyone.filter(({ agent }) => agent.id === typed)
  // A whole title outranks the beginning of a name.
  const isTitle = sessions.some(({ title }) => title === typed) && !names.some((name) => isSameName(name, typed))
  const wanted = byId.length > 0 || isTitle ? undefined : matchClosest(names, typed)
  const holders = (wanted ? everyone.filter(({ agent }) => wanted.has(agent.name)) : byId).sort(
    (a, b) => b.agent.startedAt - a.agent.startedAt,
  )
  const isHere = ({ agent }: Author): boolean =>
    [agent, ...(agent?.edits ?? [])].some((each) => each?.checkout && isSameRepository(each.checkout, here))
  const session = holders.length === 0 ? findSession(sessions, typed) : undefined
  const author = holders.find(isHere) ?? holders[0] ?? (session && { session })
  if (author) return author
  const nearest = suggest(typed, names)
  throw new Refusal('not_found', `No agent or session of the last 30 days is called ${quote(typed)}.${nearest}`)
}

export function findSession(sessions: readonly Session[], typed: string): Session | undefined {
  const found = matchSessions(sessions, typed)
  if (found.length < 2) return found[0]
  throw new Refusal('ambiguous', `${quote(typed)} could be ${found.map(describeSession).join(' or ')}.`, found)
}

/** `Hudson` means `Hudson-2` only where nobody has had the plain name. */
function matchClosest(names: readonly string[], typed: string): Set<string> {
  const matched = matchNames(names, lazyCategories(), typed)
  const plain = [...matched].filter((name) => splitGeneration(name).generation === undefined)
  return plain.length > 0 ? new Set(plain) : matched
}
