import { type Format, readDocument, updateDocument } from '../base/document.js'
import type { JsonObject } from '../base/json.js'
import { type Machine, mayBeAlive, type ProcessMark } from '../base/machine.js'
import { toNameKey } from '../names/spelling.js'
import { hasStrings, isSameSession, type SessionKey } from './record.js'

export interface Claimant extends SessionKey {
  process?: ProcessMark
}

/** A title being given. The first release also keeps its running agents' pins in this file. */
export interface Claim extends Claimant {
  kind: 'pin' | 'title'
  name: string
  at: number
}

interface Claims {
  claims: Claim[]
}

const CLAIMS_FORMAT: Format<Claims> = {
  what: 'list of claimed names',
  version: 1,
  isDisposable: true,
  fits: (value): value is JsonObject & Claims =>
    Array.isArray(value.claims) && value.claims.every((claim) => hasStrings(claim, ['kind', 'name', 'host', 'id'])),
}

const PATIENCE_MS = 2000

/** How long a claim stands when its process is unknown. */
const UNWATCHED_LIFE_MS = 60 * 60 * 1000

export async function readClaims({ disk, paths }: Machine): Promise<Claim[]> {
  return (await readDocument(disk, paths.claims, CLAIMS_FORMAT))?.claims ?? []
}

/**
 * Claims a name for all processes at once. Returns the claim that stands in the way, or nothing on success.
 * A claim lapses with its process, or when `hasLapsed` says so. A session's own title is never in its way.
 */
export async function claimName(
  machine: Machine,
  claim: Claim,
  hasLapsed: (claim: Claim) => boolean = () => false,
): Promise<Claim | undefined> {
  const lapsed = new Set<string>()
  for (const other of await readClaims(machine)) {
    const isLive = other.process
      ? await mayBeAlive(machine, other.process, other.at)
      : claim.at - other.at < UNWATCHED_LIFE_MS
    if (!isLive || hasLapsed(other)) lapsed.add(JSON.stringify(other))
  }
  // Titles may differ by a bracket or a space alone, which a nickname's spellings do not.
  const isSameName = ({ kind, name }: Claim): boolean =>
    kind === 'title' && claim.kind === 'title'
      ? name.toLowerCase() === claim.name.toLowerCase()
      : toNameKey(name) === toNameKey(claim.name)
  const isOwnTitle = (other: Claim): boolean =>
    claim.kind === 'title' && other.kind === 'title' && isSameSession(other, claim)
  return changeClaims(machine, (before) => {
    const claims = before.filter((other) => !lapsed.has(JSON.stringify(other)) && !isOwnTitle(other))
    const rival = claims.find(isSameName)
    return rival ? { result: rival } : { content: { claims: [...claims, claim] }, result: undefined }
  })
}

export function dropClaim(machine: Machine, holder: SessionKey, name: string): Promise<void> {
  return changeClaims(machine, (before) => {
    const claims = before.filter((claim) => !(claim.name === name && isSameSession(claim, holder)))
    return { content: claims.length < before.length ? { claims } : undefined, result: undefined }
  })
}

function changeClaims<Result>(
  { disk, paths }: Machine,
  change: (claims: Claim[]) => { content?: Claims; result: Result },
): Promise<Result> {
  return updateDocument(disk, paths.claims, CLAIMS_FORMAT, (content) => change(content?.claims ?? []), PATIENCE_MS)
}
