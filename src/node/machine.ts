import { execFile } from 'node:child_process'
import { homedir } from 'node:os'
import { type Environment, locatePaths, type Paths } from '../core/base/environment.js'
import type { Machine, Ran, RunOptions } from '../core/base/machine.js'
import type { KnownHosts, World } from '../core/sessions/profile.js'
import { nodeDisk } from './disk.js'
import type { Look } from './process-tables/table.js'
import { probeProcess } from './processes.js'

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024

export function nodePaths(env: Environment = process.env): Paths {
  // Git for Windows sets HOME, which no host reads there.
  return locatePaths(env, (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir())
}

/** A quick look at processes is for hooks, which must not wait for a program that lists them. */
export function nodeMachine(env: Environment = process.env, look: Look = 'quick'): Machine {
  return {
    disk: nodeDisk,
    env,
    paths: nodePaths(env),
    probe: (mark, seenAt) => probeProcess(mark, seenAt, look),
    run: (argv, options) => runProgram(env, argv, options),
  }
}

function runProgram(
  env: Environment,
  [program = '', ...args]: readonly string[],
  { cwd, input = '', patienceMs = 30_000 }: RunOptions = {},
): Promise<Ran | undefined> {
  return new Promise((resolve) => {
    const options = { cwd, env, timeout: patienceMs, maxBuffer: MAX_OUTPUT_BYTES, windowsHide: true }
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      const exitCode = error ? error.code : 0
      resolve(typeof exitCode === 'number' ? { exitCode, stdout, stderr } : undefined)
    })
    // A program may exit without reading its input.
    child.stdin?.on('error', () => {}).end(input)
  })
}

export function nodeWorld(known: KnownHosts, env: Environment = process.env, look?: Look): World {
  return { ...nodeMachine(env, look), ...known }
}
