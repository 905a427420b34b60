/** What both doctors say of settings that are no fault, but that a user would not guess. The mod loads this too. */
import { type Check, inform, pass } from '../../core/base/checks.js'
import { asObject, asText, type JsonObject, parseJson } from '../../core/base/json.js'
import type { Machine } from '../../core/base/machine.js'
import { isAbsolutePath, isSamePath, toNativePath } from '../../core/base/paths.js'
import { PROJECT_CONFIG_FILE } from '../../core/config/file.js'
import { readManagedFiles } from './managed.js'
import { locateConfigFolder } from './registry.js'

const VARIABLE = 'NAMED_SUBAGENTS_CONFIG'
const DIFF_SETTING = 'bashEditDiffEnabled'

/** A config that the project brings, which no host reads unasked. */
export async function checkProjectConfig(machine: Machine, project: string): Promise<Check[]> {
  const path = toNativePath(`${project}/${PROJECT_CONFIG_FILE}`)
  if ((await machine.disk.modifiedAt(path)) === undefined) return []
  const isThis = (named: string | undefined): boolean =>
    named !== undefined && isSamePath(isAbsolutePath(named) ? named : `${project}/${named}`, path)
  const limits = 'It grants no permission, and cannot record what your own config forbids.'
  if (isThis(machine.paths.namedConfig)) return [pass('project-config', `${VARIABLE} names ${path}. ${limits}`)]

  const files = (await readSettingsFiles(machine, project)).map(({ path, settings }) => ({
    path,
    named: asText(asObject(settings.env)[VARIABLE]),
  }))
  const deciding = files.findLast(({ named }) => named !== undefined)
  const detail = isThis(deciding?.named)
    ? `Claude Code reads ${path} once it starts here, as ${deciding?.path} sets ${VARIABLE}. ${limits}`
    : `${path} is there, but no host reads it, because a cloned repository must not steer your agents unasked.
To opt in, add this to .claude/settings.json: "env": { "${VARIABLE}": "${PROJECT_CONFIG_FILE}" }
For another host, start it with that variable set.`
  return [inform('project-config', detail)]
}

/** Claude Code tells which files a shell command changed only with this setting, which a project cannot turn on. */
export async function checkShellDiffs(machine: Machine, project: string): Promise<Check[]> {
  const users = locateUserSettings(machine)
  const mayDecide = ({ path, settings, isProjects }: SettingsLayer): boolean =>
    settings[DIFF_SETTING] === false || (settings[DIFF_SETTING] === true && (!isProjects || isSamePath(path, users)))
  const deciding = (await readSettingsFiles(machine, project)).findLast(mayDecide)
  if (deciding?.settings[DIFF_SETTING] === true) return []
  const state = deciding ? `is off in ${deciding.path}, so` : 'is not set, so outside auto mode'
  const remedy = `Set it to true in ${deciding?.isProjects ? `${users}, and take it out there` : (deciding?.path ?? users)}.`
  return [
    inform('shell-edits', `${DIFF_SETTING} ${state} Claude Code does not say what a shell command changed. ${remedy}`),
  ]
}

interface SettingsLayer {
  path: string
  settings: JsonObject
  isProjects?: boolean
}

/** The strongest last. */
async function readSettingsFiles(machine: Machine, project: string): Promise<SettingsLayer[]> {
  const read = async (path: string, isProjects: boolean): Promise<SettingsLayer> => {
    try {
      return { path, settings: asObject(parseJson((await machine.disk.read(path)) ?? '{}')), isProjects }
    } catch {
      // Claude Code ignores such a file too, and says so itself.
      return { path, settings: {} }
    }
  }
  const projects = ['settings.json', 'settings.local.json'].map((name) => toNativePath(`${project}/.claude/${name}`))
  const files = [read(locateUserSettings(machine), false), ...projects.map((path) => read(path, true))]
  return [...(await Promise.all(files)), ...(await readManagedFiles(machine))]
}

function locateUserSettings(machine: Machine): string {
  return toNativePath(`${locateConfigFolder(machine)}/settings.json`)
}
