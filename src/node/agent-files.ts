import { join, resolve } from 'node:path'
import { MAX_AGENT_FILE_BYTES, readAgentName } from '../core/names/front-matter.js'
import { readBytes } from './disk.js'
import { nodePaths } from './machine.js'
import { listProjectFolders } from './project.js'
import { walkFolder } from './walk.js'

/**
 * The names of the agents in and below these folders: by default the project's and the user's for Claude Code.
 * What cannot be read is passed over, as Claude Code passes it over.
 */
export function installedAgentNames(folders?: Iterable<string> | null): Set<string> {
  const names = new Set<string>()
  for (const folder of typeof folders === 'string' ? [folders] : (folders ?? listClaudeAgentFolders())) {
    for (const { path } of walkFolder(folder, { wantsFile: isMarkdown }).files) {
      const declared = attempt(() => readAgentName(readAgentFile(path)))
      if (declared) names.add(declared.name)
    }
  }
  return names
}

export function isMarkdown(path: string): boolean {
  return /\.md$/i.test(path)
}

/** Decoded as hosts do it: a stray byte in the prompt does not hide the name. */
export function readAgentFile(path: string): string {
  return readBytes(path, MAX_AGENT_FILE_BYTES)?.toString() ?? ''
}

function listClaudeAgentFolders(): string[] {
  const { home, claudeConfig } = nodePaths()
  // The working folder may have been deleted.
  const projects = attempt(() => listProjectFolders(process.cwd(), resolve(home))) ?? []
  return [...new Set([...projects.map((folder) => join(folder, '.claude/agents')), join(claudeConfig, 'agents')])]
}

function attempt<T>(act: () => T): T | undefined {
  try {
    return act()
  } catch {
    return undefined
  }
}
