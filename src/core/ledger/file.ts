import { describeType, isObject, parseJson } from '../base/json.js'
import { messageOf, quote } from '../base/text.js'
import type { Changer } from '../base/update.js'
import { THEMES } from '../themes/index.js'
import { LEDGER_VERSION, type LedgerState, listCategories } from './state.js'

/** The file is there, and is not ours to overwrite. */
export class LedgerError extends Error {
  override name = 'LedgerError'
}

export type LedgerChanger<Result> = (state: LedgerState) => { state: LedgerState; result: Result }

/** A missing or blank file is an empty ledger. */
export function parseLedger(text: string | undefined, path: string): LedgerState {
  if (text === undefined || text.trim() === '') return {}
  const refuse = (cause: string, remedy = 'mend it, move it away or use another path'): LedgerError =>
    new LedgerError(`The ledger ${path} ${cause}. It was left as it is: ${remedy}.`)
  let state: unknown
  try {
    state = parseJson(text)
  } catch (error) {
    throw refuse(messageOf(error))
  }
  if (!isObject(state)) throw refuse(`holds ${describeType(state)}, not a ledger`)
  if (state._v === undefined) {
    if (!looksLikeVersionOne(state)) throw refuse('is some other JSON file: it has no "_v" and no category record')
  } else if (typeof state._v !== 'number') throw refuse(`has the version ${quote(state._v)}, which is no number`)
  else if (state._v > LEDGER_VERSION) {
    throw refuse(`has version ${state._v}, newer than ${LEDGER_VERSION}`, 'upgrade named-subagents or use another path')
  }
  return state
}

/** A change of state as a change of the file. The file is written only when the state is a new one. */
export function changeLedger<Result>(path: string, change: LedgerChanger<Result>): Changer<Result> {
  return (text) => {
    const before = parseLedger(text, path)
    const { state, result } = change(before)
    return { text: state === before ? undefined : JSON.stringify(state, null, 2), result }
  }
}

/** Version 1 has no marker, so it is known by its records or its categories. */
function looksLikeVersionOne(state: LedgerState): boolean {
  const categories = listCategories(state)
  const isRecord = (value: unknown): boolean =>
    isObject(value) && ['used', 'generation', 'retired', 'total_allocated'].some((field) => field in value)
  return categories.some((key) => isRecord(state[key])) || categories.every((key) => Object.hasOwn(THEMES, key))
}
