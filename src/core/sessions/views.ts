import type { AgentRecord, Session } from './record.js'

/** The shapes that `ls --json` and `who --json` print. They are a promise to scripts; the records are not. */
export function toSessionJson(session: Session): Record<string, unknown> {
  const { host, id, title = null, queuedTitle, project, isLive, process, route, transcript = null } = session
  return {
    host,
    id,
    title,
    queued_title: queuedTitle,
    project,
    live: isLive,
    process_seen: isLive && !session.isUnseen,
    pid: (isLive && process?.pid) || null,
    route: route ?? null,
    started_at: toIsoTime(session.startedAt),
    transcript,
  }
}

export function toAgentJson(agent: AgentRecord): Record<string, unknown> {
  const { id, name, category = null, role, task, state, parentId = null, transcript = null } = agent
  const times = { started_at: toIsoTime(agent.startedAt), ended_at: toIsoTime(agent.endedAt) }
  return { id, name, category, role, task, state, ...times, parent_id: parentId, transcript }
}

/** Each agent after its parent, with the lines that draw the tree. */
export function arrangeTree<Agent extends AgentRecord>(agents: readonly Agent[]): { agent: Agent; branch: string }[] {
  const children = new Map<string | undefined, Agent[]>()
  const seen = new Set<string | undefined>()
  for (const agent of agents) {
    // A parent starts before its child, so this also keeps a damaged record from making a loop.
    const parent = seen.has(agent.parentId) ? agent.parentId : undefined
    if (!children.has(parent)) children.set(parent, [])
    if (!seen.has(agent.id)) children.get(parent)?.push(agent)
    seen.add(agent.id)
  }
  const arrange = (parent: string | undefined, indent: string): { agent: Agent; branch: string }[] =>
    (children.get(parent) ?? []).flatMap((agent, index, { length }) => {
      const isLast = index === length - 1
      return [
        { agent, branch: indent + (isLast ? '└─ ' : '├─ ') },
        ...arrange(agent.id, indent + (isLast ? '   ' : '│  ')),
      ]
    })
  return arrange(undefined, '')
}

export function toIsoTime(milliseconds: number | undefined): string | null {
  return new Date(milliseconds ?? Number.NaN).toJSON()
}
