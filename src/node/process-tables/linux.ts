import fs from 'node:fs'
import { judgeLinuxProcess, type ProcessStatus, parseProcessStatus } from '../../core/base/processes.js'
import { isInSandbox } from '../sandbox.js'
import type { ProcessTable } from './table.js'

export function openLinuxTable(): ProcessTable {
  const namespace = orEmpty(() => fs.readlinkSync('/proc/self/ns/pid'))
  return {
    scope: {
      domain: `linux:${readLine('/etc/machine-id')}:${namespace}`,
      boot: readLine('/proc/sys/kernel/random/boot_id') || undefined,
    },
    readStatus,
    readStart: (pid) => readStatus(pid)?.started,
    judge(mark) {
      const liveness = judgeLinuxProcess(mark, readStatus(mark.pid))
      return liveness === 'dead' && mayBeHidden(mark.domain) ? 'unknown' : liveness
    },
  }
}

/** Without /proc nothing shows. A mark that names no domain was not made inside the sandbox that we run in. */
function mayBeHidden(domain: string | undefined): boolean {
  return !readStatus(process.pid) || (!domain && isInSandbox())
}

function readStatus(pid: number): ProcessStatus | undefined {
  const line = readLine(`/proc/${pid}/stat`)
  return line ? parseProcessStatus(line) : undefined
}

function readLine(path: string): string {
  return orEmpty(() => fs.readFileSync(path, 'utf8').trim())
}

function orEmpty(read: () => string): string {
  try {
    return read()
  } catch {
    return ''
  }
}
