import { MAIN } from '../../../core/activity/work.js'
import type { ProcessMark } from '../../../core/base/machine.js'
import type { Lifecycle } from '../../../core/lifecycle/lifecycle.js'
import type { SessionFacts } from '../../../core/sessions/record.js'
import { readClaudeEntry, readGivenTitle } from '../registry.js'
import type { HostCalls } from './calls.js'
import { readScope } from './probe.js'

/** When `/clear` or `/resume` ends a session, the host has not quite switched to the next. */
const SWITCH_MS = 200

/** Follows the process from one session to the next. `/clear` and `/resume` raise no event for the new one. */
export class Sessions {
  /** The session that ended last in this process. */
  endedId: string | undefined
  private checking: Promise<SessionFacts> | undefined
  private isOpen = false

  constructor(
    private readonly host: HostCalls,
    private readonly lifecycle: Lifecycle,
  ) {}

  /** The session that the process runs now. */
  current(): Promise<SessionFacts> {
    this.checking ??= this.check().finally(() => {
      this.checking = undefined
    })
    return this.checking
  }

  /** As `current`, but asks the host only until it has named a successor. It gives an ended session's id for a while. */
  async known(): Promise<SessionFacts> {
    const { facts } = this.lifecycle
    return this.isOpen && facts.id !== this.endedId ? facts : this.current()
  }

  /** Writes the session's record now, so that others can find it. */
  async record(): Promise<SessionFacts> {
    const session = await this.current()
    this.lifecycle.record()
    await this.lifecycle.flush()
    return session
  }

  /** The host's list forgets a title when the session ends. */
  async noteTitle(newTitle?: string): Promise<void> {
    const { host, lifecycle } = this
    const [session, { transcriptPath }] = await Promise.all([this.known(), host.sessionInfo()])
    // By the time that a session ends, the host may name the next one's transcript.
    const transcript = transcriptPath.endsWith(`${session.id}.jsonl`) ? transcriptPath : session.transcript
    const title = newTitle ?? (await readGivenTitle(lifecycle.machine, transcript))
    if (title) lifecycle.recordTitle(title)
  }

  /** `reason` is the host's. Running agents go on after `/clear` and `/resume`, and once the plugin is turned off. */
  async end(reason: string, newTitle: string | undefined): Promise<void> {
    const { lifecycle } = this
    await this.noteTitle(newTitle)
    this.isOpen = false
    this.endedId = lifecycle.facts.id
    if (!['clear', 'resume', 'unload'].includes(reason)) return lifecycle.close()
    if (reason === 'unload') lifecycle.recorder.noteCoverage(MAIN, false)
    await lifecycle.flush()
    if (reason !== 'unload') this.host.after(SWITCH_MS, () => void this.current().catch(() => {}))
  }

  private async check(): Promise<SessionFacts> {
    const { host, lifecycle } = this
    const before = lifecycle.facts
    const id = await host.sessionId()
    if (this.isOpen && id === before.id) return before
    const [info, process] = await Promise.all([host.sessionInfo(), this.markHost(id)])
    const transcript = info.transcriptPath || undefined
    await lifecycle.open({ ...before, id, process, transcript, doTitlesWait: undefined })
    if (id !== before.id) lifecycle.record()
    this.isOpen = true
    return lifecycle.facts
  }

  /** The host's own entry says it all, unless a host with the same pid in another container has written over it. */
  private async markHost(sessionId: string): Promise<ProcessMark> {
    const { machine, facts } = this.lifecycle
    const known = facts.process as ProcessMark
    if (known.domain) return known
    const entry = await readClaudeEntry(machine, `${known.pid}.json`)
    const mark = (entry?.id === sessionId && entry.process) || known
    return mark.domain ? mark : { ...mark, ...(await readScope(this.host, machine.env.SystemRoot).catch(() => {})) }
  }
}
