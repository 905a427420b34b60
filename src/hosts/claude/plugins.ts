import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { asText, isObject, type JsonObject } from '../../core/base/json.js'
import { readSettings } from '../../install/settings.js'
import { nodeMachine } from '../../node/machine.js'
import { listSettingsFiles } from './installed-hooks.js'
import type { ManagedFile } from './managed.js'
import { locateConfigFolder } from './registry.js'

export const OUR_PLUGIN_ID = 'named-subagents@named-subagents'

export interface EnabledPlugin {
  id: string
  /** The settings file that enables it. */
  enabledIn: string
  /** The start of a commit's id, or a number. Absent when it is enabled but not installed. */
  version?: string
  /** Claude Code's own copy of it. */
  folder?: string
  /** `user`, `project` or `local`. */
  scope?: string
  isOriginal: boolean
}

/** The plugins called named-subagents that a session in this project would load. */
export function listEnabledPlugins(project: string, managed: readonly ManagedFile[] = []): EnabledPlugin[] {
  const enabled = new Map<string, string>()
  for (const path of listSettingsFiles(project)) {
    for (const [id, isOn] of Object.entries(readSection(path, 'enabledPlugins'))) {
      if (isOn === true && isOurName(id)) enabled.set(id, path)
      else enabled.delete(id)
    }
  }
  // A managed `false` is left for the caller to explain.
  for (const { path } of managed) {
    for (const [id, isOn] of Object.entries(readSection(path, 'enabledPlugins'))) {
      if (isOn === true && isOurName(id)) enabled.set(id, path)
    }
  }
  const installs = readSection(locatePluginsFile('installed_plugins.json'), 'plugins')
  return [...enabled].map(([id, enabledIn]) => {
    const install = chooseInstall([installs[id]].flat().filter(isObject), project)
    const folder = asText(install?.installPath)
    const version = asText(install?.version)
    // The two may share an id, so ours is known by its mod, and failing that by its version.
    const isOurs =
      folder && existsSync(folder)
        ? existsSync(join(folder, 'hosts/claude/mod'))
        : id === OUR_PLUGIN_ID && !version?.startsWith('0.')
    return { id, enabledIn, version, folder, scope: asText(install?.scope), isOriginal: !isOurs }
  })
}

export function locatePluginsFile(name: string): string {
  const folder = process.env.CLAUDE_CODE_PLUGIN_CACHE_DIR || join(locateConfigFolder(nodeMachine()), 'plugins')
  return join(folder, name)
}

function isOurName(id: string): boolean {
  return id.split('@')[0] === 'named-subagents'
}

/** Each scope has a copy of its own, and is updated by itself. */
function chooseInstall(installs: readonly JsonObject[], project: string): JsonObject | undefined {
  const inProject = installs.find(({ projectPath }) => projectPath === resolve(project))
  return inProject ?? installs.find(({ projectPath }) => projectPath === undefined)
}

/** Claude Code takes nothing from a file that it cannot parse either. */
export function readSection(path: string, key: string): JsonObject {
  try {
    const section = readSettings({ path })[key]
    return isObject(section) ? section : {}
  } catch {
    return {}
  }
}
