/**
 * Beside the hosts' ledger lies a copy of its retired names, itself a ledger. Not every writer can wait for the disk,
 * so a power cut may empty the ledger, and these names are what a person decided.
 */
import { type Disk, type Eventually, isEmptied } from '../base/disk.js'
import { updateFile } from '../base/update.js'
import { LedgerError } from './file.js'
import { LEDGER_VERSION, type LedgerState, listCategories, readStanding } from './state.js'

function locateCopy(ledger: string): string {
  return `${ledger}.retired`
}

/** A ledger's text, or the copy's in place of an emptied one. It answers at once if `disk` does. */
export function readLedgerText<Given extends Disk>(disk: Given, ledger: string): ReturnType<Given['read']> {
  const recover = (text: string | undefined): Eventually<string | undefined> =>
    andThen(disk.read(locateCopy(ledger)), (copy) => {
      if (!isEmptied(copy)) return copy ?? text
      const remedy = `Delete ${locateCopy(ledger)}, and retire them again.`
      throw new LedgerError(
        `The ledger ${ledger} has been emptied, and so has the copy of its retired names. ${remedy}`,
      )
    })
  return andThen(disk.read(ledger), (text) => (isEmptied(text) ? recover(text) : text)) as ReturnType<Given['read']>
}

/** Brings the copy in line with the state that was just written. Without retired names there is none. */
export async function copyRetired(disk: Disk, ledger: string, state: LedgerState): Promise<void> {
  const records = listCategories(state).flatMap((category) => {
    const { retired } = readStanding(state, category)
    return retired.length > 0 ? [[category, { used: [], generation: 1, retired, total_allocated: 0 }]] : []
  })
  const path = locateCopy(ledger)
  if (records.length === 0) return disk.remove(path)
  const text = JSON.stringify({ _v: LEDGER_VERSION, ...Object.fromEntries(records) }, null, 2)
  await updateFile(disk, path, (before) => ({ text: before === text ? undefined : text, result: null }), {
    patienceMs: 0,
    isDurable: true,
  })
}

function andThen<Value, Result>(
  value: Eventually<Value>,
  use: (value: Value) => Eventually<Result>,
): Eventually<Result> {
  return value instanceof Promise ? value.then(use) : use(value)
}
