import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { asText, isObject, type JsonObject } from '../../core/base/json.js'
import { readSettings } from '../../install/settings.js'
import { nodeMachine } from '../../node/machine.js'
import { listSettingsFiles } from './installed-hooks.js'
import { locateConfigFolder } from './registry.js'

export const OUR_PLUGIN_ID = 'named-subagents@named-subagents'

export interface EnabledPlugin {
  id: string
  /** The settings file that enables it. */
  enabledIn: string
  /** Absent when it is enabled but not installed. */
  version?: string
  isOriginal: boolean
}

/** The plugins called named-subagents that a session in this project would load. */
export function listEnabledPlugins(project: string): EnabledPlugin[] {
  const enabled = new Map<string, string>()
  for (const path of listSettingsFiles(project)) {
    for (const [id, isOn] of Object.entries(readSection(path, 'enabledPlugins'))) {
      if (isOn === true && id.split('@')[0] === 'named-subagents') enabled.set(id, path)
      else enabled.delete(id)
    }
  }
  const installs = readSection(join(locateConfigFolder(nodeMachine()), 'plugins/installed_plugins.json'), 'plugins')
  return [...enabled].map(([id, enabledIn]) => {
    const install = [installs[id]].flat().find(isObject)
    const folder = asText(install?.installPath)
    const version = asText(install?.version)
    // The two may share an id, so ours is known by its mod, and failing that by its version.
    const isOurs =
      folder && existsSync(folder)
        ? existsSync(join(folder, 'hosts/claude/mod'))
        : id === OUR_PLUGIN_ID && !version?.startsWith('0.')
    return { id, enabledIn, version, isOriginal: !isOurs }
  })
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
