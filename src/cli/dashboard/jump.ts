import { readTmuxPane } from '../../core/base/environment.js'
import { quoteForShell } from '../../core/base/shell.js'
import type { RowTarget } from '../../core/commands/attention.js'
import type { SessionStatus } from '../../core/commands/ls.js'
import { nameSession, shortenPath } from '../../core/commands/wording.js'
import type { World } from '../../core/sessions/profile.js'
import type { Session } from '../../core/sessions/record.js'
import { HOSTS } from '../../hosts/all.js'
import { listAncestors } from '../../node/processes.js'

const PATIENCE_MS = 3000

/** Takes the person to the tmux pane of a session. Where it cannot, it gives a sentence that says where that is. */
export async function jumpTo(world: World, { session, agent }: RowTarget): Promise<string | undefined> {
  if (!session.isLive) return `${nameSession(session)} has ended.`
  const recorded = /%\d+$/.exec(session.tmux ?? agent?.wait?.tmux ?? session.main.wait?.tmux ?? '')?.[0]
  const pane = world.env.TMUX && (await findPane(world, session, recorded))
  if (!pane) return describePlace(world, session, recorded)
  const selected = await runTmux(world, 'select-window', '-t', pane, ';', 'select-pane', '-t', pane)
  // This fails only where no client is attached, and then nobody is looking.
  await runTmux(world, 'switch-client', '-t', pane)
  return selected === undefined ? describePlace(world, session, recorded) : undefined
}

/** A pane of our own tmux server. Every server numbers its panes alike, so an id alone proves nothing. */
async function findPane(
  world: World,
  session: SessionStatus,
  recorded: string | undefined,
): Promise<string | undefined> {
  const host = HOSTS.find(({ key }) => key === session.host)
  if (host?.findPane && !recorded)
    return host.findPane({
      ...session,
      isWaiting: session.wait !== undefined || session.agents.some(({ wait }) => wait),
    })
  if (!session.process || session.isUnseen)
    return session.tmuxSocket === readTmuxPane(world.env).tmuxSocket ? recorded : undefined
  const listed = (await runTmux(world, 'list-panes', '-a', '-F', '#{pane_pid} #{pane_id}')) ?? ''
  const panes = new Map([...listed.matchAll(/^(\d+) (%\d+)$/gm)].map(([, pid, id]) => [Number(pid), id]))
  const lineage = [session.process.pid, ...listAncestors(session.process.pid).map(({ pid }) => pid)]
  return lineage.map((pid) => panes.get(pid)).find(Boolean)
}

async function runTmux({ run }: World, ...words: string[]): Promise<string | undefined> {
  const ran = await run(['tmux', ...words], { patienceMs: PATIENCE_MS })
  return ran?.exitCode === 0 ? ran.stdout : undefined
}

function describePlace({ paths, hosts }: World, session: Session, pane: string | undefined): string {
  const { host, project, process, tmuxSocket } = session
  const server = tmuxSocket ? `-S ${quoteForShell(tmuxSocket)} ` : ''
  const title = hosts.find(({ key }) => key === host)?.title ?? host
  const place = `It is ${title} in ${shortenPath(project, paths.home)}${process ? `, process ${process.pid}` : ''}.`
  return pane ? `${place} To go there: tmux ${server}attach -t ${pane}` : `${place} No tmux pane of it is known.`
}
