import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import { toOneLine } from '../core/base/text.js'
import { VERSION } from '../core/base/version.js'
import { PING_EVENT } from '../node/hooks/process.js'
import { chooseShell, type Runner, readRunner } from './command.js'

const PATIENCE_MS = 30_000

export interface ProgramVersion {
  path: string
  /** `2.1.358`. Undefined when the program did not tell. */
  version: string | undefined
}

/** Runs a program's `--version`. Undefined when the program is not on PATH. */
export function askVersion(program: string, env = process.env): ProgramVersion | undefined {
  const path = findOnPath(program)
  if (path === undefined) return undefined
  const { file, args, shell } = describeStart(path, ['--version'])
  const { stdout } = spawnSync(file, args, { shell, encoding: 'utf8', input: '', env, timeout: PATIENCE_MS })
  return { path, version: /\d+\.\d+\.\d+/.exec(stdout ?? '')?.[0] }
}

/**
 * Why an installed command no longer works, as a clause; undefined when it does. Pass `mayRun: false` for a command
 * from a project's settings, which came with whatever was cloned: its files are then only looked for.
 */
export function findCommandFault(command: string, { mayRun = true } = {}): string | undefined {
  const runner = readRunner(command)
  if (!runner) {
    const paths = [...command.matchAll(/"([^"]+)"/g)].map((match) => match[1] as string).filter(isAbsolute)
    const missing = paths.find((path) => !fs.existsSync(path))
    return missing && `${missing} is gone`
  }
  if (!fs.existsSync(runner.script)) return `${runner.script} is gone`
  if (!isProgram(runner.node)) return `${runner.node} is gone, so it runs only where the host has node on its PATH`
  return mayRun ? ping(runner) : undefined
}

function ping({ node, script }: Runner): string | undefined {
  const input = JSON.stringify({ hook_event_name: PING_EVENT })
  const { stdout, stderr, error } = spawnSync(node, [script], {
    encoding: 'utf8',
    input,
    env: {},
    timeout: PATIENCE_MS,
  })
  const version = /^\{"version":"([\w.+-]+)"\}/.exec(stdout ?? '')?.[1]
  if (version) return version === VERSION ? undefined : `${script} is version ${version}, not ${VERSION}`
  const cause = error?.message ?? /^\w*Error.*/m.exec(stderr)?.[0] ?? 'it gave no answer'
  return `${script} does not run (${toOneLine(cause)})`
}

/** A relative entry of PATH would find a program of the current project, and is passed over. */
export function findOnPath(program: string): string | undefined {
  const isWindows = process.platform === 'win32'
  const entries = (process.env.PATH ?? '').split(delimiter)
  const folders = entries.map((entry) => (isWindows ? entry.replaceAll('"', '') : entry)).filter(isAbsolute)
  const suffixes = isWindows ? listWindowsSuffixes() : ['']
  return folders.flatMap((folder) => suffixes.map((suffix) => join(folder, program + suffix))).find(isProgram)
}

/** Those of PATHEXT that can be started without a script host. */
function listWindowsSuffixes(): string[] {
  const suffixes = (process.env.PATHEXT || '.com;.exe;.bat;.cmd').toLowerCase().split(';')
  return suffixes.filter((suffix) => /^\.(?:com|exe|bat|cmd)$/.test(suffix))
}

/** On Windows npm installs a program as a batch file, which only a shell starts. The arguments must be plain words. */
export function describeStart(path: string, args: string[]): { file: string; args: string[]; shell: boolean } {
  const isBatchFile = process.platform === 'win32' && /\.(?:bat|cmd)$/i.test(path)
  return isBatchFile
    ? { file: `"${path}" ${args.join(' ')}`, args: [], shell: true }
    : { file: path, args, shell: false }
}

/** The program and first arguments with which a host would run a hook's command here. Throws where there is none. */
export function requireHookShell(): [string, ...string[]] {
  if (chooseShell() !== 'powershell') return ['/bin/sh', '-c']
  const program = findOnPath('pwsh') ?? findOnPath('powershell')
  if (program) return [program, '-NoProfile', '-NonInteractive', '-Command']
  throw new Error(
    'On Windows hooks need PowerShell, and neither pwsh nor powershell is on PATH. Add one and try again.',
  )
}

function isProgram(path: string): boolean {
  try {
    fs.accessSync(path, fs.constants.X_OK)
    return fs.statSync(path).isFile()
  } catch {
    return false
  }
}
