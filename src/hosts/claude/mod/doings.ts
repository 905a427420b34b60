import { MAIN } from '../../../core/activity/work.js'
import type { Recorder } from '../../../core/lifecycle/recorder.js'
import type { ToolCall } from '../changes.js'

/** What each agent, and the main one, is about. */
export class Doings {
  /** The calls that have no result yet, oldest first, each with its caller. */
  private readonly calls = new Map<ToolCall, string>()
  private readonly failuresInARow = new Map<string, number>()

  constructor(private readonly recorder: Recorder) {}

  begin(id: string, call: ToolCall): void {
    this.calls.set(call, id)
    this.note(id)
  }

  end(id: string, call: ToolCall | undefined, hasFailed: boolean): void {
    if (call) this.calls.delete(call)
    this.failuresInARow.set(id, hasFailed ? (this.failuresInARow.get(id) ?? 0) + 1 : 0)
    this.note(id)
  }

  findCall(id: string): ToolCall | undefined {
    return [...this.calls].find(([, caller]) => caller === id)?.[0]
  }

  /** Those that are in a call of a tool whose name begins like this. */
  listCallers(prefix: string): string[] {
    return [...new Set([...this.calls].flatMap(([{ tool }, caller]) => (tool.startsWith(prefix) ? caller : [])))]
  }

  /** An agent has just done something, or with `isAwaitingOwnWork`, has stopped to wait. */
  note(id: string, isAwaitingOwnWork?: boolean): void {
    if (id === MAIN) return
    const call = this.findCall(id)
    const doing = call && { tool: call.tool, since: call.at }
    const failuresInARow = this.failuresInARow.get(id) ?? 0
    this.recorder.noteProgress(id, { doing, failuresInARow, lastActiveAt: Date.now(), isAwaitingOwnWork })
  }

  /** Its next run starts with no failures. */
  forget(agentId: string): void {
    this.failuresInARow.delete(agentId)
  }
}
