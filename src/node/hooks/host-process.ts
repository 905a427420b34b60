import type { Machine, ProcessMark } from '../../core/base/machine.js'
import { readSession } from '../../core/sessions/logs.js'
import type { SessionKey } from '../../core/sessions/record.js'
import { type Ancestor, listAncestors } from '../processes.js'

const SHELL = /^(?:ba|da|z|k|a|fi|t?c)?sh$|^(?:pwsh|powershell|cmd)$/i

/** Off Linux a look at ancestors starts a program, so after a session's start its record is believed while it can be. */
export async function locateHostProcess(
  machine: Machine,
  session: SessionKey,
  isStart: boolean,
  isLookCheap = process.platform === 'linux',
): Promise<ProcessMark | undefined> {
  const record = isStart || isLookCheap ? undefined : await readSession(machine, session)
  const known = record?.endedAt === undefined ? record?.process : undefined
  const isRunning = known && (await machine.probe(known, record?.updatedAt)) === 'alive'
  return isRunning ? known : findHostProcess(listAncestors())
}

/**
 * The process that runs a hook's session: its nearest ancestor that is no shell. Farther ones mislead. Codex's daemon
 * outlives the terminal that started it and serves others too, and both Codex and Gemini CLI have a launcher above them.
 */
export function findHostProcess(ancestors: readonly Ancestor[]): ProcessMark | undefined {
  const host = ancestors.find(({ command }) => !SHELL.test(command))
  // One whose command the system does not tell may be the hook's shell, which ends with it.
  if (!host?.command) return undefined
  const { command: _, ...mark } = host
  return mark
}
