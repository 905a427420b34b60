import { type Command, Option } from 'commander'
import { rename, viewRenamed } from '../../core/commands/rename.js'
import { describeRequest } from '../../core/rename/approvals.js'
import type { Caller } from '../../core/rename/caller.js'
import { toReply } from '../../core/rename/reply.js'
import { detectExactCaller, prepareRenaming } from '../../node/renaming.js'
import { defineCommand } from '../define.js'
import { printError, printJson, printLines } from '../output.js'
import { reportRefusal } from '../refusals.js'
import { openContext } from '../run.js'

interface Options {
  target?: string
  askHuman?: string
  via?: 'tmux'
  json?: boolean
}

const EXIT_HELP = `
Exits with 0 when applied or queued, 2 for usage or invalid_title, 3 when the target is not found or ambiguous,
4 when undeliverable, 5 when not permitted and 6 for title_taken.`

export function addRename(program: Command): void {
  defineCommand(program, 'rename <title>', "rename the caller's own session, or another", [
    'rename "billing reviewer"',
    'rename "billing reviewer" --ask-human 60s',
    'rename "fix: auth bug #412" --target 3f2a9c1d',
  ])
    .option('--target <selector>', 'an exact title, an id, or 8 or more characters of an id')
    .option('--ask-human <duration>', 'if not permitted, wait this long for the human to approve: 30s, 2m')
    .addOption(new Option('--via <way>', 'type into a Claude Code session that lacks the plugin').choices(['tmux']))
    .option('--json', 'print JSON')
    .addHelpText('after', EXIT_HELP)
    .action((title: string, options: Options, command: Command) =>
      reportRefusal(options, () => run(title, options, command)),
    )
}

async function run(title: string, { target, askHuman, via, json }: Options, command: Command): Promise<void> {
  const { HOSTS } = await import('../../hosts/all.js')
  const context = openContext(command)
  const { world } = context
  const delivery = prepareRenaming(world, HOSTS, {
    viaTmux: via === 'tmux',
    announce: (request) => printError(describeRequest(world, request)),
  })
  const findCaller = (): Promise<Caller> => detectExactCaller(world, HOSTS)
  const renamed = await rename({ ...context, findCaller }, delivery, { title, target, askHuman })
  if (json) printJson(toReply(renamed))
  else printLines(viewRenamed(renamed))
}
