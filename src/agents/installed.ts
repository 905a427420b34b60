import { join } from 'node:path'
import { nodeDisk } from '../node/disk.js'
import { nodePaths } from '../node/machine.js'
import { MAX_AGENT_FILE_BYTES, readAgentName } from './front-matter.js'

/** The names of the agents in these folders: by default the project's and the user's for Claude Code. */
export function installedAgentNames(folders?: Iterable<string> | null): Set<string> {
  const names = new Set<string>()
  for (const folder of folders ?? ['.claude/agents', `${nodePaths().claudeConfig}/agents`]) {
    for (const file of nodeDisk.list(folder).filter((name) => name.endsWith('.md'))) {
      const declared = readAgentName(nodeDisk.read(join(folder, file), MAX_AGENT_FILE_BYTES) ?? '')
      if (declared) names.add(declared.name)
    }
  }
  return names
}
