/** Sessions as they are now: their logs, and what the hosts' own lists and the process table add to those. */
import { mapInBatches } from '../base/lists.js'
import { countsAsAlive, isSameProcess, type Liveness, type Machine, probeOnceEach } from '../base/machine.js'
import { messageOf } from '../base/text.js'
import type { LoggedEvent } from './events.js'
import { RECORD_LIFE_MS } from './expiry.js'
import { foldEvents, handOver, type State } from './fold.js'
import { peekTitle } from './inbox.js'
import { type LogExtent, LogReader, listFolders } from './logs.js'
import { listOldCandidates } from './migrate.js'
import { listMarkedLogs, nameFolder, nameLog, toFolder } from './places.js'
import type { HostProfile, ListedSession, World } from './profile.js'
import type { LogRecord, Session, SessionKey, SessionRecord } from './record.js'

export interface Directory {
  /** Oldest first. Those that have expired are left out. */
  sessions: Session[]
  /** Why some log could not be read. */
  problems: string[]
}

export interface DirectoryOptions {
  /** Without it, every session's. Those that their hosts list as running are always added. */
  folders?: readonly string[]
  extent?: LogExtent
  /** Events that could not be stored. */
  unwritten?: readonly LoggedEvent[]
}

/** An entry of a host's list whose process may run. */
interface LiveEntry extends ListedSession, SessionKey {
  id: string
  isUnseen: boolean
}

/** The sessions of the last 30 days. */
export async function readDirectory(
  world: World,
  options: DirectoryOptions = {},
  now = Date.now(),
): Promise<Directory> {
  const { extent = 'whole', unwritten = [] } = options
  const problems = new Set<string>()
  const reader = new LogReader(world, { extent, report: (error) => problems.add(messageOf(error)) })
  const probe = probeOnceEach(world)
  const fold = (inferred: readonly LoggedEvent[] = []): State =>
    foldEvents([...reader.listEvents(), ...unwritten, ...inferred])

  await reader.read(options.folders ?? (await listFolders(world)))
  let state = fold()
  const entries = await listLiveEntries(world, [...state.sessions.values()], probe, now)
  // A session may have been resumed without our plugin, which leaves its logs closed.
  const unread = entries.map(nameFolder).filter((folder) => !state.sessions.has(folder))
  if (unread.length > 0) state = await reader.read(unread).then(() => fold())

  const open = [...state.sessions.values()].flatMap(({ logs }) => logs.filter(({ closedAt }) => closedAt === undefined))
  const liveness = new Map(await mapInBatches(open, async (log) => [log.name, await judgeLog(log, probe)] as const))
  const inferred = open.flatMap((log) => inferClosing(state, log, liveness.get(log.name) as Liveness, entries, now))
  if (inferred.length > 0) state = fold(inferred)

  const sessions = await describeSessions(world, state, entries, liveness)
  const current = sessions.filter(({ isLive, updatedAt }) => isLive || now - updatedAt <= RECORD_LIFE_MS)
  return { sessions: current.sort((one, other) => one.startedAt - other.startedAt), problems: [...problems] }
}

/** The live sessions alone, in a time that does not depend on how many have ended. */
export async function readLiveSessions(world: World, extent?: LogExtent, now = Date.now()): Promise<Directory> {
  const [marked, old] = await Promise.all([listMarkedLogs(world), listOldCandidates(world)])
  const folders = [...marked.map(toFolder), ...old.folders]
  const { sessions, problems } = await readDirectory(world, { folders, extent }, now)
  // A sandbox does not let a reader write.
  await old.confirm().catch(() => {})
  return { sessions: sessions.filter(({ isLive }) => isLive), problems }
}

/** A session that a host vouches for, and that we have no other word of. */
export function describeUnrecorded({ host, id }: SessionKey, now = Date.now()): Session {
  return { host, id, project: '', isLive: false, startedAt: now, updatedAt: now, logs: [], main: {}, agents: [] }
}

export async function judgeLog({ facts, updatedAt }: LogRecord, probe: Machine['probe']): Promise<Liveness> {
  return facts.process ? probe(facts.process, updatedAt) : 'unknown'
}

