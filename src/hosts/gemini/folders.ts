import { join } from 'node:path'
import type { Environment } from '../../core/base/environment.js'
import { nodePaths } from '../../node/machine.js'

export const AGENT_TOOL = 'invoke_agent'
export const SHELL_TOOL = 'run_shell_command'

/** Where a project's settings and agents are, or with no project the user's. */
export function locateGeminiFolder(project?: string, env: Environment = process.env): string {
  return join(project ?? (env.GEMINI_CLI_HOME || nodePaths(env).home), '.gemini')
}
