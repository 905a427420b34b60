import { toOneLine } from '../base/text.js'
import type { AgentRecord } from './record.js'

/** The line that tells the person whose question is on the screen. */
export function describeAsk({ emoji = '', name, task, role }: AgentRecord, tool: string | undefined): string {
  return toOneLine(`${emoji} ${name} ${tool ? `asks to use ${tool}` : 'has a question'} · ${task || role}`)
}
