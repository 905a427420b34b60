import type { Host } from '../host.js'
import { describeHost } from '../shared/opencode/host.js'
import { KILO } from './profile.js'

/** A fork of OpenCode, which runs the same plugin. */
export const kiloHost: Host = describeHost({
  ...KILO,
  folders: ['.kilo', '.kilocode'],
  configs: ['kilo.json', 'kilo.jsonc', 'opencode.json', 'opencode.jsonc'],
})
