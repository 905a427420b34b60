import { toDisplayName, toNameKey } from '../names/spelling.js'
import type { NameClaim, Slot } from './claims.js'
import { type LedgerState, type NameChange, readStanding, recordDraw, releaseName } from './state.js'

/** The ledger's standing: its file, with the draws that so far only claims record. Folding twice changes nothing. */
export function foldClaims(state: LedgerState, claims: readonly NameClaim[]): LedgerState {
  const slots = claims.flatMap(({ slot }) => slot ?? [])
  return slots.sort((one, other) => one.generation - other.generation).reduce(fillSlot, state)
}

export function fillSlot(state: LedgerState, { category, name, generation }: Slot): LedgerState {
  const standing = readStanding(state, category)
  if (generation > standing.generation) return recordDraw(state, category, [name], generation, 1)
  const isRecorded = generation < standing.generation || standing.used.includes(name)
  return isRecorded ? state : recordDraw(state, category, [...standing.used, name], generation, 1)
}

/** A name that was held into a later generation has only now come free, and so waits for the next. It counts no draw. */
export function restName(state: LedgerState, { category, name }: Slot): LedgerState {
  const { used, generation } = readStanding(state, category)
  return used.includes(name) ? state : recordDraw(state, category, [...used, name], generation, 0)
}

export function emptySlot(state: LedgerState, { category, name, generation }: Slot): LedgerState {
  return releaseName(state, category, toDisplayName(name, generation))
}

function findClaim(claims: readonly NameClaim[], name: string): NameClaim | undefined {
  return claims.find(({ handle }) => toNameKey(handle) === toNameKey(name))
}

/** As `releaseName`. A host gives a plain name in any generation, and its claim says in which. */
export function releaseClaimed(claims: readonly NameClaim[]): NameChange {
  return (state, category, name) => {
    const slot = findClaim(claims, name)?.slot
    return slot?.category === category ? { ...emptySlot(state, slot) } : releaseName(state, category, name)
  }
}
