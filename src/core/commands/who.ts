import { formatDuration, formatTime } from '../base/duration.js'
import { own } from '../base/json.js'
import { suggest } from '../base/suggest.js'
import { messageOf, quote, toOneLine } from '../base/text.js'
import { findInPools } from '../names/lookup.js'
import { Refusal } from '../rename/refusal.js'
import { readDirectory, type Session } from '../sessions/listing.js'
import type { World } from '../sessions/profile.js'
import type { AgentRecord } from '../sessions/record.js'
import { describeSession } from '../sessions/select.js'
import { lazyCategories } from '../themes/bundled.js'
import type { CategorySpecs } from '../themes/category.js'
import type { CommandContext, Screen } from './context.js'
import { completeName, findTypedName, listPoolNames, splitGeneration, toLooseKey } from './find-name.js'

/** One agent that has had the name. */
export interface Holder {
  agent: AgentRecord
  session: Session
}

export interface WhoAnswer {
  name: string
  category?: string
  emoji?: string
  bio?: string
  /** Newest first. */
  holders: Holder[]
  /** What could not be read. The rest of the answer stands. */
  problems: string[]
}

/** Whom a name comes from, and every agent that has had it. `Strabo` also finds `Strabo-2`; an agent's id finds it alone. */
export async function who(context: CommandContext, typed: string): Promise<WhoAnswer> {
  const { sessions, problems } = await readDirectory(context.world)
  const categories = await loadCategoriesOrBundled(context, problems)
  const everyone = sessions.flatMap((session) => session.agents.map((agent) => ({ agent, session })))
  const holders = findHolders(everyone, categories, typed).sort(
    (one, other) => other.agent.startedAt - one.agent.startedAt,
  )
  const latest = holders[0]?.agent
  const entry = latest ? findInPools(categories, latest.name) : findTypedName(categories, typed)
  const spec = entry && categories[entry.category]
  const namesake = entry && { category: entry.category, emoji: spec?.emoji, bio: own(spec?.bios, entry.name) }
  if (latest) {
    const { category, emoji, bio } = latest.bio ? latest : (namesake ?? latest)
    const isOfOneGeneration = !entry || typed === latest.id || splitGeneration(typed).generation !== undefined
    const name = isOfOneGeneration ? latest.name : splitGeneration(latest.name).stem
    return { name, category, emoji, bio, holders, problems }
  }
  if (entry) return { name: entry.name, ...namesake, holders, problems }
  const known = new Set([...everyone.map(({ agent }) => agent.name), ...listPoolNames(categories)])
  throw new Refusal('not_found', `No agent or name is called ${quote(typed)}.${suggest(typed, known)}`)
}

/** A whole name outranks a beginning, and the beginning of an agent's name outranks that of a name nobody has had. */
function findHolders(everyone: readonly Holder[], categories: CategorySpecs, typed: string): Holder[] {
  const byId = everyone.filter(({ agent }) => agent.id === typed)
  if (byId.length > 0) return byId
  const namesOf = ({ agent }: Holder): string[] => (agent.formerName ? [agent.name, agent.formerName] : [agent.name])
  const stemOf = (name: string): string => splitGeneration(name).stem
  const findNamed = (wanted: string): Holder[] => {
    const key = toLooseKey(wanted)
    const isWanted = (name: string): boolean => toLooseKey(name) === key || toLooseKey(stemOf(name)) === key
    return everyone.filter((holder) => namesOf(holder).some(isWanted))
  }
  const whole = findNamed(typed)
  const { stem, generation } = splitGeneration(typed)
  const isWholeName =
    whole.length > 0 || listPoolNames(categories).some((name) => toLooseKey(name) === toLooseKey(stem))
  if (isWholeName) return whole
  const completed = completeName(stem, [...new Set(everyone.flatMap(namesOf).map(stemOf))])
  if (completed === undefined) return []
  return findNamed(generation === undefined ? completed : `${completed}-${generation}`)
}

/** What an agent did is still worth telling when the config is broken. */
async function loadCategoriesOrBundled(context: CommandContext, problems: string[]): Promise<CategorySpecs> {
  try {
    return (await context.loadThemes()).categories
  } catch (error) {
    problems.push(messageOf(error))
    return lazyCategories()
  }
}

export function viewWho(_world: World, screen: Screen, { name, emoji = '', bio, holders }: WhoAnswer): string[] {
  const heading = screen.paint('bold', toOneLine(`${emoji} ${name}${bio ? `: ${bio}` : ''}`))
  if (holders.length === 0) return [heading, '', 'No agent has had this name in the last 30 days.']
  return [heading, ...holders.flatMap(viewHolder)]
}

function viewHolder({ agent, session }: Holder): string[] {
  const { task, role, state, startedAt, endedAt, transcript = session.transcript } = agent
  const fields = {
    task,
    role,
    project: session.project,
    session: describeSession(session),
    when: `${formatTime(startedAt)} (${formatDuration(Date.now() - startedAt)} ago)`,
    outcome: endedAt ? `${state} after ${formatDuration(endedAt - startedAt)}` : state,
    transcript,
  }
  return [
    '',
    ...Object.entries(fields).flatMap(([label, value]) => (value ? `  ${label.padEnd(10)}  ${toOneLine(value)}` : [])),
  ]
}
