import { join } from 'node:path'
import { quoteForShell } from '../core/base/shell.js'
import { DIST } from '../node/distribution.js'
import { MARKER } from './entries.js'

/** What a host runs a hook's command with. The `sh` form also suits zsh and fish, and `powershell` 5.1 as well as 7. */
export type Shell = 'sh' | 'bash' | 'powershell'

export interface HookProgram {
  /** A file in dist/, such as `hook.cjs`. */
  bundle: string
  args?: readonly string[]
  /** Statements of that shell that run first, and `exit 0` where Node need not start. */
  guards?: readonly string[]
}

/** The two files that a command of ours depends on. */
export interface Runner {
  node: string
  script: string
}

/**
 * A project's settings may reach a colleague on another system, where PowerShell's syntax would be an error that
 * hosts take for a refusal. To a POSIX shell this line says `exit`; to PowerShell it is a variable with no value.
 */
// biome-ignore lint/suspicious/noTemplateCurlyInString: shell syntax
const ONLY_POWERSHELL_GOES_ON = '${only_for_powershell-exit}\n'

/** On Windows every host has PowerShell run its hooks. */
export function chooseShell(elsewhere: Shell = 'sh'): Shell {
  return process.platform === 'win32' ? 'powershell' : elsewhere
}

/**
 * The command for a hook entry. It carries the marker. Hosts give hooks a bare PATH, so Node is pinned; where that
 * one is gone or fails, PATH is tried next. It always exits with 0, as hosts take other codes for a refusal.
 */
export function writeCommand({ bundle, args = [], guards = [] }: HookProgram, shell: Shell = chooseShell()): string {
  return writeLaunch({ node: process.execPath, script: join(DIST, bundle) }, args, shell, guards)
}

export function writeLaunch(
  runner: Runner,
  args: readonly string[],
  shell: Shell = chooseShell(),
  guards: readonly string[] = [],
): string {
  const words = [...args, '--managed-by', MARKER]
  const isPowerShell = shell === 'powershell'
  const statements = isPowerShell ? launchInPowerShell(runner, words) : launchInPosixShell(runner, words, shell)
  return (isPowerShell ? ONLY_POWERSHELL_GOES_ON : '') + [...guards, ...statements, 'exit 0'].join('; ')
}

/**
 * Gemini CLI signals only the shell of a hook that overruns, and then waits for its output to close. bash can
 * pass the signal on, since it lets a program in the background keep the input.
 */
function launchInPosixShell(runner: Runner, args: readonly string[], shell: Shell): string[] {
  const node = quoteForShell(runner.node)
  const script = quoteForShell(runner.script)
  const run = (program: string): string => {
    const call = [program, script, ...args.map(quoteForShell)].join(' ')
    return shell === 'bash' ? `{ ${call} <&0 & wait $!; }` : call
  }
  return [
    ...(shell === 'bash' ? ["trap 'kill $!; exit 0' TERM"] : []),
    `[ -f ${script} ] || exit 0`,
    `[ -x ${node} ] && ${run(node)} && exit 0`,
    `command -v node >/dev/null && ${run('node')}`,
  ]
}

/** It has no double quotes, which would not survive every host's way of passing it to PowerShell. */
function launchInPowerShell(runner: Runner, args: readonly string[]): string[] {
  const script = quoteForPowerShell(runner.script)
  const words = [script, ...args.map(quoteForPowerShell)].join(' ')
  return [
    `if (-not (Test-Path -LiteralPath ${script})) { exit 0 }`,
    `try { & ${quoteForPowerShell(runner.node)} ${words}; if ($LASTEXITCODE -eq 0) { exit 0 } } catch {}`,
    `try { & node ${words} } catch {}`,
  ]
}

/** Curly quotes end a string too. As in `quoteForShell`, the string breaks after each `$`. */
function quoteForPowerShell(word: string): string {
  if (/^-{0,2}[a-z][a-z-]*$/i.test(word)) return word
  const quoted = `'${word.replace(/['\u2018-\u201b]/g, '$&$&').replaceAll('$', () => "$'+'")}'`
  return word.includes('$') ? `(${quoted})` : quoted
}

const POSIX_WORD = String.raw`((?:'[^']*'|\\'|[\w./-])+)`
const POWERSHELL_WORD = String.raw`\(?((?:'[^']*'\+?)+)\)?`

const READERS = [
  {
    launch: new RegExp(String.raw`\[ -f ${POSIX_WORD} \] \|\| exit 0; \[ -x ${POSIX_WORD} \] && `),
    unquote: (word: string): string => word.replace(/'([^']*)'|\\(')/g, '$1$2'),
  },
  {
    launch: new RegExp(String.raw`-LiteralPath ${POWERSHELL_WORD}\)\) \{ exit 0 \}; try \{ & ${POWERSHELL_WORD} `),
    unquote: (word: string): string => word.slice(1, -1).replace(/(\$)'\+'|(['\u2018-\u201b])\2/g, '$1$2'),
  },
]

/**
 * The files that a command runs. Undefined for a command that no version of `writeCommand` wrote, such as the
 * original's.
 */
export function readRunner(command: string): Runner | undefined {
  for (const { launch, unquote } of READERS) {
    const [, script, node] = launch.exec(command) ?? []
    if (script && node) return { node: unquote(node), script: unquote(script) }
  }
  return undefined
}
