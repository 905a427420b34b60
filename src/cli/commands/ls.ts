import type { Command } from 'commander'
import { formatDuration } from '../../core/base/duration.js'
import { cutToCodePoints, quote, toOneLine, toSafeJson } from '../../core/base/text.js'
import { tidyUp } from '../../core/lifecycle/tidy.js'
import { describeRequest, listOpenRequests } from '../../core/rename/approvals.js'
import { readDirectory, type Session } from '../../core/sessions/listing.js'
import type { World } from '../../core/sessions/profile.js'
import type { AgentState } from '../../core/sessions/record.js'
import { shortenIds } from '../../core/sessions/select.js'
import { arrangeTree, toAgentJson, toSessionJson } from '../../core/sessions/views.js'
import { alignColumns } from '../../node/table.js'
import { defineCommand } from '../define.js'
import { type Colour, paint, print, printError } from '../output.js'
import { openWorld } from '../world.js'

interface Options {
  all?: boolean
  json?: boolean
  watch?: boolean
}

const REFRESH_MS = 1000
const MAX_TASK_LENGTH = 60
const CLEAR_SCREEN = '\u001b[H\u001b[2J'
const STATE_COLOURS: Record<AgentState, Colour> = {
  running: 'green',
  completed: 'dim',
  failed: 'red',
  stopped: 'yellow',
}

export function addLs(program: Command): void {
  defineCommand(program, 'ls', 'list the live sessions of every host, with their agents', [
    'ls',
    'ls --watch',
    'ls --all --json',
  ])
    .option('--all', 'also the sessions that have ended')
    .option('--watch', 'keep the list up to date, until interrupted')
    .option('--json', 'print JSON; with --watch, a line for each change')
    .action(async (options: Options) => {
      const machine = openWorld()
      await tidyUp(machine)
      const { text, problems } = await render(machine, options)
      for (const problem of problems) printError(problem)
      if (options.watch) await watch(machine, options)
      else print(text)
    })
}

/** A terminal is redrawn in place. A pipe gets the list again when more than the ages has changed. */
async function watch(machine: World, options: Options): Promise<void> {
  const isRedrawn = process.stdout.isTTY && !options.json
  for (let shown = ''; ; await machine.disk.sleep(REFRESH_MS)) {
    const { text, state } = await render(machine, options)
    if (!isRedrawn && state === shown) continue
    shown = state
    if (!print(isRedrawn ? CLEAR_SCREEN + text : text)) return
  }
}

async function render(machine: World, options: Options): Promise<{ text: string; state: string; problems: string[] }> {
  const { sessions, problems } = await readDirectory(machine)
  const requests = await listOpenRequests(machine).catch(() => [])
  const listed = sessions.filter(({ isLive }) => isLive || options.all)
  const json = {
    sessions: listed.map((session) => ({ ...toSessionJson(session), agents: session.agents.map(toAgentJson) })),
    requests,
  }
  const state = options.json || options.watch ? toSafeJson(json, options.watch ? undefined : 2) : ''
  if (options.json) return { text: state, state, problems }
  const ids = shortenIds(sessions)
  const blocks = listed.map((session) => formatSession(session, ids.get(session.id) as string, machine.paths.home))
  const empty = sessions.length > 0 ? 'No live sessions. --all shows those that have ended.' : 'No live sessions.'
  const asks = requests.map((request) => paint('yellow', toOneLine(describeRequest(request))))
  return { text: [...(blocks.length > 0 ? blocks : [empty]), ...asks].join('\n'), state, problems }
}

function formatSession(session: Session, shortId: string, home: string): string {
  const { host, title, queuedTitle, project, isLive, status, startedAt, updatedAt, agents } = session
  const now = Date.now()
  const heading = [
    paint(isLive ? 'green' : 'dim', isLive ? '●' : '○'),
    paint('bold', toOneLine(title ?? '(untitled)')) + (queuedTitle ? ` (→ ${quote(queuedTitle)} queued)` : ''),
    ...[host, shortId, project.startsWith(`${home}/`) ? `~${project.slice(home.length)}` : project].map(toOneLine),
    isLive
      ? `${toOneLine(status ?? 'live')}  ${formatDuration(now - startedAt)}`
      : `dead  ${formatDuration(now - updatedAt)} ago`,
  ]
  const rows = arrangeTree(agents).map(({ agent, branch }) => [
    `  ${branch}${toOneLine(`${agent.emoji ?? ''} ${agent.name}`)}`,
    toOneLine(agent.role),
    shorten(toOneLine(agent.task)),
    paint(STATE_COLOURS[agent.state] ?? 'dim', toOneLine(agent.state)),
    formatDuration(now - agent.startedAt),
  ])
  return [`${heading[0]} ${heading.slice(1).join('  ')}`, ...alignColumns(rows)].join('\n')
}

function shorten(task: string): string {
  return cutToCodePoints(task, MAX_TASK_LENGTH) === task ? task : `${cutToCodePoints(task, MAX_TASK_LENGTH - 1)}…`
}
