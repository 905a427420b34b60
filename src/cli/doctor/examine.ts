import { attempt, type Check, inform } from '../../core/base/checks.js'
import { isSwitchedOn } from '../../core/base/environment.js'
import type { Host } from '../../hosts/host.js'
import { nodePaths } from '../../node/machine.js'
import { checkAgentNames, checkInstalledNames } from './agents.js'
import { checkLedger, checkState } from './state.js'
import { checkThemes, type ThemeSources } from './themes.js'
import { checkVersions } from './versions.js'

export interface Subjects extends ThemeSources {
  ledger?: string
}

/** Every check runs, whichever fail. None changes a file of the user's. */
export async function examine(subjects: Subjects, hosts: readonly Host[]): Promise<Check[]> {
  const { checks, themes } = checkThemes(subjects)
  const groups = [
    attempt('ledger', () => checkLedger(subjects.ledger || nodePaths().ledger)),
    attempt('state', checkState),
    attempt('agent-names', () => checkAgentNames(hosts)),
    attempt('installed-agents', () => checkInstalledNames(themes)),
    attempt('version', checkVersions),
    ...hosts.map((host) => attempt(host.key, () => host.installer.diagnose())),
  ]
  const isOff = isSwitchedOn(process.env.NAMED_SUBAGENTS_HOOK_DISABLE)
  const off = inform('disabled', 'NAMED_SUBAGENTS_HOOK_DISABLE is set, so hosts started from here name nobody.')
  return [...checks, ...(await Promise.all(groups)).flat(), ...(isOff ? [off] : [])]
}
