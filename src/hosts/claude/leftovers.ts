import { basename, join, resolve } from 'node:path'
import { asText, isObject } from '../../core/base/json.js'
import { readSettings } from '../../install/settings.js'
import { isMarkdown, readAgentFile } from '../../node/agent-files.js'
import { nodeDisk } from '../../node/disk.js'
import { nodeMachine, nodePaths } from '../../node/machine.js'
import { locateConfigFolder } from './registry.js'

const MARKER = 'named-subagents-roster v1'
const MARKER_WINDOW = 8192

export interface LeftoverOptions {
  dir?: string
  /** The manifest. */
  state?: string
}

/** What the original's 0.5 and 0.6 left: an agent file for each nickname, and a manifest of them. */
export interface Leftovers {
  folder: string
  files: string[]
  /** Present when there is one, and it is about this folder. */
  manifest?: string
}

export function findLeftovers({ dir, state }: LeftoverOptions): Leftovers {
  const paths = nodePaths()
  const path = state || process.env.NAMED_SUBAGENTS_ROSTER || join(paths.state, 'roster.json')
  const manifest = readSettings({ path })
  const listedFolder = asText(manifest.dir)
  const folder = resolve(dir || listedFolder || join(locateConfigFolder(nodeMachine()), 'agents'))
  const listed =
    listedFolder && resolve(listedFolder) === folder && isObject(manifest.files) ? manifest.files : undefined
  const isListed = (name: string): boolean => !listed || Object.values(listed).includes(basename(name))
  const files = nodeDisk.list(folder).filter((name) => isMarkdown(name) && isListed(name))
  return {
    folder,
    files: files
      .sort()
      .map((name) => join(folder, name))
      .filter(hasMarker),
    manifest: listed && path,
  }
}

function hasMarker(path: string): boolean {
  try {
    return readAgentFile(path).slice(0, MARKER_WINDOW).includes(MARKER)
  } catch {
    // A folder, a pipe or a file that cannot be read does not show the marker, and stays.
    return false
  }
}
