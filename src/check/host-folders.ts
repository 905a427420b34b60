import fs from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { Environment } from '../core/base/environment.js'
import { nodePaths } from '../node/machine.js'
import { listProjectFolders } from '../node/project.js'
import { setOrigin } from './findings.js'
import type { Contents, Layout } from './layout.js'
import type { AgentSet, HostFolder } from './report.js'

export function listUserHostFolders(layouts: readonly Layout[], env: Environment): HostFolder[] {
  const paths = nodePaths(env)
  return layouts.flatMap((layout) => layout.listUserFolders(env, paths).map((folder) => ({ layout, folder })))
}

export function listProjectHostFolders(layouts: readonly Layout[], env: Environment): HostFolder[] {
  const projects = listProjects(env)
  return layouts.flatMap((layout) => projects.flatMap((project) => listInProject(layout, project)))
}

/** The working folder and those above it in its repository, as paths from the working folder. */
export function listProjects(env: Environment): string[] {
  const projects = listProjectFolders(process.cwd(), followLinks(nodePaths(env).home))
  return projects.map((project) => relative('.', project) || '.')
}

/** The folders of every host that would load this file, judged by its path alone. */
export function findHostFolders(
  layouts: readonly Layout[],
  path: string,
  userFolders: readonly HostFolder[],
): HostFolder[] {
  const whole = resolve(path)
  const reads = (layout: Layout, folder: string): boolean =>
    whole.startsWith(folder + sep) && layout.files.test(whole.slice(folder.length + 1).replaceAll(sep, '/'))
  const findProject = (layout: Layout): string | undefined => {
    for (const name of [...layout.folders, ...(layout.borrowedFolders ?? [])]) {
      const start = whole.lastIndexOf(sep + name + sep)
      const project = whole.slice(0, start + 1)
      if (start >= 0 && reads(layout, project + name)) return project
    }
    return layout.projectConfigs?.includes(basename(whole)) ? dirname(whole) : undefined
  }
  const own = userFolders.filter(({ layout, folder }) => reads(layout, resolve(folder)))
  if (own.length > 0) return own
  return layouts.flatMap((layout) => {
    const project = findProject(layout)
    return project === undefined ? [] : listInProject(layout, isAbsolute(path) ? project : relative('.', project))
  })
}

/** Reads each folder once. In the home folder, or through a link, a project's folder may be the user's too. */
export function readHostFolders(hostFolders: readonly HostFolder[]): AgentSet[] {
  const distinct = new Map<string, HostFolder>()
  for (const hostFolder of hostFolders) {
    const key = `${hostFolder.layout.title} ${followLinks(hostFolder.folder)}`
    if (!distinct.has(key) || hostFolder.project === undefined) distinct.set(key, hostFolder)
  }
  const seen = new Set<string>()
  return [...distinct.values()].flatMap((hostFolder) => {
    const { definitions, settings = [] } = readContents(hostFolder)
    const unseen = settings.filter(({ source }) => source === undefined || (!seen.has(source) && seen.add(source)))
    const { layout, folder } = hostFolder
    const origin = { path: folder, kind: layout.title }
    return [
      { layout, hostFolder, findings: setOrigin(definitions, origin) },
      ...unseen.map((file) => ({
        layout,
        hostFolder,
        findings: setOrigin([file], { path: file.path ?? folder, kind: `${layout.title} settings` }),
        isSettings: true,
      })),
    ]
  })
}

/** A project with no agent in a host's own folder may never meet that host, so what it borrows is left to the lender. */
function readContents({ layout, folder, project }: HostFolder): Contents {
  const contents = layout.read(folder, project !== undefined)
  if (project === undefined || !contents.definitions.some(({ agents }) => agents?.length)) return contents
  const borrowed = (layout.borrowedFolders ?? []).map((name) => layout.read(join(dirname(folder), name), true))
  return { ...contents, definitions: [contents, ...borrowed].flatMap(({ definitions }) => definitions) }
}

function listInProject(layout: Layout, project: string): HostFolder[] {
  return layout.folders.map((name) => ({ layout, folder: join(project, name), project: join(resolve(project), sep) }))
}

function followLinks(path: string): string {
  try {
    return fs.realpathSync.native(path)
  } catch {
    return resolve(path)
  }
}
