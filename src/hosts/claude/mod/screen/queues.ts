import type { AgentRecord } from '../../../../core/sessions/record.js'
import type { ListedAgent } from './elements.js'
import { isCounting } from './row.js'

/** The messages that wait for each running agent. The stock row counts them, but the host does not tell a mod. */
export class Queues {
  private readonly sentAt = new Map<string, number[]>()

  /** `recipient` is as it was before the message, which resumes a finished agent at once. */
  add(recipient: AgentRecord | undefined): void {
    if (recipient?.state !== 'running') return
    this.sentAt.set(recipient.id, [...(this.sentAt.get(recipient.id) ?? []), Date.now()])
  }

  /** An agent's next request takes them all. */
  count(row: ListedAgent): number {
    const waiting = this.sentAt.get(row.id)?.filter((at) => isCounting(row) && at > (row.lastRequest?.at ?? 0)) ?? []
    if (waiting.length === 0) this.sentAt.delete(row.id)
    return waiting.length
  }
}
