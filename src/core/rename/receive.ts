import { type TitleRequest, takeRequest } from '../sessions/inbox.js'
import { readLiveSessions } from '../sessions/listing.js'
import type { World } from '../sessions/profile.js'
import type { SessionKey } from '../sessions/record.js'
import { findHolder } from './holders.js'
import { isPrintableTitle } from './title.js'

/** A younger request was checked a moment ago, and has held its title since. */
const RECHECK_MS = 2000

/**
 * The title to apply now, if any. `chosen` is the session's title where it has one: when that has changed since the
 * request, the human renamed the session, and that stands.
 */
export function chooseTitle(request: TitleRequest | undefined, chosen: string | undefined): string | undefined {
  const isSuperseded = chosen !== undefined && chosen !== request?.replaces
  return isPrintableTitle(request?.title) && !isSuperseded ? request.title : undefined
}

/** As `chooseTitle`, and not one that somebody else has taken while it waited. */
export async function admitTitle(
  world: World,
  session: SessionKey,
  request: TitleRequest | undefined,
  chosen: string | undefined,
): Promise<string | undefined> {
  const title = chooseTitle(request, chosen)
  if (!title || Date.now() - (request as TitleRequest).at < RECHECK_MS) return title
  return findHolder((await readLiveSessions(world)).sessions, session, title) ? undefined : title
}

/** Empties the inbox, and gives the title to apply now. */
export async function takeTitle(
  world: World,
  session: SessionKey,
  chosen: string | undefined,
): Promise<string | undefined> {
  return admitTitle(world, session, await takeRequest(world, session), chosen)
}
