import type { Ending, Wait } from '../../core/activity/work.js'

/** How an agent ends at its `maxTurns`, which Claude Code itself reports as completed. */
export const TURN_LIMIT: Ending = { state: 'failed', limit: 'turn limit' }

/** What a person is asked for when Claude Code makes a permission request for this tool. */
export function describeToolWait(tool: string): Pick<Wait, 'kind' | 'tool'> {
  if (tool === 'AskUserQuestion') return { kind: 'question' }
  return tool === 'ExitPlanMode' ? { kind: 'plan' } : { kind: 'permission', tool }
}
