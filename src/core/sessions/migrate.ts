/**
 * The only code that knows how earlier releases stored a session: `session.json`, with `agents-*.json` and
 * `activity-*.json` beside it, and for command hooks a `roster.json` in the queue.
 */

import { type Checkout, Checkouts } from '../activity/checkout.js'
import { SUM_OF_EDITS } from '../activity/edits.js'
import { MAIN, type Wait, type Work } from '../activity/work.js'
import { MAX_FILE_BYTES } from '../base/disk.js'
import { type Format, parseDocument } from '../base/document.js'
import { hasStrings, isListOf, type JsonObject } from '../base/json.js'
import { type Machine, mayBeAlive } from '../base/machine.js'
import { isInsideFolder } from '../base/paths.js'
import { createClaim } from '../ledger/claims.js'
import { md5 } from '../ledger/md5.js'
import type { Nickname } from '../names/dispatch.js'
import { formatLine, type Happening, type LoggedEvent, type SessionEvent } from './events.js'
import { foldEvents } from './fold.js'
import { isSessionFolder, locateLog, markLog, nameLog } from './places.js'
import { type AgentRecord, isSameSession, type SessionFacts } from './record.js'
import { dropTitleClaim, readTitleClaims } from './title-claims.js'

type OldAgent = Pick<AgentRecord, 'id' | 'name' | 'role' | 'task' | 'state' | 'startedAt'> &
  Partial<Pick<AgentRecord, 'formerName' | 'category' | 'emoji' | 'bio' | 'endedAt' | 'parentId' | 'transcript'>>

interface OldSession extends SessionFacts {
  title?: string
  startedAt: number
  updatedAt: number
  endedAt?: number
  titlesWaitIn?: number
  agents: OldAgent[]
}

interface OldActivity extends Work {
  failure?: string
  transcript?: string
  /** Sums, by file. */
  files?: { path: string; added?: number; removed?: number; at: number; checkout: Checkout }[]
  hasMoreFiles?: boolean
  checkout?: Checkout
  endedAt?: number
  resumedAt?: number
  idleMs?: number
  wait?: Wait & { isUnwatched?: boolean }
}

/** An entry of a roster. Its other fields are its host's own. */
interface OldCall extends Partial<Pick<AgentRecord, 'agentId' | 'sessionId' | 'parentId' | 'role' | 'task'>> {
  id: string
  name: string
  nickname?: Nickname
  hasEnded?: boolean
}

interface OldFiles {
  session: OldSession
  agents: OldAgent[]
  /** By the name of the file. */
  activities: Map<string, OldActivity>
  calls: OldCall[]
}

const RECORD_FILE = 'session.json'
const OLD_FILE = /^(?:session\.json|(?:agents|activity)-[\w.-]+\.json|warned-[\d_]+)$/

function describeFormat<Content>(what: string, fits: (value: JsonObject) => boolean): Format<Content> {
  return { what, version: 1, isDisposable: true, fits: fits as Format<Content>['fits'] }
}

function allHaveStrings(list: unknown, keys: readonly string[]): boolean {
  return isListOf(list, (item) => hasStrings(item, keys))
}

const hasAgents = ({ agents }: JsonObject): boolean => allHaveStrings(agents, ['id', 'name', 'role', 'task', 'state'])

const SESSION = describeFormat<OldSession>(
  'session record',
  (value) =>
    hasStrings(value, ['host', 'id', 'project']) &&
    typeof value.updatedAt === 'number' &&
    typeof (value.title ?? '') === 'string' &&
    hasAgents(value),
)
const AGENTS = describeFormat<{ agents: OldAgent[] }>('list of older agents', hasAgents)
const ACTIVITY = describeFormat<OldActivity>("record of an agent's activity", ({ files = [] }) =>
  allHaveStrings(files, ['path']),
)
const ROSTER = describeFormat<{ entries: OldCall[] }>('list of dispatches', ({ entries }) =>
  allHaveStrings(entries, ['id', 'name']),
)

