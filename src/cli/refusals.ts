import { EXIT_CODES, Refusal } from '../core/rename/refusal.js'
import { toRefusalReply } from '../core/rename/reply.js'
import { printError, printJson } from './output.js'

/** Runs a command whose refusals have exit codes of their own, and with `--json` are printed as JSON. */
export async function reportRefusal({ json }: { json?: boolean }, act: () => Promise<unknown>): Promise<void> {
  try {
    await act()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    if (json) printJson(toRefusalReply(error))
    else printError(`${error.code}: ${error.message}`)
    process.exitCode = EXIT_CODES[error.code]
  }
}
