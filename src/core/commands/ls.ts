import { type Approval, listOpenRequests } from '../rename/approvals.js'
import { readDirectory, readLiveSessions } from '../sessions/listing.js'
import { isRunning, type Session } from '../sessions/record.js'
import { shortenIds } from '../sessions/select.js'
import { type AgentStatus, type MainStatus, readAgentStatus, readMainStatus } from './agent-status.js'
import type { ReadingContext } from './context.js'
import { type Spending, sumSpending } from './status.js'

export interface ListFilter {
  /** Also the sessions that have ended, and each finished agent in place of their count. */
  all?: boolean
  /** Only running agents, and their sessions. */
  running?: boolean
  /** Only what waits on the person. */
  waiting?: boolean
}

export interface SessionStatus extends Session, MainStatus {
  /** Its id, cut to what selects it. */
  shortId: string
  agents: AgentStatus[]
  /** Of all its agents, whichever the filter leaves. */
  spending: Spending
}

export interface Listing {
  /** Oldest first. */
  sessions: SessionStatus[]
  requests: Approval[]
  filter: ListFilter
  /** What could not be read. The rest of the answer stands. */
  problems: string[]
}

export async function listSessions(context: ReadingContext, filter: ListFilter = {}): Promise<Listing> {
  const { world } = context
  const [{ sessions, problems }, requests] = await Promise.all([
    filter.all ? readDirectory(world) : readLiveSessions(world, context.isBrief ? 'recent' : 'whole'),
    listOpenRequests(world).catch(() => []),
  ])
  const shortIds = shortenIds(sessions)
  const describe = async (session: Session): Promise<SessionStatus> => {
    const agents = await Promise.all(session.agents.map((agent) => readAgentStatus(context, session, agent)))
    const main = await readMainStatus(context, session, agents)
    return { ...session, ...main, shortId: shortIds.get(session.id) as string, agents, spending: sumSpending(agents) }
  }
  const described = await Promise.all(sessions.map(describe))
  return { sessions: described.flatMap((session) => applyFilter(session, filter)), requests, filter, problems }
}

function applyFilter(session: SessionStatus, { running, waiting }: ListFilter): SessionStatus[] {
  if (!running && !waiting) return [session]
  const agents = session.agents.filter((agent) => (running ? isRunning(agent) : agent.wait))
  return agents.length > 0 || (waiting && session.wait) ? [{ ...session, agents }] : []
}
