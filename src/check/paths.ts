import { dirname } from 'node:path'
import type { Environment } from '../core/base/environment.js'
import { distinctBy } from '../core/base/lists.js'
import { stripUnprintable } from '../core/base/text.js'
import { isMarkdown } from '../node/agent-files.js'
import { suggestPath } from '../node/config.js'
import { type FoundFile, identify, statUnlessBroken, type WalkRules, walkFolder } from '../node/walk.js'
import { isDataFile } from './data-file.js'
import { describeFailure, describeObstacle, type Findings } from './findings.js'
import { findHostFolders, listUserHostFolders, readHostFolders } from './host-folders.js'
import { dropCopies, type Layout, type Plugin } from './layout.js'
import { type GivenFile, isNamed, readLooseFiles } from './loose.js'
import { Owners } from './owners.js'
import { toPrintablePath } from './places.js'
import { type PluginGroup, readPluginsAround, toAgentSet } from './plugins.js'
import { type AgentSet, type CheckReport, type HostFolder, judgeSets } from './report.js'

const RULES: WalkRules = {
  wantsFile: (name) => isMarkdown(name) || isDataFile(name),
  wantsFolder: (name) => name !== '.git' && name !== 'node_modules',
}

/**
 * Checks these files and folders. A file that a host would load is compared with all that the host loads beside it,
 * since a pre-commit hook passes only the files that changed.
 */
export function checkPaths(
  layouts: readonly Layout[],
  paths: readonly string[],
  env: Environment = process.env,
): CheckReport {
  const found = paths.map(findFiles)
  const files = found.flatMap(({ files }) => files)
  const asked = new Set(files.map(({ identity }) => identity))
  const folders = new Set(files.map(({ path }) => dirname(path)))
  const pluginGroups = readPluginsAround(layouts, folders)
  const hostedSets = [
    ...readHostFolders(findLoaders(layouts, files, env)).map(dropDeadEnds),
    ...pluginGroups.map((group) => toAgentSet(keepAskedPlugins(group, asked))),
  ]
  const hosted = new Set(hostedSets.flatMap(({ findings }) => findings.map(({ source }) => source)))
  const named = new Set(files.filter(isNamed).map(({ identity }) => identity))
  const unread = files.filter((file) => !hosted.has(file.identity) && (isNamed(file) || !named.has(file.identity)))

  const owners = new Owners(layouts, pluginGroups, files)
  const unowned: GivenFile[] = []
  const others = found.flatMap(({ obstacles }) => obstacles)
  for (const file of dropCopies(unread)) {
    const passedOver = isMarkdown(file.path) ? owners.passOver(file) : undefined
    if (passedOver) others.push(passedOver)
    else unowned.push(file)
  }
  return judgeSets([{ findings: others }, ...hostedSets, ...readLooseFiles(unowned)], asked)
}

function findLoaders(layouts: readonly Layout[], files: readonly GivenFile[], env: Environment): HostFolder[] {
  const userFolders = listUserHostFolders(layouts, env)
  const loaders = files.flatMap(({ path }) => findHostFolders(layouts, path, userFolders))
  return distinctBy(loaders, ({ layout, folder }) => `${layout.title} ${folder}`)
}

/** Of a marketplace's plugins, those that a given file is part of, and those that share a name with one. */
function keepAskedPlugins({ layout, plugins }: PluginGroup, asked: ReadonlySet<string>): PluginGroup {
  const isAsked = ({ findings }: Plugin): boolean => findings.some(({ source }) => source && asked.has(source))
  const names = new Set(plugins.filter(isAsked).map(({ name }) => name))
  return { layout, plugins: plugins.filter(({ name }) => names.has(name)) }
}

function findFiles(path: string): { files: GivenFile[]; obstacles: Findings[] } {
  const refuse = (problem: string): ReturnType<typeof findFiles> => ({
    files: [],
    obstacles: [{ problems: [problem] }],
  })
  try {
    const stats = statUnlessBroken(path)
    if (!stats) return refuse(`${toPrintablePath(path)} does not exist.${stripUnprintable(suggestPath(path))}`)
    if (stats.isDirectory()) {
      const { files, obstacles } = walkFolder(path, RULES)
      const toGiven = (file: FoundFile): GivenFile => ({ ...file, given: path })
      return { files: files.map(toGiven), obstacles: obstacles.map(describeObstacle) }
    }
    if (!stats.isFile()) return refuse(`${toPrintablePath(path)} is not a regular file.`)
    if (!RULES.wantsFile(path)) {
      return refuse(`${toPrintablePath(path)} must end in .md, .json, .jsonc, .yaml, .yml or .toml to tell its format.`)
    }
    return { files: [{ path, identity: identify(path, stats), given: path }], obstacles: [] }
  } catch (error) {
    return refuse(describeFailure(path, error))
  }
}

/** Broken links in a folder that was given are noted already, and those elsewhere were not asked about. */
function dropDeadEnds(set: AgentSet): AgentSet {
  return { ...set, findings: set.findings.filter(({ source, problems }) => source !== undefined || problems) }
}
