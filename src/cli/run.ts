import type { Command } from 'commander'
import type { CommandContext } from '../core/commands/context.js'
import { findReader } from '../hosts/readers.js'
import { readExactText } from '../install/text-file.js'
import { detectCaller } from '../node/renaming.js'
import { loadThemeContext } from './context.js'
import { printLines } from './output.js'
import { reportRefusal } from './refusals.js'
import { openWorld } from './world.js'

/** The context of the CLI. With `command`, its global flags choose the config. */
export function openContext(command: Command): CommandContext {
  const world = openWorld()
  return {
    world,
    cwd: process.cwd(),
    words: process.argv.slice(2),
    readExactly: readExactText,
    findCaller: () => detectCaller(world),
    findReader,
    loadThemes() {
      const { registry, pins } = loadThemeContext(command)
      return { categories: registry.categories, pins }
    },
  }
}

/** Runs a change that says what it did in a sentence. */
export function printChange(change: () => Promise<string>): Promise<void> {
  return reportRefusal({}, async () => printLines([await change()]))
}
