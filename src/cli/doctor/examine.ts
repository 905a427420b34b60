import { dirname, join } from 'node:path'
import { attempt, type Check, fail, inform, pass } from '../../core/base/checks.js'
import { isSwitchedOn } from '../../core/base/environment.js'
import { quote } from '../../core/base/text.js'
import { VERSION } from '../../core/base/version.js'
import { checkOwnConfig } from '../../core/commands/doctor-config.js'
import { checkProjectConfig } from '../../hosts/claude/advice.js'
import type { Host } from '../../hosts/host.js'
import { findStrayBackups } from '../../install/backups.js'
import { readSettings } from '../../install/settings.js'
import { DIST } from '../../node/distribution.js'
import { nodeMachine, nodePaths } from '../../node/machine.js'
import { checkAgentNames, checkInstalledNames } from './agents.js'
import { checkLedger, checkState } from './state.js'
import { checkThemes, type ThemeSources } from './themes.js'

export interface Subjects extends ThemeSources {
  ledger?: string
}

/** Every check runs, whichever fail. None changes a file of the user's. */
export async function examine(subjects: Subjects, hosts: readonly Host[]): Promise<Check[]> {
  const { checks, themes } = await checkThemes(subjects)
  const groups = [
    checkOwnConfig(nodeMachine()),
    attempt('project-config', () => checkProjectConfig(nodeMachine(), process.cwd())),
    attempt('ledger', () => checkLedger(subjects.ledger || nodePaths().ledger)),
    attempt('state', checkState),
    attempt('agent-names', () => checkAgentNames(hosts)),
    attempt('installed-agents', () => checkInstalledNames(themes)),
    attempt('version', checkVersions),
    ...hosts.map((host) => attempt(host.key, () => host.installer.diagnose())),
    attempt('old-backup', () => findStrayBackups(hosts.flatMap(listSettingsFiles))),
  ]
  const isOff = isSwitchedOn(process.env.NAMED_SUBAGENTS_HOOK_DISABLE)
  const off = inform('disabled', 'NAMED_SUBAGENTS_HOOK_DISABLE is set, so hosts started from here name nobody.')
  return [...checks, ...(await Promise.all(groups)).flat(), ...(isOff ? [off] : [])]
}

/** The user's files, and a project's in this folder and those above it, as doctor may run anywhere in a repository. */
function listSettingsFiles({ installer }: Host): string[] {
  const list = (project: string): string[] => [
    ...installer.locate({ project }),
    ...(dirname(project) === project ? [] : list(dirname(project))),
  ]
  return [...installer.locate({}), ...list(process.cwd())]
}

function checkVersions(): Check[] {
  const path = join(DIST, '../package.json')
  const { version } = readSettings({ path })
  if (version === VERSION) return [pass('version', `Program and package are both ${VERSION}.`)]
  const remedy = 'Install the package again, or in a checkout run `npm run build`.'
  return [fail('version', `This program is ${VERSION}, but ${path} says ${quote(version)}. ${remedy}`)]
}
