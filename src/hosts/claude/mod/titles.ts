import { isWindows } from '../../../core/base/environment.js'
import { isInsideFolder, isSamePath } from '../../../core/base/paths.js'
import { messageOf } from '../../../core/base/text.js'
import { makeQueue } from '../../../core/base/timing.js'
import { admitTitle, takeTitle } from '../../../core/rename/receive.js'
import { inboxPath, peekTitle, withdrawTitle } from '../../../core/sessions/inbox.js'
import { sessionFolder } from '../../../core/sessions/places.js'
import type { SessionFacts } from '../../../core/sessions/record.js'
import { readClaudeEntry } from '../registry.js'
import { appendLines } from './programs.js'
import type { Requests } from './requests.js'
import type { Runtime } from './runtime.js'

const LOOK_MS = 1500

/** Applies the titles that are left for this session. */
export class Titles {
  private isBusy = false
  private isWatching = false
  private isInteractive = false
  private seesPrompts = false
  private readonly inTurn = makeQueue()

  constructor(
    private readonly runtime: Runtime,
    private readonly requests: Requests,
  ) {}

  /** Looks once for a title that came before the watch began. Where a site keeps the watch from us, goes on looking. */
  start(isInteractive = this.isInteractive): void {
    this.isInteractive = isInteractive
    if (!isInteractive) return
    this.runtime.host.after(LOOK_MS, () => {
      this.look()
      if (this.isWatching) return
      this.requests.askOpen().catch(() => {})
      this.start()
    })
  }

  /** The files to watch for a session that begins. */
  async listWatched(id: string): Promise<string[]> {
    const { machine } = this.runtime
    const session = { host: 'claude', id } as const
    // The host watches only in a folder that exists.
    await machine.disk.write(`${sessionFolder(machine, session)}/watched`, '')
    if (this.isWatching) this.start()
    this.isWatching = true
    return [inboxPath(machine, session), machine.paths.approvals]
  }

  isWatched(path: string): boolean {
    const { paths } = this.runtime.machine
    return isSamePath(path, paths.approvals) || isInsideFolder(path, paths.sessions)
  }

  /** A command given during a turn runs at its end, and could undo a `/rename` that the human types meanwhile. */
  setBusy(isBusy: boolean): void {
    this.isBusy = isBusy
    if (!isBusy) this.look()
    else if (!this.isInteractive && !this.isWatching && !this.seesPrompts) this.recordThatTitlesWait()
  }

  look(): void {
    const { host, report } = this.runtime
    // Headless, the command's own output would take the place of the run's result.
    if (!this.isInteractive) return
    // The host refuses a command from inside a hook.
    host.after(0, () => {
      this.inTurn(() => this.apply()).catch((error) => report(`A title could not be applied: ${messageOf(error)}`))
    })
  }

  /** For a title that the command could not apply. `chosen` is the one that the session has been given so far. */
  async takeAtPrompt(sessionId: string, chosen: string | undefined): Promise<string | undefined> {
    this.seesPrompts = true
    const { machine, sessions } = this.runtime
    // Nearly always there is none, and then the first prompt need not wait for the session to be opened.
    if (!(await peekTitle(machine, { host: 'claude', id: sessionId }).catch(() => true))) return undefined
    return takeTitle(machine, await sessions.known(), chosen)
  }

  /** A title that still waits at the end goes into the transcript, in the lines that `/rename` writes there. */
  async storeAtEnd(): Promise<string | undefined> {
    const { sessions, host, machine } = this.runtime
    const session = await sessions.known()
    const request = await peekTitle(machine, session)
    // The host leaves little time at the end, and on Windows a look at a process takes most of it.
    const hurried = isWindows(machine.env) ? { ...machine, probe: () => 'unknown' as const } : machine
    const customTitle = request && (await admitTitle(hurried, session, request, await this.readTitle(session)))
    if (request && !customTitle) await withdrawTitle(machine, session, request)
    if (!customTitle || !session.transcript) return undefined
    const entries = [
      { type: 'custom-title', customTitle },
      { type: 'agent-name', agentName: customTitle },
    ]
    const lines = entries.map((entry) => JSON.stringify({ ...entry, sessionId: session.id })).join('\n')
    // Where that fails or time runs out, the request stays for when the session is resumed.
    if (!(await appendLines(host, machine, session.transcript, lines))) return undefined
    await withdrawTitle(machine, session, request)
    return customTitle
  }

  /** The human's own `/rename` outranks whatever waits. */
  async yieldToHuman(): Promise<void> {
    await withdrawTitle(this.runtime.machine, await this.runtime.sessions.current())
  }

  /** The request stays in the inbox until the title shows, so that nobody else is given it in between. */
  private async apply(): Promise<void> {
    const { sessions, host, machine } = this.runtime
    const session = await sessions.current()
    const request = this.isBusy ? undefined : await peekTitle(machine, session)
    if (!request) return
    const title = await admitTitle(machine, session, request, await this.readTitle(session))
    if (this.isBusy) return
    // After Esc the host runs no plugin's command until the next prompt, which then takes the title.
    const isDone =
      !title ||
      (await host.runCommand('rename', title).then(
        () => true,
        () => false,
      ))
    if (isDone) await withdrawTitle(machine, session, request)
  }

  /** Managed settings skip a mod's prompt hook, which is a headless session's only way to a title before its end. */
  private recordThatTitlesWait(): void {
    const { lifecycle, sessions, finishBeforeExit } = this.runtime
    const record = async (): Promise<void> => {
      const session = await sessions.current()
      if (session.doTitlesWait) return
      lifecycle.record({ doTitlesWait: true })
      await lifecycle.flush()
    }
    void finishBeforeExit(record())
  }

  private async readTitle({ process }: SessionFacts): Promise<string | undefined> {
    return (await readClaudeEntry(this.runtime.machine, `${process?.pid}.json`))?.title
  }
}
