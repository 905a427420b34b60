import { type Format, readDocument, updateDocument } from '../base/document.js'
import { hasStrings, isListOf, type JsonObject } from '../base/json.js'
import { type Machine, mayBeAlive, type ProcessMark } from '../base/machine.js'
import { isSameSession, type SessionKey } from './record.js'

/** A title that is being given to a session, by `process`. */
export interface TitleClaim extends SessionKey {
  kind: 'title'
  name: string
  process?: ProcessMark
  at: number
}

interface Claims {
  claims: TitleClaim[]
}

const CLAIMS_FORMAT: Format<Claims> = {
  what: 'list of claimed names',
  version: 1,
  isDisposable: true,
  fits: (value): value is JsonObject & Claims =>
    isListOf(value.claims, (claim) => hasStrings(claim, ['kind', 'name', 'host', 'id'])),
}

const PATIENCE_MS = 2000

/** Longer than any delivery takes. A claim outlasts its request only when the process serving it was stopped. */
const CLAIM_LIFE_MS = 60_000

export async function readTitleClaims({ disk, paths }: Machine): Promise<TitleClaim[]> {
  return (await readDocument(disk, paths.claims, CLAIMS_FORMAT))?.claims ?? []
}

/** Claims a title for all processes at once. Gives the claim that stands in the way, or nothing on success. */
export async function claimTitle(machine: Machine, claim: TitleClaim): Promise<TitleClaim | undefined> {
  const lapsed = new Set<string>()
  for (const other of await readTitleClaims(machine)) {
    const isOld = other.kind === 'title' && claim.at - other.at > CLAIM_LIFE_MS
    if (isOld || (other.process && !(await mayBeAlive(machine, other.process, other.at))))
      lapsed.add(JSON.stringify(other))
  }
  return changeClaims(machine, (before) => {
    const claims = before.filter((other) => !lapsed.has(JSON.stringify(other)))
    const rival = claims.find(
      (other) => other.name.toLowerCase() === claim.name.toLowerCase() && !isSameSession(other, claim),
    )
    return rival ? { result: rival } : { content: { claims: [...claims, claim] }, result: undefined }
  })
}

export function dropTitleClaim(machine: Machine, holder: SessionKey, name: string): Promise<void> {
  return changeClaims(machine, (before) => {
    const claims = before.filter((claim) => !(claim.name === name && isSameSession(claim, holder)))
    return { content: claims.length < before.length ? { claims } : undefined, result: undefined }
  })
}

function changeClaims<Result>(
  { disk, paths }: Machine,
  change: (claims: TitleClaim[]) => { content?: Claims; result: Result },
): Promise<Result> {
  return updateDocument(disk, paths.claims, CLAIMS_FORMAT, (content) => change(content?.claims ?? []), {
    patienceMs: PATIENCE_MS,
  })
}
