import type { Command } from 'commander'
import type { CommandContext } from '../../core/commands/context.js'
import { type Pinned, pinName, unpinName, viewPinned, viewPins } from '../../core/commands/pin.js'
import { loadThemeContext } from '../context.js'
import { defineCommand } from '../define.js'
import { printJson, printLines } from '../output.js'
import { reportRefusal } from '../refusals.js'
import { openContext } from '../run.js'
import { openScreen, printView } from '../screen.js'

export function addPins(program: Command): void {
  defineCommand(program, 'pin [name] [category]', "make a name its category's first choice, or list the pins", [
    'pin Hudson',
    'pin Argus security',
    'pin',
  ])
    .option('--new', "take the name as typed, though it begins one of the pool's")
    .option('--json', 'print JSON')
    .action((name: string | undefined, category: string | undefined, options: Options, command: Command) => {
      if (name === undefined) return list(options, command)
      return change(options, command, (context, path) => pinName(context, { name, category, isNew: options.new }, path))
    })
  defineCommand(program, 'unpin <name>', 'take a pin away, by its name or category', ['unpin Argus', 'unpin security'])
    .option('--json', 'print JSON')
    .action((name: string, options: Options, command: Command) =>
      change(options, command, (context, path) => unpinName(context, name, path)),
    )
}

interface Options {
  new?: boolean
  json?: boolean
}

function list({ json }: Options, command: Command): void {
  const { pins } = loadThemeContext(command)
  if (json) printJson({ pins }, 2)
  else printView(viewPins(openScreen(), pins))
}

/** Writes to the config that the global flags choose. */
function change(
  options: Options,
  command: Command,
  write: (context: CommandContext, path: string | undefined) => Promise<Pinned>,
): Promise<void> {
  return reportRefusal(options, async () => {
    const pinned = await write(openContext(command), loadThemeContext(command).configPath)
    const { category, name = null, replaced = null, path } = pinned
    if (options.json) printJson({ category, name, replaced, path })
    else printLines(viewPinned(pinned))
  })
}
