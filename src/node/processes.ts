import type { Liveness, ProcessMark } from '../core/base/machine.js'
import { judgeScope, parseStartTime } from '../core/base/processes.js'
import { openLinuxTable } from './process-tables/linux.js'
import { openListedTable } from './process-tables/listed.js'
import type { Look, ProcessTable } from './process-tables/table.js'

let ownTable: ProcessTable | undefined

function openTable(): ProcessTable {
  ownTable ??= process.platform === 'linux' ? openLinuxTable() : openListedTable()
  return ownTable
}

/** Starts no program. */
export function markProcess(pid: number, table = openTable()): ProcessMark {
  return { pid, started: table.readStart(pid), ...table.scope }
}

export function probeProcess(mark: ProcessMark, seenAt?: number, look: Look = 'quick', table = openTable()): Liveness {
  return judgeScope(mark, table.scope) ?? table.judge(mark, seenAt, look)
}

export interface Ancestor extends ProcessMark {
  /** Empty where the system does not tell. */
  command: string
}

/** A process, by default this one's parent, then its parent and so on, as far as they can be seen. */
export function listAncestors(first = process.ppid, table = openTable()): Ancestor[] {
  const ancestors: Ancestor[] = []
  let childStart = Number.POSITIVE_INFINITY
  for (let pid = first; pid > 0 && !ancestors.some((ancestor) => ancestor.pid === pid); ) {
    const status = table.readStatus(pid)
    const start = parseStartTime(status?.started ?? '')
    // Windows goes on naming a parent that has ended, whose pid a younger process may have taken.
    const isGone = status ? start > childStart : pid !== first
    if (isGone) break
    ancestors.push({ ...markProcess(pid, table), command: status?.command ?? '' })
    childStart = start
    pid = status?.parent ?? 0
  }
  return ancestors
}
