import { expect, test } from 'vitest'
import { themeOf } from '../../adapters/claude-hooks/play.js'
import { readReleasedSettings, restoreReleasedState } from '../../compat/release.js'
import { dispatch } from '../../rig/claude.js'
import { readStates } from '../../rig/install-hooks.js'
import { FOREGROUND, labelsOf, useClaude } from '../claude-plugin/helpers.js'

test.skipIf(process.platform === 'win32').each(['context', 'name'] as const)(
  'the hooks that release 1.0.0 installed in %s mode name agents with this build, on its state',
  async (mode) => {
    const main = [
      dispatch('a', { ...FOREGROUND, description: 'translate the guide' }),
      dispatch('b', { ...FOREGROUND, description: 'check for XSS vulnerabilities' }),
    ]
    const claude = await useClaude({
      script: { main },
      plugin: false,
      settings: readReleasedSettings(`claude-${mode}`),
    })
    restoreReleasedState(claude.box, claude.box.start('sleep', ['120']).pid)
    const outcome = await claude.headless()
    // The release has drawn Hangul, and one of its agents still holds the pin Argus.
    expect(claude.toldName('a')).toBe('Ogham')
    expect(claude.toldName('b')).not.toBe('Argus')
    expect(themeOf(claude.toldName('b'))).toBe('security')
    expect(labelsOf(outcome).a.includes('Ogham')).toBe(mode === 'name')
    expect(readStates(claude.box)).toMatchObject({ Ogham: 'completed', Hangul: 'completed', Argus: 'running' })
    expect(outcome.stdout).not.toMatch(/named-subagents: [A-Z]/)
  },
)