export function hasOldFiles(files: readonly string[]): boolean {
  return files.includes(RECORD_FILE)
}

/**
 * Gives the events that a folder's old files add to `known`, and stores them where it can. The old files go last, and
 * only once no old copy can be using them: their process has ended, or it is the one that writes `ownLog`. So a kill
 * at any step, a second migrator and a later conversion all do no harm. A file that cannot be parsed stays.
 */
export async function migrateFolder(
  machine: Machine,
  folder: string,
  files: readonly string[],
  known: readonly LoggedEvent[],
  { ownLog, report }: { ownLog?: string; report?(error: unknown): void },
): Promise<LoggedEvent[] | 'gone'> {
  const { disk, paths } = machine
  const place = `${paths.sessions}/${folder}`
  const unreadable = new Set<string>()
  const old = await readOldFiles(machine, place, files, (file, error) => unreadable.add(file) && report?.(error))
  // Another migrator removes the record first, so while that is there, nothing that was read can have been missing.
  if (!(await disk.modifiedAt(`${place}/${RECORD_FILE}`))) return 'gone'
  if (!old) return []
  const { session } = old
  const log = nameLog(session)
  const stored = new Set(known.map((event) => formatLine([event])))
  const events = toEvents(old, foldEvents(known).calls).filter((event) => !stored.has(formatLine([event])))

  const store = async (): Promise<void> => {
    const text = formatLine(events)
    const part = `${locateLog(machine, log)}.migrated-${md5(text).join('-')}`
    if (events.length > 0) await writeWhole(machine, part, text)
    const isOpen = session.endedAt === undefined
    if (isOpen) await markLog(machine, log)
    const mayRun = isOpen && session.process && (await mayBeAlive(machine, session.process, session.updatedAt))
    if (mayRun && log !== ownLog) return
    await convertPins(machine, session)
    const spent = files.filter((file) => OLD_FILE.test(file) && file !== RECORD_FILE && !unreadable.has(file))
    for (const file of [RECORD_FILE, ...spent]) await disk.remove(`${place}/${file}`)
    await disk.remove(`${paths.state}/live/${folder}`)
  }
  // A reader in a sandbox cannot write, and goes on with the events in memory.
  await store().catch(() => {})
  return events.map((event) => ({ ...event, log }))
}

/** The old files go next, so this must outlast a power cut. */
async function writeWhole({ disk }: Machine, path: string, text: string): Promise<void> {
  const pending = `${path}.${Math.random().toString(36).slice(2)}`
  await disk.write(pending, text)
  await disk.sync(pending)
  await disk.rename(pending, path)
}

async function readOldFiles(
  machine: Machine,
  place: string,
  files: readonly string[],
  report: (file: string, error: unknown) => unknown,
): Promise<OldFiles | undefined> {
  const read = async <Content>(path: string, format: Format<Content>): Promise<Content | undefined> =>
    parseDocument(await machine.disk.read(path, 2 * MAX_FILE_BYTES), path, format)
  const readAll = <Content>(start: string, format: Format<Content>): Promise<[string, Content | undefined][]> =>
    Promise.all(
      files
        .filter((file) => file.startsWith(start) && OLD_FILE.test(file))
        .map(async (file) => [file, await read(`${place}/${file}`, format).catch((error) => void report(file, error))]),
    )
  const session = await read(`${place}/${RECORD_FILE}`, SESSION)
  if (!session) return undefined
  const older = (await readAll('agents-', AGENTS)).flatMap(([, list]) => list?.agents ?? [])
  older.sort((one, other) => (one.endedAt ?? one.startedAt) - (other.endedAt ?? other.startedAt))
  const agents = [...new Map([...older, ...session.agents].map((agent) => [agent.id, agent])).values()]

  const activities = new Map<string, OldActivity>()
  const checkouts = new Checkouts(machine.disk)
  for (const [file, activity = {}] of await readAll('activity-', ACTIVITY)) {
    for (const edit of activity.files ?? []) {
      const usual = activity.checkout && isInsideFolder(edit.path, activity.checkout.root) && activity.checkout
      edit.checkout = usual || (await checkouts.place(edit.path)).checkout
    }
    activities.set(file, activity)
  }

  const { host, id, process, route } = session
  const mark = `${process?.pid}-${process?.started ?? ''}`
  const scopes = route === 'hooks' ? [id.replace(/[^\w-]/g, '_'), `process-${mark}`, mark] : []
  const rosters = await Promise.all(
    scopes.map((scope) => read(`${machine.paths.queue}/${host}/${scope}/roster.json`, ROSTER).catch(() => undefined)),
  )
  return { session, agents, activities, calls: rosters.flatMap((roster) => roster?.entries ?? []) }
}

