import { locatePaths } from '../base/environment.js'
import type { Machine } from '../base/machine.js'
import { updateFile } from '../base/update.js'
import { listClaimKeys, type NameClaim, readNameClaims, removeClaim } from './claims.js'
import { changeLedger, type LedgerChanger, parseLedger } from './file.js'
import { foldClaims, releaseClaimed } from './fold.js'
import { copyRetired, readLedgerText } from './retired-copy.js'
import { type LedgerState, retireName, unretireName } from './state.js'

export type LedgerEdit = 'release' | 'retire' | 'unretire'

export async function readLedger({ disk, paths }: Machine): Promise<LedgerState> {
  return parseLedger(await readLedgerText(disk, paths.ledger), paths.ledger)
}

/** Changes the hosts' ledger, with these claims folded in first. A writer with no patience does not wait for the disk. */
export async function updateLedger<Result>(
  { disk, env, paths }: Machine,
  claims: readonly NameClaim[],
  change: LedgerChanger<Result>,
  patienceMs?: number,
): Promise<Result> {
  const changeText = changeLedger(paths.ledger, (stored) => {
    const outcome = change(foldClaims(stored, claims))
    return { state: outcome.state, result: outcome }
  })
  const options = { patienceMs, isDurable: patienceMs !== 0, read: () => readLedgerText(disk, paths.ledger) }
  const { state, result } = await updateFile(disk, paths.ledger, changeText, options)
  // A command may be pointed at a ledger of the user's own, beside which we put nothing.
  const isHostsLedger = paths.ledger === locatePaths(env, paths.home).ledger
  // The next change tries again.
  if (isHostsLedger) await copyRetired(disk, paths.ledger, state).catch(() => {})
  return result
}

/** Whether it changed anything. `name` is as the library spells it: `Magellan·2`. */
export async function editLedger(machine: Machine, edit: LedgerEdit, category: string, name: string): Promise<boolean> {
  const claims = await readNameClaims(machine, await listClaimKeys(machine))
  const change = { release: releaseClaimed(claims), retire: retireName, unretire: unretireName }[edit]
  const isChanged = await updateLedger(machine, claims, (before) => {
    const state = change(before, category, name)
    return { state, result: state !== before }
  })
  if (isChanged && edit === 'release') await removeClaim(machine, name)
  return isChanged
}
