import { setTimeout as sleep } from 'node:timers/promises'
import { toSafeJson } from '../core/base/text.js'
import { viewBrief } from '../core/commands/attention.js'
import type { CommandContext } from '../core/commands/context.js'
import { type ListFilter, type Listing, listSessions } from '../core/commands/ls.js'
import { viewListing } from '../core/commands/ls-view.js'
import type { World } from '../core/sessions/profile.js'
import { Dashboard } from './dashboard/dashboard.js'
import { toListingJson } from './json-views.js'
import { print, printError } from './output.js'
import { openScreen, printView } from './screen.js'
import { WatchedFiles } from './watched-files.js'

export interface WatchOptions {
  form: 'table' | 'json' | 'brief'
  rings: boolean
}

const TICK_MS = 1000

/** A process can die without changing a file. To ask about one can mean to start a program. */
const PROBE_EVERY_MS = 5000

/** In time, a process that cannot be seen counts as gone. */
const LONGEST_TRUST_MS = 60_000

/** Keeps a listing up to date until interrupted. A terminal gets the dashboard, and a pipe each change. */
export async function watchListing(
  given: CommandContext,
  filter: ListFilter,
  { form, rings }: WatchOptions,
): Promise<void> {
  const files = new WatchedFiles(given.world.disk)
  const context = {
    ...given,
    world: { ...given.world, disk: files.disk, probe: files.watchProbe(given.world.probe) },
    findReader: files.watchReaders(given.findReader),
  }
  const dashboard = process.stdout.isTTY && form === 'table' ? new Dashboard(given, rings) : undefined
  const show: Show = dashboard ? (listing) => dashboard.show(listing) : openStream(context.world, form)
  let [readAt, probedAt] = [0, 0]
  const isOutdated = async ({ requests }: Listing, now: number): Promise<boolean> => {
    const trustedUntil = Math.min(readAt + LONGEST_TRUST_MS, ...requests.map(({ expiresAt }) => expiresAt))
    if (now >= trustedUntil || files.haveChanged()) return true
    if (now - probedAt < PROBE_EVERY_MS) return false
    probedAt = now
    return files.hasProcessChanged()
  }
  for (let listing: Listing | undefined; ; await sleep(TICK_MS)) {
    if (!listing || (await isOutdated(listing, Date.now()))) {
      readAt = probedAt = Date.now()
      files.beginReading()
      listing = await listSessions(context, filter)
    }
    if (!show(listing)) return
  }
}

/** Shows a listing. False when nobody reads any more. */
type Show = (listing: Listing) => boolean

function openStream(world: World, form: WatchOptions['form']): Show {
  const told = new Set<string>()
  let shown: string | undefined
  return (listing) => {
    for (const problem of listing.problems) if (!told.has(problem) && told.add(problem)) printError(problem)
    const state = form === 'brief' ? viewBrief(listing) : toSafeJson(toListingJson(listing))
    if (state === shown) return true
    shown = state
    return form === 'table' ? printView([...viewListing(world, openScreen(), listing), '']) : print(state)
  }
}
