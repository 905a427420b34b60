import { spawnSync } from 'node:child_process'
import { type Check, fail, pass } from '../../core/base/checks.js'
import { parseLine } from '../../core/base/json.js'
import { messageOf, toOneLine } from '../../core/base/text.js'
import { chooseShell } from '../../install/command.js'
import { requireHookShell } from '../../install/probe.js'
import { withScratchFolder } from '../../install/scratch.js'
import { listEntries, type Mode } from './entries.js'

const SESSION = 'self-test'
const CALL = {
  hook_event_name: 'PreToolUse',
  permission_mode: 'default',
  tool_name: 'Agent',
  tool_input: { description: 'debug the crash', prompt: 'Go.', subagent_type: 'general-purpose' },
  tool_use_id: 'call',
}
const START = { hook_event_name: 'SubagentStart', agent_id: 'agent', agent_type: 'general-purpose' }

/** Plays a dispatch through the commands that `hook install` writes, in a scratch home. */
export async function testHook(mode: Mode): Promise<Check> {
  const check = mode === 'name' ? 'name-selftest' : 'hook-selftest'
  try {
    const answers = await withScratchFolder((home) => [CALL, START].map((event) => runEntry(mode, event, home)))
    const names = answers.flatMap((answer) => /You are \*\*([\w-]+)\*\* \(detectives\)/.exec(answer)?.[1] ?? [])
    if (names.length === 1) return pass(check, `In ${mode} mode the hook named a debugging agent ${names[0]}.`)
    throw new Error(
      toOneLine(answers.map((answer) => parseLine(answer)?.systemMessage ?? answer).join(' ')) || 'no answer',
    )
  } catch (error) {
    const needed = chooseShell() === 'powershell' ? 'PowerShell is' : 'sh and grep are'
    const remedy = `Install the package again, and check that ${needed} on PATH.`
    return fail(check, `In ${mode} mode the hook did not name a test agent (${messageOf(error)}). ${remedy}`)
  }
}

function runEntry(mode: Mode, event: { hook_event_name: string }, home: string): string {
  const entry = listEntries(mode).find(({ event: name }) => name === event.hook_event_name)
  const [shell, ...options] = requireHookShell()
  const { PATH, PATHEXT } = process.env
  const { stdout, stderr, error } = spawnSync(shell, [...options, entry?.hook.command as string], {
    cwd: home,
    env: { HOME: home, USERPROFILE: home, TMPDIR: home, PATH, PATHEXT, CLAUDE_CODE_SESSION_ID: SESSION },
    input: JSON.stringify({ session_id: SESSION, ...event }),
    encoding: 'utf8',
    timeout: 30_000,
  })
  // A command that needs nothing from its input may end before it is written.
  if (error && (error as NodeJS.ErrnoException).code !== 'EPIPE') throw error
  return stdout + stderr
}
