import { closeDeadLogs } from '../../../core/lifecycle/catch-up.js'
import { tidyUp } from '../../../core/lifecycle/tidy.js'
import type { Runtime } from './runtime.js'

/** Once the first request has left, and while the model thinks about its answer. */
const AFTER_REQUEST_MS = 50

/** A headless session that has had no prompt by now is waiting for one. */
const NO_PROMPT_MS = 1000

/** Out of the way of the host's start. */
const TIDY_DELAY_MS = 30_000
const TIDY_BUDGET_MS = 2000

/** Records the session and tidies the state, behind the host's back. */
export class Upkeep {
  private hasBegun = false
  private isWarm = false

  constructor(private readonly runtime: Runtime) {}

  /** A new headless run has nothing to do here that its first request should wait for. */
  noteStart(isNew: boolean): void {
    const { host, lifecycle, isInteractive } = this.runtime
    lifecycle.isHeadless = !isInteractive
    if (isNew && !isInteractive) host.after(NO_PROMPT_MS, () => this.begin())
    else this.begin()
  }

  noteTurn(): void {
    const { host, namer } = this.runtime
    if (this.isWarm) return
    this.isWarm = true
    host.after(AFTER_REQUEST_MS, () => {
      this.begin()
      void namer.warmUp()
    })
  }

  /** Only the first call does anything. A headless run may end soon, so it tidies a little at once. */
  begin(): void {
    const { host, machine, namer, sessions, finishBeforeExit, isInteractive } = this.runtime
    if (this.hasBegun) return
    this.hasBegun = true
    void finishBeforeExit(sessions.record().then(() => (isInteractive ? undefined : tidyUp(machine))))
    host.after(TIDY_DELAY_MS, async () => {
      await tidyUp(machine, Date.now(), TIDY_BUDGET_MS)
      await closeDeadLogs(machine, { settings: await namer.settings() })
    })
  }
}
