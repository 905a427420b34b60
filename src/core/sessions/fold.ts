/** From events to state. Every host, command and screen reads what this gives, and every conflict is settled here. */
import { MAIN } from '../activity/work.js'
import { withoutUndefined } from '../base/json.js'
import { groupBy } from '../base/lists.js'
import { toNameKey } from '../names/spelling.js'
import type { EventOf, LoggedEvent } from './events.js'
import { foldAgent, foldWorker, type LogLookup } from './fold-agent.js'
import { toFolder } from './places.js'
import type { AgentRecord, LogRecord, SessionRecord } from './record.js'

export interface State {
  /** By folder. */
  sessions: Map<string, SessionRecord>
  /** Every dispatch that has a name, started or not, in the order in which they were named. */
  calls: AgentRecord[]
  /** The dispatches that were refused after they had a name. */
  cancelled: EventOf<'named'>[]
  /** For each subject, who took it first. */
  takers: Map<string, string>
  /** What nobody has taken on to tell. */
  notices: string[]
}

/** Hooks that have not seen each other's events run within this time of each other. */
const RACE_MS = 60_000

/**
 * The order of the events matters only where writers race: the first to name a call, to give a name or to take a
 * subject wins. All else goes by their times and runs, and an event that comes twice counts once.
 */
export function foldEvents(events: readonly LoggedEvent[]): State {
  return new Fold(events).state
}

/** As `foldEvents`, for events that go on coming. An agent is folded again only where one of them can have changed it. */
export class Fold {
  /** Each agent's events, and under MAIN the sessions' own. */
  private readonly byKey = new Map<string, LoggedEvent[]>()
  /** The `named`, `cancelled` and `taken` events, in the order in which they came. */
  private readonly contested: LoggedEvent[] = []
  /** The time of each log's last sign of life. */
  private readonly lastAt = new Map<string, number>()
  private readonly agents = new Map<string, AgentRecord>()
  private folded: State | undefined

  constructor(events: readonly LoggedEvent[]) {
    this.add(events)
  }

  add(events: readonly LoggedEvent[]): void {
    for (const event of events) {
      const { type, log, at } = event
      const key = 'key' in event ? event.key : MAIN
      const own = this.byKey.get(key)
      if (own) own.push(event)
      else this.byKey.set(key, [event])
      if (type === 'named' || type === 'cancelled' || type === 'taken') this.contested.push(event)
      if (type !== 'titled') this.lastAt.set(log, Math.max(at, this.lastAt.get(log) ?? at))
      if (type === 'opened' || type === 'closed') this.agents.clear()
      else this.agents.delete(key)
      this.folded = undefined
    }
  }

  get state(): State {
    this.folded ??= this.fold()
    return this.folded
  }

  private fold(): State {
    const shared = this.listByTime(MAIN)
    const logs = foldLogs(shared, this.lastAt)
    const closings = groupBy(selectEvents(shared, 'closed'), ({ log }) => log)
    const around: LogLookup = {
      findSessionId: (log) => logs.get(log)?.facts.id,
      findClosing: (log, after) =>
        closings.get(log)?.find(({ at }) => at >= after)?.at ??
        (logs.get(log)?.closedAt === undefined ? undefined : after),
    }
    const { admitted, cancelled } = admitCalls(this.contested)
    const calls = admitted.map((named) => {
      const agent = this.agents.get(named.key) ?? foldAgent(named, this.listByTime(named.key), around)
      this.agents.set(named.key, agent)
      return agent
    })

    const started = calls.filter(({ hasStarted }) => hasStarted).sort((one, other) => one.startedAt - other.startedAt)
    const agentsOf = groupBy(started, ({ log }) => toFolder(log))
    const eventsOf = groupBy(shared, ({ log }) => toFolder(log))
    const sessions = new Map<string, SessionRecord>()
    for (const [folder, own] of groupBy(logs.values(), ({ name }) => toFolder(name)))
      sessions.set(folder, foldSession(own, eventsOf.get(folder) ?? [], agentsOf.get(folder) ?? []))

    const takers = new Map<string, string>()
    for (const { subject, taker } of selectEvents(this.contested, 'taken'))
      if (!takers.has(subject)) takers.set(subject, taker)
    const notices = new Set(selectEvents(shared, 'noticed').map(({ text }) => text))
    return { sessions, calls, cancelled, takers, notices: [...notices].filter((text) => !takers.has(text)) }
  }