/** The same files always give the same events. An agent that an earlier conversion has met keeps its key. */
function toEvents({ session, agents, activities, calls }: OldFiles, known: readonly AgentRecord[]): SessionEvent[] {
  const { host, id, route, project, process, transcript, registry, configs, title, startedAt, updatedAt } = session
  const doTitlesWait = session.titlesWaitIn === undefined ? undefined : session.titlesWaitIn === process?.pid
  const facts = { host, id, route, project, process, transcript, registry, configs, doTitlesWait }
  const findActivity = (agentId: string): OldActivity =>
    activities.get(`activity-${agentId.replace(/[^\w.-]/g, '_').slice(0, 128)}.json`) ?? {}
  const keys = new Map(
    known.flatMap(
      ({ key, id: agentId, callId }) =>
        [
          [agentId, key],
          [callId, key],
        ] as const,
    ),
  )
  const findKey = (...ids: (string | undefined)[]): string =>
    ids.map((one) => keys.get(one as string)).find(Boolean) ?? `${id}/${ids.find(Boolean)}`
  const isCallOf = (call: OldCall, agent: OldAgent): boolean => call.id === agent.id || call.agentId === agent.id

  const events: SessionEvent[] = [{ type: 'opened', facts, at: startedAt }]
  for (const agent of agents) {
    const call = calls.find((other) => isCallOf(other, agent))
    events.push(...convertAgent(findKey(call?.id, agent.id), agent, call, findActivity(agent.id), session))
  }
  for (const call of calls) {
    const isWaiting = (call.sessionId ?? id) === id && !call.hasEnded && !agents.some((agent) => isCallOf(call, agent))
    if (isWaiting) events.push({ ...convertCall(findKey(call.id), call, id), at: updatedAt })
  }
  const last: Happening[] = [
    { type: 'opened', facts },
    { type: 'missed', key: MAIN },
    ...convertWait(MAIN, findActivity(MAIN)),
    ...(title === undefined ? [] : [{ type: 'titled', title } as const]),
    ...(session.endedAt === undefined ? [] : [{ type: 'closed' } as const]),
  ]
  return [...events, ...last.map((happening) => ({ ...happening, at: updatedAt }))]
}

function convertCall(key: string, call: OldCall, sessionId: string): Happening & { type: 'named' } {
  const {
    id,
    name,
    nickname,
    agentId,
    parentId,
    role = '',
    task = '',
    sessionId: _,
    hasEnded: __,
    ...hostFields
  } = call
  const { category, theme, emoji, bio, isPin } = nickname ?? {}
  const facts = { agentId, role, task, parentId: parentId === sessionId ? undefined : parentId, hostFields }
  return { type: 'named', key, callId: id, name, category, theme, emoji, bio, isPin, ...facts }
}

