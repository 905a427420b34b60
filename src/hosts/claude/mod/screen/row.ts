import { formatDuration } from '../../../../core/base/duration.js'
import { toOneLine } from '../../../../core/base/text.js'
import { describeStatus, formatCount, type Status } from '../../../../core/commands/status.js'
import { nameAgent } from '../../../../core/commands/wording.js'
import { parseLabel } from '../../../../core/names/dispatch.js'
import { type AgentRecord, measureWork } from '../../../../core/sessions/record.js'
import type { ListedAgent } from './elements.js'
import { joinParts } from './wording.js'

/** The columns of a row in the task tree. */
export interface RowText {
  name: string
  task: string
  /** Present when the agent needs a look. */
  alert?: Status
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

const COLUMNS_FOR_ALL = 100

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
  const status = describeStatus(agent)
  const needsName = agent.category && !(label === description && description.includes(agent.name))
  return joinParts([needsName ? nameAgent(agent) : '', needsLook(status) ? status.text : '', toOneLine(label)])
}

/** We replace the whole row, so this says all that the stock row would. */
export function writeRow(
  agent: AgentRecord,
  row: ListedAgent & { columns?: number },
  crew: readonly AgentRecord[],
  now: number,
  queued = 0,
): RowText {
  const task = parseLabel(row.description)?.task ?? agent.task
  const progress = row.label === row.description ? '' : row.label
  const role = BUILT_IN_ROLES.includes(row.type.toLowerCase()) ? '' : row.type
  const children = crew.filter(({ parentId, state }) => parentId === agent.id && state === 'running').length
  const waitsOn = row.status === 'waiting' && children > 0 ? ` on ${children} subagent${children === 1 ? '' : 's'}` : ''
  const status = describeStatus(agent, now)
  const alert = needsLook(status) ? status : undefined
  const work = status.kind === 'running' && status.text !== 'running' ? status.text : ''
  const state = alert ? '' : (STATUS_WORDS[row.status] ?? work) + waitsOn
  // In a narrow terminal the task needs the room more.
  const hasRoom = !(alert || work) || (row.columns ?? 0) >= COLUMNS_FOR_ALL
  const tokens = row.tokenCount > 0 && hasRoom ? `↓ ${formatCount(row.tokenCount)} tokens` : ''
  return {
    name: writeRowName(agent, crew),
    task: toOneLine(`${agent.emoji ?? ''} ${joinParts([role, task, progress])}`),
    alert,
    status: joinParts([state, formatDuration(measureWork(agent, now)), tokens, queued > 0 ? `${queued} queued` : '']),
  }
}

function needsLook({ kind, isTroubled }: Status): boolean {
  return isTroubled || kind === 'waiting_for_you' || kind === 'cut_off'
}

function countRunningBelow(id: string, crew: readonly AgentRecord[]): number {
  return crew
    .filter(({ parentId }) => parentId === id)
    .reduce((sum, child) => sum + (child.state === 'running' ? 1 : 0) + countRunningBelow(child.id, crew), 0)
}
