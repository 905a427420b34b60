import { CommanderError } from 'commander'
import { messageOf } from '../core/base/text.js'
import { normalizeArguments } from './arguments.js'
import { isHookRun, runHook } from './hook-run.js'
import { ExitError, printError, USAGE_EXIT } from './output.js'
import { createProgram } from './program.js'

const words = process.argv.slice(2)
if (isHookRun(words)) runHook(words)
else void run(words)

async function run(words: readonly string[]): Promise<void> {
  try {
    const program = createProgram(words[0])
    await program.parseAsync(normalizeArguments(program, words), { from: 'user' })
  } catch (error) {
    // Commander has printed its own message.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : USAGE_EXIT
    else {
      const isFolderGone = (error as NodeJS.ErrnoException).syscall === 'uv_cwd'
      printError(isFolderGone ? 'The current folder no longer exists. Change to another.' : messageOf(error))
      process.exitCode = error instanceof ExitError ? error.exitCode : 1
    }
  }
}
