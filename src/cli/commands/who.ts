import type { Command } from 'commander'
import { viewWho, type WhoAnswer, who } from '../../core/commands/who.js'
import { toAgentJson, toSessionJson } from '../../core/sessions/views.js'
import { defineCommand } from '../define.js'
import { printError, printJson } from '../output.js'
import { reportRefusal } from '../refusals.js'
import { openContext } from '../run.js'
import { openScreen, printView } from '../screen.js'

export function addWho(program: Command): void {
  defineCommand(program, 'who <name>', 'say who an agent is named after, and what it did', [
    'who Hudson',
    'who magellan-2 --json',
  ])
    .option('--json', 'print JSON')
    .action((name: string, options: { json?: boolean }, command: Command) =>
      reportRefusal(options, async () => {
        const context = openContext(command)
        const answer = await who(context, name)
        for (const problem of answer.problems) printError(problem)
        if (options.json) printJson(toJson(answer), 2)
        else printView(viewWho(context.world, openScreen(), answer))
      }),
    )
}

function toJson({ name, category, bio = '', holders }: WhoAnswer): object {
  const agents = holders.map(({ agent, session }) => ({ ...toAgentJson(agent), session: toSessionJson(session) }))
  return { name, category: category ?? null, bio, agents }
}
