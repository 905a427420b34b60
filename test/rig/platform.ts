import fs from 'node:fs'
import { basename, dirname, join } from 'node:path'

export const IS_WINDOWS = process.platform === 'win32'

export const IS_WINE = IS_WINDOWS && fs.existsSync(`${process.env.SystemRoot}/system32/wineboot.exe`)

/** A text that holds paths, as it would read on Linux. */
export function withSlashes(text: string): string {
  return IS_WINDOWS ? text.replaceAll('\\', '/') : text
}

/** What programs need on Windows, with every folder of the user's inside the sandbox. */
export function describeWindows(home: string, temporary: string): Record<string, string> {
  const { SystemRoot = '', ComSpec = '', PATHEXT = '' } = process.env
  return {
    SystemRoot,
    ComSpec,
    PATHEXT,
    USERPROFILE: home,
    APPDATA: join(home, 'AppData/Roaming'),
    LOCALAPPDATA: join(home, 'AppData/Local'),
    TEMP: temporary,
    TMP: temporary,
    POWERSHELL_TELEMETRY_OPTOUT: '1',
  }
}

const HOST_SCRIPTS = { gemini: '@google/gemini-cli/bundle/gemini.js', codex: '@openai/codex/bin/codex.js' }

/** On Windows a host's command in `.bin` is a batch file, and Node runs the script behind it instead. */
export function withoutBatchFile(program: string, args: readonly string[]): [string, readonly string[]] {
  const isBatchFile = IS_WINDOWS && basename(dirname(program)) === '.bin'
  const script = isBatchFile && HOST_SCRIPTS[basename(program) as keyof typeof HOST_SCRIPTS]
  return script ? [process.execPath, [join(dirname(program), '..', script), ...args]] : [program, args]
}

/** A PATH with no host on it. On Windows it keeps PowerShell, without which no hooks are installed. */
export function makeBarePath(emptyFolder: string): string {
  return IS_WINDOWS ? `${process.env.SystemRoot}\\System32\\WindowsPowerShell\\v1.0` : emptyFolder
}
