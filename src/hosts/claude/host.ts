import { readInstalledEntries } from '../../install/entries.js'
import { planHookEdit } from '../../install/plan.js'
import type { Host } from '../host.js'
import { locateSettings } from './installed-hooks.js'

export const claudeHost: Host = {
  key: 'claude',
  title: 'Claude Code',
  planInstall() {
    throw new Error('This build has no command hooks for Claude Code. Use the plugin.')
  },
  planUninstall: (scope) => ({ edits: [planHookEdit({ path: locateSettings(scope) }, [])], notes: [] }),
  async status(scope) {
    const installed = readInstalledEntries({ path: locateSettings(scope) }).length > 0
    return { json: { installed }, lines: [`installed: ${installed ? 'yes' : 'no'}`] }
  },
  diagnose: async () => [],
}
