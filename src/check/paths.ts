import { basename } from 'node:path'
import type { Environment } from '../core/base/environment.js'
import { stripUnprintable } from '../core/base/text.js'
import { isMarkdown } from '../node/agent-files.js'
import { suggestPath } from '../node/config.js'
import { type FoundFile, identify, statUnlessBroken, type WalkRules, walkFolder } from '../node/walk.js'
import { isDataFile } from './data-file.js'
import { describeFailure, describeObstacle, type Findings } from './findings.js'
import { findHostFolders, listUserHostFolders, readHostFolders } from './host-folders.js'
import { dropCopies, type Layout } from './layout.js'
import { type GivenFile, readLooseFiles } from './loose.js'
import { showPath } from './places.js'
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
  // A skill has a name in its front matter too, and often that of an agent.
  const files = found.flatMap(({ files }) => files).filter(({ path }) => basename(path) !== 'SKILL.md')
  const userHostFolders = listUserHostFolders(layouts, env)
  const hostFolders = new Map<string, HostFolder>()
  const loose = files.filter(({ path }) => {
    const loaders = findHostFolders(layouts, path, userHostFolders)
    for (const loader of loaders) hostFolders.set(`${loader.layout.title} ${loader.folder}`, loader)
    return loaders.length === 0
  })
  const hostSets = readHostFolders([...hostFolders.values()]).map(dropDeadEnds)
  const hosted = new Set(hostSets.flatMap(({ findings }) => findings.map(({ source }) => source)))
  const named = new Set(loose.filter(({ isNamed }) => isNamed).map(({ identity }) => identity))
  const unread = loose.filter(({ identity, isNamed }) => !hosted.has(identity) && (isNamed || !named.has(identity)))
  const looseSets = readLooseFiles(dropCopies(unread))
  const sets = [{ findings: found.flatMap(({ obstacles }) => obstacles) }, ...hostSets, ...looseSets]
  return judgeSets(sets, new Set(files.map(({ identity }) => identity)))
}

function findFiles(path: string): { files: GivenFile[]; obstacles: Findings[] } {
  const refuse = (problem: string): ReturnType<typeof findFiles> => ({
    files: [],
    obstacles: [{ problems: [problem] }],
  })
  try {
    const stats = statUnlessBroken(path)
    if (!stats) return refuse(`${showPath(path)} does not exist.${stripUnprintable(suggestPath(path))}`)
    if (stats.isDirectory()) {
      const { files, obstacles } = walkFolder(path, RULES)
      const toGiven = (file: FoundFile): GivenFile => ({ ...file, isNamed: false })
      return { files: files.map(toGiven), obstacles: obstacles.map(describeObstacle) }
    }
    if (!stats.isFile()) return refuse(`${showPath(path)} is not a regular file.`)
    if (!RULES.wantsFile(path)) {
      return refuse(`${showPath(path)} must end in .md, .json, .jsonc, .yaml, .yml or .toml to tell its format.`)
    }
    return { files: [{ path, identity: identify(path, stats), isNamed: true }], obstacles: [] }
  } catch (error) {
    return refuse(describeFailure(path, error))
  }
}

/** Broken links in a folder that was given are noted already, and those elsewhere were not asked about. */
function dropDeadEnds(set: AgentSet): AgentSet {
  return { ...set, findings: set.findings.filter(({ source, problems }) => source !== undefined || problems) }
}
