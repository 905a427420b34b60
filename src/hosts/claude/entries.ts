import { join } from 'node:path'
import { quoteForShell } from '../../core/base/shell.js'
import { chooseShell, writeCommand } from '../../install/command.js'
import type { CommandSetting } from '../../install/command-setting.js'
import type { HookEntry } from '../../install/entries.js'
import { DIST } from '../../node/distribution.js'

export type Mode = 'context' | 'name'

/** The cases of hooks/front.sh. */
type FrontStep = 'note' | 'rewrite' | 'start' | 'finish' | 'stop' | 'turn' | 'end' | 'prompt' | 'rows'

export const STATUS_LINE_KEY = 'subagentStatusLine'

const DISPATCH_TOOLS = 'Agent|Task'
const TIMEOUT_SECONDS = 10

export function listEntries(mode: Mode): HookEntry[] {
  const flags = mode === 'name' ? ['--name'] : []
  const entry = (event: string, step: FrontStep, matcher?: string, args = flags): HookEntry => ({
    event,
    matcher,
    hook: { ...writeHook(step, args), timeout: TIMEOUT_SECONDS },
  })
  return [
    mode === 'name'
      ? entry('PreToolUse', 'rewrite', DISPATCH_TOOLS)
      : entry('PreToolUse', 'note', DISPATCH_TOOLS, ['--capture']),
    entry('SubagentStart', 'start'),
    entry('PostToolUse', 'note', DISPATCH_TOOLS),
    entry('SubagentStop', 'finish'),
    entry('PermissionRequest', 'stop'),
    entry('StopFailure', 'stop'),
    entry('Stop', 'turn'),
    entry('SessionEnd', 'end'),
    entry('UserPromptSubmit', 'prompt'),
  ]
}

/**
 * Where a dispatch cannot be rewritten, only this gets a name into the task tree. The setting cannot name its shell,
 * which on Windows depends on what is installed, so there it is left out.
 */
export function describeStatusLine(mode: Mode | undefined): CommandSetting {
  const isWanted = mode === 'name' && chooseShell() === 'sh'
  return { key: STATUS_LINE_KEY, hook: isWanted ? writeHook('rows', ['--rows']) : undefined }
}

function writeHook(step: FrontStep, args: readonly string[]): HookEntry['hook'] {
  const shell = chooseShell()
  if (shell === 'powershell') {
    return { type: 'command', shell, command: writeCommand({ bundle: 'hook.cjs', args: [...args, `--at-${step}`] }) }
  }
  // With `command`, a damaged file does not end the shell, and Node does the whole job. The trap is for shells where it does.
  const front = `command . ${quoteForShell(join(DIST, 'hook.sh'))} 2>/dev/null && named_subagents_front ${step}`
  return { type: 'command', command: writeCommand({ bundle: 'hook.cjs', args, guards: ["trap 'exit 0' EXIT", front] }) }
}
