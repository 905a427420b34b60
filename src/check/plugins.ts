import { existsSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { distinctBy } from '../core/base/lists.js'
import { setOrigin } from './findings.js'
import type { Layout, Plugin } from './layout.js'
import type { AgentSet } from './report.js'

/** Plugins that one host may load together, such as those of a marketplace. */
export interface PluginGroup {
  layout: Layout
  plugins: Plugin[]
}

/** The plugins that these folders lie in, and those of the marketplaces that they lie in. */
export function readPluginsAround(layouts: readonly Layout[], folders: Iterable<string>): PluginGroup[] {
  const candidates = listOutermostFirst(folders)
  return layouts.flatMap((layout) => {
    // A marketplace has a say in what its plugins load, so its reading of one comes before the plugin's own.
    const covered = new Set<string>()
    return candidates.flatMap((folder) => {
      const plugins = layout.plugins?.read(folder).filter((plugin) => !covered.has(resolve(plugin.folder))) ?? []
      for (const plugin of plugins) if (plugin.name !== undefined) covered.add(resolve(plugin.folder))
      return plugins.length > 0 ? [{ layout, plugins }] : []
    })
  })
}

export function toAgentSet({ layout, plugins }: PluginGroup): AgentSet {
  const kind = `${layout.title} plugin`
  const findings = plugins.flatMap(({ folder, findings }) => setOrigin(findings, { path: folder, kind }))
  // Two entries of a marketplace may lead to one file, and give it one name.
  const distinct = distinctBy(findings, ({ source, agents }) => agents?.[0] && `${source} ${agents[0].name}`)
  return { layout, findings: distinct }
}

/** Whether a path lies below a folder. */
export function isInside(path: string, folder: string): boolean {
  return resolve(path).startsWith(join(resolve(folder), sep))
}

/** Each folder and those above it in its repository, once. A relative path stays relative. */
function listOutermostFirst(folders: Iterable<string>): string[] {
  const found = new Map<string, string>()
  for (const start of folders) {
    for (let folder = resolve(start); !found.has(folder); folder = dirname(folder)) {
      found.set(folder, isAbsolute(start) ? folder : relative('.', folder) || '.')
      if (existsSync(join(folder, '.git'))) break
    }
  }
  return [...found].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, shown]) => shown)
}
