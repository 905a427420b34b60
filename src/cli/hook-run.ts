import { anchorConfig } from '../core/config/file.js'
import { runHookProcess } from '../node/hooks/process.js'
import { openWorld } from './world.js'

/** `hook run` takes any arguments and always exits with 0, since a host may take a failure for a refusal. */
export function isHookRun(words: readonly string[]): boolean {
  return words[0] === 'hook' && words[1] === 'run' && !words.includes('--help') && !words.includes('-h')
}

export function runHook(flags: readonly string[]): void {
  runHookProcess(async (event) =>
    (await import('../hosts/claude/hooks/events.js')).handleClaudeEvent(
      anchorConfig(openWorld(), process.env.CLAUDE_PROJECT_DIR),
      event,
      flags,
    ),
  )
}
