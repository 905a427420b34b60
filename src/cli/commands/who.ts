import type { Command } from 'commander'
import { type WhoOptions, who } from '../../core/commands/who.js'
import { viewWho } from '../../core/commands/who-view.js'
import { defineCommand } from '../define.js'
import { toWhoJson } from '../json-views.js'
import { printError, printJson } from '../output.js'
import { reportRefusal } from '../refusals.js'
import { openContext } from '../run.js'
import { openScreen, printView } from '../screen.js'

export function addWho(program: Command): void {
  defineCommand(
    program,
    'who <name-or-path>',
    'say what an agent did, which agents changed a path, or who wrote a line',
    ['who Hudson', 'who magellan-2 --report', 'who src/auth --json', 'who src/auth/login.ts:42'],
  )
    .option('--report', "print the agent's whole report")
    .option('--all', 'leave out no agent or file')
    .option('--name', 'take the word for a name, though a file or folder has it too')
    .option('--json', 'print JSON')
    .action((typed: string, options: WhoOptions & { json?: boolean }, command: Command) =>
      reportRefusal(options, async () => {
        const context = openContext(command)
        const answer = await who(context, typed, options)
        for (const problem of answer.problems) printError(problem)
        if (options.json) printJson(toWhoJson(answer), 2)
        else printView(viewWho(context.world, openScreen(), answer))
      }),
    )
}
