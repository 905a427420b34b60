import { join } from 'node:path'
import type { Environment, Paths } from '../../core/base/environment.js'

export const PROJECT_FOLDER = '.github'

/** Copilot CLI loads a project's Claude Code agents too. */
export const BORROWED_FOLDER = '.claude'

export function locateCopilotHome(env: Environment, { home }: Paths): string {
  return env.COPILOT_HOME || join(home, '.copilot')
}
