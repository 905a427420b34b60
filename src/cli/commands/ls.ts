import { type Command, Option } from 'commander'
import { type ListFilter, listSessions } from '../../core/commands/ls.js'
import { viewListing } from '../../core/commands/ls-view.js'
import { closeDeadLogs } from '../../core/lifecycle/catch-up.js'
import { loadHostConfig } from '../../core/lifecycle/host-config.js'
import { tidyUp } from '../../core/lifecycle/tidy.js'
import { printBrief } from '../brief.js'
import { defineCommand } from '../define.js'
import { toListingJson } from '../json-views.js'
import { printError, printJson } from '../output.js'
import { openContext } from '../run.js'
import { openScreen, printView } from '../screen.js'

interface Options extends ListFilter {
  json?: boolean
  watch?: boolean
  brief?: boolean
  bell: boolean
}

export function addLs(program: Command): void {
  defineCommand(program, 'ls', 'list the live sessions of every host, with their agents and what waits for you', [
    'ls',
    'ls --waiting',
    'ls --watch',
    'ls --brief',
    'ls --all --json',
  ])
    .option('--all', 'also the sessions that have ended, and each finished agent')
    .option('--running', 'only running agents')
    .option('--waiting', 'only what waits for you')
    .option('--watch', 'a dashboard: arrows select, Enter goes to the tmux pane, w shows who, q quits')
    .option('--no-bell', 'with --watch, do not ring when something begins to wait')
    .addOption(
      new Option('--brief', 'one short line for a status bar, and nothing when all is quiet').conflicts([
        'json',
        'all',
      ]),
    )
    .option('--json', 'print JSON; with --watch, a line for each change')
    .action(async ({ json, watch, brief, bell, ...filter }: Options, command: Command) => {
      if (brief && !watch) return printBrief(filter)
      const context = openContext(command)
      const { world, findReader } = context
      await closeDeadLogs(world, { findReader, settings: (await loadHostConfig(world, {})).settings })
      await tidyUp(world)
      const form = (json && 'json') || (brief && 'brief') || 'table'
      if (watch) return (await import('../watch.js')).watchListing(context, filter, { form, rings: bell })
      const listing = await listSessions(context, filter)
      for (const problem of listing.problems) printError(problem)
      if (json) printJson(toListingJson(listing), 2)
      else printView(viewListing(context.world, openScreen(), listing))
    })
}
