import type { Host } from '../host.js'
import { COPILOT_LAYOUT } from './agent-files.js'
import { copilotInstaller } from './installer.js'
import { COPILOT } from './profile.js'

export const copilotHost: Host = {
  ...COPILOT,
  installer: copilotInstaller,
  agentFiles: COPILOT_LAYOUT,
}
