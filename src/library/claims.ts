import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import {
  formatClaim,
  locateClaim,
  locateClaims,
  type NameClaim,
  parseClaim,
  toClaimKeys,
} from '../core/ledger/claims.js'
import { foldClaims } from '../core/ledger/fold.js'
import type { LedgerState } from '../core/ledger/state.js'
import { toNameKey } from '../core/names/spelling.js'
import { nodeDisk } from '../node/disk.js'
import { nodePaths } from '../node/machine.js'

/** Hosts draw from the front of a pool, so a call that takes more names than this need not claim the rest. */
const MOST_CLAIMED = 500

export interface Drawn<Result> {
  state: LedgerState
  result: Result
  /** Display names. */
  names: readonly string[]
}

/** A draw that passes over the names which hosts hold. */
export type Drawer<Result> = (state: LedgerState, isClaimed: (display: string) => boolean) => Drawn<Result>

export function readClaimsNow(ledger: string): NameClaim[] {
  const keys = toClaimKeys(nodeDisk.list(locateClaims(ledger)))
  return keys.flatMap((key) => parseClaim(nodeDisk.read(locateClaim(ledger, key))) ?? [])
}

export function removeClaimNow(ledger: string, name: string): void {
  nodeDisk.remove(locateClaim(ledger, toNameKey(name)))
}

export function isSharedWithHosts(ledger: string): boolean {
  return resolve(ledger) === resolve(nodePaths().ledger) || existsSync(locateClaims(ledger))
}

/** Hosts draw without writing the ledger, so a name is ours only once we have won its claim too. */
export function drawBesideHosts<Result>(ledger: string, before: LedgerState, draw: Drawer<Result>): Drawn<Result> {
  const lost = new Set<string>()
  const win = (display: string): boolean => {
    const path = locateClaim(ledger, toNameKey(display))
    if (nodeDisk.create(path, formatClaim({ handle: display }))) return true
    // Between two users of the library, the ledger decides.
    const rival = parseClaim(nodeDisk.read(path))
    if (rival && !rival.holder) return true
    lost.add(toNameKey(display))
    return false
  }
  for (let state = before; ; state = foldClaims(state, readClaimsNow(ledger))) {
    const drawn = draw(state, (display) => lost.size > 0 && lost.has(toNameKey(display)))
    if (!drawn.names.slice(0, MOST_CLAIMED).map(win).includes(false)) return drawn
  }
}
