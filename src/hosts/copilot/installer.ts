import { dirname, join, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { asObject, isObject, type JsonObject } from '../../core/base/json.js'
import { writeCommand } from '../../install/command.js'
import { MARKER } from '../../install/entries.js'
import { createFileInstaller, type Installation, quoteInstall } from '../../install/file-installer.js'
import { mentionsMarker } from '../../install/hook-installer.js'
import type { Installer, InstallPlan, InstallScope } from '../../install/installer.js'
import { findCommandFault, requireHookShell } from '../../install/probe.js'
import { parseSettings, readSettings } from '../../install/settings.js'
import { readExactText } from '../../install/text-file.js'
import { nodePaths } from '../../node/machine.js'
import { locateCopilotHome, PROJECT_FOLDER } from './folders.js'
import { COPILOT } from './profile.js'
import { FOLLOW_UP_TOOLS, TASK_TOOL } from './tools.js'

/** Copilot CLI loads every JSON file in that folder, so our hooks have one to themselves. */
const FILE = 'hooks/named-subagents.json'

const TIMEOUT_SECONDS = 10

/** Each event that we take, and the pattern that its tool or kind must match whole. */
const MATCHERS: Readonly<Record<string, string | undefined>> = {
  sessionStart: undefined,
  userPromptSubmitted: undefined,
  preToolUse: [TASK_TOOL, ...FOLLOW_UP_TOOLS].join('|'),
  postToolUse: TASK_TOOL,
  postToolUseFailure: TASK_TOOL,
  subagentStop: undefined,
  notification: 'permission_prompt',
  agentStop: undefined,
  sessionEnd: undefined,
}

const NOT_OURS = 'holds hooks or settings that named-subagents did not write'

export const copilotInstaller: Installer = createFileInstaller({
  ...COPILOT,
  route: 'the command hooks',
  homeVariables: ['COPILOT_HOME', 'XDG_CACHE_HOME'],
  locate: (scope) => [locate(scope)],
  holdsOurs: mentionsMarker,
  inspect,
  planInstall,
  planUninstall,
})

/** Our hooks' file for a scope. With `settings`, it lies among the hooks beside that file. */
function locate({ settings, project }: InstallScope): string {
  if (settings) return resolve(dirname(settings), FILE)
  return resolve(project ? join(project, PROJECT_FOLDER) : locateCopilotHome(process.env, nodePaths()), FILE)
}

/** A project's file may reach any system, and a hook that cannot start there would deny every dispatch. */
function describeHooks(): JsonObject {
  const hooks = Object.entries(MATCHERS).map(([event, matcher]) => {
    const launch = { bundle: 'hook-copilot.cjs', args: [event] }
    const commands = { bash: writeCommand(launch, 'sh'), powershell: writeCommand(launch, 'powershell') }
    return [event, [{ type: 'command', ...(matcher && { matcher }), ...commands, timeoutSec: TIMEOUT_SECONDS }]]
  })
  return { version: 1, hooks: Object.fromEntries(hooks) }
}

function planInstall(scope: InstallScope): InstallPlan {
  requireHookShell()
  const path = locate(scope)
  const before = readExactText(path)
  const present = parseSettings(before ?? '', { path })
  if (!isAllOurs(present))
    throw new Error(`${path} ${NOT_OURS}. It was left as it is: move them to another file there.`)
  const wanted = describeHooks()
  const after = isDeepStrictEqual(present, wanted) ? before : `${JSON.stringify(wanted, null, 2)}\n`
  const condition = scope.project ? ', once you trust the folder' : ''
  const notes = isLoaded(path, scope)
    ? [`New sessions name their subagents${condition}.`]
    : [`Start Copilot CLI with COPILOT_HOME=${dirname(dirname(path))}.`]
  return { edits: [{ path, before, after }], notes }
}

function isLoaded(path: string, { settings }: InstallScope): boolean {
  return !settings || path === locate({}) || path.endsWith(join(PROJECT_FOLDER, FILE))
}

/** An earlier release left the file that it replaced as a backup, which goes too. */
function planUninstall(scope: InstallScope): InstallPlan {
  const paths = [locate(scope), `${locate(scope)}.bak`].filter(mentionsMarker)
  const edits = paths.map((path) => {
    if (!isAllOurs(readSettings({ path }))) {
      throw new Error(`${path} ${NOT_OURS}. It was left as it is: move them to another file there.`)
    }
    return { path, before: readExactText(path), after: undefined }
  })
  return { edits, notes: [] }
}

function inspect(path: string, scope: InstallScope): Installation {
  const present = readSettings({ path })
  const command = listHooks(present).find(isOurs)?.bash
  if (!command) return { isInstalled: false, faults: [] }
  const cause =
    findCommandFault(command, { mayRun: !scope.project && !scope.settings }) ??
    (isDeepStrictEqual(present, describeHooks()) ? undefined : 'they differ from those that this copy installs')
  const stale = cause ? [`The hooks are out of date: ${cause}. Run ${quoteInstall(COPILOT.key, scope)}.`] : []
  return { isInstalled: true, faults: [...stale, ...findSwitchedOff(scope)] }
}

/** The last of these files to have the setting decides. */
function findSwitchedOff({ project = '.' }: InstallScope): string[] {
  const home = locateCopilotHome(process.env, nodePaths())
  const paths = [
    ...['config.json', 'settings.json'].map((name) => join(home, name)),
    ...['settings.json', 'settings.local.json'].map((name) => resolve(project, PROJECT_FOLDER, 'copilot', name)),
  ]
  const switches = paths.map((path) => ({ path, isOff: readSettings({ path, allowComments: true }).disableAllHooks }))
  const deciding = switches.findLast(({ isOff }) => isOff !== undefined)
  return deciding?.isOff === true ? [`Hooks are off. Take disableAllHooks out of ${deciding.path}.`] : []
}

function isAllOurs({ version: _, ...settings }: JsonObject): boolean {
  return Object.keys(settings).every((key) => key === 'hooks') && listHooks(settings).every(isOurs)
}

function listHooks({ hooks }: JsonObject): unknown[] {
  return Object.values(asObject(hooks)).flat()
}

function isOurs(hook: unknown): hook is { bash: string } {
  return isObject(hook) && typeof hook.bash === 'string' && hook.bash.includes(MARKER)
}
