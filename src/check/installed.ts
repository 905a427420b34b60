import type { Environment } from '../core/base/environment.js'
import type { Layout } from './layout.js'
import { type CheckReport, judgeSets } from './report.js'
import { listProjectScopes, listUserScopes, readScopes } from './scopes.js'

export type { CheckReport } from './report.js'

/** Checks this project's agents and the user's, for every host. What cannot be read is among the problems. */
export function checkInstalledAgents(layouts: readonly Layout[], env: Environment = process.env): CheckReport {
  return judgeSets(readScopes([...listProjectScopes(layouts, env), ...listUserScopes(layouts, env)]))
}
