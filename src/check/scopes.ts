import { realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { Environment } from '../core/base/environment.js'
import { nodePaths } from '../node/machine.js'
import { listProjectFolders } from '../node/project.js'
import type { Layout } from './layout.js'
import type { AgentSet, Scope } from './report.js'

export function listUserScopes(layouts: readonly Layout[], env: Environment): Scope[] {
  const paths = nodePaths(env)
  return layouts.flatMap((layout) => layout.listUserFolders(env, paths).map((folder) => ({ layout, folder })))
}

export function listProjectScopes(layouts: readonly Layout[], env: Environment): Scope[] {
  const projects = listProjectFolders(process.cwd(), followLinks(nodePaths(env).home))
  return layouts.flatMap((layout) => projects.map((project) => toProjectScope(layout, relative('.', project))))
}

/** The scope whose host would load this file, judged by its path alone. */
export function findScope(layouts: readonly Layout[], path: string, userScopes: readonly Scope[]): Scope | undefined {
  const whole = resolve(path)
  const toScope = (layout: Layout, project: string): Scope =>
    toProjectScope(layout, isAbsolute(path) ? project : relative('.', project))
  const reads = (layout: Layout, folder: string): boolean =>
    whole.startsWith(folder + sep) && layout.files.test(whole.slice(folder.length + 1).replaceAll(sep, '/'))
  const userScope = userScopes.find(({ layout, folder }) => reads(layout, resolve(folder)))
  if (userScope) return userScope
  for (const layout of layouts) {
    const start = whole.lastIndexOf(sep + layout.folder + sep)
    const project = whole.slice(0, start + 1)
    if (start >= 0 && reads(layout, project + layout.folder)) return toScope(layout, project)
    if (layout.projectConfigs?.includes(basename(whole))) return toScope(layout, dirname(whole))
  }
  return undefined
}

/** Reads each folder once. In the home folder, or through a link, a project's folder may be the user's too. */
export function readScopes(scopes: readonly Scope[]): AgentSet[] {
  const distinct = new Map<string, Scope>()
  for (const scope of scopes) {
    const key = `${scope.layout.title} ${followLinks(scope.folder)}`
    if (!distinct.has(key) || scope.project === undefined) distinct.set(key, scope)
  }
  const seen = new Set<string>()
  return [...distinct.values()].flatMap((scope) => {
    const { definitions, settings = [] } = scope.layout.read(scope.folder, scope.project !== undefined)
    const unseen = settings.filter(({ source }) => source === undefined || (!seen.has(source) && seen.add(source)))
    return [{ scope, findings: definitions }, ...unseen.map((file) => ({ scope, findings: [file], isSettings: true }))]
  })
}

function toProjectScope(layout: Layout, project: string): Scope {
  return { layout, folder: join(project, layout.folder), project: join(resolve(project), sep) }
}

function followLinks(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    return resolve(path)
  }
}
