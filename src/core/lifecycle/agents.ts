import { type Machine, mayBeAlive } from '../base/machine.js'
import { withoutPendingName } from '../base/update.js'
import { type AgentRecord, type AgentState, type SessionFacts, withState } from '../sessions/record.js'
import { readSession, recordSession } from '../sessions/store.js'

export type Naming = Pick<AgentRecord, 'name' | 'category' | 'emoji' | 'bio'>

/** An agent's new state, or nothing to leave it as it is. */
export type StateChooser = (agent: AgentRecord) => AgentState | undefined

export type AgentsChanger = (agents: AgentRecord[]) => AgentRecord[]

/** What a record keeps of a name. Only one that we drew has a theme. */
export function describeNaming(name: string, drawn?: Omit<Naming, 'name'>): Naming {
  return { name, category: drawn?.category, emoji: drawn?.emoji, bio: drawn?.bio }
}

export function changeStates(choose: StateChooser, now = Date.now()): AgentsChanger {
  return (agents) =>
    agents.map((agent) => {
      const state = choose(agent) ?? agent.state
      return state === agent.state ? agent : withState(agent, state, now)
    })
}

export const stopIfRunning: StateChooser = ({ state }) => (state === 'running' ? 'stopped' : undefined)

/** The directory, for a host that must go on when it cannot be written. No method rejects. */
export class Recorder {
  constructor(
    private readonly machine: Machine,
    private readonly report: (fault: string) => void,
  ) {}

  /** Records that this process runs the session. Agents that an earlier process left running died with it. */
  async begin(facts: SessionFacts): Promise<AgentRecord[]> {
    const before = await readSession(this.machine, facts).catch(() => undefined)
    const isTakenOver = before?.process !== undefined && !(await mayBeAlive(this.machine, before.process))
    return this.write(facts, isTakenOver ? changeStates(stopIfRunning, before.updatedAt) : undefined)
  }

  async read(facts: SessionFacts): Promise<AgentRecord[]> {
    return (await readSession(this.machine, facts).catch(() => undefined))?.agents ?? []
  }

  async write(facts: SessionFacts, change?: AgentsChanger): Promise<AgentRecord[]> {
    try {
      return (await recordSession(this.machine, facts, change)).agents
    } catch (error) {
      const remedy = `Check that ${this.machine.paths.sessions} is a writable folder.`
      this.report(`\`ls\` and \`who\` will miss this session (${withoutPendingName(error)}). ${remedy}`)
      return []
    }
  }
}

export function describeUnnamed(error: unknown): string {
  return `Agents may run unnamed (${withoutPendingName(error)}). \`named-subagents doctor\` may say more.`
}
