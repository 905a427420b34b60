import { type Format, readDocument } from '../base/document.js'
import type { JsonObject } from '../base/json.js'
import type { Machine } from '../base/machine.js'
import { type AgentRecord, hasStrings, type SessionKey } from '../sessions/record.js'
import { sessionFolder } from '../sessions/store.js'
import type { Checkout } from './checkout.js'

export interface Tokens {
  /** All that the model read, from a cache or not. */
  input: number
  /** With its reasoning. */
  output: number
  /** The part of `input` that came from a cache. */
  cached: number
}

/** One change to a file, or the sum of several. A count that the host does not give is absent. */
export interface Edit {
  /** Absolute, or relative to the agent's folder. */
  path: string
  added?: number
  removed?: number
  at: number
  /** Of a sum: when the first of its changes was made. */
  firstAt?: number
}

/** A question that the person has not answered. */
export interface Wait {
  /** The tool that needs their permission. Absent for any other question. */
  tool?: string
  since: number
  tmux?: string
  /** Its host tells nobody of the answer, so only the transcript can show that it still stands. */
  isUnwatched?: boolean
}

/** What a host can tell of an agent's work. Each is a total so far, and whatever is absent is unknown. */
export interface Work {
  model?: string
  tokens?: Tokens
  costUsd?: number
  /** The host's reason, where the last run failed. */
  failure?: string
  /** Where it works, if not in its session's project. */
  folder?: string
  transcript?: string
  /** Empty when it is known to have changed none. */
  files?: Edit[]
}

/** What we keep of an agent beside its record. It holds no prompt, report or file content. */
export interface Activity extends Work {
  /** Set once it has changed more files than are kept. */
  hasMoreFiles?: boolean
  checkout?: Checkout
  /** The end of its last run. */
  endedAt?: number
  resumedAt?: number
  /** The sum of the gaps between its runs. */
  idleMs?: number
  wait?: Wait
}

/** Stands in for an agent's id where the session itself waits. No host gives an agent this one. */
export const MAIN = 'main'

const MAX_FILES = 500
const MAX_PATH_LENGTH = 1024

export const ACTIVITY_FORMAT: Format<Activity> = {
  what: "record of an agent's activity",
  version: 1,
  isDisposable: true,
  fits: (value): value is JsonObject & Activity =>
    [value.model, value.failure, value.transcript].every((text) => text === undefined || typeof text === 'string') &&
    (value.costUsd === undefined || typeof value.costUsd === 'number') &&
    (value.checkout === undefined || hasStrings(value.checkout, ['root'])) &&
    (value.files === undefined ||
      (Array.isArray(value.files) && value.files.every((file) => hasStrings(file, ['path'])))),
}

export function activityPath(machine: Machine, session: SessionKey, agentId: string): string {
  return `${sessionFolder(machine, session)}/activity-${agentId.replace(/[^\w.-]/g, '_').slice(0, 128)}.json`
}

export function readActivity(machine: Machine, session: SessionKey, agentId: string): Promise<Activity | undefined> {
  return readDocument(machine.disk, activityPath(machine, session, agentId), ACTIVITY_FORMAT)
}

/** From its start to its end or to now, without the gaps between its runs. */
export function measureWork(agent: AgentRecord, activity: Activity | undefined, now = Date.now()): number {
  const end = agent.endedAt === undefined ? now : (activity?.endedAt ?? agent.endedAt)
  return Math.max(0, end - agent.startedAt - (activity?.idleMs ?? 0))
}

/** Sums edits by file, within the limits. One unknown count makes its sum unknown. */
export class EditTally {
  isOverfull = false
  private readonly byPath = new Map<string, Edit>()

  add(edit: Edit): void {
    const before = this.byPath.get(edit.path)
    if (!before) {
      const hasRoom = this.byPath.size < MAX_FILES && edit.path.length <= MAX_PATH_LENGTH
      if (hasRoom) this.byPath.set(edit.path, { firstAt: edit.at, ...edit })
      else this.isOverfull = true
      return
    }
    const sum = (key: 'added' | 'removed'): number | undefined =>
      before[key] === undefined || edit[key] === undefined ? undefined : before[key] + edit[key]
    this.byPath.set(edit.path, { ...before, added: sum('added'), removed: sum('removed'), at: edit.at })
  }

  list(): Edit[] {
    return [...this.byPath.values()]
  }
}

export function countLines(text: string): number {
  let count = text === '' || text.endsWith('\n') ? 0 : 1
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) count++
  return count
}

/** `lines` are those of a unified diff's hunks. */
export function countChanges(lines: readonly string[]): { added: number; removed: number } {
  const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length
  return { added: count('+'), removed: count('-') }
}

export function asCount(value: unknown): number | undefined {
  return typeof value === 'number' && value >= 0 ? value : undefined
}

export function addTokens(one: Tokens | undefined, other: Tokens): Tokens {
  if (!one) return other
  return { input: one.input + other.input, output: one.output + other.output, cached: one.cached + other.cached }
}
