import type { Environment } from '../core/base/environment.js'
import { listProjectHostFolders, listUserHostFolders, readHostFolders } from './host-folders.js'
import type { Layout } from './layout.js'
import { type CheckReport, judgeSets } from './report.js'

export type { CheckReport } from './report.js'

/** Checks this project's agents and the user's, for every host. What cannot be read is among the problems. */
export function checkInstalledAgents(layouts: readonly Layout[], env: Environment = process.env): CheckReport {
  return judgeSets(readHostFolders([...listProjectHostFolders(layouts, env), ...listUserHostFolders(layouts, env)]))
}
