import type { Lifecycle } from '../../../core/lifecycle/lifecycle.js'
import { toNameKey } from '../../../core/names/spelling.js'
import { nameFolder } from '../../../core/sessions/places.js'
import type { AgentRecord } from '../../../core/sessions/record.js'
import { wasNamedByUs } from '../../../core/sessions/record.js'

/** This session's agents, at once, for the hooks that draw the screen. */
export class Agents {
  /** The sessions that each has been branched from, in this process. */
  private readonly origins = new Map<string, string[]>()

  constructor(private readonly lifecycle: Lifecycle) {}

  list(): readonly AgentRecord[] {
    return this.lifecycle.listAgents()
  }

  /** A branch has its origin's conversation, and the host can resume the agents that ended there. */
  noteBranch(id: string, originId: string): void {
    this.origins.set(id, [originId, ...(this.origins.get(originId) ?? [])])
  }

  /** With those that had ended before this session was branched off. */
  listReachable(): readonly AgentRecord[] {
    const { facts, journal } = this.lifecycle
    const origins = (this.origins.get(facts.id) ?? []).filter((id) => id !== facts.id)
    const inherited = origins
      .toReversed()
      .flatMap((id) => journal.state.sessions.get(nameFolder({ ...facts, id }))?.agents ?? [])
    return [...inherited, ...this.list()]
  }

  get(id: string): AgentRecord | undefined {
    return this.list().find((agent) => agent.id === id)
  }

  /** The agent that a nickname reaches. A name that an agent came with keeps the meaning that the host gives it. */
  findAddressee(name: string): AgentRecord | undefined {
    const holders = this.findByName(name)
    return holders.every(wasNamedByUs) ? holders.at(-1) : undefined
  }

  /** An agent that was renamed on resuming still answers, in its own session, to the name that it was sent out with. */
  findByName(name: string): AgentRecord[] {
    const key = toNameKey(name)
    const agents = this.listReachable()
    const named = agents.filter((agent) => toNameKey(agent.name) === key)
    return named.length > 0 ? named : agents.filter(({ formerName }) => formerName && toNameKey(formerName) === key)
  }
}
