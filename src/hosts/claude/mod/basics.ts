import type { Lifecycle } from '../../../core/lifecycle/lifecycle.js'
import type { World } from '../../../core/sessions/profile.js'
import type { Agents } from './agents.js'
import type { HostCalls } from './calls.js'
import type { Sessions } from './sessions.js'

/** What the parts of the runtime are themselves made from. */
export interface Basics {
  host: HostCalls
  machine: World
  lifecycle: Lifecycle
  sessions: Sessions
  agents: Agents
  /** Lets work go on behind the host's back. Never rejects. */
  finishBeforeExit(work: Promise<unknown>): Promise<void>
}
