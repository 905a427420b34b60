import { mapInBatches } from '../base/batches.js'
import { countsAsAlive, isSameProcess, type Liveness, type ProcessMark } from '../base/machine.js'
import { messageOf } from '../base/text.js'
import { hasExpired } from './expiry.js'
import { peekTitle } from './inbox.js'
import { addToIndex, bestEffort, dropFromIndex, isSessionFolder, listCandidates } from './live-index.js'
import { joinOlderAgents } from './older-agents.js'
import { findProfile, type ListedSession, type World } from './profile.js'
import { type Route, type SessionKey, type SessionRecord, withState } from './record.js'
import { hasChanged, readSession, readSessionIn, sessionFolder } from './store.js'

/** A session as it is now: its record with all its agents, and what its host and the process table add. */
export interface Session extends Omit<SessionRecord, 'route'> {
  /** Absent for a session that only its host's own list shows. */
  route?: Route
  isLive: boolean
  /** Its process cannot be seen from here, so `isLive` says only whether it has shown life lately. */
  isUnseen?: boolean
  /** A title that waits to be applied. */
  queuedTitle?: string
  /** The host's word: `idle`, `busy`, `waiting`. */
  status?: string
  waitingFor?: string
  tmux?: string
}

export interface Directory {
  /** Oldest first. Those that have expired are left out. */
  sessions: Session[]
  /** Why some record could not be read. */
  problems: string[]
}

/** Every session of the last 30 days. This reads every record. */
export async function readDirectory(world: World, now = Date.now()): Promise<Directory> {
  const listing = new Listing(world, now)
  const readUnexpired = async (name: string): Promise<SessionRecord[]> => {
    const record = await readSessionIn(world, `${world.paths.sessions}/${name}`).catch(listing.report)
    return record && !(await hasExpired(world, record, now)) ? [record] : []
  }
  const names = (await world.disk.list(world.paths.sessions)).filter(isSessionFolder)
  const records = (await mapInBatches(names, readUnexpired)).flat()
  return { sessions: await listing.describe(records), problems: listing.problems }
}

/** The live sessions alone, in a time that does not depend on how many have ended. */
export async function readLiveSessions(world: World, now = Date.now()): Promise<Directory> {
  const listing = new Listing(world, now)
  const sessions = await listing.describe(await listing.readOpenRecords())
  return { sessions: sessions.filter(({ isLive }) => isLive), problems: listing.problems }
}

/** A session that a host vouches for, and that we have no other word of. */
export function describeUnrecorded({ host, id }: SessionKey, now = Date.now()): Session {
  return { host, id, project: '', isLive: false, startedAt: now, updatedAt: now, agents: [] }
}

/** An entry of a host's list whose process may run. */
interface Entry extends ListedSession {
  id: string
  isUnseen: boolean
}

/** One look at the sessions, which asks about each process once. */
class Listing {
  readonly problems: string[] = []
  private readonly answers = new Map<string, Liveness | Promise<Liveness>>()

  constructor(
    private readonly world: World,
    private readonly now: number,
  ) {}

  readonly report = (error: unknown): undefined => {
    if (!this.problems.includes(messageOf(error))) this.problems.push(messageOf(error))
  }

  /** The records of the sessions that are not known to be over. Brings the index up to date on the way. */
  async readOpenRecords(): Promise<SessionRecord[]> {
    const { world } = this
    const { indexed, unindexed, confirm } = await listCandidates(world)
    const [known, others] = await Promise.all([
      mapInBatches(indexed, (name) => this.inspect(name)),
      mapInBatches(unindexed, (name) => this.inspect(name)),
    ])
    await bestEffort(async () => {
      for (const { name, isOpen } of others) if (isOpen) await addToIndex(world, name)
      for (const { name, isOpen, record } of known)
        if (!isOpen) await dropFromIndex(world, name, () => hasChanged(world, name, record))
      await confirm()
    })
    return [...known, ...others].flatMap(({ isOpen, record }) => (isOpen && record ? [record] : []))
  }

  /** A record that cannot be read counts as open, so that it goes on being reported. */
  private async inspect(name: string): Promise<{ name: string; record?: SessionRecord; isOpen: boolean }> {
    try {
      const record = await readSessionIn(this.world, `${this.world.paths.sessions}/${name}`)
      return { name, record, isOpen: record !== undefined && (await this.judgeRecord(record)) !== 'dead' }
    } catch (error) {
      this.report(error)
      return { name, isOpen: true }
    }
  }

