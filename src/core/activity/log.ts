import type { Machine } from '../base/machine.js'
import type { AgentRecord, SessionFacts, SessionKey } from '../sessions/record.js'
import type { Wait } from './activity.js'
import { describeUnrecordedActivity, type Observation, recordActivity, recordWait } from './record.js'

export interface ActivityLogOptions {
  machine: Machine
  /** The config's `activity`. */
  isOn(): Promise<boolean>
  /** Calls back a moment later, so that a burst of edits is one write. */
  later(work: () => void): void
  /** Tells the person that two agents changed one file. */
  warn(warning: string): void
  report(fault: string): void
}

interface Pending {
  session: SessionFacts
  agent: AgentRecord
  observations: Observation[]
}

/** Activity as a plugin records it: noted at once, and written behind the host's back. No method rejects. */
export class ActivityLog {
  private readonly pending = new Map<string, Pending>()
  /** Where each agent's activity was last written. A running agent outlives `/clear`. */
  private readonly homes = new Map<string, SessionKey>()
  private writing: Promise<void> = Promise.resolve()

  constructor(private readonly options: ActivityLogOptions) {}

  note(session: SessionFacts, agent: AgentRecord, observation: Observation): void {
    if (this.pending.size === 0) this.options.later(() => void this.flush())
    const observations = this.pending.get(agent.id)?.observations ?? []
    observations.push(observation)
    this.pending.set(agent.id, { session, agent, observations })
  }

  /** For a question of the session's own, `agentId` is MAIN. */
  noteWait(session: SessionKey, agentId: string, wait: Wait | null): Promise<void> {
    return this.write(() => recordWait(this.options.machine, session, agentId, wait))
  }

  flush(): Promise<void> {
    const { machine, warn } = this.options
    for (const { session, agent, observations } of this.pending.values()) {
      void this.write(async () => {
        const home = this.homes.get(agent.id)
        const movedFrom = home?.id === session.id ? undefined : home
        for (const warning of await recordActivity(machine, session, agent, observations, movedFrom)) warn(warning)
        this.homes.set(agent.id, session)
      })
    }
    this.pending.clear()
    return this.writing
  }

  private write(work: () => Promise<void>): Promise<void> {
    const { isOn, report } = this.options
    this.writing = this.writing
      .then(async () => ((await isOn()) ? work() : undefined))
      .catch((error) => report(describeUnrecordedActivity(error)))
    return this.writing
  }
}
