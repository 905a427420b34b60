import { type RegisteredSession, readClaudeRegistry } from '../../hosts/claude/registry.js'
import { asText, isObject } from '../base/json.js'
import type { Machine } from '../base/machine.js'
import { messageOf } from '../base/text.js'
import { hasExpired } from './expiry.js'
import { peekTitle } from './inbox.js'
import { type Route, type SessionKey, type SessionRecord, withState } from './record.js'
import { readSessionIn } from './store.js'

/** A session as it is now: its record, with what its host and the process table add. */
export interface Session extends Omit<SessionRecord, 'route'> {
  /** Absent for a session that only its host's own list shows. */
  route?: Route
  isLive: boolean
  /** A title that waits to be applied. */
  queuedTitle?: string
  /** Claude Code's word: `idle`, `busy`, `waiting`. */
  status?: string
  tmux?: string
}

export interface Directory {
  /** Oldest first. Those that have expired are left out. */
  sessions: Session[]
  /** Why some record could not be read. */
  problems: string[]
}

export async function readDirectory(machine: Machine, now = Date.now()): Promise<Directory> {
  const { records, problems } = await readRecords(machine, now)
  const [registry, codexTitles] = await Promise.all([listLiveEntries(machine, records), readCodexTitles(machine)])
  const sessions: Session[] = []
  for (const record of records) {
    const title = (record.host === 'codex' && codexTitles.get(record.id)) || record.title
    sessions.push(await describeRecord(machine, { ...record, title }, registry))
  }
  for (const entry of registry) {
    if (!sessions.some(({ host, id }) => host === 'claude' && id === entry.id)) sessions.push(describeEntry(entry, now))
  }
  for (const session of sessions.filter(({ isLive }) => isLive)) {
    inheritAgents(session, sessions)
    session.queuedTitle = (await peekTitle(machine, session).catch(() => undefined))?.title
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

async function describeRecord(
  machine: Machine,
  record: SessionRecord,
  registry: readonly RegisteredSession[],
): Promise<Session> {
  const entries = record.host === 'claude' ? registry : []
  const entry = entries.find(({ id }) => id === record.id)
  // A session may have been resumed without our plugin.
  const isReporting = entry
    ? !record.process || (record.pids ?? []).includes(entry.process?.pid as number)
    : !!record.process && !record.endedAt && (await machine.isAlive(record.process))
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

function describeEntry({ id, project = '', startedAt, ...facts }: RegisteredSession, now: number): Session {
  return {
    ...describeUnrecorded({ host: 'claude', id: id as string }, startedAt ?? now),
    ...facts,
    project,
    isLive: true,
  }
}

/** Oldest first, from our own list of Claude Code's sessions and any other that a recorded session is in. */
async function listLiveEntries(machine: Machine, records: readonly SessionRecord[]): Promise<RegisteredSession[]> {
  const folders = new Set([machine.paths.claudeSessions, ...records.flatMap(({ registry }) => registry ?? [])])
  const lists = await Promise.all([...folders].map((folder) => readClaudeRegistry(machine, folder).catch(() => [])))
  const entries = lists.flat().sort((one, other) => (one.startedAt ?? 0) - (other.startedAt ?? 0))
  const areLive = await Promise.all(entries.map(({ id, process }) => id && process && machine.isAlive(process)))
  return entries.filter((_, index) => areLive[index])
}

/** No hook fires when a Codex thread is renamed, but Codex adds a line to its index. */
async function readCodexTitles({ disk, paths }: Machine): Promise<Map<unknown, string | undefined>> {
  const titles = new Map<unknown, string | undefined>()
  try {
    for (const line of (await disk.read(`${paths.codexHome}/session_index.jsonl`))?.split('\n') ?? []) {
      const entry: unknown = line.endsWith('}') && JSON.parse(line)
      if (isObject(entry)) titles.set(entry.id, asText(entry.thread_name))
    }
  } catch {
    // Then the titles are those that the hooks last saw.
    titles.clear()
  }
  return titles
}