  async describe(records: readonly SessionRecord[]): Promise<Session[]> {
    const { world } = this
    const keys = new Set([...world.hosts.map(({ key }) => key), ...records.map(({ host }) => host)])
    const ofHost = (key: string): SessionRecord[] => records.filter(({ host }) => host === key)
    const sessions = (await Promise.all([...keys].map((key) => this.describeHost(key, ofHost(key))))).flat()
    for (const session of sessions.filter(({ isLive }) => isLive)) {
      inheritAgents(session, sessions)
      session.queuedTitle = (await peekTitle(world, session).catch(() => undefined))?.title
    }
    return sessions.sort((one, other) => one.startedAt - other.startedAt)
  }

  /** One host's records with what the host says of them, and the sessions that only the host knows. */
  private async describeHost(host: string, given: readonly SessionRecord[]): Promise<Session[]> {
    const { world } = this
    const profile = findProfile(world, host)
    const [entries, titles] = await Promise.all([
      profile?.listSessions?.(world, given).then((listed) => this.keepLive(listed)) ?? [],
      given.length > 0 ? profile?.readStoredTitles?.(world) : undefined,
    ])
    const sessions = await mapInBatches(given, (record) =>
      this.describeRecord({ ...record, title: titles?.get(record.id) || record.title }, entries),
    )
    for (const entry of entries) {
      if (sessions.some(({ id }) => id === entry.id)) continue
      // A session may have been resumed without our plugin, which leaves its record as one that has ended.
      const record = await readSession(world, { host, id: entry.id }).catch(this.report)
      sessions.push(record ? await this.describeRecord(record, entries) : describeEntry(host, entry, this.now))
    }
    return sessions
  }

  private async describeRecord(record: SessionRecord, entries: readonly Entry[]): Promise<Session> {
    const entry = entries.find(({ id }) => id === record.id)
    const liveness = entry ? undefined : await this.judgeRecord(record)
    const isReporting = liveness
      ? countsAsAlive(liveness, record.updatedAt, this.now)
      : !record.process || (record.pids ?? []).includes(entry?.process?.pid as number)
    const all = await joinOlderAgents(this.world, sessionFolder(this.world, record), record.agents, this.report)
    const agents = all.map((agent) =>
      agent.state === 'running' && !isReporting ? withState(agent, 'stopped', record.updatedAt) : agent,
    )
    if (!entry) {
      // After `/clear` the process runs on, with another session.
      const hasMovedOn = entries.some(({ process }) => isSameProcess(process, record.process))
      return { ...record, agents, isLive: isReporting && !hasMovedOn, isUnseen: liveness === 'unknown' && !hasMovedOn }
    }
    const { title, process, status, waitingFor, tmux, registry, isUnseen } = entry
    const route = isReporting ? record.route : undefined
    return {
      ...record,
      agents,
      isLive: true,
      isUnseen,
      endedAt: undefined,
      route,
      title,
      process,
      status,
      waitingFor,
      tmux,
      registry,
    }
  }

  /** Oldest first. */
  private async keepLive(listed: readonly ListedSession[]): Promise<Entry[]> {
    const judge = async (entry: ListedSession): Promise<Entry[]> => {
      const { id, process, startedAt = this.now, updatedAt = startedAt } = entry
      if (!id || !process) return []
      const liveness = await this.probe(process, updatedAt)
      return countsAsAlive(liveness, updatedAt, this.now) ? [{ ...entry, id, isUnseen: liveness === 'unknown' }] : []
    }
    const entries = (await Promise.all(listed.map(judge))).flat()
    return entries.sort((one, other) => (one.startedAt ?? 0) - (other.startedAt ?? 0))
  }

  private async judgeRecord({ process, endedAt, updatedAt }: SessionRecord): Promise<Liveness> {
    return process && endedAt === undefined ? this.probe(process, updatedAt) : 'dead'
  }

  private async probe(process: ProcessMark, seenAt: number): Promise<Liveness> {
    const key = [process.pid, process.started ?? seenAt, process.domain, process.boot].join()
    const answer = this.answers.get(key) ?? this.world.probe(process, seenAt)
    this.answers.set(key, answer)
    return answer
  }
}

/** Agents outlive `/clear`. Command hooks move their records only at their next event. */
function inheritAgents(heir: Session, sessions: readonly Session[]): void {
  for (const earlier of sessions) {
    if (earlier.isLive || earlier.host !== heir.host || !isSameProcess(earlier.process, heir.process)) continue
    heir.agents = [...earlier.agents.filter(({ state }) => state === 'running'), ...heir.agents]
    earlier.agents = earlier.agents.filter(({ state }) => state !== 'running')
  }
}

function describeEntry(
  host: string,
  { id, project = '', startedAt, updatedAt, ...facts }: Entry,
  now: number,
): Session {
  const unrecorded = describeUnrecorded({ host, id }, startedAt ?? now)
  return { ...unrecorded, ...facts, project, isLive: true, updatedAt: updatedAt ?? unrecorded.updatedAt }
}
