import type { Environment } from '../core/base/environment.js'
import { type CheckReport, judgeSets } from './report.js'
import { listProjectScopes, listUserScopes, readScopes } from './scopes.js'

export type { CheckReport } from './report.js'

/** Checks this project's agents and the user's, for every host. What cannot be read is among the problems. */
export function checkInstalledAgents(env: Environment = process.env): CheckReport {
  return judgeSets(readScopes([...listProjectScopes(env), ...listUserScopes(env)]))
}
