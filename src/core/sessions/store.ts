import { readDocument, updateDocument } from '../base/document.js'
import type { Machine } from '../base/machine.js'
import { listOwnConfigs } from '../config/permissions.js'
import { type AgentRecord, SESSION_FORMAT, type SessionFacts, type SessionKey, type SessionRecord } from './record.js'

const PATIENCE_MS = 3000
const MAX_PIDS = 100

/** A session has a folder to itself, because an update lists the folder and must not slow down as history grows. */
export function sessionFolder({ paths }: Machine, { host, id }: SessionKey): string {
  return `${paths.sessions}/${host}-${id.replace(/[^\w.-]/g, '_').slice(0, 128)}`
}

export function readSession(machine: Machine, key: SessionKey): Promise<SessionRecord | undefined> {
  return readSessionIn(machine, sessionFolder(machine, key))
}

export function readSessionIn(machine: Machine, folder: string): Promise<SessionRecord | undefined> {
  return readDocument(machine.disk, `${folder}/session.json`, SESSION_FORMAT)
}

/**
 * Creates or refreshes a session's record. It counts as live again unless the facts give `endedAt`.
 * `changeAgents` may run more than once.
 */
export function recordSession(
  machine: Machine,
  facts: SessionFacts,
  changeAgents: (agents: AgentRecord[]) => AgentRecord[] = (agents) => agents,
): Promise<SessionRecord> {
  const known = Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)) as SessionFacts
  const change = (before: SessionRecord | undefined): { content: SessionRecord; result: SessionRecord } => {
    const now = Date.now()
    const agents = changeAgents(before?.agents ?? [])
    const pid = facts.process?.pid
    const isSameHost = before && (pid === undefined || pid === before.process?.pid)
    const view = isSameHost ? before : describeView(machine, facts, before)
    const record = { startedAt: now, ...before, ...view, ...known, endedAt: facts.endedAt, updatedAt: now, agents }
    return { content: record, result: record }
  }
  return updateDocument(
    machine.disk,
    `${sessionFolder(machine, facts)}/session.json`,
    SESSION_FORMAT,
    change,
    PATIENCE_MS,
  )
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
  const change = (before: SessionRecord | undefined): { content?: SessionRecord; result: undefined } => ({
    content: before && before.title !== title ? { ...before, title } : undefined,
    result: undefined,
  })
  return updateDocument(
    machine.disk,
    `${sessionFolder(machine, key)}/session.json`,
    SESSION_FORMAT,
    change,
    PATIENCE_MS,
  )
}
