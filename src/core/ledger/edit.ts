import type { Machine } from '../base/machine.js'
import { updateFile } from '../base/update.js'
import { listClaimKeys, type NameClaim, readNameClaims, removeClaim } from './claims.js'
import { changeLedger, type LedgerChanger, parseLedger } from './file.js'
import { foldClaims, releaseClaimed } from './fold.js'
import { type LedgerState, retireName, unretireName } from './state.js'

export type LedgerEdit = 'release' | 'retire' | 'unretire'

export async function readLedger({ disk, paths }: Machine): Promise<LedgerState> {
  return parseLedger(await disk.read(paths.ledger), paths.ledger)
}

/** Changes the hosts' ledger, with these claims folded in first. */
export function updateLedger<Result>(
  { disk, paths }: Machine,
  claims: readonly NameClaim[],
  change: LedgerChanger<Result>,
  patienceMs?: number,
): Promise<Result> {
  const changeText = changeLedger(paths.ledger, (stored) => change(foldClaims(stored, claims)))
  return updateFile(disk, paths.ledger, changeText, patienceMs)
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
