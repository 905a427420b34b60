import type { World } from '../core/sessions/profile.js'
import { KNOWN_HOSTS } from '../hosts/profiles.js'
import { nodeWorld } from '../node/machine.js'

export function openWorld(): World {
  return nodeWorld(KNOWN_HOSTS, process.env, 'thorough')
}
