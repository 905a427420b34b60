import type { Edit } from '../activity/activity.js'
import { type Checkout, Checkouts, type Place, resolvePath } from '../activity/checkout.js'
import { type IndexEntry, readEditIndex } from '../activity/edit-index.js'
import { readLiveSessions, type Session } from '../sessions/listing.js'
import type { World } from '../sessions/profile.js'
import { type AgentRecord, isSameSession, withState } from '../sessions/record.js'
import { findAgent, readSession } from '../sessions/store.js'
import { type AgentStatus, readAgentStatus, reportTo } from './agent-status.js'
import type { CommandContext } from './context.js'

/** An agent that changed the path, with its changes there. */
export interface Editor {
  agent: AgentStatus
  session: Session
  files: Edit[]
  /** The checkout that it changed them in. */
  root: string
  at: number
}

export interface PathAnswer {
  kind: 'path'
  path: string
  /** The checkout that has the path. */
  root: string
  /** Newest first. */
  editors: Editor[]
  /** Older editors were left out. */
  hasMore: boolean
  problems: string[]
}

const MOST_EDITORS = 20

/** The agents that changed a file, or anything in a folder, here or in another worktree of the same repository. */
export async function findEditors(context: CommandContext, typed: string, all = false): Promise<PathAnswer> {
  const { world, cwd } = context
  const problems: string[] = []
  const checkouts = new Checkouts(world.disk)
  const path = await checkouts.followLinks(
    resolvePath(
      cwd,
      typed.replace(/^~(?=[\\/])/, () => world.paths.home),
    ),
  )
  const place = await checkouts.place(path, 'any')
  const matches = makeMatcher(path, place)
  const entries: IndexEntry[] = []
  let hasMore = false
  for await (const page of readEditIndex(world, place.relative.split('/').at(-1) ?? '', reportTo(problems))) {
    for (const entry of page) if (entry.files.some(([relative]) => matches(entry, relative))) entries.push(entry)
    // Twice what is shown, as the records of some may be gone.
    hasMore = !all && new Set(entries.map(({ agentId }) => agentId)).size > 2 * MOST_EDITORS
    if (hasMore) break
  }
  const candidates = listCandidateEditors(entries, matches)

  const live = candidates.length > 0 ? (await readLiveSessions(world)).sessions : []
  const editors: Editor[] = []
  for (const entry of candidates) {
    const isFull = !all && editors.length === MOST_EDITORS
    hasMore ||= isFull
    if (isFull) break
    const found = await findEntryAgent(world, live, entry).catch(reportTo(problems))
    if (!found) continue
    const { session } = found
    const agent = await readAgentStatus(context, session, found.agent, reportTo(problems))
    const files: Edit[] = []
    for (const edit of agent.activity.files ?? []) {
      const { checkout, relative } = await placeIn(checkouts, entry, edit.path)
      if (matches(checkout, relative)) files.push(edit)
    }
    if (files.length > 0)
      editors.push({ agent, session, files, root: entry.root, at: Math.max(...files.map(({ at }) => at)) })
  }
  editors.sort((one, other) => other.at - one.at)
  return { kind: 'path', path, root: place.checkout.root, editors, hasMore, problems }
}

type Matcher = (checkout: Checkout, relative: string) => boolean

function makeMatcher(path: string, place: Place): Matcher {
  // Windows ignores case.
  const fold = (text: string): string => (/^[a-z]:/i.test(path) ? text.toLowerCase() : text)
  const isWithin = (inner: string, outer: string): boolean =>
    outer === '' || fold(`${inner}/`).startsWith(fold(`${outer}/`))
  const { repository } = place.checkout
  return (checkout, relative) => {
    const isSameRepository = repository !== undefined && fold(checkout.repository ?? '') === fold(repository)
    return isSameRepository
      ? isWithin(relative, place.relative)
      : isWithin(`${checkout.root}/${relative}`, path.replace(/\/$/, ''))
  }
}

/** One entry for each agent, the one with the latest change first. */
function listCandidateEditors(entries: readonly IndexEntry[], matches: Matcher): IndexEntry[] {
  const latest = new Map<string, { entry: IndexEntry; since: number }>()
  for (const entry of entries) {
    const key = `${entry.session.host} ${entry.session.id} ${entry.agentId}`
    for (const [relative, since] of entry.files) {
      if (matches(entry, relative) && since > (latest.get(key)?.since ?? -1)) latest.set(key, { entry, since })
    }
  }
  return [...latest.values()].sort((one, other) => other.since - one.since).map(({ entry }) => entry)
}

/** The index knows a worktree that has since been removed. */
async function placeIn(checkouts: Checkouts, entry: IndexEntry, path: string): Promise<Place> {
  const isInEntry = path.startsWith(`${entry.root}/`)
  return isInEntry ? { checkout: entry, relative: path.slice(entry.root.length + 1) } : checkouts.place(path)
}

/** Nothing once its session has expired. */
async function findEntryAgent(
  world: World,
  live: readonly Session[],
  { session: key, agentId }: IndexEntry,
): Promise<{ session: Session; agent: AgentRecord } | undefined> {
  const running = live.find((session) => isSameSession(session, key))
  const listed = running?.agents.find(({ id }) => id === agentId)
  if (running && listed) return { session: running, agent: listed }
  const [record, agent] = await Promise.all([readSession(world, key), findAgent(world, key, agentId)])
  if (!record || !agent) return undefined
  const session = { ...record, isLive: false }
  return { session, agent: agent.state === 'running' ? withState(agent, 'stopped', record.updatedAt) : agent }
}
