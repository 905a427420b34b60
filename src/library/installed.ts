import { join, resolve } from 'node:path'
import { readAgentName } from '../check/front-matter.js'
import type { Environment } from '../core/base/environment.js'
import { listAgentNames } from '../node/agent-files.js'
import { nodePaths } from '../node/machine.js'
import { listProjectFolders } from '../node/project.js'

/** The names of the agents in and below these folders: by default the project's and the user's for Claude Code. */
export function installedAgentNames(folders?: Iterable<string> | null): Set<string> {
  const listUsual = (): string[] => listClaudeAgentFolders(findWorkingFolder())
  const findNames = (text: string): string[] => [readAgentName(text)?.name ?? []].flat()
  return listAgentNames(typeof folders === 'string' ? [folders] : (folders ?? listUsual()), findNames)
}

export function listClaudeAgentFolders(project: string | undefined, env: Environment = process.env): string[] {
  const { home } = nodePaths(env)
  const projects = project ? listProjectFolders(project, resolve(home)) : []
  const own = env.CLAUDE_CONFIG_DIR || join(home, '.claude')
  return [...new Set([...projects.map((folder) => join(folder, '.claude/agents')), join(own, 'agents')])]
}

/** Nothing once it has been deleted. */
function findWorkingFolder(): string | undefined {
  try {
    return process.cwd()
  } catch {
    return undefined
  }
}
