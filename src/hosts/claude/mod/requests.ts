import type { JsonObject } from '../../../core/base/json.js'
import type { ProcessMark } from '../../../core/base/machine.js'
import { spellCommand } from '../../../core/base/remedy.js'
import { messageOf } from '../../../core/base/text.js'
import { changePermission, EVERY_SESSION } from '../../../core/commands/permissions.js'
import { type Approval, answerRequest, describeRequest, listOpenRequests } from '../../../core/rename/approvals.js'
import { deliverByInbox } from '../../../core/rename/delivery.js'
import type { RenameContext } from '../../../core/rename/rename.js'
import { isValidTitle } from '../../../core/rename/title.js'
import { runRenameTool } from '../../../core/rename/tool.js'
import { isSameSession } from '../../../core/sessions/record.js'
import { openContext } from './command/context.js'
import { sleepUncounted } from './programs.js'
import type { Runtime } from './runtime.js'

const DECLINE = 'Decline'
const ALLOW = 'Allow'
const ALWAYS = 'Always allow sessions to rename themselves'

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
    const context = await this.prepareRenaming()
    const session = await this.runtime.sessions.current()
    return runRenameTool(context, { kind: 'agent', session, subagent: agentId }, input)
  }

  async prepareRenaming(): Promise<RenameContext> {
    const { sessions, host, machine: given } = this.runtime
    const sleep = (milliseconds: number): Promise<void> => sleepUncounted(host, given, milliseconds)
    const world = { ...given, disk: { ...given.disk, sleep } }
    const session = await sessions.record()
    return {
      world,
      process: session.process as ProcessMark,
      deliver: (target, title) =>
        deliverByInbox(world, isSameSession(target, session) ? { ...target, status: 'busy' } : target, title),
      announce: (request) => {
        this.ofThisTurn.push(request.id)
        void this.ask(request)
      },
    }
  }

  /** Those that came through the CLI. */
  async askOpen(): Promise<void> {
    const session = await this.runtime.sessions.current()
    const requests = await listOpenRequests(this.runtime.machine)
    for (const request of requests) if (isSameSession(request.session, session)) void this.ask(request)
  }

  private async ask(request: Approval): Promise<void> {
    const { host, machine, isInteractive, report } = this.runtime
    if (this.asked.has(request.id) || !isValidTitle(request.title)) return
    this.asked.add(request.id)
    // Away from the terminal a program may be what answers, and only the person grants for good.
    const choices = isInteractive ? [DECLINE, ALLOW, ALWAYS] : [DECLINE, ALLOW]
    const question = `Let the agent rename this session to "${request.title}"?`
    const answer = await host.ask(question, choices).catch(() => undefined)
    // The dialog was dismissed, or there is nobody to show it to.
    if (answer === undefined) return host.log(describeRequest(machine, request))
    const isForGood = isInteractive && answer === ALWAYS
    try {
      if (isForGood) await this.allowAlways()
      const isInTime = await answerRequest(machine, request.id, answer === ALLOW || isForGood)
      if (!isInTime) host.log('That request had run out, so nothing was renamed.')
    } catch (error) {
      report(`Your answer could not be recorded: ${messageOf(error)}`)
    }
  }

  private async allowAlways(): Promise<void> {
    const context = await openContext(this.runtime, ['permissions', 'grant', EVERY_SESSION, 'self.rename'], true)
    const done = await changePermission(context, 'grant', EVERY_SESSION, 'self.rename')
    this.runtime.host.log(`${done} To undo it: ${spellCommand(context.world, 'revoke default self.rename')}`)
  }
}
