import type { Command } from 'commander'
import { toAsciiJson } from '../../core/base/text.js'
import { requireInPools } from '../../core/names/lookup.js'
import type { CategorySpec } from '../../core/themes/category.js'
import { Ledger } from '../../library/ledger.js'
import { nodePaths } from '../../node/machine.js'
import { checkCategory, loadContext } from '../context.js'
import { defineCommand } from '../define.js'
import { ExitError, print, USAGE_EXIT } from '../output.js'

const EDITS = [
  ['release', 'make a drawn name drawable again', 'release Magellan-2'],
  ['retire', 'never draw a name again', 'retire Columbus'],
  ['unretire', 'let a retired name be drawn again', 'unretire Columbus'],
] as const

interface Options {
  name?: string
  category?: string
  ledger?: string
}

/** `release`, `retire` and `unretire`, which differ only in the change. */
export function addLedgerEdits(program: Command): void {
  for (const [edit, summary, example] of EDITS) {
    defineCommand(program, `${edit} [name]`, summary, [
      example,
      `${edit} --category explore --name Hudson --ledger names.json`,
    ])
      .option('--name <name>', 'the name, as the CLI or a host spells it')
      .option('--category <key>', 'its category (default: found from the name)')
      .option('--ledger <file>', "the ledger (default: the hosts' ledger)")
      .action((argument: string | undefined, options: Options, command: Command) => {
        const name = argument ?? options.name
        if (name === undefined || (argument !== undefined && options.name !== undefined)) {
          throw new ExitError(`${edit} takes one name: named-subagents ${example}`, USAGE_EXIT)
        }
        const { registry } = loadContext(command)
        const key = options.category
        checkCategory(registry, key)
        const pools = key === undefined ? registry.categories : { [key]: registry.categories[key] as CategorySpec }
        const { category, display } = requireInPools(pools, name)
        const isChanged = new Ledger(options.ledger || nodePaths().ledger)[edit](category, display)
        print(toAsciiJson({ [`${edit}d`]: isChanged, category, name }))
      })
  }
}
