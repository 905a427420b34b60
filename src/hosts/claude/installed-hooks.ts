import { join, resolve } from 'node:path'
import { readInstalledEntries } from '../../install/entries.js'
import { nodePaths } from '../../node/machine.js'
import { INBOX_FILE } from '../../rename/inbox.js'
import type { Scope } from '../host.js'

export function locateSettings({ settings, project }: Scope): string {
  return resolve(settings ?? join(project ? join(project, '.claude') : nodePaths().claudeConfig, 'settings.json'))
}

/** The user's, the project's and the project's local settings. A later one outranks an earlier one. */
export function listSettingsFiles(project: string): string[] {
  return [
    ...new Set([locateSettings({}), locateSettings({ project }), resolve(project, '.claude/settings.local.json')]),
  ]
}

/** Whether a session in this project has the hook that applies a waiting title at its next prompt. */
export function deliversTitles(project: string): boolean {
  return listSettingsFiles(project).some((path) => {
    try {
      const entries = readInstalledEntries({ path })
      return entries.some(({ event, hook }) => event === 'UserPromptSubmit' && hook.command.includes(INBOX_FILE))
    } catch {
      // Claude Code takes no hooks from a malformed file either.
      return false
    }
  })
}
