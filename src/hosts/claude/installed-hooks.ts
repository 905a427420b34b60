import { join, resolve } from 'node:path'
import type { HookEntry } from '../../install/entries.js'
import { mentionsMarker } from '../../install/hook-installer.js'
import type { InstallScope } from '../../install/installer.js'
import { nodeMachine } from '../../node/machine.js'
import type { Mode } from './entries.js'
import { NAME_MODE_FLAGS } from './hooks/flags.js'
import { locateConfigFolder } from './registry.js'

export function locateSettings({ settings, project }: InstallScope): string {
  return resolve(
    settings ?? join(project ? join(project, '.claude') : locateConfigFolder(nodeMachine()), 'settings.json'),
  )
}

/** A project has its local settings too, to which users move hooks that name paths of their own. */
export function listScopeFiles(scope: InstallScope): string[] {
  const local = scope.project && !scope.settings ? [resolve(scope.project, '.claude/settings.local.json')] : []
  return [locateSettings(scope), ...local]
}

export function findInstalled(scope: InstallScope): string | undefined {
  return listScopeFiles(scope).find(mentionsMarker)
}

/** The file that holds a scope's hooks, or would get them. */
export function locateInstall(scope: InstallScope): string {
  return findInstalled(scope) ?? locateSettings(scope)
}

/** The user's, the project's and the project's local settings. A later one outranks an earlier one. */
export function listSettingsFiles(project: string): string[] {
  return [...new Set([locateSettings({}), ...listScopeFiles({ project })])]
}

export function hasFlag({ hook }: HookEntry, flags: readonly string[]): boolean {
  return hook.command.split(/[ ;]/).some((word) => flags.includes(word))
}

/** The mode of our entries or the original's. Nothing where they cannot name an agent. */
export function findMode(entries: readonly HookEntry[]): Mode | undefined {
  if (entries.some((entry) => entry.event === 'PreToolUse' && hasFlag(entry, NAME_MODE_FLAGS))) return 'name'
  return entries.some(({ event }) => event === 'SubagentStart') ? 'context' : undefined
}
