import type { Edit } from '../activity/edits.js'
import type { Ending } from '../activity/work.js'
import { withoutUndefined } from '../base/json.js'
import type { EventOf, LoggedEvent } from './events.js'
import type { AgentRecord, Worker } from './record.js'

/** What an agent's record takes from its sessions' logs. */
export interface LogLookup {
  findSessionId(log: string): string | undefined
  /** When the log first closed after this time. That time itself if it is closed from before, as for a slow hook. */
  findClosing(log: string, after: number): number | undefined
}

/** One agent, from its events in the order of their times. */
export function foldAgent(named: EventOf<'named'>, events: readonly LoggedEvent[], around: LogLookup): AgentRecord {
  const { type: _, at, isRace: __, ...given } = named
  // V8 is several times slower with an object that begins with a spread and is added to.
  const agent: AgentRecord = {
    id: '',
    sessionId: '',
    earlierSessionIds: [],
    hasStarted: false,
    run: 1,
    state: 'running',
    startedAt: at,
    idleMs: 0,
    ...given,
    hostFields: given.hostFields ?? {},
  }
  let inLogSince = at
  for (const event of events) {
    if (event.type === 'described') describe(agent, event)
    if (event.type === 'started' && !agent.hasStarted) Object.assign(agent, { hasStarted: true, startedAt: event.at })
    if (event.type === 'resumed' && event.run > agent.run) {
      const { run, idleMs, name, formerName = agent.formerName, isPin, log } = event
      Object.assign(agent, { run, idleMs, name, formerName, isPin, log, resumedAt: event.at })
      inLogSince = event.at
    }
    if (event.type === 'moved') {
      agent.log = event.to
      agent.earlierSessionIds.push(around.findSessionId(event.from) ?? '')
      inLogSince = event.at
    }
  }
  agent.id = agent.agentId ?? agent.callId
  agent.sessionId = around.findSessionId(agent.log) ?? ''
  agent.earlierSessionIds = [...new Set(agent.earlierSessionIds)].filter((id) => id && id !== agent.sessionId)

  const end = chooseEnd(events, agent.run) ?? inferEnd(around.findClosing(agent.log, inLogSince))
  if (!end) return Object.assign(agent, foldWorker(events, agent.resumedAt ?? 0))
  const { state, failure, limit, at: endedAt = end.at } = end.ending
  const worker = foldWorker(events, Number.POSITIVE_INFINITY)
  return Object.assign(agent, worker, { state, failure, limit, endedAt, idleMs: end.idleMs ?? agent.idleMs })
}

function describe(
  agent: AgentRecord,
  { agentId, role, task, parentId, transcript, hostFields }: EventOf<'described'>,
): void {
  Object.assign(agent, withoutUndefined({ agentId, role, task, parentId, transcript }))
  agent.hostFields = { ...agent.hostFields, ...withoutUndefined(hostFields ?? {}) }
}

interface End {
  at: number
  ending: Ending
  idleMs?: number
}

/** The latest end that the host reported for this run, or else the first that we inferred. */
function chooseEnd(events: readonly LoggedEvent[], run: number): End | undefined {
  const ends = events.filter((event): event is EventOf<'ended'> => event.type === 'ended' && event.run === run)
  return ends.findLast(({ isInferred }) => !isInferred) ?? ends[0]
}

/** An agent does not outlive the log that it runs in. */
function inferEnd(closedAt: number | undefined): End | undefined {
  return closedAt === undefined ? undefined : { at: closedAt, ending: { state: 'stopped' } }
}

/** What an agent has done. What it is about now counts only if it was told at `runningSince` or later. */
export function foldWorker(events: readonly LoggedEvent[], runningSince: number): Worker {
  const worker: Worker = {}
  let edits: Map<string, Edit> | undefined
  for (const event of events) {
    if (event.type === 'worked') {
      const { model, tokens, costUsd, folder, checkout } = event
      Object.assign(worker, withoutUndefined({ model, tokens, costUsd, folder, checkout }))
    }
    if (event.type === 'progressed' && event.at >= runningSince) {
      const { doing, failuresInARow, lastActiveAt, isAwaitingOwnWork } = event
      Object.assign(worker, { doing, failuresInARow, lastActiveAt, isAwaitingOwnWork })
    }
    if (event.type === 'asked' && event.at >= runningSince) worker.wait = event.wait ?? undefined
    if (event.type === 'missed') worker.mayHaveMoreEdits = true
    if (event.type === 'covered') {
      edits ??= new Map()
      Object.assign(worker, { readTo: event.readTo, mayHaveMoreEdits: undefined })
    }
    if (event.type === 'edited') {
      edits ??= new Map()
      for (const edit of event.edits) edits.set(`${edit.callId} ${edit.path}`, { checkout: event.checkout, ...edit })
    }
  }
  if (edits) worker.edits = [...edits.values()].sort((one, other) => one.at - other.at)
  return worker
}