/** No event is dated after the record's last change, which is when a running agent counts as stopped. */
function convertAgent(
  key: string,
  agent: OldAgent,
  call: OldCall | undefined,
  activity: OldActivity,
  { id: sessionId, updatedAt }: OldSession,
): SessionEvent[] {
  const { id, name, formerName, category, emoji, bio, role, task, parentId, state, startedAt } = agent
  const { model, tokens, costUsd, folder, checkout, failure, files, idleMs = 0 } = activity
  const named = { ...convertCall(key, call ?? { id, name }, sessionId), name: formerName ?? name, category, emoji, bio }
  const agentId = call ? call.agentId : id
  const transcript = agent.transcript ?? activity.transcript
  const resumedAt = activity.resumedAt ?? (formerName ? startedAt : undefined)
  // A run's number need only be higher than the last.
  const run = resumedAt ?? 1
  const events: SessionEvent[] = [
    { ...named, at: startedAt },
    { type: 'started', key, at: startedAt },
  ]
  if (resumedAt)
    events.push({
      type: 'resumed',
      key,
      run,
      idleMs,
      name,
      formerName,
      isPin: named.isPin,
      at: Math.min(resumedAt, updatedAt),
    })

  const isCovered = files && !activity.hasMoreFiles
  const last: Happening[] = [
    { type: 'described', key, agentId, role, task, parentId, transcript, hostFields: named.hostFields },
    { type: 'worked', key, model, tokens, costUsd, folder, checkout },
    ...(files ?? []).map(({ path, added, removed, at, checkout: where }): Happening => {
      return { type: 'edited', key, checkout: where, edits: [{ callId: SUM_OF_EDITS, path, added, removed, at }] }
    }),
    { type: isCovered ? 'covered' : 'missed', key },
    ...convertWait(key, activity),
  ]
  // An end that no hook told of was noticed late, and the time between was no work.
  const lateMs = (agent.endedAt ?? 0) - (activity.endedAt ?? agent.endedAt ?? 0)
  if (state !== 'running')
    last.push({ type: 'ended', key, run, ending: { state, failure, at: agent.endedAt }, idleMs: idleMs + lateMs })
  const at = Math.min(agent.endedAt ?? updatedAt, updatedAt)
  return [...events, ...last.map((happening) => ({ ...happening, at }))]
}

function convertWait(key: string, { wait }: OldActivity): Happening[] {
  const { tool, since = 0, tmux, isUnwatched: isUncertain } = wait ?? {}
  return [{ type: 'asked', key, wait: wait ? { tool, since, tmux, isUncertain } : null }]
}

/** The first release kept its running agents' pins among the titles that are being given. */
async function convertPins(machine: Machine, session: OldSession): Promise<void> {
  const folder = `${session.host}-${session.id}`
  for (const claim of await readTitleClaims(machine)) {
    if ((claim.kind as string) !== 'pin' || !isSameSession(claim, session)) continue
    await createClaim(machine, {
      handle: claim.name,
      holder: { scope: folder, session: folder, process: claim.process },
    })
    await dropTitleClaim(machine, session, claim.name)
  }
}

/**
 * The folders in which an old copy may have a running session, and what to call once they have been read. The second
 * release lists them in `live/`. The first only leaves the file `tidied`, whenever it has recorded one.
 */
export async function listOldCandidates({
  disk,
  paths,
}: Machine): Promise<{ folders: string[]; confirm(): Promise<void> }> {
  const sign = `${paths.state}/tidied`
  const isSigned = await disk.modifiedAt(sign)
  const names = await disk.list(isSigned ? paths.sessions : `${paths.state}/live`)
  return { folders: names.filter(isSessionFolder), confirm: async () => void (isSigned && (await disk.remove(sign))) }
}

/** The index of edits says nothing that the sessions' own files do not. */
export async function removeOldIndexes({ disk, paths }: Machine): Promise<void> {
  const edits = `${paths.state}/edits`
  for (const page of await disk.list(edits)) await disk.remove(`${edits}/${page}`)
  for (const path of [edits, `${paths.state}/live/.scanned-v1`]) await disk.remove(path)
}
