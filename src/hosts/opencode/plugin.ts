import { isSwitchedOn } from '../../core/base/environment.js'
import { nodeWorld } from '../../node/machine.js'
import { KNOWN_HOSTS } from '../profiles.js'
import type { Hooks, PluginInput } from './api.js'
import { createHooks } from './hooks.js'
import { startRuntime } from './runtime.js'

/** Marks a client as served, for when the user and the project each have a copy of this file. */
const SERVED = Symbol.for('named-subagents.opencode')

/** OpenCode takes every export of this file for a plugin, so there is only this one. */
export async function NamedSubagents({ client }: PluginInput): Promise<Hooks> {
  if (isSwitchedOn(process.env.NAMED_SUBAGENTS_HOOK_DISABLE) || SERVED in client) return {}
  Object.defineProperty(client, SERVED, { value: true })
  return createHooks(startRuntime(client, nodeWorld(KNOWN_HOSTS)))
}
