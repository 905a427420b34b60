import { join } from 'node:path'
import { parseDataFile } from '../../check/data-file.js'
import { describeFailure } from '../../check/findings.js'
import { findFile } from '../../check/layout.js'
import type { Places } from '../../check/places.js'
import { findField, findString, type Tree } from '../../check/tree.js'
import { parseJson } from '../../core/base/json.js'
import { messageOf, quote } from '../../core/base/text.js'
import { nodeDisk } from '../../node/disk.js'

/** A `plugin.json`, a `marketplace.json`, or one plugin's entry in the latter. */
export interface Manifest {
  /** The file's identity. */
  source?: string
  /** Absent when it cannot be read. */
  content?: { root: Tree; places: Places }
  problems: string[]
}

/** A path in a manifest's `agents`. */
export interface ListedPath {
  path: string
  place: string
}

/** A folder's manifest, if it has one. Never throws. */
export function readManifest(folder: string, name: 'plugin.json' | 'marketplace.json'): Manifest | undefined {
  const path = join(folder, '.claude-plugin', name)
  let source: string | undefined
  try {
    source = findFile(path)?.identity
    if (source === undefined) return undefined
    const text = nodeDisk.read(path) ?? ''
    refuseLooseJson(path, text)
    const { roots, places } = parseDataFile(path, text)
    return { source, content: roots[0] && { root: roots[0], places }, problems: [] }
  } catch (error) {
    return { source, problems: [describeFailure(path, error)] }
  }
}

/** The paths under a manifest's `agents`. Undefined without that key, which differs from an empty list. */
export function listAgentPaths(manifest: Manifest | undefined): ListedPath[] | undefined {
  const agents = findField(manifest?.content?.root, 'agents')?.value
  if (!agents || !manifest?.content) return undefined
  const { places } = manifest.content
  return (agents.type === 'list' ? agents.items : [agents]).map((item) => ({
    path: item.type === 'scalar' ? (item.text ?? '') : '',
    place: places.at(item.offset),
  }))
}

/** What makes Claude Code refuse the whole plugin. */
export function findManifestProblems(manifest: Manifest | undefined): string[] {
  if (!manifest?.content) return manifest?.problems ?? []
  const { root, places } = manifest.content
  const isWellNamed = /^[^ ]+$/.test(findString(root, 'name') ?? '')
  const badPaths = listAgentPaths(manifest)?.filter(({ path }) => !/^\.\/.*\.md$/s.test(path)) ?? []
  return [
    ...(isWellNamed ? [] : [`${places.at(root.offset)} needs a "name" without spaces`]),
    ...badPaths.map(({ path, place }) => `${place} lists ${quote(path)}, but an agent's path is like "./agents/a.md"`),
  ].map((fault) => `${fault}, so Claude Code does not load the plugin.`)
}

/** Claude Code takes no comment or trailing comma here. */
function refuseLooseJson(path: string, text: string): void {
  try {
    parseJson(text)
  } catch (error) {
    throw new SyntaxError(`${path} ${messageOf(error)}.`)
  }
}
