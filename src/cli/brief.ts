import { viewBrief } from '../core/commands/attention.js'
import { type ListFilter, listSessions } from '../core/commands/ls.js'
import { findReader } from '../hosts/readers.js'
import { print } from './output.js'
import { openWorld } from './world.js'

/** A status bar runs this all day, so it does no upkeep, and keeps what cannot be read to itself. */
export async function printBrief(filter: ListFilter = {}): Promise<void> {
  const line = viewBrief(await listSessions({ world: openWorld(), findReader, isBrief: true }, filter))
  if (line) print(line)
}
