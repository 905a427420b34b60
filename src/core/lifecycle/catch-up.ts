/** Command hooks read a transcript only as its agent ends. Whoever else can read transcripts makes up for the rest. */

import type { Eventually } from '../base/disk.js'
import { countsAsAlive, probeOnceEach } from '../base/machine.js'
import type { Settings } from '../config/settings.js'
import { deleteIgnored } from '../patches/keep.js'
import type { LoggedEvent } from '../sessions/events.js'
import { Journal } from '../sessions/journal.js'
import { judgeLog, readDirectory } from '../sessions/listing.js'
import { readSessionFolder } from '../sessions/logs.js'
import { listMarkedLogs, locateMarker, nameLog, toFolder } from '../sessions/places.js'
import type { World } from '../sessions/profile.js'
import { isRunning, type LogRecord, type Session } from '../sessions/record.js'
import type { TranscriptReader } from '../sessions/transcript.js'
import { Recorder } from './recorder.js'

export interface CatchUpOptions {
  /** Nothing for a host whose transcripts cannot be read from here. */
  findReader?(host: string): Eventually<TranscriptReader | undefined>
  settings: Settings
}

export interface Arrears {
  /** What agents have changed that no log has yet, as events that stay in memory. */
  unwritten: LoggedEvent[]
  /** The open logs whose agents' latest edits cannot be read from here. */
  unread: LogRecord[]
  /** The live sessions that only their host lists. Of those we know the main agent's edits at most. */
  silent: Session[]
}

/** Never rejects. */
export async function catchUp(world: World, options: CatchUpOptions): Promise<Arrears> {
  const marked = await listMarkedLogs(world).catch(() => [])
  const { sessions } = await readDirectory(world, { folders: marked.map(toFolder), extent: 'recent' })
  const unwritten: LoggedEvent[] = []
  const unread: LogRecord[] = []
  for (const log of sessions.flatMap((session) => listUnsettledLogs(session, marked))) {
    const reader = await options.findReader?.(log.facts.host)
    const journal = reader?.peek && (await readWork(world, log, reader, options.settings, false).catch(() => undefined))
    if (journal) unwritten.push(...journal.listUnwritten())
    else unread.push(log)
  }
  return { unwritten, unread, silent: sessions.filter(({ isLive, route }) => isLive && !route) }
}

/** Those of command hooks that are still marked. A session that only its host lists gets one that is never written. */
function listUnsettledLogs(session: Session, marked: readonly string[]): LogRecord[] {
  const { host, id, project, process, registry, startedAt: openedAt, updatedAt, logs, isLive, route } = session
  const facts = { host, id, project, process, registry, route: 'hooks' } as const
  if (isLive && !route) return [{ name: nameLog(facts), facts, openedAt, updatedAt }]
  return logs.filter((log) => log.facts.route === 'hooks' && (marked.includes(log.name) || log.closedAt === undefined))
}

/** Closes the marked logs whose process has died, with what their agents had changed. Never rejects. */
export async function closeDeadLogs(world: World, options: CatchUpOptions): Promise<void> {
  const probe = probeOnceEach(world)
  const close = async (name: string): Promise<void> => {
    const [, pid, started] = /\/(\d+)-(\d+)$/.exec(name) ?? []
    // The marker's name often tells that its process lives, and then a large log need not be read.
    if (pid && (await probe({ pid: Number(pid), started })) === 'alive') return
    const { record, errors } = await readSessionFolder(world, toFolder(name))
    // What cannot be read stays marked, and so goes on being reported.
    if (errors.length > 0) return
    const log = record?.logs.find((other) => other.name === name)
    if (log && countsAsAlive(await judgeLog(log, probe), log.updatedAt)) return
    if (!log || log.closedAt !== undefined) return world.disk.remove(locateMarker(world, name))
    const transcripts = log.facts.route === 'hooks' ? await options.findReader?.(log.facts.host) : undefined
    if (log.facts.route === 'hooks' && !transcripts) return
    const journal = await readWork(world, log, transcripts, options.settings, true)
    journal.add({ type: 'closed' })
    await journal.write(true)
    await deleteIgnored(world, toFolder(name))
  }
  for (const name of await listMarkedLogs(world).catch(() => [])) await close(name).catch(() => {})
}

/** A journal of another process's log, to which is added what its transcripts have and it lacks. */
async function readWork(
  world: World,
  log: LogRecord,
  reader: TranscriptReader | undefined,
  settings: Settings,
  isStored: boolean,
): Promise<Journal> {
  const journal = new Journal(world, log.facts, { frozenAt: log.updatedAt, report: () => {} })
  const recorder = new Recorder(world, journal)
  await journal.read()
  // Its host may have another config than ours, and then that one's word stands.
  if (!reader || !settings.activity || journal.session?.mutedAt) return journal
  if (!journal.ownLog) journal.open()
  for (const agent of journal.state.calls.filter((call) => call.log === log.name && call.hasStarted)) {
    const mayHaveWorked = isRunning(agent) || (await reader.peek?.(recorder.describeOwner(), agent))?.resumedAt
    if (mayHaveWorked) await recorder.readTranscript(reader, agent)
  }
  await recorder.readTranscript(reader)
  await recorder.settle({ ...settings, patches: settings.patches && !log.facts.keepsNoPatches }, isStored)
  return journal
}
