import type { Liveness, ProcessMark, ProcessScope } from './machine.js'

export interface ProcessStatus {
  command: string
  parent: number
  started: string
  isZombie: boolean
}

/** `ps` gives whole seconds. */
const START_SLACK_MS = 2000

/** Windows counts tenths of a microsecond from 1601. */
const WINDOWS_EPOCH_MS = Date.UTC(1601, 0)

/** Pid, parent, state, start time and command. */
const TABLE_ROW = /^ *(\d+) +(\d+) +(\S+) +(.+?:\d\d:\d\d \w+) +(.*)$/gm

/** The answer for a mark whose pid means nothing here. Nothing when it is ours to look up. */
export function judgeScope({ pid, domain, boot }: ProcessMark, here: ProcessScope): Liveness | undefined {
  if (!Number.isInteger(pid) || pid <= 0) return 'dead'
  if (boot && here.boot && boot !== here.boot) {
    const machine = domain?.split(':')[1]
    return machine && machine === here.domain?.split(':')[1] ? 'dead' : 'unknown'
  }
  return domain && domain !== here.domain ? 'unknown' : undefined
}

/** Reads a line of Linux's /proc/<pid>/stat, whose command may itself hold spaces and brackets. */
export function parseProcessStatus(line: string): ProcessStatus {
  const end = line.lastIndexOf(')')
  const fields = line.slice(end + 2).split(' ')
  return {
    command: line.slice(line.indexOf('(') + 1, end),
    parent: Number(fields[1]),
    started: fields[19] ?? '',
    isZombie: fields[0] === 'Z',
  }
}

export function judgeLinuxProcess({ started }: ProcessMark, status: ProcessStatus | undefined): Liveness {
  return status && !status.isZombie && (!started || started === status.started) ? 'alive' : 'dead'
}

/** The command that prints every process where there is no /proc. `systemRoot` is given on Windows alone. */
export function spellTableCommand(systemRoot?: string): string[] {
  if (!systemRoot) {
    const columns = ['pid', 'ppid', 'stat', 'lstart', 'comm'].flatMap((column) => ['-o', `${column}=`])
    return ['env', 'LC_ALL=C', 'TZ=UTC', 'ps', '-A', ...columns]
  }
  const row = "'{0} {1} R {2:r} {3}' -f $_.ProcessId, $_.ParentProcessId, $_.CreationDate.ToUniversalTime(), $_.Name"
  const script = `Get-CimInstance Win32_Process | Where-Object CreationDate | ForEach-Object { ${row} }`
  // By its whole path, as Windows would look in the project's folder first.
  return [`${systemRoot}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`, '-NoProfile', '-Command', script]
}

export function parseProcessTable(text: string): Map<number, ProcessStatus> {
  const table = new Map<number, ProcessStatus>()
  for (const [, pid, parent, state = '', started = '', path = ''] of text.matchAll(TABLE_ROW)) {
    const command = path.trim().replace(/^.*\/|^-|\.exe$/gi, '')
    table.set(Number(pid), { command, parent: Number(parent), started, isZombie: state.startsWith('Z') })
  }
  return table
}

/** Off Linux start times are dates. A process that began after the marked one was known to run has reused its pid. */
export function judgeDatedProcess({ started }: ProcessMark, status: ProcessStatus, seenAt = Date.now()): Liveness {
  const isLater = parseStartTime(status.started) > (started ? parseStartTime(started) : seenAt) + START_SLACK_MS
  return isLater || status.isZombie ? 'dead' : 'alive'
}

export function parseStartTime(started: string): number {
  return /^\d+$/.test(started)
    ? WINDOWS_EPOCH_MS + Number(started) / 1e4
    : Date.parse(started.replace(/( GMT)?$/, ' GMT'))
}
