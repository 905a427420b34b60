import { deliverByInbox } from '../../core/rename/delivery.js'
import type { Host } from '../host.js'
import { CLAUDE_LAYOUT } from './agent-files.js'
import { findCallingSubagent } from './calling-agent.js'
import { claudeInstaller } from './installer.js'
import { CLAUDE } from './profile.js'
import { typeTitle } from './tmux.js'

export const claudeHost: Host = {
  ...CLAUDE,
  installer: claudeInstaller,
  agentFiles: CLAUDE_LAYOUT,
  findCallingSubagent,
  async setTitle(world, target, title, { viaTmux }) {
    const isTyped = viaTmux && target.route !== 'plugin' && target.isLive
    return isTyped ? typeTitle(world, target, title) : deliverByInbox(world, target, title)
  },
}
