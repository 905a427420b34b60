import { Checkouts } from '../activity/checkout.js'
import { type FileTotal, sumByFile } from '../activity/edits.js'
import { markLowerBound } from '../activity/work.js'
import { own, withoutUndefined } from '../base/json.js'
import { suggest } from '../base/suggest.js'
import { messageOf, quote, toAsciiJson } from '../base/text.js'
import { mergeChanges } from '../lifecycle/recorder.js'
import { findInPools } from '../names/lookup.js'
import { Refusal } from '../rename/refusal.js'
import { readDirectory } from '../sessions/listing.js'
import { scanLogs } from '../sessions/logs.js'
import { type AgentRecord, isRunning, type Session } from '../sessions/record.js'
import type { Transcript } from '../sessions/transcript.js'
import { lazyCategories } from '../themes/bundled.js'
import type { CategorySpecs } from '../themes/category.js'
import { type AgentStatus, describeOwner, readAgentStatus } from './agent-status.js'
import { type Blame, type BlamedLine, blame } from './blame.js'
import type { CommandContext } from './context.js'
import { exists } from './file-identity.js'
import { completeName, findTypedName, listPoolNames, splitGeneration, toLooseKey } from './find-name.js'
import { seekValues } from './search.js'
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
  /** Absent where its edits are not known. */
  files?: FileTotal[]
  /** Only the latest holders' transcripts are read. */
  reading?: Pick<Transcript, 'report' | 'replies' | 'isPartial' | 'isReportUnread'> & { isMissing: boolean }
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

/** Who wrote one line. With neither `holder` nor an edit in `line`, that is not known. */
export interface LineAnswer extends Pick<Blame, 'path' | 'problems'> {
  kind: 'line'
  line: BlamedLine
  /** Absent where a main agent wrote it. */
  holder?: Holder
  options: WhoOptions
}

export type WhoAnswer = NameAnswer | PathAnswer | LineAnswer

const MOST_READ = 3

/** Of a name, what its holders did. Of a file or folder, which agents changed it. Of `FILE:LINE`, who wrote it. */
export async function who(context: CommandContext, typed: string, options: WhoOptions = {}): Promise<WhoAnswer> {
  const [, file, line] = options.name ? [] : (/^(.+?):(\d+)(?::\d+)?:?$/.exec(typed) ?? [])
  if (file && !(await exists(context, typed))) return findWriter(context, file, `${line},+1`, options)
  const [, ranged, first, last] = options.name ? [] : (/^(.+):(\d+)[-,](\d+)$/.exec(typed) ?? [])
  if (ranged && (await exists(context, ranged)))
    throw new Refusal('usage', `who takes one line. For several, use blame with -L ${first},${last}.`)
  const problems: string[] = []
  const categories = await loadCategoriesOrBundled(context, problems)
  if (!options.name && (await isPath(context, categories, typed))) return findEditors(context, typed, options.all)
  const { allNames, wanted, folders } = await scanForHolders(context, categories, typed, problems)
  const directory = await readDirectory(context.world, { folders })
  problems.push(...directory.problems.filter((problem) => !problems.includes(problem)))
  const found = directory.sessions
    .flatMap((session) => session.agents.map((agent) => ({ agent, session })))
    .filter(({ agent }) => agent.id === typed || wanted.has(agent.name) || wanted.has(agent.formerName ?? ''))
    .sort((one, other) => other.agent.startedAt - one.agent.startedAt)
  const namesake = findNamesake(categories, typed, found[0]?.agent)
  if (!namesake) {
    // A file that has been deleted is still worth asking about.
    if (!options.name && typed.includes('.')) return findEditors(context, typed, options.all)
    const known = new Set([...allNames, ...listPoolNames(categories)])
    throw new Refusal('not_found', `No agent, name or file is called ${quote(typed)}.${suggest(typed, known)}`)
  }
  const holders: Holder[] = []
  for (const { agent, session } of found) {
    const isRead = options.all || holders.length < MOST_READ
    const isReportWanted = options.report && holders.length === 0
    holders.push(await describeHolder(context, session, agent, isRead ? { isReportWanted } : undefined))
  }
  return { kind: 'name', ...namesake, holders, options, problems }
}

