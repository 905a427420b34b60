/** What the mod API lacks, done by programs that come with the system. */
import { isWindows } from '../../../core/base/environment.js'
import type { Machine } from '../../../core/base/machine.js'
import { toNativePath } from '../../../core/base/paths.js'
import { makeToken } from '../../../core/base/update.js'
import type { HostCalls } from './calls.js'

/** A hook may sleep for ten seconds in all, but waiting for a program is not counted. On Windows it takes a second. */
export async function sleepUncounted(host: HostCalls, machine: Machine, milliseconds: number): Promise<void> {
  // `timeout` refuses to run without a console, and so batch files wait like this.
  const argv = isWindows(machine.env)
    ? [locateWindowsProgram(machine, 'ping'), '-n', '2', '127.0.0.1']
    : ['sleep', String(milliseconds / 1000)]
  const outcome = await host.run(argv).catch(() => undefined)
  if (outcome?.exitCode !== 0) await host.sleep(milliseconds)
}

/** Adds lines to the end of a file. False where the file is missing or could not be written. */
export async function appendLines(host: HostCalls, machine: Machine, path: string, lines: string): Promise<boolean> {
  if ((await machine.disk.modifiedAt(path)) === undefined) return false
  if (!isWindows(machine.env)) {
    return (await host.run(['sh', '-c', 'printf "%s\\n" "$1" >>"$2"', 'sh', lines, path])).exitCode === 0
  }
  // cmd would read the text as syntax and change its encoding, so it gets only paths, quoted inside variables.
  const source = `${machine.paths.state}/lines.pending-${makeToken()}`
  const quote = (file: string): string => `"${toNativePath(file)}"`
  await machine.disk.write(source, `${lines}\n`)
  try {
    const argv = [locateWindowsProgram(machine, 'cmd'), '/d', '/v:off', '/c', 'type', '%FROM%', '>>', '%TO%']
    return (await host.run(argv, { env: { FROM: quote(source), TO: quote(path) } })).exitCode === 0
  } finally {
    await machine.disk.remove(source)
  }
}

/** By its bare name, Windows would look in the project first. */
function locateWindowsProgram({ env }: Machine, name: string): string {
  return `${env.SystemRoot}\\System32\\${name}.exe`
}
