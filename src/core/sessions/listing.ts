import { type Machine, mayBeAlive } from '../base/machine.js'
import { messageOf } from '../base/text.js'
import { hasExpired } from './expiry.js'
import { peekTitle } from './inbox.js'
import { findProfile, type ListedSession, type World } from './profile.js'
import { type Route, type SessionKey, type SessionRecord, withState } from './record.js'
import { readSessionIn } from './store.js'

/** A session as it is now: its record, with what its host and the process table add. */
export interface Session extends Omit<SessionRecord, 'route'> {
  /** Absent for a session that only its host's own list shows. */
  route?: Route
  isLive: boolean
  /** A title that waits to be applied. */
  queuedTitle?: string
  /** The host's word: `idle`, `busy`, `waiting`. */
  status?: string
  tmux?: string
}

export interface Directory {
  /** Oldest first. Those that have expired are left out. */
  sessions: Session[]
  /** Why some record could not be read. */
  problems: string[]
}

export async function readDirectory(world: World, now = Date.now()): Promise<Directory> {
  const { records, problems } = await readRecords(world, now)
  const keys = new Set([...world.hosts.map(({ key }) => key), ...records.map(({ host }) => host)])
  const describeHost = (key: string): Promise<Session[]> => {
    const ofHost = records.filter(({ host }) => host === key)
    return describeSessions(world, key, ofHost, now)
  }
  const sessions = (await Promise.all([...keys].map(describeHost))).flat()
  for (const session of sessions.filter(({ isLive }) => isLive)) {
    inheritAgents(session, sessions)
    session.queuedTitle = (await peekTitle(world, session).catch(() => undefined))?.title
  }
  return { sessions: sessions.sort((one, other) => one.startedAt - other.startedAt), problems }
}

/** A session that a host vouches for, and that we have no other word of. */
export function describeUnrecorded({ host, id }: SessionKey, now = Date.now()): Session {
  return { host, id, project: '', isLive: false, startedAt: now, updatedAt: now, agents: [] }
}

async function readRecords(machine: Machine, now: number): Promise<{ records: SessionRecord[]; problems: string[] }> {
  const { disk, paths } = machine
  const [records, problems]: [SessionRecord[], string[]] = [[], []]
  for (const folder of (await disk.list(paths.sessions)).filter((name) => /^[a-z]+-/.test(name))) {
    const record = await readSessionIn(machine, `${paths.sessions}/${folder}`).catch((error) => {
      problems.push(messageOf(error))
    })
    if (record && !(await hasExpired(machine, record, now))) records.push(record)
  }
  return { records, problems }
}

/** One host's records with what the host says of them, and the sessions that only the host knows. */
async function describeSessions(
  world: World,
  host: string,
  records: readonly SessionRecord[],
  now: number,
): Promise<Session[]> {
  const profile = findProfile(world, host)
  const [entries, titles] = await Promise.all([
    profile?.listSessions?.(world, records).then((listed) => keepLive(world, listed)) ?? [],
    records.length > 0 ? profile?.readStoredTitles?.(world) : undefined,
  ])
  const sessions: Session[] = []
  for (const record of records) {
    sessions.push(await describeRecord(world, { ...record, title: titles?.get(record.id) || record.title }, entries))
  }
  for (const entry of entries) {
    if (!sessions.some(({ id }) => id === entry.id)) sessions.push(describeEntry(host, entry, now))
  }
  return sessions
}

async function describeRecord(
  machine: Machine,
  record: SessionRecord,
  entries: readonly ListedSession[],
): Promise<Session> {
  const entry = entries.find(({ id }) => id === record.id)
  // A session may have been resumed without our plugin.
  const isReporting = entry
    ? !record.process || (record.pids ?? []).includes(entry.process?.pid as number)
    : !!record.process && !record.endedAt && (await mayBeAlive(machine, record.process))
  const agents = record.agents.map((agent) =>
    agent.state === 'running' && !isReporting ? withState(agent, 'stopped', record.updatedAt) : agent,
  )
  // After `/clear` the process runs on, with another session.
  const hasMovedOn = entries.some(({ process }) => process?.pid === record.process?.pid)
  if (!entry) return { ...record, agents, isLive: isReporting && !hasMovedOn }
  const { title, process, status, tmux, registry: folder } = entry
  const route = isReporting ? record.route : undefined
  return { ...record, agents, isLive: true, endedAt: undefined, route, title, process, status, tmux, registry: folder }
}

/** Agents outlive `/clear`. Command hooks move their records only at their next event. */
function inheritAgents(heir: Session, sessions: readonly Session[]): void {
  for (const earlier of sessions) {
    if (earlier.isLive || earlier.host !== heir.host || earlier.process?.pid !== heir.process?.pid) continue
    heir.agents = [...earlier.agents.filter(({ state }) => state === 'running'), ...heir.agents]
    earlier.agents = earlier.agents.filter(({ state }) => state !== 'running')
  }
}

function describeEntry(host: string, { id, project = '', startedAt, ...facts }: ListedSession, now: number): Session {
  return {
    ...describeUnrecorded({ host, id: id as string }, startedAt ?? now),
    ...facts,
    project,
    isLive: true,
  }
}

/** Oldest first. */
async function keepLive(machine: Machine, listed: readonly ListedSession[]): Promise<ListedSession[]> {
  const entries = listed.toSorted((one, other) => (one.startedAt ?? 0) - (other.startedAt ?? 0))
  const areLive = await Promise.all(entries.map(({ id, process }) => id && process && mayBeAlive(machine, process)))
  return entries.filter((_, index) => areLive[index])
}
