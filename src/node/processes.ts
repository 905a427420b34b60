import fs from 'node:fs'
import { isSameProcess, type ProcessMark, type ProcessStatus, parseProcessStatus } from '../core/base/machine.js'

/** Undefined when there is no such process, or no /proc to ask. */
export function readProcessStatus(pid: number): ProcessStatus | undefined {
  try {
    return parseProcessStatus(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return undefined
  }
}

export function markProcess(pid: number): ProcessMark {
  return { pid, started: readProcessStatus(pid)?.started }
}

export function isAlive(mark: ProcessMark): boolean {
  if (process.platform === 'linux') return isSameProcess(mark, readProcessStatus(mark.pid))
  try {
    return mark.pid > 0 && process.kill(mark.pid, 0)
  } catch {
    return false
  }
}

export interface Ancestor extends ProcessMark {
  command: string
}

/** A process, by default this one's parent, then its parent and so on. Without /proc, only the first is known. */
export function listAncestors(first = process.ppid): Ancestor[] {
  const ancestors: Ancestor[] = []
  for (let pid = first; pid > 0; ) {
    const status = readProcessStatus(pid)
    ancestors.push({ pid, started: status?.started, command: status?.command ?? '' })
    pid = status?.parent ?? 0
  }
  return ancestors
}
