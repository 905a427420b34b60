import type { HostProfile } from '../../core/sessions/profile.js'

export const COPILOT: HostProfile = {
  key: 'copilot',
  title: 'Copilot CLI',
  shell: { marks: ['COPILOT_CLI', 'COPILOT_AGENT_SESSION_ID'], agent: 'COPILOT_AGENT_SESSION_ID', hidesAgentIds: true },
  // Only an extension can set one, and extensions are experimental.
  titles: 'none',
}