/** The events that an open log lacks because its process has died, or has gone on to another session unseen. */
function inferClosing(
  state: State,
  log: LogRecord,
  liveness: Liveness,
  entries: readonly LiveEntry[],
  now: number,
): LoggedEvent[] {
  const { name, facts, updatedAt: at } = log
  const listed = entries.filter(({ host, process }) => host === facts.host && isSameProcess(process, facts.process))
  const isListed = (entry: LiveEntry): boolean => entry.host === facts.host && entry.id === facts.id
  if (listed.some(isListed) || (!facts.process && entries.some(isListed))) return []
  const [heir] = listed
  if (!heir) return countsAsAlive(liveness, at, now) ? [] : [{ type: 'closed', log: name, at }]
  const next = { ...facts, id: heir.id, transcript: undefined }
  const opened = { type: 'opened', facts: next, log: nameLog(next), at: Math.max(at, heir.updatedAt ?? 0) } as const
  return [opened, ...handOver(state, name, opened.log, at)]
}

/** What the hosts list as running, oldest first. */
async function listLiveEntries(
  world: World,
  records: readonly SessionRecord[],
  probe: Machine['probe'],
  now: number,
): Promise<LiveEntry[]> {
  const listHost = async ({ key: host, listSessions }: HostProfile): Promise<LiveEntry[]> => {
    const listed =
      (await listSessions?.(
        world,
        records.filter((record) => record.host === host),
      )) ?? []
    const judge = async (entry: ListedSession): Promise<LiveEntry[]> => {
      const { id, process, startedAt = now, updatedAt = startedAt } = entry
      if (!id || !process) return []
      const liveness = await probe(process, updatedAt)
      return countsAsAlive(liveness, updatedAt, now) ? [{ ...entry, host, id, isUnseen: liveness === 'unknown' }] : []
    }
    return (await Promise.all(listed.map(judge))).flat()
  }
  const entries = (await Promise.all(world.hosts.map(listHost))).flat()
  return entries.sort((one, other) => (one.startedAt ?? 0) - (other.startedAt ?? 0))
}

async function describeSessions(
  world: World,
  { sessions: records }: State,
  entries: readonly LiveEntry[],
  liveness: ReadonlyMap<string, Liveness>,
): Promise<Session[]> {
  const hosts = new Set([...records.values()].map(({ host }) => host))
  const readTitles = async ({
    key,
    readStoredTitles,
  }: HostProfile): Promise<[string, ReadonlyMap<string, string | undefined> | undefined]> => [
    key,
    hosts.has(key) ? await readStoredTitles?.(world) : undefined,
  ]
  const titles = new Map(await Promise.all(world.hosts.map(readTitles)))
  const sessions = new Map<string, Session>()
  for (const [folder, record] of records) {
    const open = record.logs.filter(({ closedAt }) => closedAt === undefined)
    const isUnseen = open.length > 0 && open.every(({ name }) => liveness.get(name) === 'unknown')
    const title = titles.get(record.host)?.get(record.id) || record.title
    sessions.set(folder, { ...record, title, isLive: open.length > 0, isUnseen })
  }
  for (const entry of entries.toReversed())
    sessions.set(nameFolder(entry), addEntry(records.get(nameFolder(entry)), entry))
  for (const session of sessions.values())
    if (session.isLive) session.queuedTitle = (await peekTitle(world, session).catch(() => undefined))?.title
  return [...sessions.values()]
}

/** A session that its host lists as running. It has a route only where that very process reports to us. */
function addEntry(record: SessionRecord | undefined, entry: LiveEntry): Session {
  const { title, process, status, waitingFor, registry, isUnseen, project = '', startedAt, updatedAt } = entry
  const unrecorded = describeUnrecorded(entry, startedAt)
  const known = record ?? { ...unrecorded, project, updatedAt: updatedAt ?? unrecorded.updatedAt }
  const reporting = record?.logs.find(({ facts }) => !facts.process || facts.process.pid === process?.pid)
  const tmux = entry.tmux ?? reporting?.facts.tmux
  const listed = { title, process, status, statusSince: updatedAt, waitingFor, tmux, registry, isUnseen }
  return { ...known, ...listed, route: reporting?.facts.route, isLive: true, endedAt: undefined }
}
