import type { Host } from '../host.js'
import { describeHost } from '../shared/opencode/host.js'
import { addModes } from './agent-files.js'
import { KILO } from './profile.js'

const fork = describeHost({
  ...KILO,
  folders: ['.kilo', '.kilocode'],
  configs: ['kilo.json', 'kilo.jsonc', 'opencode.json', 'opencode.jsonc'],
})

/** A fork of OpenCode, which runs the same plugin. */
export const kiloHost: Host = { ...fork, agentFiles: addModes(fork.agentFiles) }
