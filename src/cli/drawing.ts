import { type Command, InvalidArgumentError, Option } from 'commander'
import { quote } from '../core/base/text.js'
import type { Pins } from '../core/config/types.js'
import type { AllocateOpts } from '../library/allocate.js'
import { installedAgentNames } from '../library/installed.js'
import { Ledger } from '../library/ledger.js'
import { nodePaths } from '../node/machine.js'
import { checkCategory, type ThemeContext } from './context.js'
import { collect } from './define.js'

const MAX_COUNT = 100_000

/** The flags that `allocate` and `assign` share. */
export interface DrawingOptions {
  category?: string
  role?: string
  count?: number
  ledger?: string
  shared?: boolean
  pin?: string[]
  avoidInstalled?: boolean
}

export function addDrawingOptions(command: Command, countHelp: string): Command {
  return command
    .option('--category <key>', 'draw from this category')
    .option('--role <type>', 'choose the category by this subagent type')
    .option('--count <n>', countHelp, parseCount)
    .option('--ledger <file>', 'remember draws in this file; without a ledger the same call gives the same names')
    .addOption(new Option('--shared', 'draw from the ledger that the hosts use').conflicts('ledger'))
    .option('--pin <category=name>', "make this the category's first name (repeatable)", collect)
    .option('--avoid-installed', 'skip the names of installed Claude Code agents')
}

/** Checks the flags and opens the ledger. Nothing is written yet. */
export function prepareDrawing(options: DrawingOptions, context: ThemeContext): AllocateOpts {
  checkCategory(context.registry, options.category)
  const { count = 0 } = options
  if (count < 0 || count > MAX_COUNT) throw new RangeError(`--count must be from 0 to ${MAX_COUNT}, not ${count}.`)
  const path = options.shared ? nodePaths().ledger : options.ledger
  return {
    pins: { ...context.pins, ...parsePins(options.pin ?? [], context) },
    avoid: [...context.exclude, ...(options.avoidInstalled ? installedAgentNames() : [])],
    ledger: path ? new Ledger(path) : null,
  }
}

function parseCount(text: string): number {
  if (/^\s*[+-]?\d+\s*$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a whole number.')
}

function parsePins(flags: readonly string[], { registry }: ThemeContext): Pins {
  return Object.fromEntries(
    flags.map((flag) => {
      const split = flag.indexOf('=')
      if (split < 0) throw new Error(`--pin takes CATEGORY=NAME, such as security=Argus, not ${quote(flag)}.`)
      const category = flag.slice(0, split).trim()
      checkCategory(registry, category, '--pin')
      return [
        category,
        flag
          .slice(split + 1)
          .trim()
          .normalize('NFC'),
      ]
    }),
  )
}
