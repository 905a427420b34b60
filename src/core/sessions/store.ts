import { type Disk, MAX_FILE_BYTES } from '../base/disk.js'
import { readDocument, updateDocument } from '../base/document.js'
import { isSameProcess, type Machine } from '../base/machine.js'
import { listOwnConfigs } from '../config/permissions.js'
import { addToIndex, changeFolders, dropFromIndex } from './live-index.js'
import { chooseOverflow, joinOlderAgents, storeOlderAgents } from './older-agents.js'
import { type AgentRecord, SESSION_FORMAT, type SessionFacts, type SessionKey, type SessionRecord } from './record.js'

type AgentsChanger = (agents: AgentRecord[]) => AgentRecord[]

const PATIENCE_MS = 3000
const MAX_PIDS = 100

export const RECORD_FILE = 'session.json'

export function nameFolder({ host, id }: SessionKey): string {
  return `${host}-${id.replace(/[^\w.-]/g, '_').slice(0, 128)}`
}

/** A session has a folder to itself, because an update lists the folder and must not slow down as history grows. */
export function sessionFolder({ paths }: Machine, key: SessionKey): string {
  return `${paths.sessions}/${nameFolder(key)}`
}

/** The record's `agents` are the running ones and the latest few dozen. */
export function readSession(machine: Machine, key: SessionKey): Promise<SessionRecord | undefined> {
  return readSessionIn(machine, sessionFolder(machine, key))
}

export function readSessionIn(machine: Machine, folder: string): Promise<SessionRecord | undefined> {
  return readDocument(allowLarge(machine.disk), `${folder}/${RECORD_FILE}`, SESSION_FORMAT)
}

/** Every agent that the session has had, oldest first. This takes longer as the session ages. */
export async function readAllAgents(machine: Machine, key: SessionKey): Promise<AgentRecord[]> {
  const latest = (await readSession(machine, key))?.agents ?? []
  return joinOlderAgents(machine, sessionFolder(machine, key), latest)
}

/** An agent of any age. Putting an older one into the record again brings it back. */
export async function findAgent(machine: Machine, key: SessionKey, agentId: string): Promise<AgentRecord | undefined> {
  const isWanted = ({ id }: AgentRecord): boolean => id === agentId
  const recent = (await readSession(machine, key))?.agents.find(isWanted)
  return recent ?? (await joinOlderAgents(machine, sessionFolder(machine, key), [])).find(isWanted)
}

/**
 * Creates or refreshes a session's record. It counts as live again unless the facts give `endedAt`.
 * `changeAgents` sees what `readSession` gives, and may run more than once.
 */
export async function recordSession(
  machine: Machine,
  facts: SessionFacts,
  changeAgents: AgentsChanger = (agents) => agents,
): Promise<SessionRecord> {
  const write = async (): Promise<SessionRecord> => {
    const record = await writeRecord(machine, facts, changeAgents)
    if (facts.endedAt === undefined) await addToIndex(machine, nameFolder(facts))
    else await dropFromIndex(machine, nameFolder(facts), () => hasChanged(machine, nameFolder(facts), record))
    return record
  }
  return (await machine.disk.modifiedAt(sessionFolder(machine, facts))) ? write() : changeFolders(machine, write)
}

/** Whether somebody has written the record of this folder since it was read. */
export async function hasChanged(machine: Machine, name: string, record: SessionRecord | undefined): Promise<boolean> {
  const latest = await readSessionIn(machine, `${machine.paths.sessions}/${name}`)
  return latest?.updatedAt !== record?.updatedAt || latest?.endedAt !== record?.endedAt
}

/** Agents are stored among the older ones before they leave the record, so that a crash between loses none. */
async function writeRecord(machine: Machine, facts: SessionFacts, changeAgents: AgentsChanger): Promise<SessionRecord> {
  const first = await updateRecord(machine, facts, (before) => {
    const record = refreshRecord(machine, facts, before, changeAgents)
    const overflow = chooseOverflow(record.agents)
    return { content: overflow.length === 0 ? record : undefined, result: { record, overflow } }
  })
  if (first.overflow.length === 0) return first.record
  await storeOlderAgents(machine, sessionFolder(machine, facts), first.overflow)
  const stored = new Map(first.overflow.map(({ id, state }) => [id, state]))
  const keepUnstored: AgentsChanger = (agents) =>
    changeAgents(agents).filter(({ id, state }) => stored.get(id) !== state)
  return updateRecord(machine, facts, (before) => {
    const record = refreshRecord(machine, facts, before, keepUnstored)
    return { content: record, result: record }
  })
}

function refreshRecord(
  machine: Machine,
  facts: SessionFacts,
  before: SessionRecord | undefined,
  changeAgents: AgentsChanger,
): SessionRecord {
  const now = Date.now()
  const known = Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)) as SessionFacts
  const agents = changeAgents(before?.agents ?? [])
  const isSameHost = before && (!facts.process || isSameProcess(facts.process, before.process))
  const view = isSameHost ? before : describeView(machine, facts, before)
  return { startedAt: now, ...before, ...view, ...known, endedAt: facts.endedAt, updatedAt: now, agents }
}

/** What the process that now runs the session sees. Whoever reads the record may have another environment. */
function describeView(
  { paths }: Machine,
  facts: SessionFacts,
  before?: SessionRecord,
): Pick<SessionRecord, 'configs' | 'pids'> {
  const earlier = before?.route === facts.route ? (before.pids ?? []) : []
  return {
    configs: listOwnConfigs(paths, facts.project),
    pids: [...earlier.filter((pid) => pid !== facts.process?.pid), facts.process?.pid ?? []].flat().slice(-MAX_PIDS),
  }
}

/** Changes the title alone, and only where there is a record. */
export function recordTitle(machine: Machine, key: SessionKey, title: string | undefined): Promise<void> {
  return updateRecord(machine, key, (before) => ({
    content: before && before.title !== title ? { ...before, title } : undefined,
    result: undefined,
  }))
}

function updateRecord<Result>(
  machine: Machine,
  key: SessionKey,
  change: (before: SessionRecord | undefined) => { content?: SessionRecord; result: Result },
): Promise<Result> {
  const path = `${sessionFolder(machine, key)}/${RECORD_FILE}`
  return updateDocument(allowLarge(machine.disk), path, SESSION_FORMAT, change, PATIENCE_MS)
}

/** An older copy may have written a record beyond the limit. The next write brings it back within. */
function allowLarge(disk: Disk): Disk {
  return { ...disk, read: (path) => disk.read(path, 2 * MAX_FILE_BYTES) }
}
