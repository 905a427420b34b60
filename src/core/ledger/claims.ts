import type { Machine, ProcessMark } from '../base/machine.js'
import { toNameKey } from '../names/spelling.js'

/** Whoever holds a name: a session, or a host process whose sessions follow one another. */
export interface NameHolder {
  /** The same for as long as the name is held. */
  scope: string
  /** The session that drew the name. */
  session: string
  process?: ProcessMark
}

/** A place in the ledger: one name of one generation. */
export interface Slot {
  category: string
  name: string
  generation: number
}

/** A name in use. It is won by creating its file, and is the record of its draw until the ledger has that too. */
export interface NameClaim {
  handle: string
  /** Absent for a name that the library drew, whose claim only keeps hosts off it until they see the ledger's change. */
  holder?: NameHolder
  /** Absent for a name that the ledger does not count, such as a pin. */
  slot?: Slot
}

const VERSION = 1
const PREFIX = 'name-'

export function locateClaims(ledger: string): string {
  return `${ledger}.claims`
}

/** A claim's file is called after the name's key, so that two spellings of a name meet in one file. */
export function locateClaim(ledger: string, key: string): string {
  return `${locateClaims(ledger)}/${PREFIX}${key}`
}

/** The keys of the claims among a folder's entries. */
export function toClaimKeys(entries: readonly string[]): string[] {
  return entries.filter((entry) => entry.startsWith(PREFIX)).map((entry) => entry.slice(PREFIX.length))
}

export function formatClaim(claim: NameClaim): string {
  return JSON.stringify({ version: VERSION, ...claim })
}

/**
 * Parses a claim's file. Nothing for a claim that is still being written, was cut short or is a later version's. It
 * holds all the same.
 */
export function parseClaim(text: string | undefined): NameClaim | undefined {
  try {
    const { version, handle, holder, slot } = JSON.parse(text ?? '')
    const isSoundSlot = typeof slot?.category === 'string' && typeof slot.name === 'string' && slot.generation >= 1
    return version === VERSION && typeof handle === 'string'
      ? { handle, holder, slot: isSoundSlot ? slot : undefined }
      : undefined
  } catch {
    return undefined
  }
}

export async function listClaimKeys({ disk, paths }: Machine): Promise<string[]> {
  return toClaimKeys(await disk.list(locateClaims(paths.ledger)))
}

export async function readClaim({ disk, paths }: Machine, key: string): Promise<NameClaim | undefined> {
  return parseClaim(await disk.read(locateClaim(paths.ledger, key)))
}

export async function readNameClaims(machine: Machine, keys: readonly string[]): Promise<NameClaim[]> {
  return (await Promise.all(keys.map((key) => readClaim(machine, key)))).flatMap((claim) => claim ?? [])
}

/** Claims a name. False when somebody else has the name. */
export async function createClaim({ disk, paths }: Machine, claim: NameClaim): Promise<boolean> {
  return disk.create(locateClaim(paths.ledger, toNameKey(claim.handle)), formatClaim(claim))
}

export async function removeClaim({ disk, paths }: Machine, handle: string): Promise<void> {
  await disk.remove(locateClaim(paths.ledger, toNameKey(handle)))
}
