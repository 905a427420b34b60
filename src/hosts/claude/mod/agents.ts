import type { Lifecycle } from '../../../core/lifecycle/lifecycle.js'
import { toNameKey } from '../../../core/names/spelling.js'
import type { AgentRecord } from '../../../core/sessions/record.js'
import { wasNamedByUs } from '../../../core/sessions/record.js'

/** This session's agents, at once, for the hooks that draw the screen. */
export class Agents {
  constructor(private readonly lifecycle: Lifecycle) {}

  list(): readonly AgentRecord[] {
    return this.lifecycle.listAgents()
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
    const named = this.list().filter((agent) => toNameKey(agent.name) === key)
    return named.length > 0
      ? named
      : this.list().filter(({ formerName }) => formerName && toNameKey(formerName) === key)
  }
}
