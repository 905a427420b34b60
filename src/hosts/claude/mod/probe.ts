import type { Liveness, Machine, ProcessMark, ProcessScope } from '../../../core/base/machine.js'
import {
  judgeDatedProcess,
  judgeLinuxProcess,
  judgeScope,
  parseProcessStatus,
  parseProcessTable,
  spellTableCommand,
} from '../../../core/base/processes.js'
import type { HostCalls } from './calls.js'

const PRINT_SCOPE = `if [ -d /proc/self/ns ]
then echo "linux:$(cat /etc/machine-id):$(readlink /proc/self/ns/pid)"; cat /proc/sys/kernel/random/boot_id
else uname; fi`

export async function readScope(
  { run }: Pick<HostCalls, 'run'>,
  systemRoot: string | undefined,
): Promise<ProcessScope> {
  const { stdout } = await run(systemRoot ? [`${systemRoot}\\System32\\hostname.exe`] : ['sh', '-c', PRINT_SCOPE])
  const [name, boot] = stdout.trim().toLowerCase().split('\n')
  return { domain: systemRoot ? `win32:${name}` : name, boot }
}

/** A mod has no call that tells of processes, so it asks the system's programs. `systemRoot` is set on Windows alone. */
export function modProbe({ run }: Pick<HostCalls, 'run'>, systemRoot: string | undefined): Machine['probe'] {
  let scope: ProcessScope | undefined
  /** On Windows a start time takes PowerShell a second, so each mark's is checked once. */
  const verdicts = new Map<string, Promise<Liveness | undefined>>()

  /** Nothing where no processes are listed. */
  async function judgeByTable(mark: ProcessMark, seenAt: number | undefined): Promise<Liveness | undefined> {
    const table = parseProcessTable((await run(spellTableCommand(systemRoot)).catch(() => undefined))?.stdout ?? '')
    const status = table.get(mark.pid)
    if (status) return judgeDatedProcess(mark, status, seenAt)
    return table.size > 0 ? 'dead' : undefined
  }

  async function judgeOnWindows(mark: ProcessMark, seenAt: number | undefined): Promise<Liveness> {
    const { stdout } = await run([`${systemRoot}\\System32\\tasklist.exe`, '/fo', 'csv', '/nh'])
    // Wine's prints UTF-16.
    const rows = stdout.replaceAll('\0', '')
    if (!rows.includes(`","${mark.pid}","`)) return rows.includes('","') ? 'dead' : 'unknown'
    const key = `${mark.pid} ${mark.started ?? seenAt}`
    if (!verdicts.has(key)) verdicts.set(key, judgeByTable(mark, seenAt))
    return (await verdicts.get(key)) ?? 'alive'
  }

  async function probe(mark: ProcessMark, seenAt: number | undefined): Promise<Liveness> {
    scope ??= await readScope({ run }, systemRoot)
    const elsewhere = judgeScope(mark, scope)
    if (elsewhere) return elsewhere
    if (systemRoot) return judgeOnWindows(mark, seenAt)
    if (!scope.domain?.startsWith('linux:')) return (await judgeByTable(mark, seenAt)) ?? 'unknown'
    const { stdout } = await run(['cat', `/proc/${mark.pid}/stat`])
    return judgeLinuxProcess(mark, stdout ? parseProcessStatus(stdout) : undefined)
  }

  return (mark, seenAt) => probe(mark, seenAt).catch(() => 'unknown')
}
