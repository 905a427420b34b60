import type { Liveness, ProcessMark, ProcessScope } from '../../core/base/machine.js'
import type { ProcessStatus } from '../../core/base/processes.js'

/** One system's way to look at processes. */
export interface ProcessTable {
  scope: ProcessScope
  /** Undefined when there is no such process, or the system does not tell. */
  readStatus(pid: number): ProcessStatus | undefined
  /** The start time, where it can be had without starting a program. */
  readStart(pid: number): string | undefined
  /** For a mark of this scope. A `quick` look starts no program, and so may take a reused pid for the marked process. */
  judge(mark: ProcessMark, seenAt: number | undefined, look: Look): Liveness
}

export type Look = 'quick' | 'thorough'
