/**
 * A checkpoint stands for the start of a session's logs, with only the events that a hook can still need. So a hook
 * costs the same at any age. It is a cache: anyone may write or delete it.
 */
import { MAIN } from '../activity/work.js'
import { type Format, readDocument, serializeDocument } from '../base/document.js'
import { isObject, type JsonObject } from '../base/json.js'
import { groupBy } from '../base/lists.js'
import type { Machine } from '../base/machine.js'
import { makeToken } from '../base/update.js'
import { toNameKey } from '../names/spelling.js'
import { type LoggedEvent, PASSING_TYPES } from './events.js'

/** What has been read of one folder's logs. */
export interface Excerpt {
  events: LoggedEvent[]
  /** How far each file has been read. */
  offsets: Record<string, number>
  /** The keys of the names of the agents that are left out. */
  omittedNames: string[]
}

export const CHECKPOINT_FILE = 'checkpoint.json'

const KEPT_ENDED_AGENTS = 24
const KEPT_MAIN_EVENTS = 50

/** A host that never tells of an agent's end must not grow it for ever either. */
const KEPT_OPEN_AGENTS = 256

const FORMAT: Format<Excerpt> = {
  what: 'checkpoint',
  version: 1,
  fits: (value): value is JsonObject & Excerpt =>
    Array.isArray(value.events) && isObject(value.offsets) && Array.isArray(value.omittedNames),
}

export function readCheckpoint({ disk, paths }: Machine, folder: string): Promise<Excerpt | undefined> {
  return readDocument(disk, `${paths.sessions}/${folder}/${CHECKPOINT_FILE}`, FORMAT).catch(() => undefined)
}

export async function writeCheckpoint({ disk, paths }: Machine, folder: string, excerpt: Excerpt): Promise<void> {
  const path = `${paths.sessions}/${folder}/${CHECKPOINT_FILE}`
  const pending = `${path}.pending-${makeToken()}`
  await disk.write(pending, serializeDocument(path, FORMAT, excerpt))
  await disk.rename(pending, path)
}

/** Keeps the session's own events, its running agents and the latest that have ended. */
export function shortenExcerpt({ events, offsets, omittedNames }: Excerpt): Excerpt {
  const byKey = groupBy(events, (event) => ('key' in event ? event.key : ''))
  const agents = [...byKey].flatMap(([key, own]) => (key === '' || key === MAIN ? [] : [own]))
  agents.sort((one, other) => (one.at(-1)?.at ?? 0) - (other.at(-1)?.at ?? 0))
  const omitted = [
    ...agents.filter(isOver).slice(0, -KEPT_ENDED_AGENTS),
    ...agents.filter((own) => !isOver(own)).slice(0, -KEPT_OPEN_AGENTS),
  ]
  const names = omitted
    .filter((own) => !own.some(({ type }) => type === 'cancelled'))
    .flatMap((own) => own.flatMap((event) => ('name' in event ? toNameKey(event.name) : [])))
  const dropped = new Set([...omitted.flat(), ...(byKey.get(MAIN) ?? []).slice(0, -KEPT_MAIN_EVENTS)])
  return {
    events: dropPassed(events.filter((event) => !dropped.has(event))),
    offsets,
    omittedNames: [...new Set([...omittedNames, ...names])],
  }
}

function isOver(own: readonly LoggedEvent[]): boolean {
  const run = Math.max(1, ...own.flatMap((event) => (event.type === 'resumed' ? event.run : [])))
  return own.some((event) => event.type === 'cancelled' || (event.type === 'ended' && event.run === run))
}

/** The events, less those that a later one has made of no use. */
export function dropPassed(events: readonly LoggedEvent[]): LoggedEvent[] {
  const toKind = (event: LoggedEvent): string => `${event.log} ${event.type} ${'key' in event ? event.key : ''}`
  const isPassing = ({ type }: LoggedEvent): boolean => PASSING_TYPES.includes(type)
  const latest = new Map<string, LoggedEvent>()
  for (const event of events.filter(isPassing))
    if (event.at >= (latest.get(toKind(event))?.at ?? 0)) latest.set(toKind(event), event)
  return events.filter((event) => !isPassing(event) || latest.get(toKind(event)) === event)
}
