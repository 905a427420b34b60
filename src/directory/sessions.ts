import { asText, isObject } from '../io/json.js'
import type { Machine } from '../io/machine.js'
import { peekTitle } from '../rename/inbox.js'
import { messageOf } from '../text/safe.js'
import { type RegisteredSession, readClaudeRegistry } from './claude-registry.js'
import { hasExpired } from './expiry.js'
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
  const { disk, paths } = machine
  const problems: string[] = []
  const registry = await listLiveEntries(machine)
  const codexTitles = await readCodexTitles(machine)
  const sessions: Session[] = []
  for (const folder of await disk.list(paths.sessions)) {
    if (!/^[a-z]+-/.test(folder)) continue
    const record = await readSessionIn(machine, `${paths.sessions}/${folder}`).catch((error) => {
      problems.push(messageOf(error))
    })
    if (!record || (await hasExpired(machine, record, now))) continue
    const title = (record.host === 'codex' && codexTitles.get(record.id)) || record.title
    sessions.push(await describeRecord(machine, { ...record, title }, registry))
  }
  for (const entry of registry) {
    if (!sessions.some(({ host, id }) => host === 'claude' && id === entry.id)) sessions.push(describeEntry(entry, now))
  }
  for (const session of sessions.filter(({ isLive }) => isLive)) {
    session.queuedTitle = (await peekTitle(machine, session).catch(() => undefined))?.title
  }
  return { sessions: sessions.sort((one, other) => one.startedAt - other.startedAt), problems }
}

/** A session that a host vouches for, and that we have no other word of. */
export function describeUnrecorded({ host, id }: SessionKey, now = Date.now()): Session {
  return { host, id, project: '', isLive: false, startedAt: now, updatedAt: now, agents: [] }
}

async function describeRecord(
  machine: Machine,
  record: SessionRecord,
  registry: readonly RegisteredSession[],
): Promise<Session> {
  const entries = record.host === 'claude' ? registry : []
  const entry = entries.find(({ id }) => id === record.id)
  const pid = record.process?.pid
  // After `/clear` the process runs on, with another session.
  const hasMovedOn = !entry && entries.some(({ process }) => process?.pid === pid)
  const isRecordLive = !!record.process && !record.endedAt && !hasMovedOn && (await machine.isAlive(record.process))
  const agents = record.agents.map((agent) =>
    agent.state === 'running' && !isRecordLive ? withState(agent, 'stopped', record.updatedAt) : agent,
  )
  if (!entry) return { ...record, agents, isLive: isRecordLive }
  const { title, process, status, tmux } = entry
  // A session may have been resumed without our plugin.
  const route = isRecordLive || pid === undefined ? record.route : undefined
  return { ...record, agents, isLive: true, endedAt: undefined, route, title, process, status, tmux }
}

function describeEntry({ id, project = '', startedAt, ...facts }: RegisteredSession, now: number): Session {
  return {
    ...describeUnrecorded({ host: 'claude', id: id as string }, startedAt ?? now),
    ...facts,
    project,
    isLive: true,
  }
}

async function listLiveEntries(machine: Machine): Promise<RegisteredSession[]> {
  const entries = await readClaudeRegistry(machine)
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
