import { setTimeout as sleep } from 'node:timers/promises'
import { toOneLine, toSafeJson } from '../core/base/text.js'
import type { CommandContext } from '../core/commands/context.js'
import { type ListFilter, type Listing, listSessions } from '../core/commands/ls.js'
import { layOutListing, viewListing } from '../core/commands/ls-view.js'
import { cutToWidth } from '../core/commands/table.js'
import type { World } from '../core/sessions/profile.js'
import { writeAll } from '../node/stdio.js'
import { toListingJson } from './json-views.js'
import { paint, print, printError } from './output.js'
import { openScreen, printView } from './screen.js'
import { WatchedFiles } from './watched-files.js'

const TICK_MS = 1000

/** A process can die without changing a file. */
const LONGEST_TRUST_MS = 5000

const ENTER = '\u001b[?1049h\u001b[?25l'
const LEAVE = '\u001b[?25h\u001b[?1049l'
const CLEAR = '\u001b[2J'

/** Keeps a listing up to date until interrupted. A terminal is redrawn in place, and a pipe gets each change. */
export async function watchListing(given: CommandContext, filter: ListFilter, isJson: boolean): Promise<void> {
  const files = new WatchedFiles(given.world.disk)
  const context = {
    ...given,
    world: { ...given.world, disk: files.disk },
    findReader: files.watchReaders(given.findReader),
  }
  const show = process.stdout.isTTY && !isJson ? openDashboard(context.world) : openStream(context.world, isJson)
  let listing: Listing | undefined
  for (let readAt = 0; ; await sleep(TICK_MS)) {
    if (!listing || files.haveChanged() || Date.now() - readAt >= LONGEST_TRUST_MS) {
      readAt = Date.now()
      files.beginReading()
      listing = await listSessions(context, filter)
    }
    if (!show(listing)) return
  }
}

/** False when nobody reads any more. */
type Show = (listing: Listing) => boolean

function openStream(world: World, isJson: boolean): Show {
  const told = new Set<string>()
  let shown = ''
  return (listing) => {
    for (const problem of listing.problems) if (!told.has(problem) && told.add(problem)) printError(problem)
    const state = toSafeJson(toListingJson(listing))
    if (state === shown) return true
    shown = state
    return isJson ? print(state) : printView([...viewListing(world, openScreen(), listing), ''])
  }
}

/** Writes only the lines that differ from those on the screen, so that nothing flickers. */
function openDashboard(world: World): Show {
  let shown: string[] = []
  let latest: Listing | undefined
  const draw: Show = (listing) => {
    latest = listing
    const screen = openScreen()
    const { columns = 80 } = screen
    const faults = listing.problems
      .slice(0, 1)
      .map((problem) => paint('red', cutToWidth(screen, toOneLine(problem), columns)))
    const lines = [
      ...layOutListing(world, screen, listing, { rows: (process.stdout.rows || 24) - faults.length }).map(
        ({ text }) => text,
      ),
      ...faults,
    ]
    let row = 1
    const placed = lines.map((line) => {
      const text = `\u001b[${row};1H${line}`
      const width = screen.measure(line)
      row += Math.ceil(width / columns) || 1
      // After a full line, clearing to its end would take the last character too.
      return width > 0 && width % columns === 0 ? text : `${text}\u001b[K`
    })
    if (row <= (process.stdout.rows || 24)) placed.push(`\u001b[${row};1H\u001b[J`)
    const changed = placed.filter((text, index) => text !== shown[index])
    shown = placed
    return changed.length === 0 || writeAll(1, changed.join(''))
  }
  writeAll(1, ENTER + CLEAR)
  process.stdout.on('resize', () => {
    shown = []
    writeAll(1, CLEAR)
    if (latest) draw(latest)
  })
  process.on('exit', () => writeAll(1, LEAVE))
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit())
  if (process.stdin.isTTY) listenForQuit()
  return draw
}

/** Keys would otherwise be echoed over the dashboard. */
function listenForQuit(): void {
  const QUIT_KEYS = ['q', '\u0003', '\u0004', '\u001b']
  process.stdin.setRawMode(true).on('data', (keys) => QUIT_KEYS.includes(String(keys)) && process.exit())
}
