import type { JsonObject } from '../../../core/base/json.js'
import type { ProcessMark } from '../../../core/base/machine.js'
import { type Approval, answerRequest, describeRequest, listOpenRequests } from '../../../core/rename/approvals.js'
import { deliverByInbox } from '../../../core/rename/delivery.js'
import type { RenameContext } from '../../../core/rename/rename.js'
import { isValidTitle } from '../../../core/rename/title.js'
import { runRenameTool } from '../../../core/rename/tool.js'
import { isSameSession } from '../../../core/sessions/record.js'
import type { Runtime } from './runtime.js'

const [ALLOW, DECLINE] = ['Allow', 'Decline']

/** Serves the rename tool, and puts this session's requests for approval to the human. */
export class Requests {
  private readonly asked = new Set<string>()
  private readonly ofThisTurn: string[] = []

  constructor(private readonly runtime: Runtime) {}

  /** A call that the user interrupted can do nothing more, not even take its request back. */
  async endTurn(): Promise<void> {
    for (const id of this.ofThisTurn.splice(0)) await answerRequest(this.runtime.machine, id, false)
  }

  async serveTool(input: JsonObject, agentId: string | undefined): Promise<{ text: string; isError: boolean }> {
    const { sessions, host, machine: given } = this.runtime
    // A hook may sleep for ten seconds in all, but waiting for a program is not counted.
    const sleep = (milliseconds: number): Promise<void> =>
      host.run(['sleep', String(milliseconds / 1000)]).then(
        () => {},
        () => host.sleep(milliseconds),
      )
    const machine = { ...given, disk: { ...given.disk, sleep } }
    const session = await sessions.record()
    const context: RenameContext = {
      machine,
      process: session.process as ProcessMark,
      deliver: (target, title) =>
        deliverByInbox(machine, isSameSession(target, session) ? { ...target, status: 'busy' } : target, title),
      announce: (request) => {
        this.ofThisTurn.push(request.id)
        void this.ask(request)
      },
    }
    return runRenameTool(context, { kind: 'agent', session, subagent: agentId }, input)
  }

  /** Those that came through the CLI. */
  async askOpen(): Promise<void> {
    const session = await this.runtime.sessions.current()
    const requests = await listOpenRequests(this.runtime.machine)
    for (const request of requests) if (isSameSession(request.session, session)) void this.ask(request)
  }

  private async ask(request: Approval): Promise<void> {
    const { host, machine } = this.runtime
    if (this.asked.has(request.id) || !isValidTitle(request.title)) return
    this.asked.add(request.id)
    try {
      const answer = await host.ask(`Let the agent rename this session to "${request.title}"?`, [DECLINE, ALLOW])
      const isInTime = await answerRequest(machine, request.id, answer === ALLOW)
      if (!isInTime) host.log('That request had run out, so nothing was renamed.')
    } catch {
      // The dialog was dismissed, or there is nobody to show it to.
      host.log(describeRequest(machine, request))
    }
  }
}
