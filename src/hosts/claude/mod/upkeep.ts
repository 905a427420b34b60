import { closeDeadLogs } from '../../../core/lifecycle/catch-up.js'
import { tidyUp } from '../../../core/lifecycle/tidy.js'
import type { Runtime } from './runtime.js'

/** Out of the way of the host's start. */
const TIDY_DELAY_MS = 30_000
const TIDY_BUDGET_MS = 2000

/** Records the session and tidies the state, behind the host's back. A headless run may end soon, so it does a little at once. */
export function beginUpkeep(
  { host, machine, lifecycle, sessions, finishBeforeExit }: Runtime,
  isInteractive: boolean,
): void {
  lifecycle.isHeadless = !isInteractive
  void finishBeforeExit(sessions.record().then(() => (isInteractive ? undefined : tidyUp(machine))))
  host.after(TIDY_DELAY_MS, async () => {
    await tidyUp(machine, Date.now(), TIDY_BUDGET_MS)
    await closeDeadLogs(machine, { settings: await lifecycle.namer.settings() })
  })
}
