import type { Host } from '../host.js'
import { describeHost } from '../shared/opencode/host.js'
import { OPENCODE } from './profile.js'

export const opencodeHost: Host = describeHost({
  ...OPENCODE,
  folders: ['.opencode'],
  configs: ['opencode.json', 'opencode.jsonc'],
})
