import { type Format, readDocument, serializeDocument } from '../base/document.js'
import type { JsonObject } from '../base/json.js'
import type { Machine } from '../base/machine.js'
import { expireAudit } from '../rename/audit.js'
import { expireFolders, RECORD_LIFE_MS } from '../sessions/expiry.js'
import { removeOldIndexes } from '../sessions/migrate.js'
import { hideStateFromGit, isSessionFolder } from '../sessions/places.js'

/** How far the round through the session folders has come. */
interface Round {
  /** The last folder that was looked at. Empty between rounds. */
  after: string
  dueAt: number
}

const ROUND_FORMAT: Format<Round> = {
  what: 'note of what has been tidied',
  version: 1,
  fits: (value): value is JsonObject & Round => typeof value.after === 'string' && typeof value.dueAt === 'number',
}

const FOLDERS_AT_ONCE = 32
const BUDGET_MS = 10
const REST_AFTER_ROUND_MS = 24 * 60 * 60 * 1000

/** Each step lists all folders, so after one that found nothing the rest is the longer the more there are. */
const REST_PER_FOLDER_MS = 60

/**
 * Deletes some of what has expired, from where the last call left off, in about the time given. Never rejects: what
 * stays is tried again in the next round.
 */
export async function tidyUp(machine: Machine, now = Date.now(), budgetMs = BUDGET_MS): Promise<void> {
  const { disk, paths } = machine
  const path = `${paths.state}/tidying.json`
  const deadline = Date.now() + budgetMs
  try {
    const { after = '', dueAt = 0 } = (await readDocument(disk, path, ROUND_FORMAT).catch(() => undefined)) ?? {}
    // A rest longer than any that we take means that the clock was wrong.
    if (now < dueAt && dueAt - now <= REST_AFTER_ROUND_MS) return
    const names = await disk.list(paths.sessions)
    const ahead = names.filter((name) => name > after && isSessionFolder(name)).sort()
    let removed = await expireAudit(machine, now - RECORD_LIFE_MS, FOLDERS_AT_ONCE)
    const hasMoreAudit = removed === FOLDERS_AT_ONCE
    if (after === '') await removeOldIndexes(machine)
    if (names.length === 0) return
    if (after === '') await hideStateFromGit(machine)

    let seen = 0
    do {
      removed += await expireFolders(machine, ahead.slice(seen, seen + FOLDERS_AT_ONCE), now)
      seen += FOLDERS_AT_ONCE
    } while (seen < ahead.length && Date.now() < deadline)

    const round: Round =
      seen >= ahead.length
        ? { after: '', dueAt: hasMoreAudit ? now : now + REST_AFTER_ROUND_MS }
        : { after: ahead[seen - 1] as string, dueAt: removed > 0 ? now : now + names.length * REST_PER_FOLDER_MS }
    await disk.write(path, serializeDocument(path, ROUND_FORMAT, round))
  } catch {
    // Whoever next writes a record reports a state folder that cannot be used.
  }
}
