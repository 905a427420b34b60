import type { Host } from '../host.js'
import { OPENCODE_LAYOUT } from './agent-files.js'
import { opencodeInstaller } from './installer.js'
import { OPENCODE } from './profile.js'
import { readExports } from './transcript.js'

export const opencodeHost: Host = {
  ...OPENCODE,
  transcripts: readExports('opencode'),
  installer: opencodeInstaller,
  agentFiles: OPENCODE_LAYOUT,
}
