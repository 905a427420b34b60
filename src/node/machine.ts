import { homedir } from 'node:os'
import { type Environment, locatePaths, type Paths } from '../core/base/environment.js'
import type { Machine } from '../core/base/machine.js'
import type { KnownHosts, World } from '../core/sessions/profile.js'
import { nodeDisk } from './disk.js'
import type { Look } from './process-tables/table.js'
import { probeProcess } from './processes.js'

export function nodePaths(env: Environment = process.env): Paths {
  // Git for Windows sets HOME, which no host reads there.
  return locatePaths(env, (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir())
}

/** A quick look at processes is for hooks, which must not wait for a program that lists them. */
export function nodeMachine(env: Environment = process.env, look: Look = 'quick'): Machine {
  return { disk: nodeDisk, env, paths: nodePaths(env), probe: (mark, seenAt) => probeProcess(mark, seenAt, look) }
}

export function nodeWorld(known: KnownHosts, env: Environment = process.env, look?: Look): World {
  return { ...nodeMachine(env, look), ...known }
}
