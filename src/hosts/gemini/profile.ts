import type { HostProfile } from '../../core/sessions/profile.js'

export const GEMINI: HostProfile = {
  key: 'gemini',
  title: 'Gemini CLI',
  shell: { marks: ['GEMINI_CLI', 'GEMINI_SESSION_ID'], session: 'GEMINI_SESSION_ID' },
  titles: 'none',
}
