import type { Wait } from '../activity/activity.js'
import { type Approval, listOpenRequests } from '../rename/approvals.js'
import { readDirectory, readLiveSessions, type Session } from '../sessions/listing.js'
import type { AgentRecord } from '../sessions/record.js'
import { shortenIds } from '../sessions/select.js'
import { type AgentStatus, readAgentStatus, readOwnWait, reportTo } from './agent-status.js'
import type { CommandContext } from './context.js'

export interface ListFilter {
  /** Also the sessions that have ended, and each finished agent in place of their count. */
  all?: boolean
  /** Only running agents, and their sessions. */
  running?: boolean
  /** Only what waits on the person. */
  waiting?: boolean
  /** Also reads the activity of the agents that a view would only count. */
  isDetailed?: boolean
}

export interface SessionStatus extends Session {
  /** Its id, cut to what selects it. */
  shortId: string
  agents: AgentStatus[]
  /** A question of its own, or one whose asker is not known. */
  wait?: Partial<Wait>
}

export interface Listing {
  /** Oldest first. */
  sessions: SessionStatus[]
  requests: Approval[]
  filter: ListFilter
  /** What could not be read. The rest of the answer stands. */
  problems: string[]
}

export async function listSessions(context: CommandContext, filter: ListFilter = {}): Promise<Listing> {
  const { world } = context
  const [{ sessions, problems }, requests] = await Promise.all([
    filter.all ? readDirectory(world) : readLiveSessions(world),
    listOpenRequests(world).catch(() => []),
  ])
  const shortIds = shortenIds(sessions)
  const described: SessionStatus[] = []
  for (const session of sessions) {
    const readStatus = async (agent: AgentRecord): Promise<AgentStatus> => {
      const isShown = agent.state === 'running' || filter.all || filter.isDetailed
      return isShown ? readAgentStatus(context, session, agent, reportTo(problems)) : { ...agent, activity: {} }
    }
    const agents = await Promise.all(session.agents.map(readStatus))
    const isUnexplained = session.status === 'waiting' && !agents.some(isWaiting)
    const wait = isUnexplained ? {} : await readOwnWait(context, session)
    described.push({ ...session, shortId: shortIds.get(session.id) as string, agents, wait })
  }
  return { sessions: described.flatMap((session) => applyFilter(session, filter)), requests, filter, problems }
}

export function isWaiting({ activity }: AgentStatus): boolean {
  return activity.wait !== undefined
}

function applyFilter(session: SessionStatus, { running, waiting }: ListFilter): SessionStatus[] {
  if (!running && !waiting) return [session]
  const agents = session.agents.filter((agent) => (running ? agent.state === 'running' : isWaiting(agent)))
  return agents.length > 0 || (waiting && session.wait) ? [{ ...session, agents }] : []
}
