import type { Host } from '../host.js'
import { GEMINI_LAYOUT } from './agent-files.js'
import { geminiInstaller } from './installer.js'
import { GEMINI } from './profile.js'

export const geminiHost: Host = {
  ...GEMINI,
  installer: geminiInstaller,
  agentFiles: GEMINI_LAYOUT,
}
