import type { Command } from 'commander'
import { toSafeJson } from '../../core/base/text.js'
import type { CommandContext } from '../../core/commands/context.js'
import { listSessions, viewListing } from '../../core/commands/ls.js'
import { tidyUp } from '../../core/lifecycle/tidy.js'
import { toAgentJson, toSessionJson } from '../../core/sessions/views.js'
import { defineCommand } from '../define.js'
import { print, printError } from '../output.js'
import { openContext } from '../run.js'
import { openScreen } from '../screen.js'

interface Options {
  all?: boolean
  json?: boolean
  watch?: boolean
}

const REFRESH_MS = 1000
const CLEAR_SCREEN = '\u001b[H\u001b[2J'

export function addLs(program: Command): void {
  defineCommand(program, 'ls', 'list the live sessions of every host, with their agents', [
    'ls',
    'ls --watch',
    'ls --all --json',
  ])
    .option('--all', 'also the sessions that have ended')
    .option('--watch', 'keep the list up to date, until interrupted')
    .option('--json', 'print JSON; with --watch, a line for each change')
    .action(async (options: Options, command: Command) => {
      const context = openContext(command)
      await tidyUp(context.world)
      const { text, problems } = await render(context, options)
      for (const problem of problems) printError(problem)
      if (options.watch) await watch(context, options)
      else print(text)
    })
}

/** A terminal is redrawn in place. A pipe gets the list again when more than the ages has changed. */
async function watch(context: CommandContext, options: Options): Promise<void> {
  const isRedrawn = process.stdout.isTTY && !options.json
  for (let shown = ''; ; await context.world.disk.sleep(REFRESH_MS)) {
    const { text, state } = await render(context, options)
    if (!isRedrawn && state === shown) continue
    shown = state
    if (!print(isRedrawn ? CLEAR_SCREEN + text : text)) return
  }
}

async function render(
  context: CommandContext,
  options: Options,
): Promise<{ text: string; state: string; problems: string[] }> {
  const listing = await listSessions(context, options)
  const { sessions: listed, requests, problems } = listing
  const json = {
    sessions: listed.map((session) => ({ ...toSessionJson(session), agents: session.agents.map(toAgentJson) })),
    requests,
  }
  const state = options.json || options.watch ? toSafeJson(json, options.watch ? undefined : 2) : ''
  if (options.json) return { text: state, state, problems }
  return { text: viewListing(context.world, openScreen(), listing).join('\n'), state, problems }
}
