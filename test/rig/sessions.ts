import fs from 'node:fs'
import { join } from 'node:path'
import type { Edit } from '../../src/core/activity/edits.js'
import { MAIN } from '../../src/core/activity/work.js'
import { listOwnConfigs } from '../../src/core/config/permissions.js'
import { formatLine, type Happening, parseLines, type SessionEvent } from '../../src/core/sessions/events.js'
import { foldEvents } from '../../src/core/sessions/fold.js'
import { findLogOf, locateLog, locateMarker, nameLog } from '../../src/core/sessions/places.js'
import type { AgentRecord, SessionFacts, SessionRecord } from '../../src/core/sessions/record.js'
import { nodeDisk } from '../../src/node/disk.js'
import { nodeMachine } from '../../src/node/machine.js'
import type { Sandbox } from './sandbox.js'

export interface StoredSession
  extends SessionFacts,
    Partial<Pick<SessionRecord, 'title' | 'startedAt' | 'updatedAt' | 'endedAt' | 'main' | 'turn'>> {
  agents?: readonly AgentRecord[]
}

export function makeAgent(name: string, more: Partial<AgentRecord> = {}): AgentRecord {
  const { id = `a-${name}` } = more
  const ids = { id, key: `key-${id}`, callId: id, sessionId: '', earlierSessionIds: [], log: '', hostFields: {} }
  const life = { hasStarted: true, run: 1, state: 'running', startedAt: Date.now(), idleMs: 0 } as const
  return { ...ids, ...life, name, role: 'Explore', task: 'map it', ...more }
}

/** Adds to a session's log the events that give this record. */
export function storeSession(box: Sandbox, stored: StoredSession): string {
  const {
    title,
    endedAt,
    agents = [],
    main = {},
    turn,
    startedAt,
    updatedAt = endedAt ?? Date.now(),
    ...given
  } = stored
  const machine = nodeMachine(box.env)
  const facts = { configs: listOwnConfigs(machine.paths, given.project), ...given }
  const log = nameLog(facts)
  const last: Happening[] = [
    { type: 'opened', facts },
    ...describeWork(MAIN, main),
    ...(turn ? [{ type: 'turned', ...turn } as const] : []),
    ...(title ? [{ type: 'titled', title } as const] : []),
    ...(endedAt ? [{ type: 'closed' } as const] : []),
  ]
  const events: SessionEvent[] = [
    { type: 'opened', facts, at: startedAt ?? Math.min(updatedAt, ...agents.map((agent) => agent.startedAt)) },
    ...agents.flatMap((agent) => describeAgent({ ...agent, key: `${facts.id}-${agent.key}` }, updatedAt)),
    ...last.map((happening) => ({ ...happening, at: updatedAt })),
  ]
  nodeDisk.append(locateLog(machine, log), formatLine(events))
  if (!endedAt) nodeDisk.write(locateMarker(machine, log), '')
  return locateLog(machine, log)
}

function describeAgent(agent: AgentRecord, updatedAt: number): SessionEvent[] {
  const {
    key,
    id,
    name,
    formerName,
    category,
    emoji,
    bio,
    role,
    task,
    parentId,
    transcript,
    hostFields,
    state,
    failure,
    limit,
  } = agent
  const given = { name: formerName ?? name, category, emoji, bio, role, task, parentId, transcript, hostFields }
  const run = formerName || agent.resumedAt ? 2 : 1
  const happenings: Happening[] = [
    { type: 'named', key, callId: id, agentId: id, ...given },
    { type: 'started', key },
    ...(run > 1 ? [{ type: 'resumed', key, run, idleMs: agent.idleMs, name, formerName } as const] : []),
    ...describeWork(key, agent),
    ...(state === 'running'
      ? []
      : [{ type: 'ended', key, run, ending: { state, failure, limit, at: agent.endedAt } } as const]),
  ]
  return happenings.map((happening) => ({ ...happening, at: Math.min(agent.startedAt, updatedAt) }))
}

function describeWork(key: string, worker: SessionRecord['main']): Happening[] {
  const {
    model,
    tokens,
    costUsd,
    folder,
    checkout,
    doing,
    failuresInARow,
    lastActiveAt,
    isAwaitingOwnWork,
    wait,
    edits,
  } = worker
  const toEvent = ({ checkout: where, ...edit }: Edit): Happening => ({
    type: 'edited',
    key,
    checkout: where,
    edits: [edit],
  })
  return [
    { type: 'worked', key, model, tokens, costUsd, folder, checkout },
    { type: 'progressed', key, doing, failuresInARow, lastActiveAt, isAwaitingOwnWork },
    ...(wait ? [{ type: 'asked', key, wait } as const] : []),
    ...(edits ? [...edits.map(toEvent), { type: 'covered', key } as const] : []),
  ]
}

/** Every session as its logs have it, with no look at processes. */
export function readSessions(box: Sandbox): SessionRecord[] {
  const sessions = join(box.state, 'sessions')
  const readFolder = (folder: string) =>
    nodeDisk
      .list(join(sessions, folder))
      .sort()
      .flatMap((file) => {
        const log = findLogOf(folder, file)
        return log ? parseLines(nodeDisk.read(join(sessions, folder, file), 2 ** 28) ?? '', log).events : []
      })
  const folders = fs.existsSync(sessions) ? nodeDisk.list(sessions).sort() : []
  return [...foldEvents(folders.flatMap(readFolder)).sessions.values()]
}
