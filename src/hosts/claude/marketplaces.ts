import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { type Findings, passOver } from '../../check/findings.js'
import type { Plugin } from '../../check/layout.js'
import { findField, findString } from '../../check/tree.js'
import type { Environment } from '../../core/base/environment.js'
import { asText, isObject, type JsonObject, own } from '../../core/base/json.js'
import { quote } from '../../core/base/text.js'
import { nodeDisk } from '../../node/disk.js'
import { nodeMachine } from '../../node/machine.js'
import { type Manifest, readManifest } from './manifests.js'
import { readPlugin } from './plugin-agents.js'
import { readSection } from './plugins.js'
import { locateConfigFolder } from './registry.js'

/** A plugin as a marketplace lists it. */
interface Offer {
  name: string
  place: string
  entry: Manifest
  /** Absent for one that is fetched from elsewhere. */
  folder?: string
}

/** The plugins of the marketplace in a folder, and the plugin that the folder is. */
export function readPluginsAt(folder: string): Plugin[] {
  const marketplace = readManifest(folder, 'marketplace.json')
  const plugins: Plugin[] = []
  const findings: Findings[] = []
  const names = new Set<string>()
  const source = marketplace?.source
  for (const { name, place, entry, folder: pluginFolder } of listOffers(folder, marketplace)) {
    const complain = (fault: string): number => findings.push({ source, problems: [`${place} ${fault}.`] })
    if (names.has(name)) complain(`lists a second plugin named ${quote(name)}, which Claude Code never loads`)
    else if (pluginFolder === undefined)
      findings.push({ source, ...passOver(place, 'a plugin that is kept elsewhere') })
    else if (!existsSync(pluginFolder)) complain(`lists the plugin ${quote(name)}, whose source does not exist`)
    else plugins.push(readPlugin(pluginFolder, entry))
    names.add(name)
  }
  const isListed = plugins.some((plugin) => resolve(plugin.folder) === resolve(folder))
  if (!isListed && isPlugin(folder)) plugins.push(readPlugin(folder))
  if (!marketplace) return plugins
  return [{ folder, findings: [{ source, problems: marketplace.problems }, ...findings] }, ...plugins]
}

/** The plugins that the settings enable, and those that lie among the skills. `projects` has the nearest first. */
export function readEnabledPlugins(env: Environment, projects: readonly string[]): Plugin[] {
  const configFolder = locateConfigFolder(nodeMachine(env))
  const projectFolders = projects.toReversed().map((project) => join(project, '.claude'))
  const settingsFiles = [
    join(configFolder, 'settings.json'),
    ...projectFolders.flatMap((folder) => [join(folder, 'settings.json'), join(folder, 'settings.local.json')]),
  ]
  const switches: JsonObject = Object.assign({}, ...settingsFiles.map((path) => readSection(path, 'enabledPlugins')))
  const store = env.CLAUDE_CODE_PLUGIN_CACHE_DIR || join(configFolder, 'plugins')
  const enabled = Object.keys(switches).filter((id) => switches[id])
  const amongSkills = [configFolder, ...projectFolders].flatMap(listSkillFolders).filter(isPlugin)
  return [
    ...enabled.flatMap((id) => readInstalled(id, store, projects)),
    ...amongSkills.map((folder) => readPlugin(folder)).filter(({ name }) => switches[`${name}@skills-dir`] !== false),
  ]
}

/** A plugin of a marketplace on this disk is loaded where it lies, and any other from its installed copy. */
function readInstalled(id: string, store: string, projects: readonly string[]): Plugin[] {
  const [name, marketplaceName = ''] = id.split('@')
  const known = readSection(join(store, 'known_marketplaces.json'), marketplaceName)
  const location = asText(known.installLocation)
  const offers = location ? listOffers(location, readManifest(location, 'marketplace.json')) : []
  const offer = offers.find((candidate) => candidate.name === name)
  const installs = [own(readSection(join(store, 'installed_plugins.json'), 'plugins'), id)].flat().filter(isObject)
  const install =
    installs.find(({ projectPath }) => projects.some((project) => resolve(project) === projectPath)) ??
    installs.find(({ projectPath }) => projectPath === undefined)
  const isLocal = isObject(known.source) && known.source.source === 'directory'
  const candidates = [isLocal ? offer?.folder : undefined, asText(install?.installPath), offer?.folder]
  const folder = candidates.find((candidate) => candidate !== undefined && existsSync(candidate))
  return folder === undefined ? [] : [readPlugin(folder, offer?.entry)]
}

function listOffers(folder: string, marketplace: Manifest | undefined): Offer[] {
  if (!marketplace?.content) return []
  const { root, places } = marketplace.content
  const entries = findField(root, 'plugins')?.value
  const pluginRoot = findString(findField(root, 'metadata')?.value, 'pluginRoot') ?? '.'
  return (entries?.type === 'list' ? entries.items : []).map((item) => {
    const source = findString(item, 'source')
    const base = source?.startsWith('.') ? folder : join(folder, pluginRoot)
    return {
      name: findString(item, 'name') ?? '',
      place: places.at(item.offset),
      entry: { ...marketplace, content: { root: item, places } },
      folder: source === undefined ? undefined : join(base, source, '.').replace(/(?<=.)[\\/]$/, ''),
    }
  })
}

function isPlugin(folder: string): boolean {
  return existsSync(join(folder, '.claude-plugin', 'plugin.json'))
}

function listSkillFolders(hostFolder: string): string[] {
  const skills = join(hostFolder, 'skills')
  try {
    return nodeDisk.list(skills).map((name) => join(skills, name))
  } catch {
    return []
  }
}
