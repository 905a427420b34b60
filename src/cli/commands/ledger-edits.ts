import type { Command } from 'commander'
import { toAsciiJson } from '../../core/base/text.js'
import { toLooseKey } from '../../core/commands/find-name.js'
import { editName, viewEditedName } from '../../core/commands/retire.js'
import { defineCommand } from '../define.js'
import { ExitError, print, printLines, USAGE_EXIT } from '../output.js'
import { openContext } from '../run.js'

const EDITS = [
  ['release', 'make a drawn name drawable again', 'release Magellan-2'],
  ['retire', 'never draw a name again', 'retire Columbus'],
  ['unretire', 'let a retired name be drawn again', 'unretire Columbus'],
] as const

interface Options {
  name?: string
  category?: string
  ledger?: string
  json?: boolean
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
      .option('--json', 'print JSON on a terminal too')
      .action(async (argument: string | undefined, options: Options, command: Command) => {
        const name = argument ?? options.name
        if (name === undefined || (argument !== undefined && options.name !== undefined)) {
          throw new ExitError(`${edit} takes one name: named-subagents ${example}`, USAGE_EXIT)
        }
        const context = openContext(command)
        const { paths } = context.world
        const world = {
          ...context.world,
          paths: { ...paths, ledger: options.ledger || paths.ledger },
        }
        const edited = await editName({ ...context, world }, edit, name, options.category)
        if (process.stdout.isTTY && !options.json) printLines(viewEditedName(world, edited))
        else
          print(
            toAsciiJson({
              [`${edit}d`]: edited.isChanged,
              category: edited.category,
              name,
              matched: toLooseKey(name) === toLooseKey(edited.name) ? undefined : edited.name,
            }),
          )
      })
  }
}
