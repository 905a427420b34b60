import { isSwitchedOn } from '../../core/base/environment.js'
import type { HostProfile } from '../../core/sessions/profile.js'
import { nodeWorld } from '../../node/machine.js'
import { KNOWN_HOSTS } from '../profiles.js'
import type { Hooks, PluginInput } from '../shared/opencode/api.js'
import { nameVariable } from '../shared/opencode/flavour.js'
import { createHooks } from '../shared/opencode/hooks.js'
import { startRuntime } from '../shared/opencode/runtime.js'
import { OPENCODE } from './profile.js'

/** Marks a client as served, for when the user and the project each have a copy of this file. */
const SERVED = Symbol.for('named-subagents.opencode')

/** OpenCode takes every export of this file for a plugin, so there is only this one. */
export async function NamedSubagents({ client, directory }: PluginInput): Promise<Hooks> {
  if (isSwitchedOn(process.env.NAMED_SUBAGENTS_HOOK_DISABLE) || SERVED in client) return {}
  Object.defineProperty(client, SERVED, { value: true })
  // Forks run this file too. Each puts its own pid in a variable of its own, which a program in its shell only inherits.
  const isRunning = (host: HostProfile): boolean => process.env[nameVariable(host, 'PID')] === String(process.pid)
  const host = KNOWN_HOSTS.hosts.find(isRunning) ?? OPENCODE
  return createHooks(startRuntime(client, nodeWorld(KNOWN_HOSTS), host), directory)
}
