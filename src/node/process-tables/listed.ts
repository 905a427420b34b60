import { spawnSync } from 'node:child_process'
import { hostname } from 'node:os'
import {
  judgeDatedProcess,
  type ProcessStatus,
  parseProcessTable,
  spellTableCommand,
} from '../../core/base/processes.js'
import type { ProcessTable } from './table.js'

/** A system without /proc, on which a program lists the processes: macOS, the BSDs and Windows. */
export interface System {
  domain: string
  /** On Windows alone. */
  systemRoot?: string
  /** The error code of sending signal 0, if any. */
  signal(pid: number): string | undefined
  /** What a command prints: nothing when it cannot run. */
  run(command: readonly string[]): string
}

/** Listing takes up to a second on Windows, so one list serves many questions. */
const LIST_LIFE_MS = 30_000
const PATIENCE_MS = 10_000

export function openListedTable(system: System = describeSystem()): ProcessTable {
  let rows = new Map<number, ProcessStatus>()
  let listedAt = 0

  function readStatus(pid: number, since = 0): ProcessStatus | undefined {
    if (listedAt < Math.max(since, Date.now() - LIST_LIFE_MS)) {
      listedAt = Date.now()
      rows = parseProcessTable(system.run(spellTableCommand(system.systemRoot)))
    }
    return rows.get(pid)
  }

  return {
    scope: { domain: system.domain },
    readStatus,
    readStart: () => undefined,
    judge(mark, seenAt, look) {
      const refusal = system.signal(mark.pid)
      if (refusal === 'ESRCH') return 'dead'
      const status = look === 'quick' ? undefined : (readStatus(mark.pid) ?? readStatus(mark.pid, seenAt))
      if (status) return judgeDatedProcess(mark, status, seenAt)
      // A sandbox lets us neither signal a process nor list it.
      return refusal ? 'unknown' : 'alive'
    },
  }
}

export function describeSystem(): System {
  const isWindows = process.platform === 'win32'
  return {
    // A Mac's host name changes with its network.
    domain: isWindows ? `win32:${hostname().toLowerCase()}` : process.platform,
    systemRoot: isWindows ? process.env.SystemRoot || 'C:\\Windows' : undefined,
    signal(pid) {
      try {
        return void process.kill(pid, 0)
      } catch (error) {
        return (error as NodeJS.ErrnoException).code
      }
    },
    run([program = '', ...args]) {
      return spawnSync(program, args, { encoding: 'utf8', timeout: PATIENCE_MS, windowsHide: true }).stdout ?? ''
    },
  }
}
