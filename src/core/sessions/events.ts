/** What happens in a session, as its logs store it. docs/architecture.md describes the files. */

import type { Checkout } from '../activity/checkout.js'
import type { Edit } from '../activity/edits.js'
import type { Ending, Progress, Wait, Work } from '../activity/work.js'
import { hasStrings, isListOf, isObject, parseLine } from '../base/json.js'
import { toAsciiJson } from '../base/text.js'
import type { AgentFacts, AgentName, SessionFacts } from './record.js'

/** `key` is an agent's, or MAIN. Each gives totals and never an increase, so that a repeated event changes nothing. */
export type AgentHappening = { key: string } & (
  | ({ type: 'named'; callId: string; isRace?: boolean } & AgentName & AgentFacts)
  | ({ type: 'described' } & Partial<AgentFacts>)
  | { type: 'started' }
  | { type: 'cancelled' }
  | { type: 'ended'; run: number; ending: Ending; isInferred?: boolean; idleMs?: number }
  | { type: 'resumed'; run: number; idleMs: number; name: string; formerName?: string; isPin?: boolean }
  /** From one log to another. Both hold this event, and so their sessions are read together. */
  | { type: 'moved'; from: string; to: string }
  | ({ type: 'worked'; checkout?: Checkout } & Work)
  | ({ type: 'progressed' } & Progress)
  | { type: 'asked'; wait: Wait | null }
  | { type: 'edited'; checkout: Checkout; edits: Omit<Edit, 'checkout'>[] }
  /** All its edits so far are on record. */
  | { type: 'covered'; readTo?: number }
  /** Some of its edits may not be. */
  | { type: 'missed' }
)

export type SessionHappening =
  /** Also when its facts change. `follows` is the log that this process was in before. */
  | { type: 'opened'; facts: SessionFacts; follows?: string }
  | { type: 'closed' }
  | { type: 'titled'; title?: string }
  | { type: 'turned'; startedAt: number; endedAt?: number }
  /** The config has kept activity from being recorded, until now at least. */
  | { type: 'muted' }
  /** Something to tell the person, from a hook whose answer they do not see. */
  | { type: 'noticed'; text: string }
  /** Of the writers that would do one thing, such as tell a notice, the first to add this does. */
  | { type: 'taken'; subject: string; taker: string }
  /** This many edits have been checked for overlaps. */
  | { type: 'compared'; count: number }

export type Happening = AgentHappening | SessionHappening
export type SessionEvent = Happening & { at: number }

/** An event, and the name of the log that has it. */
export type LoggedEvent = SessionEvent & { log: string }

export type EventOf<Type extends Happening['type']> = Extract<LoggedEvent, { type: Type }>

const VERSION = 1

/** What the config's `activity` governs. */
export const ACTIVITY_TYPES: readonly Happening['type'][] = [
  'worked',
  'progressed',
  'asked',
  'edited',
  'covered',
  'missed',
  'turned',
  'compared',
]

/** Each of these makes the one before it, for the same agent, of no use. */
export const PASSING_TYPES: readonly Happening['type'][] = [
  'progressed',
  'asked',
  'turned',
  'titled',
  'compared',
  'muted',
]

/**
 * One decision as a line, so that it stands whole or not at all. The line break comes first, and so a torn line spoils
 * no other. In ASCII, an offset in characters is one in bytes.
 */
export function formatLine(events: readonly (SessionEvent & { log?: string })[]): string {
  return `\n${toAsciiJson({ version: VERSION, events: events.map(({ log: _, ...event }) => event) })}`
}

export interface ParsedLines {
  events: LoggedEvent[]
  /** How much of the text is dealt with. A last line that is cut short may yet be finished. */
  length: number
  hasNewerLines: boolean
}

export function parseLines(text: string, log: string): ParsedLines {
  const lines = text.split('\n').map(parseLine)
  const events = lines.flatMap((line) => (line?.version === VERSION && Array.isArray(line.events) ? line.events : []))
  return {
    events: events.filter(isSound).map((event) => Object.assign(event, { log })),
    length: lines.at(-1) ? text.length : Math.max(0, text.lastIndexOf('\n')),
    hasNewerLines: lines.some((line) => Number(line?.version) > VERSION),
  }
}

/** Whether a line has been cut short or garbled, as by a full disk or a power cut. Its events are lost. */
export function hasDamagedLine(text: string): boolean {
  return text.split('\n').some((line) => line.trim() !== '' && !parseLine(line))
}

/** Whether it has what the fold relies on. */
function isSound(event: unknown): event is SessionEvent {
  if (!isObject(event) || typeof event.at !== 'number') return false
  switch (event.type) {
    case 'opened':
      return hasStrings(event.facts, ['host', 'id', 'project'])
    case 'named':
      return hasStrings(event, ['key', 'callId', 'name', 'role', 'task'])
    case 'ended':
      return hasStrings(event.ending, ['state'])
    case 'titled':
      return typeof (event.title ?? '') === 'string'
    case 'moved':
      return hasStrings(event, ['from', 'to'])
    case 'edited':
      return hasStrings(event.checkout, ['root']) && isListOf(event.edits, (edit) => hasStrings(edit, ['path']))
    default:
      return typeof event.type === 'string'
  }
}
