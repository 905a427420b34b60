import { readClaudeEntry } from '../../../directory/claude-registry.js'
import { isSameSession, type SessionFacts } from '../../../directory/record.js'
import { sessionFolder } from '../../../directory/store.js'
import type { JsonObject } from '../../../io/json.js'
import { type Approval, answerRequest, describeRequest, listOpenRequests } from '../../../rename/approvals.js'
import { deliverByInbox } from '../../../rename/delivery.js'
import { chooseTitle, inboxPath, peekTitle, takeTitle, withdrawTitle } from '../../../rename/inbox.js'
import type { Door } from '../../../rename/rename.js'
import { isValidTitle } from '../../../rename/title.js'
import { runRenameTool } from '../../../rename/tool.js'
import type { Runtime } from './runtime.js'

const [ALLOW, DECLINE] = ['Allow', 'Decline']

const LOOK_MS = 1500

/** Applies the titles that are left for this session, and puts its requests for approval to the human. */
export class Titles {
  private isBusy = false
  private isWatching = false
  private isInteractive = false
  private applying: Promise<unknown> = Promise.resolve()
  private readonly asked = new Set<string>()

  constructor(private readonly runtime: Runtime) {}

  /** Looks once for a title that came before the watch began. Where a site keeps the watch from us, goes on looking. */
  start(isInteractive = this.isInteractive): void {
    this.isInteractive = isInteractive
    if (!isInteractive) return
    this.runtime.host.after(LOOK_MS, () => {
      this.look()
      if (this.isWatching) return
      this.askOpenRequests().catch(() => {})
      this.start()
    })
  }

  /** The files to watch. */
  async listWatched(): Promise<string[]> {
    const { crew, host, machine } = this.runtime
    const session = { host: 'claude', id: await host.sessionId() } as const
    // The host watches only in a folder that exists.
    await machine.disk.write(`${sessionFolder(machine, session)}/watched`, '')
    // After `/clear` nothing else would record the new session, nor look for its titles.
    if (this.isWatching) void this.runtime.finishBeforeExit(crew.save().then(() => this.start()))
    this.isWatching = true
    return [inboxPath(machine, session), machine.paths.approvals]
  }

  isWatched(path: string): boolean {
    const { paths } = this.runtime.machine
    return path === paths.approvals || path.startsWith(`${paths.sessions}/`)
  }

  /** A command given during a turn runs at its end, and could undo a `/rename` that the human types meanwhile. */
  setBusy(isBusy: boolean): void {
    this.isBusy = isBusy
    if (!isBusy) this.look()
  }

  look(): void {
    const { host, report } = this.runtime
    // Headless, the command's own output would take the place of the run's result.
    if (!this.isInteractive) return
    // The host refuses a command from inside a hook.
    host.after(0, () => {
      this.applying = this.applying
        .then(() => this.apply())
        .catch((error) => report(`A title could not be applied: ${error}`))
    })
  }

  /** A headless session takes its title with its next prompt. `chosen` is the title that it has been given so far. */
  async takeAtPrompt(chosen: string | undefined): Promise<string | undefined> {
    return this.isInteractive
      ? undefined
      : takeTitle(this.runtime.machine, await this.runtime.crew.knownSession(), chosen)
  }

  /** A title that still waits at the end goes into the transcript, in the lines that `/rename` writes there. */
  async storeAtEnd(): Promise<string | undefined> {
    const { crew, host, machine } = this.runtime
    const session = await crew.knownSession()
    const request = await peekTitle(machine, session)
    const customTitle = request && (await takeTitle(machine, session, await this.readTitle(session)))
    if (!customTitle || !session.transcript) return undefined
    const entries = [
      { type: 'custom-title', customTitle },
      { type: 'agent-name', agentName: customTitle },
    ]
    const lines = entries.map((entry) => JSON.stringify({ ...entry, sessionId: session.id })).join('\n')
    const { exitCode } = await host.run([
      'sh',
      '-c',
      '[ -f "$2" ] && printf "%s\\n" "$1" >>"$2"',
      'sh',
      lines,
      session.transcript,
    ])
    return exitCode === 0 ? customTitle : undefined
  }

  /** The human's own `/rename` outranks whatever waits. */
  async yieldToHuman(): Promise<void> {
    await withdrawTitle(this.runtime.machine, await this.runtime.crew.currentSession())
  }

  async serveTool(input: JsonObject, agentId: string | undefined): Promise<{ text: string; isError: boolean }> {
    const { crew, host, machine: given } = this.runtime
    // A hook may sleep for ten seconds in all, but waiting for a program is not counted.
    const sleep = (milliseconds: number): Promise<void> =>
      host.run(['sleep', String(milliseconds / 1000)]).then(
        () => {},
        () => host.sleep(milliseconds),
      )
    const machine = { ...given, disk: { ...given.disk, sleep } }
    await crew.save()
    const session = await crew.currentSession()
    const door: Door = {
      machine,
      process: session.process as NonNullable<typeof session.process>,
      deliver: (target, title) =>
        deliverByInbox(machine, isSameSession(target, session) ? { ...target, status: 'busy' } : target, title),
      announce: (request) => void this.ask(request),
    }
    return runRenameTool(door, { kind: 'agent', session, subagent: agentId }, input)
  }

  async askOpenRequests(): Promise<void> {
    const session = await this.runtime.crew.currentSession()
    const requests = await listOpenRequests(this.runtime.machine)
    for (const request of requests) if (isSameSession(request.session, session)) void this.ask(request)
  }

  private async ask(request: Approval): Promise<void> {
    const { host, machine } = this.runtime
    if (this.asked.has(request.id) || !isValidTitle(request.title)) return
    this.asked.add(request.id)
    try {
      const answer = await host.ask(`Let the agent rename this session to "${request.title}"?`, [DECLINE, ALLOW])
      if (!(await answerRequest(machine, request.id, answer === ALLOW)))
        host.log('That request had run out, so nothing was renamed.')
    } catch {
      // The dialog was dismissed, or there is nobody to show it to.
      host.log(describeRequest(request))
    }
  }

  /** The request stays in the inbox until the title shows, so that nobody else is given it in between. */
  private async apply(): Promise<void> {
    const { crew, host, machine } = this.runtime
    const session = await crew.currentSession()
    const request = this.isBusy ? undefined : await peekTitle(machine, session)
    if (!request) return
    const title = chooseTitle(request, await this.readTitle(session))
    if (this.isBusy) return
    if (title) await host.runCommand('rename', title)
    await withdrawTitle(machine, session, request)
  }

  private async readTitle({ process }: SessionFacts): Promise<string | undefined> {
    return (await readClaudeEntry(this.runtime.machine, `${process?.pid}.json`))?.title
  }
}
