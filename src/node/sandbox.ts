import fs from 'node:fs'

/** Set for the commands that an agent runs in its host's sandbox. */
const MARKS = ['SANDBOX_RUNTIME', 'CODEX_SANDBOX']

/** The first process of such a sandbox on Linux. The system cuts a command's name to 15 letters. */
const FIRST_PROCESS = /^(?:bwrap|codex-linux-san)\n/

/** There the home cannot be written, and no process outside can be seen. */
export function isInSandbox(): boolean {
  if (MARKS.some((name) => process.env[name])) return true
  try {
    return FIRST_PROCESS.test(fs.readFileSync('/proc/1/comm', 'utf8'))
  } catch {
    return false
  }
}
