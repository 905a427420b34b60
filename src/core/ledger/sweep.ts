import { countsAsAlive, type Machine, nameProcess, probeOnceEach } from '../base/machine.js'
import { locateClaim, locateClaims, type NameClaim, parseClaim } from './claims.js'
import { updateLedger } from './edit.js'
import { restName } from './fold.js'

/** Far longer than it takes to write a claim, to remove one, or for a host to see what the library drew. */
const MOMENT_MS = 60_000

export interface SweepOptions {
  /** The claims to look at. */
  keys: readonly string[]
  /** The scope of a holder that is ending now. */
  ending?: string
  patienceMs: number
}

interface Found {
  key: string
  text: string
  claim?: NameClaim
}

/** Removes the claims whose holders have ended, once the ledger has their draws. Gives the claims that stay. */
export async function sweepClaims(machine: Machine, { keys, ending, patienceMs }: SweepOptions): Promise<NameClaim[]> {
  const { disk, paths } = machine
  const read = async (key: string): Promise<Found[]> => {
    const text = await disk.read(locateClaim(paths.ledger, key))
    return text === undefined ? [] : [{ key, text, claim: parseClaim(text) }]
  }
  const all = (await Promise.all(keys.map(read))).flat()
  const isOwn = ({ claim }: Found): boolean => ending !== undefined && claim?.holder?.scope === ending
  const probe = probeOnceEach(machine)
  const verdicts = await Promise.all(all.map((found) => isOwn(found) || hasLapsed(machine, found, probe)))
  const lapsed = all.filter((_, index) => verdicts[index])

  const slots = lapsed.flatMap(({ claim }) => claim?.slot ?? [])
  if (slots.length > 0) {
    const claims = all.flatMap(({ claim }) => claim ?? [])
    await updateLedger(machine, claims, (state) => ({ state: slots.reduce(restName, state), result: null }), patienceMs)
  }
  await Promise.all(
    lapsed.map((found) =>
      isOwn(found) ? disk.remove(locateClaim(paths.ledger, found.key)) : removeLapsed(machine, found),
    ),
  )
  return all.flatMap(({ claim }, index) => (claim && !verdicts[index] ? claim : []))
}

async function hasLapsed(
  { disk, paths }: Machine,
  { key, text, claim }: Found,
  probe: Machine['probe'],
): Promise<boolean> {
  const process = claim?.holder?.process
  // Most claims are of a process that plainly runs, and then their age does not matter.
  if (process?.started && (await probe(process)) === 'alive') return false
  const claimedAt = (await disk.modifiedAt(locateClaim(paths.ledger, key))) ?? 0
  const isBrief = claim ? !claim.holder : text === ''
  if (isBrief) return Date.now() - claimedAt > MOMENT_MS
  const liveness = process ? await probe(process, claimedAt) : 'unknown'
  if (countsAsAlive(liveness, claimedAt)) return false
  if (liveness === 'dead') return true
  // A session that cannot be seen shows its life by adding to its log, or by putting a part of that beside it.
  const folder = `${paths.sessions}/${claim?.holder?.session}`
  const signs = await Promise.all(
    [folder, `${folder}/${nameProcess(process)}.jsonl`].map((path) => disk.modifiedAt(path)),
  )
  return !signs.some((at) => at && countsAsAlive(liveness, at))
}

/** One sweeper at a time, or a slow one would remove the claim that has since taken the lapsed one's place. */
async function removeLapsed({ disk, paths }: Machine, { key, text }: Found): Promise<void> {
  const path = locateClaim(paths.ledger, key)
  const guard = `${locateClaims(paths.ledger)}/sweeping-${key}`
  if (!(await disk.create(guard, ''))) {
    const isAbandoned = Date.now() - ((await disk.modifiedAt(guard)) ?? Date.now()) > MOMENT_MS
    if (isAbandoned) await disk.remove(guard)
    return
  }
  try {
    if ((await disk.read(path)) === text) await disk.remove(path)
  } finally {
    await disk.remove(guard)
  }
}
