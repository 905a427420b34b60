import { formatDuration } from '../base/duration.js'
import { quote, toOneLine } from '../base/text.js'
import { type Approval, describeRequest, listOpenRequests } from '../rename/approvals.js'
import { readDirectory, readLiveSessions, type Session } from '../sessions/listing.js'
import type { World } from '../sessions/profile.js'
import type { AgentState } from '../sessions/record.js'
import { shortenIds } from '../sessions/select.js'
import { arrangeTree } from '../sessions/views.js'
import type { Colour, CommandContext, Screen } from './context.js'
import { alignRows, cutToWidth } from './table.js'

export interface ListFilter {
  /** Also the sessions that have ended, and every finished agent. */
  all?: boolean
  running?: boolean
  waiting?: boolean
}

export interface Listing {
  sessions: Session[]
  /** Each session's id, cut to what selects it. */
  shortIds: ReadonlyMap<string, string>
  requests: Approval[]
  /** What could not be read. The rest of the answer stands. */
  problems: string[]
}

export async function listSessions({ world }: CommandContext, filter: ListFilter = {}): Promise<Listing> {
  const { sessions, problems } = await (filter.all ? readDirectory : readLiveSessions)(world)
  const requests = await listOpenRequests(world).catch(() => [])
  return {
    sessions,
    shortIds: shortenIds(sessions),
    requests,
    problems,
  }
}

const STATE_COLOURS: Record<AgentState, Colour> = {
  running: 'green',
  completed: 'dim',
  failed: 'red',
  stopped: 'yellow',
}

export function viewListing(world: World, screen: Screen, { sessions, shortIds, requests }: Listing): string[] {
  const blocks = sessions.flatMap((session) =>
    viewSession(screen, session, shortIds.get(session.id) as string, world.paths.home),
  )
  const asks = requests.map((request) => screen.paint('yellow', toOneLine(describeRequest(world, request))))
  return [...(blocks.length > 0 ? blocks : ['No live sessions.']), ...asks]
}

function viewSession(screen: Screen, session: Session, shortId: string, home: string): string[] {
  const { paint } = screen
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
    cutToWidth(screen, toOneLine(agent.task), 60),
    paint(STATE_COLOURS[agent.state] ?? 'dim', toOneLine(agent.state)),
    formatDuration(now - agent.startedAt),
  ])
  return [`${heading[0]} ${heading.slice(1).join('  ')}`, ...alignRows(screen, rows)]
}