  private listByTime(key: string): LoggedEvent[] {
    return (this.byKey.get(key) ?? []).sort((one, other) => one.at - other.at)
  }
}

export function selectEvents<Type extends LoggedEvent['type']>(
  events: readonly LoggedEvent[],
  type: Type,
): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type)
}

/** The record of each log, by the log's name. */
function foldLogs(byTime: readonly LoggedEvent[], lastAt: ReadonlyMap<string, number>): Map<string, LogRecord> {
  const logs = new Map<string, LogRecord>()
  for (const event of byTime) {
    const { log: name, at } = event
    const log = logs.get(name)
    if (event.type === 'opened') {
      const facts = { ...log?.facts, ...withoutUndefined(event.facts) } as LogRecord['facts']
      const follows = event.follows ?? log?.follows
      logs.set(name, { name, facts, follows, openedAt: log?.openedAt ?? at, updatedAt: lastAt.get(name) ?? at })
    }
    if (event.type === 'closed' && log) log.closedAt ??= at
  }
  return logs
}

/** `events` are the session's own and its main agent's. */
function foldSession(logs: LogRecord[], events: readonly LoggedEvent[], agents: AgentRecord[]): SessionRecord {
  const byUse = logs.toSorted((one, other) => one.updatedAt - other.updatedAt)
  const open = byUse.findLast(({ closedAt }) => closedAt === undefined)
  const latest = open ?? (byUse.at(-1) as LogRecord)
  const updatedAt = (byUse.at(-1) as LogRecord).updatedAt
  const turn = selectEvents(events, 'turned').findLast(({ log }) => log === latest.name)
  return {
    ...latest.facts,
    transcript: latest.facts.transcript ?? byUse.findLast(({ facts }) => facts.transcript)?.facts.transcript,
    title: selectEvents(events, 'titled').at(-1)?.title,
    startedAt: Math.min(...logs.map(({ openedAt }) => openedAt)),
    updatedAt,
    endedAt: open ? undefined : updatedAt,
    logs,
    main: foldWorker(events, open?.openedAt ?? Number.POSITIVE_INFINITY),
    turn: turn && { startedAt: turn.startedAt, endedAt: turn.endedAt },
    mutedAt: selectEvents(events, 'muted').at(-1)?.at,
    comparedCount: selectEvents(events, 'compared').at(-1)?.count,
    agents,
  }
}

/** Settles the races for a call or a name. A hook that has lost one learns so by reading back, and draws again. */
function admitCalls(events: readonly LoggedEvent[]): { admitted: EventOf<'named'>[]; cancelled: EventOf<'named'>[] } {
  const winners = new Map<string, EventOf<'named'>>()
  const seenKeys = new Set<string>()
  const cancelledKeys = new Set<string>()
  const holders = new Map<string, EventOf<'named'>>()
  for (const event of events) {
    if (event.type === 'cancelled') cancelledKeys.add(event.key)
    if (event.type !== 'named' || seenKeys.has(event.key)) continue
    seenKeys.add(event.key)
    if (event.isRace) {
      const [call, name] = [`${event.log} call ${event.callId}`, `${event.log} name ${toNameKey(event.name)}`]
      const isHeld = (prize: string): boolean => {
        const holder = holders.get(prize)
        return !!holder && !cancelledKeys.has(holder.key) && Math.abs(event.at - holder.at) < RACE_MS
      }
      // Two calls may come with one name. Only one that we drew must give way.
      if (isHeld(call) || (event.category !== undefined && isHeld(name))) continue
      holders.set(call, event).set(name, event)
    }
    winners.set(event.key, event)
  }
  const all = [...winners.values()]
  return {
    admitted: all.filter(({ key }) => !cancelledKeys.has(key)),
    cancelled: all.filter(({ key }) => cancelledKeys.has(key)),
  }
}

/** What ends a process's time in one session as it goes on to another: its running agents go with it. */
export function handOver({ calls }: State, from: string, to: string, at: number): LoggedEvent[] {
  const moving = calls.filter(({ log, state }) => log === from && state === 'running')
  return [...moving.flatMap(({ key }) => describeMove(key, from, to, at)), { type: 'closed', log: from, at }]
}

/** The new log gets it first, so that whoever finds the old one closed finds the agent in the new. */
export function describeMove(key: string, from: string, to: string, at: number): LoggedEvent[] {
  return [to, from].map((log) => ({ type: 'moved', key, from, to, log, at }))
}