/** Every name on record, those that a typed word means, and the folders that may have an agent of such a name or that id. */
async function scanForHolders(
  { world }: CommandContext,
  categories: CategorySpecs,
  typed: string,
  problems: string[],
): Promise<{ allNames: string[]; wanted: Set<string>; folders: string[] }> {
  const seekNames = seekValues('name', 'formerName')
  const asId = `Id":${toAsciiJson(typed)}`
  const foldersByName = new Map<string, string[]>()
  const foldersById: string[] = []
  const take = (folder: string, text: string): void => {
    for (const name of seekNames(text)) {
      const folders = foldersByName.get(name)
      if (folders) folders.push(folder)
      else foldersByName.set(name, [folder])
    }
    if (text.includes(asId)) foldersById.push(folder)
  }
  await scanLogs(world, take, (error) => problems.push(messageOf(error)))
  const allNames = [...foldersByName.keys()]
  const wanted = matchNames(allNames, categories, typed)
  return {
    allNames,
    wanted,
    folders: [...[...wanted].flatMap((name) => foldersByName.get(name) ?? []), ...foldersById],
  }
}

async function findWriter(
  context: CommandContext,
  file: string,
  range: string,
  options: WhoOptions,
): Promise<LineAnswer> {
  const { path, lines, problems } = await blame(context, file, [range])
  const line = lines[0] as BlamedLine
  const { session, agent } = line.edit?.author ?? {}
  const holder = session && agent && (await describeHolder(context, session, agent, { isReportWanted: options.report }))
  return { kind: 'line', path, line, holder, options, problems }
}

async function isPath(context: CommandContext, categories: CategorySpecs, typed: string): Promise<boolean> {
  return /[\\/]|^\.\.?$/.test(typed) || ((await exists(context, typed)) && !findInPools(categories, typed))
}

/** What is known of one agent. With `reading`, its transcript is read too. */
export async function describeHolder(
  context: CommandContext,
  session: Session,
  recorded: AgentRecord,
  reading?: { isReportWanted?: boolean },
): Promise<Holder> {
  const status = await readAgentStatus(context, session, recorded)
  if (!reading) return { session, agent: status, files: status.edits && sumByFile(status.edits) }
  const read = await (await context.findReader?.(session.host))?.read(describeOwner(session), status, reading)
  const { report, replies, isPartial, isReportUnread, model, tokens, costUsd, folder, transcript, changes } = read ?? {}
  // A transcript is fresher than what command hooks have recorded, and less exact than what a plugin has.
  const isRecordBetter = (session.route === 'plugin' && status.edits !== undefined) || isPartial
  const told = withoutUndefined({ model, tokens: markLowerBound(tokens, isPartial), costUsd, folder })
  const agent = isRecordBetter ? { ...told, ...(withoutUndefined(status) as AgentStatus) } : { ...status, ...told }
  agent.transcript = transcript ?? agent.transcript
  agent.failure ??= read?.failure
  const checkouts = new Checkouts(context.world.disk)
  const home = agent.folder ?? session.project
  if (isRunning(agent) || (agent.folder && !agent.checkout)) agent.checkout ??= await checkouts.findAt(home)
  const tellsOfEdits = changes && (isPartial ? changes.length > 0 : !isRecordBetter)
  if (tellsOfEdits) {
    agent.edits = await mergeChanges(checkouts, agent, home, changes)
    agent.mayHaveMoreEdits = isPartial
  }
  return {
    session,
    agent,
    files: agent.edits && sumByFile(agent.edits),
    reading: { report, replies, isPartial, isReportUnread, isMissing: !read },
  }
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

/**
 * Those of the agents' names that a typed one means. `Strabo` also finds `Strabo-2`. A whole name outranks a beginning,
 * and the beginning of an agent's name outranks that of a name nobody has had.
 */
export function matchNames(names: readonly string[], categories: CategorySpecs, typed: string): Set<string> {
  const stemOf = (name: string): string => splitGeneration(name).stem
  const findNamed = (wanted: string): Set<string> => {
    const key = toLooseKey(wanted)
    return new Set(names.filter((name) => toLooseKey(name) === key || toLooseKey(stemOf(name)) === key))
  }
  const whole = findNamed(typed)
  const { stem, generation } = splitGeneration(typed)
  const isWholeName = whole.size > 0 || listPoolNames(categories).some((name) => toLooseKey(name) === toLooseKey(stem))
  if (isWholeName) return whole
  const completed = completeName(stem, [...new Set(names.map(stemOf))])
  if (completed === undefined) return new Set()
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
