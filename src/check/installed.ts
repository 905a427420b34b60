import type { Environment } from '../core/base/environment.js'
import { listProjectHostFolders, listProjects, listUserHostFolders, readHostFolders } from './host-folders.js'
import type { Layout } from './layout.js'
import { readPluginsAround, toAgentSet } from './plugins.js'
import { type CheckReport, judgeSets } from './report.js'

export type { CheckReport } from './report.js'

/**
 * Checks this project's agents and the user's, for every host: also those of enabled plugins, and of the plugin or
 * marketplace that the project is. What cannot be read is among the problems.
 */
export function checkInstalledAgents(layouts: readonly Layout[], env: Environment = process.env): CheckReport {
  const hostFolders = [...listProjectHostFolders(layouts, env), ...listUserHostFolders(layouts, env)]
  const projects = listProjects(env)
  const enabled = layouts.map((layout) => ({ layout, plugins: layout.plugins?.readEnabled?.(env, projects) ?? [] }))
  const pluginSets = [...readPluginsAround(layouts, ['.']), ...enabled].map(toAgentSet)
  return judgeSets([...readHostFolders(hostFolders), ...pluginSets])
}
