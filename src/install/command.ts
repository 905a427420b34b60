import { join } from 'node:path'
import { quoteForShell } from '../core/base/shell.js'
import { DIST } from '../node/distribution.js'
import { MARKER } from './entries.js'

export interface Launch {
  /** A file in dist/, such as `hook.cjs`. */
  bundle: string
  args?: readonly string[]
  /** Shell statements that run first, and `exit 0` where Node need not start. */
  guards?: readonly string[]
}

/** The two files that a command of ours depends on. */
export interface Runner {
  node: string
  script: string
}

/** The command for a hook entry, for a POSIX shell. It carries the marker. */
export function writeCommand({ bundle, args = [], guards = [] }: Launch): string {
  return [...guards, writeLaunch({ node: process.execPath, script: join(DIST, bundle) }, args)].join('; ')
}

/**
 * Hosts give hooks a bare PATH, so Node is pinned; an upgrade removes the pinned one, so PATH is tried next.
 * With no script or no Node it exits 0, as some hosts take a failing hook for a refusal.
 */
export function writeLaunch(runner: Runner, args: readonly string[]): string {
  const [node, script] = [quoteForShell(runner.node), quoteForShell(runner.script)]
  const words = [script, ...args.map(quoteForShell), '--managed-by', MARKER].join(' ')
  return [
    `[ -f ${script} ] || exit 0`,
    `[ -x ${node} ] && exec ${node} ${words}`,
    `command -v node >/dev/null && exec node ${words}`,
    'exit 0',
  ].join('; ')
}

const WORD = String.raw`((?:'[^']*'|\\'|[\w./-])+)`
const LAUNCH = new RegExp(String.raw`\[ -f ${WORD} \] \|\| exit 0; \[ -x ${WORD} \] && exec `)

/** Undefined for a command that `writeCommand` did not write, such as the original's. */
export function readRunner(command: string): Runner | undefined {
  const [, script, node] = LAUNCH.exec(command) ?? []
  const unquote = (word: string): string => word.replace(/'([^']*)'|\\(')/g, '$1$2')
  return script && node ? { node: unquote(node), script: unquote(script) } : undefined
}
