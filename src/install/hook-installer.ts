import { join, resolve } from 'node:path'
import { isObject, type JsonObject } from '../core/base/json.js'
import { nodeDisk } from '../node/disk.js'
import { type HookEntry, type InstalledEntry, MARKER, readInstalledEntries } from './entries.js'
import { createFileInstaller, type FileInstall, type Installation, quoteInstall } from './file-installer.js'
import { type Installer, type InstallPlan, type InstallScope, joinPlans } from './installer.js'
import { describePlaceholders, isTheirHook } from './placeholders.js'
import { holdsExactly, planHookEdit } from './plan.js'
import { findCommandFault, requireHookShell } from './probe.js'
import { readSettings, type SettingsFile } from './settings.js'

/** Our entries in one of a host's files. */
export interface InstalledHooks {
  file: SettingsFile
  scope: InstallScope
  entries: InstalledEntry[]
}

/** A folder whose settings the host reads in place of a project's own. */
export interface StandIn {
  project: string
  /** Why, as a sentence. */
  cause: string
}

export type Obstacles = Pick<Installation, 'faults' | 'details'>

export interface HookInstall extends Pick<FileInstall, 'key' | 'title' | 'homeVariables'>, Omit<SettingsFile, 'path'> {
  /** Where a project's settings are, or with no project the user's. */
  locateFolder(project?: string): string
  fileName: string
  findStandIn?(project: string): StandIn | undefined
  /** The event at which we rewrite a dispatch, and the tool that dispatches. */
  rewritten: { event: string; tool: string }
  listEntries(): HookEntry[]
  /** What the user should know or do after an install. */
  listNotes(scope: InstallScope): string[]
  /** What keeps the host from running hooks that are installed. */
  findObstacles(installed: InstalledHooks): Obstacles | Promise<Obstacles>
  /** Takes out what the host has noted elsewhere of the hooks that an uninstall removes from this file. */
  planWithdrawal?(path: string, entries: readonly InstalledEntry[]): InstallPlan
}

/** For a host that takes command hooks from a JSON file in Claude Code's shape. */
export function createHookInstaller(definition: HookInstall): Installer {
  const { key, title, homeVariables, allowComments, keepsPlaces, fileName } = definition
  const locate = ({ settings, project }: InstallScope): string =>
    resolve(settings ?? join(definition.locateFolder(project), fileName))
  const plan = (scope: InstallScope, wanted: readonly HookEntry[]): InstallPlan => {
    const edit = planHookEdit({ path: locate(scope), allowComments, keepsPlaces }, wanted)
    return { edits: [edit], notes: describePlaceholders(edit, title) }
  }
  return createFileInstaller({
    key,
    title,
    homeVariables,
    route: 'the command hooks',
    locate(scope) {
      const standIn = findStandIn(definition, scope)
      return [standIn && mentionsMarker(locate(standIn)) ? locate(standIn) : locate(scope)]
    },
    holdsOurs: mentionsMarker,
    inspect(path, scope) {
      const ignored = path === locate(scope) && mentionsMarker(path) && explainIgnored(definition, scope)
      return ignored
        ? { isInstalled: true, faults: [ignored] }
        : inspectHooks(definition, { path, allowComments }, scope)
    },
    planInstall(scope) {
      const ignored = explainIgnored(definition, scope)
      if (ignored) throw new Error(ignored)
      requireHookShell()
      const { edits, notes } = plan(scope, definition.listEntries())
      const rivals = findRivals(definition, { path: locate(scope), allowComments })
      return { edits, notes: [...definition.listNotes(scope), ...notes, ...rivals] }
    },
    planUninstall(scope) {
      const path = locate(scope)
      const withdrawal = definition.planWithdrawal?.(path, readInstalledEntries({ path, allowComments }))
      return joinPlans([plan(scope, []), ...(withdrawal ? [withdrawal] : [])])
    },
  })
}

/** A matcher for these tools and no other. */
export function matchExactly(tools: readonly string[]): string {
  return `^(${[...new Set(tools)].join('|')})$`
}

function findStandIn(definition: HookInstall, { project, settings }: InstallScope): StandIn | undefined {
  return project && !settings ? definition.findStandIn?.(project) : undefined
}

function explainIgnored(definition: HookInstall, scope: InstallScope): string | undefined {
  const standIn = findStandIn(definition, scope)
  return standIn && `${standIn.cause} Run ${quoteInstall(definition.key, standIn)}.`
}

async function inspectHooks(definition: HookInstall, file: SettingsFile, scope: InstallScope): Promise<Installation> {
  const entries = readInstalledEntries(file)
  const [first] = entries
  if (!first) return { isInstalled: false, faults: [] }
  const cause =
    findCommandFault(first.hook.command, { mayRun: !scope.project && !scope.settings }) ??
    (holdsExactly(entries, definition.listEntries()) ? undefined : 'they differ from those that this copy installs')
  const install = quoteInstall(definition.key, findStandIn(definition, scope) ?? scope)
  const stale = cause ? [`The hooks are out of date: ${cause}. Run ${install}.`] : []
  const { faults, details } = await definition.findObstacles({ file, scope, entries })
  return { isInstalled: true, faults: [...stale, ...faults], cautions: findRivals(definition, file), details }
}

/** A host applies one rewrite of a call and drops the others, and no hook can see another's. */
function findRivals({ title, rewritten: { event, tool } }: HookInstall, file: SettingsFile): string[] {
  const { hooks } = readSettings(file)
  const groups = isObject(hooks) ? [hooks[event]].flat().filter(isObject) : []
  const isRival = (group: JsonObject): boolean =>
    mayMatch(group.matcher, tool) && Array.isArray(group.hooks) && group.hooks.some(isTheirHook)
  if (!groups.some(isRival)) return []
  return [
    `Another ${event} hook in ${file.path} also sees ${tool}. If it rewrites the call, ${title} keeps only one of the two rewrites.`,
  ]
}

/** A matcher that is no regular expression, as `*` is not, may mean every tool. */
function mayMatch(matcher: unknown, tool: string): boolean {
  try {
    return typeof matcher !== 'string' || new RegExp(matcher).test(tool)
  } catch {
    return true
  }
}

export function mentionsMarker(path: string): boolean {
  try {
    return nodeDisk.read(path)?.includes(MARKER) ?? false
  } catch {
    return false
  }
}
