import { toOneLine } from '../../../core/base/text.js'
import type { AgentRecord } from '../../../core/sessions/record.js'

/** What `/names` shows. */
export function listNames(agents: readonly AgentRecord[]): string {
  if (agents.length === 0) return 'No agent has started in this session yet.'
  const describe = ({ emoji = '', name, role, task, state, bio }: AgentRecord): string => {
    const line = toOneLine([`${emoji} ${name}`, role, task, state].filter(Boolean).join(' · '))
    return bio ? `${line}\n   ${toOneLine(bio)}` : line
  }
  return [`${agents.length} ${agents.length === 1 ? 'agent' : 'agents'}`, ...agents.map(describe)].join('\n')
}
