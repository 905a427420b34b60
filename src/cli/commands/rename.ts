import { type Command, Option } from 'commander'
import { quote } from '../../core/base/text.js'
import { describeRequest } from '../../core/rename/approvals.js'
import { renameSession } from '../../core/rename/rename.js'
import { toReply } from '../../core/rename/reply.js'
import { describeSession } from '../../core/sessions/select.js'
import { detectExactCaller, prepareRenaming } from '../../node/renaming.js'
import { defineCommand } from '../define.js'
import { printError, printJson, printLines } from '../output.js'
import { reportRefusal } from '../refusals.js'
import { openWorld } from '../world.js'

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
    'rename "auth (lead)" --target 3f2a9c1d',
  ])
    .option('--target <selector>', 'an exact title, an id, or 8 or more characters of an id')
    .option('--ask-human <duration>', 'if not permitted, wait this long for the human to approve: 30s, 2m')
    .addOption(new Option('--via <way>', 'type into a Claude Code session that lacks the plugin').choices(['tmux']))
    .option('--json', 'print JSON')
    .addHelpText('after', EXIT_HELP)
    .action((title: string, options: Options) => reportRefusal(options, () => rename(title, options)))
}

async function rename(title: string, { target, askHuman, via, json }: Options): Promise<void> {
  const { HOSTS } = await import('../../hosts/all.js')
  const machine = openWorld()
  const context = prepareRenaming(machine, HOSTS, {
    viaTmux: via === 'tmux',
    announce: (request) => printError(describeRequest(request)),
  })
  const renamed = await renameSession(context, {
    caller: await detectExactCaller(machine, HOSTS),
    title,
    target,
    askHuman,
  })
  if (json) printJson(toReply(renamed))
  else printLines([`${renamed.status}: ${describeSession(renamed.target)} → ${quote(title)}. ${renamed.note}`])
}
