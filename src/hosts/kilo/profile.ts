import type { HostProfile } from '../../core/sessions/profile.js'

export const KILO: HostProfile = {
  key: 'kilo',
  title: 'Kilo',
  shell: {
    marks: ['KILO', 'KILO_PID', 'NAMED_SUBAGENTS_KILO_SESSION'],
    borrowedMarks: ['OPENCODE'],
    session: 'NAMED_SUBAGENTS_ROOT_SESSION',
    agent: 'NAMED_SUBAGENTS_KILO_SESSION',
  },
  titles: { appliesAt: () => 'once' },
}
