import { join } from 'node:path'
import { nodePaths } from '../../node/machine.js'

export const AGENT_TOOL = 'invoke_agent'

/** Where a project's settings and agents are, or with no project the user's. */
export function locateGeminiFolder(project?: string): string {
  return join(project ?? (process.env.GEMINI_CLI_HOME || nodePaths().home), '.gemini')
}
