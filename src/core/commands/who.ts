import type { Activity } from '../activity/activity.js'
import { Checkouts, resolvePath } from '../activity/checkout.js'
import { findCheckout, observe } from '../activity/record.js'
import type { Transcript } from '../activity/transcript.js'
import { own } from '../base/json.js'
import { suggest } from '../base/suggest.js'
import { messageOf, quote } from '../base/text.js'
import { findInPools } from '../names/lookup.js'
import { Refusal } from '../rename/refusal.js'
import { readDirectory, type Session } from '../sessions/listing.js'
import type { AgentRecord } from '../sessions/record.js'
import { lazyCategories } from '../themes/bundled.js'
import type { CategorySpecs } from '../themes/category.js'
import { type AgentStatus, readAgentStatus, reportTo } from './agent-status.js'
import type { CommandContext } from './context.js'
import { completeName, findTypedName, listPoolNames, splitGeneration, toLooseKey } from './find-name.js'
import { findEditors, type PathAnswer } from './who-path.js'

export interface WhoOptions {
  /** Gives the newest holder's report whole. */
  report?: boolean
  /** Leaves out no holder, file or editor. */
  all?: boolean
  /** Takes the word for a name, though a file or folder has it too. */
  name?: boolean
}

/** One agent that has had the name. */
export interface Holder {
  agent: AgentStatus
  session: Session
  /** Only the latest holders' transcripts are read. */
  reading?: Pick<Transcript, 'report' | 'isPartial' | 'isReportUnread'> & { isMissing: boolean }
}

export interface NameAnswer {
  kind: 'name'
  name: string
  category?: string
  emoji?: string
  bio?: string
  /** Newest first. */
  holders: Holder[]
  options: WhoOptions
  /** What could not be read. The rest of the answer stands. */
  problems: string[]
}

export type WhoAnswer = NameAnswer | PathAnswer

interface Recorded {
  agent: AgentRecord
  session: Session
}

const MOST_READ = 3

/** Of a name, what its holders did. Of a file or folder, which agents changed it. */
export async function who(context: CommandContext, typed: string, options: WhoOptions = {}): Promise<WhoAnswer> {
  const problems: string[] = []
  const categories = await loadCategoriesOrBundled(context, problems)
  if (!options.name && (await isPath(context, categories, typed))) return findEditors(context, typed, options.all)
  const directory = await readDirectory(context.world)
  problems.push(...directory.problems)
  const everyone = directory.sessions.flatMap((session) => session.agents.map((agent) => ({ agent, session })))
  const found = findHolders(everyone, categories, typed).sort(
    (one, other) => other.agent.startedAt - one.agent.startedAt,
  )
  const namesake = findNamesake(categories, typed, found[0]?.agent)
  if (!namesake) {
    // A file that has been deleted is still worth asking about.
    if (!options.name && typed.includes('.')) return findEditors(context, typed, options.all)
    const known = new Set([...everyone.map(({ agent }) => agent.name), ...listPoolNames(categories)])
    throw new Refusal('not_found', `No agent, name or file is called ${quote(typed)}.${suggest(typed, known)}`)
  }
  const holders: Holder[] = []
  for (const { agent, session } of found) {
    const holder = { agent: await readAgentStatus(context, session, agent, reportTo(problems)), session }
    const isRead = options.all || holders.length < MOST_READ
    holders.push(isRead ? await addTranscript(context, holder, options.report && holders.length === 0) : holder)
  }
  return { kind: 'name', ...namesake, holders, options, problems }
}

async function isPath({ world, cwd }: CommandContext, categories: CategorySpecs, typed: string): Promise<boolean> {
  if (/[\\/]|^\.\.?$/.test(typed)) return true
  try {
    return typed !== '' && !!(await world.disk.modifiedAt(resolvePath(cwd, typed))) && !findInPools(categories, typed)
  } catch {
    return false
  }
}

/** A transcript is fresher than what command hooks have recorded, and less exact than what a plugin has. */
async function addTranscript(context: CommandContext, holder: Holder, isReportWanted?: boolean): Promise<Holder> {
  const { agent, session } = holder
  const stored = agent.activity
  const reader = await context.findReader?.(session.host)
  const read = await reader?.read(
    session,
    { ...agent, transcript: agent.transcript ?? stored.transcript },
    isReportWanted,
  )
  const { report, isPartial, isReportUnread, ...work } = read ?? {}
  const isStoredBetter = session.route === 'plugin' || isPartial
  const merged = observe(stored, { ...work, isPartial }, session.project)
  const activity = isStoredBetter ? { ...merged, ...withoutUnknown(stored) } : merged
  if (agent.state === 'running') {
    activity.checkout ??= await findCheckout(new Checkouts(context.world.disk), activity.folder ?? session.project)
  }
  return { session, agent: { ...agent, activity }, reading: { report, isPartial, isReportUnread, isMissing: !read } }
}

function withoutUnknown(activity: Activity): Activity {
  return Object.fromEntries(Object.entries(activity).filter(([, value]) => value !== undefined))
}

function findNamesake(
  categories: CategorySpecs,
  typed: string,
  latest: AgentRecord | undefined,
): Pick<NameAnswer, 'name' | 'category' | 'emoji' | 'bio'> | undefined {
  const entry = latest ? findInPools(categories, latest.name) : findTypedName(categories, typed)
  const spec = entry && categories[entry.category]
  const pooled = entry && {
    name: entry.name,
    category: entry.category,
    emoji: spec?.emoji,
    bio: own(spec?.bios, entry.name),
  }
  if (!latest) return pooled
  const { category, emoji, bio } = latest.bio ? latest : (pooled ?? latest)
  const isOfOneGeneration = !entry || typed === latest.id || splitGeneration(typed).generation !== undefined
  return { name: isOfOneGeneration ? latest.name : splitGeneration(latest.name).stem, category, emoji, bio }
}

/** `Strabo` also finds `Strabo-2`, and an agent's id finds it alone. A whole name outranks a beginning, and the beginning of an agent's name outranks that of a name nobody has had. */
function findHolders(everyone: readonly Recorded[], categories: CategorySpecs, typed: string): Recorded[] {
  const byId = everyone.filter(({ agent }) => agent.id === typed)
  if (byId.length > 0) return byId
  const namesOf = ({ agent }: Recorded): string[] => (agent.formerName ? [agent.name, agent.formerName] : [agent.name])
  const stemOf = (name: string): string => splitGeneration(name).stem
  const findNamed = (wanted: string): Recorded[] => {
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
