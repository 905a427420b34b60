import { type Check, fail, inform, pass, skip } from '../../core/base/checks.js'
import { isObject, type JsonObject } from '../../core/base/json.js'
import { listOurEntries } from '../../install/entries.js'
import type { ProgramVersion } from '../../install/probe.js'
import type { Mode } from './entries.js'
import { findMode } from './installed-hooks.js'
import { findBan, findHookBan, type ManagedFile } from './managed.js'
import { OLDEST_WITH_PLUGIN, runsPlugin } from './versions.js'

/** All that decides what names Claude Code's agents in one project. */
export interface Setup {
  program: ProgramVersion | undefined
  /** The id of our plugin, where it is installed and enabled. */
  plugin: string | undefined
  /** The mode of the command hooks in the user's or the project's settings. */
  mode: Mode | undefined
  /** The file of the user's or the project's that sets `disableAllHooks`. */
  switchedOffIn: string | undefined
  managed: readonly ManagedFile[]
}

const CHECK = 'claude'
const INSTALL_HOOKS = '`named-subagents hook install`'

/** Passes only where something of ours really runs. */
export function checkRoute(setup: Setup): Check {
  const { program, plugin, mode, switchedOffIn, managed } = setup
  const host = program ? `Claude Code ${program.version ?? '(version unknown)'}` : 'Claude Code is not on PATH'
  const managedMode = findMode(managed.flatMap(({ settings }) => listOurEntries(settings)))
  const passHooks = (mode: Mode): Check => pass(CHECK, `${host}: command hooks name its agents, in ${mode} mode.`)
  if (!plugin && !mode && !managedMode) {
    const remedy = `Install the plugin, or run ${INSTALL_HOOKS}.`
    return program ? inform(CHECK, `${host}: nothing names its agents. ${remedy}`) : skip(CHECK, `${host}.`)
  }
  const unread = managed.find(({ fault }) => fault)
  if (unread) {
    return fail(
      CHECK,
      `${host}: what ${unread.path} allows is unknown, as it ${unread.fault}. Tell your administrator.`,
    )
  }
  const switchedOffForAll = findBan(managed, 'disableAllHooks')
  if (switchedOffForAll) {
    return fail(CHECK, `${host}: ${switchedOffForAll} stops both plugin and hooks. Ask your administrator.`)
  }
  if (switchedOffIn && !managedMode) {
    return fail(CHECK, `${host}: disableAllHooks stops both plugin and hooks. Remove it from ${switchedOffIn}.`)
  }

  const isRecent = !program?.version || runsPlugin(program.version)
  const pluginBan = plugin && findPluginBan(managed, plugin)
  const hookBan = findHookBan(managed)
  if (plugin && isRecent && !pluginBan && !switchedOffIn) return pass(CHECK, `${host}: the plugin names its agents.`)
  if (managedMode) return passHooks(managedMode)
  if (mode && !hookBan) return passHooks(mode)

  const update = `Update it to ${OLDEST_WITH_PLUGIN} or later`
  if (plugin && !pluginBan) {
    return fail(CHECK, `${host} is too old for the plugin. ${update}${hookBan ? '' : `, or run ${INSTALL_HOOKS}`}.`)
  }
  if (!hookBan) return fail(CHECK, `${host}: ${pluginBan} stops the plugin. Run ${INSTALL_HOOKS}.`)
  if (!plugin && !findModBan(managed)) {
    return fail(CHECK, `${host}: ${hookBan} stops the command hooks. Install the plugin.`)
  }
  const remedy = 'Ask your administrator to list the plugin there, under enabledPlugins and extraKnownMarketplaces.'
  return fail(CHECK, `${host}: ${pluginBan ?? hookBan} lets neither plugin nor hooks run. ${remedy}`)
}

/** A plugin is the administrator's own where managed settings name both it and its marketplace. */
function findPluginBan(managed: readonly ManagedFile[], id: string): string | undefined {
  const switching = findSetting(managed, ['enabledPlugins', id])
  if (switching?.value === false) return `enabledPlugins in ${switching.path}`
  const marketplace = findSetting(managed, ['extraKnownMarketplaces', id.slice(id.indexOf('@') + 1)])
  return switching && marketplace ? undefined : findModBan(managed)
}

function findModBan(managed: readonly ManagedFile[]): string | undefined {
  const keys = ['pluginConfigs', 'cc-plugin-sec-default@builtin', 'options', 'allowManagedModsOnly']
  const modsOnly = findSetting(managed, keys)
  const modBan = modsOnly?.value === true ? `allowManagedModsOnly in ${modsOnly.path}` : undefined
  return findBan(managed, 'allowManagedHooksOnly') ?? modBan
}

function findSetting(
  managed: readonly ManagedFile[],
  keys: readonly string[],
): { path: string; value: unknown } | undefined {
  const read = (settings: JsonObject): unknown =>
    keys.reduce<unknown>((value, key) => (isObject(value) ? value[key] : undefined), settings)
  return managed
    .map(({ path, settings }) => ({ path, value: read(settings) }))
    .findLast(({ value }) => value !== undefined)
}
