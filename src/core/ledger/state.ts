import { isObject, type JsonObject, own } from '../base/json.js'
import { generationOf, stripGen } from '../names/spelling.js'

export const LEDGER_VERSION = 2

/** A ledger's whole content. Keys that we do not know are carried along untouched. */
export type LedgerState = JsonObject

/** One category's record, with whatever is missing or malformed read as its default. */
export interface Standing {
  /** The base names drawn in the current generation. */
  used: string[]
  generation: number
  retired: string[]
  total_allocated: number
}

export function listCategories(state: LedgerState): string[] {
  return Object.keys(state).filter((key) => !key.startsWith('_'))
}

/** The lists are the caller's own copies. */
export function readStanding(state: LedgerState, category: string): Standing {
  const record = readRecord(state, category)
  return {
    used: stringsOf(record.used),
    generation: isCount(record.generation, 1) ? record.generation : 1,
    retired: stringsOf(record.retired),
    total_allocated: isCount(record.total_allocated, 0) ? record.total_allocated : 0,
  }
}

/** In any category, since a name can be pinned to another than its own. */
export function isRetired(state: LedgerState, name: string): boolean {
  return listCategories(state).some((category) => readStanding(state, category).retired.includes(name))
}

export function recordDraw(
  state: LedgerState,
  category: string,
  used: Iterable<string>,
  generation: number,
  drawn: number,
): LedgerState {
  const record = readRecord(state, category)
  return amend(state, category, {
    used: [...used].sort(),
    generation,
    retired: stringsOf(record.retired),
    total_allocated: (isCount(record.total_allocated, 0) ? record.total_allocated : 0) + drawn,
  })
}

/** These three return the same state when there was nothing to change. */
export type NameChange = (state: LedgerState, category: string, name: string) => LedgerState

/** Only a name of the current generation can be freed: `Tyr` is not the `Tyr·2` that somebody holds now. */
export const releaseName: NameChange = (state, category, name) => {
  const { used, generation } = readStanding(state, category)
  const base = stripGen(name)
  if (generationOf(name) !== generation || !used.includes(base)) return state
  return amend(state, category, { used: used.filter((other) => other !== base) })
}

export const retireName: NameChange = (state, category, name) => {
  const { retired } = readStanding(state, category)
  return retired.includes(stripGen(name)) ? state : amend(state, category, { retired: [...retired, stripGen(name)] })
}

export const unretireName: NameChange = (state, category, name) => {
  const { retired } = readStanding(state, category)
  const kept = retired.filter((other) => other !== stripGen(name))
  return kept.length === retired.length ? state : amend(state, category, { retired: kept })
}

/** What is malformed in a category's record, or null. Such a record still reads, with defaults. */
export function ledgerRecordIssue(record: unknown): string | null {
  if (!isObject(record)) return 'the record is not an object'
  for (const key of ['used', 'retired']) {
    const list = record[key]
    if (list !== undefined && !(Array.isArray(list) && list.every(isString))) return `"${key}" is not a list of strings`
  }
  if (record.generation !== undefined && !isCount(record.generation, 1)) return '"generation" is not a positive integer'
  if (record.total_allocated !== undefined && !isCount(record.total_allocated, 0)) {
    return '"total_allocated" is not a non-negative integer'
  }
  return null
}

function amend(state: LedgerState, category: string, fields: Partial<Standing>): LedgerState {
  return { ...state, [category]: { ...readRecord(state, category), ...fields }, _v: LEDGER_VERSION }
}

function readRecord(state: LedgerState, category: string): JsonObject {
  const record = own(state, category)
  return isObject(record) ? record : {}
}

function isString(value: unknown): value is string {
  return typeof value === 'string'
}

function stringsOf(list: unknown): string[] {
  return Array.isArray(list) ? list.filter(isString) : []
}

/** The upper bound leaves room to count on from any value that is accepted. */
function isCount(value: unknown, least: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) < 2 ** 52
}
