import { homedir } from 'node:os'
import { type Environment, locatePaths, type Paths } from '../core/base/environment.js'
import type { Machine } from '../core/base/machine.js'
import type { KnownHosts, World } from '../core/sessions/profile.js'
import { nodeDisk } from './disk.js'
import { isAlive } from './processes.js'

export function nodePaths(env: Environment = process.env): Paths {
  // Git for Windows sets HOME, which no host reads there.
  return locatePaths(env, (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir())
}

export function nodeMachine(env: Environment = process.env): Machine {
  return { disk: nodeDisk, env, paths: nodePaths(env), probe: (mark) => (isAlive(mark) ? 'alive' : 'dead') }
}

export function nodeWorld(known: KnownHosts, env: Environment = process.env): World {
  return { ...nodeMachine(env), ...known }
}
