import { formatDuration } from '../../../../core/base/duration.js'
import { toOneLine } from '../../../../core/base/text.js'
import { parseLabel } from '../../../../core/names/dispatch.js'
import type { AgentRecord } from '../../../../core/sessions/record.js'
import type { ListedAgent } from './elements.js'
import { joinParts, showName } from './wording.js'

/** The three columns of a row in the task tree. */
export interface RowText {
  name: string
  task: string
  status: string
}

/** Roles that say nothing beyond the theme. Any other is the user's own, and stays visible. */
const BUILT_IN_ROLES = ['general-purpose', 'claude', 'explore', 'plan']

const STATUS_WORDS: Partial<Record<ListedAgent['status'], string>> = {
  pending: 'starting',
  waiting: 'waiting',
  idle: 'idle',
  completed: 'done',
  failed: 'failed',
  killed: 'stopped',
}

export function isCounting({ status }: ListedAgent): boolean {
  return status === 'running' || status === 'waiting' || status === 'pending'
}

/** The name, with the number of agents running under it as the stock row gives it. */
export function writeRowName(agent: AgentRecord, crew: readonly AgentRecord[]): string {
  const below = countRunningBelow(agent.id, crew)
  return below > 0 ? `${agent.name} (+${below})` : agent.name
}

/** For a row that the host draws. Its progress summary replaces the label, and would take the name with it. */
export function writeLabel(agent: AgentRecord, { label, description }: ListedAgent): string {
  const isNamed = label === description && description.includes(agent.name)
  return isNamed ? label : joinParts([showName(agent), toOneLine(label)])
}

/** We replace the whole row, so this says all that the stock row would. */
export function writeRow(
  agent: AgentRecord,
  row: ListedAgent,
  crew: readonly AgentRecord[],
  now: number,
  queued = 0,
): RowText {
  const task = parseLabel(row.description)?.task ?? agent.task
  const progress = row.label === row.description ? '' : row.label
  const role = BUILT_IN_ROLES.includes(row.type.toLowerCase()) ? '' : row.type
  const children = crew.filter(({ parentId, state }) => parentId === agent.id && state === 'running').length
  const waitsOn = row.status === 'waiting' && children > 0 ? ` on ${children} subagent${children === 1 ? '' : 's'}` : ''
  const elapsed = formatDuration((isCounting(row) ? now : (agent.endedAt ?? now)) - row.startTime)
  const tokens = row.tokenCount > 0 ? `↓ ${formatCount(row.tokenCount)} tokens` : ''
  return {
    name: writeRowName(agent, crew),
    task: toOneLine(`${agent.emoji ?? ''} ${joinParts([role, task, progress])}`),
    status: joinParts([
      (STATUS_WORDS[row.status] ?? '') + waitsOn,
      elapsed,
      tokens,
      queued > 0 ? `${queued} queued` : '',
    ]),
  }
}

function countRunningBelow(id: string, crew: readonly AgentRecord[]): number {
  return crew
    .filter(({ parentId }) => parentId === id)
    .reduce((sum, child) => sum + (child.state === 'running' ? 1 : 0) + countRunningBelow(child.id, crew), 0)
}

function formatCount(count: number): string {
  if (count < 1000) return String(count)
  return count < 999_950 ? `${(count / 1000).toFixed(1)}k` : `${(count / 1e6).toFixed(1)}m`
}
