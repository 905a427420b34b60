import type { HostProfile } from '../../core/sessions/profile.js'

export const OPENCODE: HostProfile = {
  key: 'opencode',
  title: 'OpenCode',
  shell: {
    marks: ['OPENCODE', 'OPENCODE_PID', 'OPENCODE_SESSION_ID'],
    session: 'NAMED_SUBAGENTS_ROOT_SESSION',
    agent: 'OPENCODE_SESSION_ID',
  },
  titles: { appliesAt: () => 'once' },
}
