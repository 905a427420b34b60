import { join } from 'node:path'
import { quoteForShell } from '../../core/base/shell.js'
import { writeCommand } from '../../install/command.js'
import type { CommandSetting } from '../../install/command-setting.js'
import type { HookEntry } from '../../install/entries.js'
import { DIST } from '../../node/distribution.js'

export type Mode = 'context' | 'name'

/** The cases of hooks/front.sh. */
type Step = 'note' | 'rewrite' | 'start' | 'finish' | 'stop' | 'prompt' | 'rows'

export const STATUS_LINE_KEY = 'subagentStatusLine'

const DISPATCH_TOOLS = 'Agent|Task'
const TIMEOUT_SECONDS = 10

export function listEntries(mode: Mode): HookEntry[] {
  const flags = mode === 'name' ? ['--name'] : []
  const entry = (event: string, step: Step, matcher?: string, args = flags): HookEntry => ({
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
    entry('StopFailure', 'stop'),
    entry('Stop', 'stop'),
    entry('UserPromptSubmit', 'prompt'),
  ]
}

/** Where a dispatch cannot be rewritten, only this gets a name into the task tree. */
export function describeStatusLine(mode: Mode | undefined): CommandSetting {
  return { key: STATUS_LINE_KEY, hook: mode === 'name' ? writeHook('rows', ['--rows']) : undefined }
}

function writeHook(step: Step, args: readonly string[]): HookEntry['hook'] {
  const front = quoteForShell(join(DIST, 'hook.sh'))
  const guard = `[ -r ${front} ] && . ${front} && named_subagents_front ${step}`
  return { type: 'command', command: writeCommand({ bundle: 'hook.cjs', args, guards: [guard] }) }
}
