import fs from 'node:fs'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { describeFailure, examineFile, type Findings } from '../../check/findings.js'
import { findFile, type Plugin, readFolder } from '../../check/layout.js'
import { readMarkdownAgents } from '../../check/markdown.js'
import { isInside } from '../../check/plugins.js'
import { findField, findString, findText } from '../../check/tree.js'
import { distinctBy } from '../../core/base/lists.js'
import { quote } from '../../core/base/text.js'
import { isMarkdown } from '../../node/agent-files.js'
import { statUnlessBroken, type WalkRules } from '../../node/walk.js'
import { PLUGIN_AGENT } from './agent-markdown.js'
import { findManifestProblems, type ListedPath, listAgentPaths, type Manifest, readManifest } from './manifests.js'

const AGENT_FILES: WalkRules = { wantsFile: isMarkdown, skipsLinks: true }
const COMPONENTS = ['agents', 'commands', 'skills', 'hooks', 'outputStyles']

/**
 * The agents of the plugin in a folder, named `plugin:subfolder:name`. The `agents` of its own manifest replace its
 * `agents` folder, and those of its `entry` in a marketplace come on top.
 */
export function readPlugin(folder: string, entry?: Manifest): Plugin {
  const manifest = readManifest(folder, 'plugin.json')
  const name =
    findString(manifest?.content?.root, 'name') || findString(entry?.content?.root, 'name') || basename(resolve(folder))
  const ownPaths = listAgentPaths(manifest)
  const listed = [...(ownPaths ?? []), ...(listAgentPaths(entry) ?? [])]
  const files = [
    ...(ownPaths ? [] : readAgentFolder(join(folder, 'agents'), name)),
    ...listed.flatMap((agentPath) => readListed(folder, agentPath, name)),
  ]
  const problems = [...findManifestProblems(manifest), ...findManifestProblems(entry), ...findConflict(manifest, entry)]
  const via = [manifest?.source, entry?.source].filter((source) => source !== undefined)
  const agentFiles = distinctBy(files, ({ source }) => source).map((file) => ({
    ...file,
    via,
    agents: file.agents?.map((agent) => ({ ...agent, isRefused: problems.length > 0 })),
  }))
  return { name, folder, findings: [...via.map((source) => ({ source })), { problems }, ...agentFiles] }
}

function readAgentFolder(folder: string, plugin: string): Findings[] {
  return readFolder(folder, AGENT_FILES, ({ path }) => {
    const subfolders = relative(folder, dirname(path)).split(sep).filter(Boolean)
    return readAgent(path, [plugin, ...subfolders])
  })
}

function readListed(folder: string, { path: listed, place }: ListedPath, plugin: string): Findings[] {
  const path = join(folder, listed)
  const complain = (fault: string): Findings[] => [{ problems: [`${place} lists ${quote(listed)}, which ${fault}.`] }]
  try {
    const file = listed === '' ? undefined : findFile(path)
    if (!file) return listed === '' ? [] : complain('does not exist')
    if (!isInside(fs.realpathSync.native(path), fs.realpathSync.native(folder)))
      return complain('lies outside the plugin')
    if (statUnlessBroken(path)?.isDirectory()) return readAgentFolder(path, plugin)
    return [examineFile(file, () => readAgent(path, [plugin]))]
  } catch (error) {
    return [{ problems: [describeFailure(path, error)] }]
  }
}

function readAgent(path: string, namespace: readonly string[]): Findings {
  const defaultName = basename(path).replace(/\.md$/, '')
  return readMarkdownAgents(path, { dialect: PLUGIN_AGENT, defaultName, prefix: `${namespace.join(':')}:` })
}

/** With `"strict": false` an entry stands in for the plugin's own manifest. */
function findConflict(manifest: Manifest | undefined, entry: Manifest | undefined): string[] {
  if (!manifest || !entry?.content) return []
  const { root, places } = entry.content
  const isConflict = findText(root, 'strict') === 'false' && COMPONENTS.some((key) => findField(root, key))
  const fault = 'lists components with "strict": false, but the plugin has a plugin.json'
  return isConflict ? [`${places.at(root.offset)} ${fault}, so Claude Code does not load the plugin.`] : []
}
