import type { ProcessMark } from '../../core/base/machine.js'
import type { Ancestor } from '../processes.js'

const SHELL = /^(?:ba|da|z|k|a|fi|t?c)?sh$|^(?:pwsh|powershell|cmd)$/i

/**
 * The process that runs a hook's session: its nearest ancestor that is no shell. Farther ones mislead. Codex's daemon
 * outlives the terminal that started it and serves others too, and both Codex and Gemini CLI have a launcher above them.
 */
export function findHostProcess(ancestors: readonly Ancestor[]): ProcessMark | undefined {
  const host = ancestors.find(({ command }) => !SHELL.test(command))
  if (!host) return undefined
  const { command: _, ...mark } = host
  return mark
}
