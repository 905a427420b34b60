import type { Command } from 'commander'
import { approve, viewRequests } from '../../core/commands/approve.js'
import { listOpenRequests } from '../../core/rename/approvals.js'
import { defineCommand } from '../define.js'
import { ExitError, printJson, USAGE_EXIT } from '../output.js'
import { openContext, printChange } from '../run.js'
import { printView } from '../screen.js'

interface Options {
  deny?: boolean
  list?: boolean
  json?: boolean
}

export function addApprove(program: Command): void {
  defineCommand(program, 'approve', "answer an agent's --ask-human", [
    'approve --list',
    'approve k3x9qa',
    'approve k3x9qa --deny',
  ])
    .argument('[request]', "the request's id (default: the only one that waits)")
    .option('--deny', 'say no')
    .option('--list', 'only show the requests that wait')
    .option('--json', 'with --list, print JSON')
    .action(async (id: string | undefined, { deny, list, json }: Options, command: Command) => {
      const context = openContext(command)
      if (json && !list) throw new ExitError('--json goes with --list.', USAGE_EXIT)
      if (!list) return printChange(() => approve(context, id, !deny))
      const requests = await listOpenRequests(context.world)
      if (json) printJson({ requests }, 2)
      else printView(viewRequests(context.world, requests))
    })
}
