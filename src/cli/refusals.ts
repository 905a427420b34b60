import { Refusal, type RefusalCode } from '../core/rename/refusal.js'
import { toRefusalReply } from '../core/rename/reply.js'
import { printError, printJson } from './output.js'

const EXIT_CODES: Record<RefusalCode, number> = {
  usage: 2,
  invalid_title: 2,
  not_found: 3,
  ambiguous: 3,
  undeliverable: 4,
  unsupported: 4,
  no_tmux: 4,
  not_permitted: 5,
  title_taken: 6,
  unsafe: 7,
}

/** Runs a command whose refusals have exit codes of their own, and with `--json` are printed as JSON. */
export async function reportRefusal({ json }: { json?: boolean }, act: () => Promise<unknown>): Promise<void> {
  try {
    await act()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    if (json) printJson(toRefusalReply(error))
    else printError(process.stderr.isTTY ? error.message : `${error.code}: ${error.message}`)
    process.exitCode = EXIT_CODES[error.code]
  }
}
