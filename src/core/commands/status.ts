/** The words for what an agent is about, the same on every screen. */

import type { Tokens, Wait, Work } from '../activity/work.js'
import { addTokens, markLowerBound } from '../activity/work.js'
import { formatDuration } from '../base/duration.js'
import { toOneLine } from '../base/text.js'
import type { AgentStatus } from './agent-status.js'
import type { Colour } from './context.js'

/** The `status` of an agent in JSON. */
export type StatusKind =
  | 'running'
  | 'waiting_for_you'
  | 'may_be_waiting'
  | 'waiting_on_own_work'
  | 'completed'
  | 'cut_off'
  | 'failed'
  | 'stopped'

export interface Status {
  kind: StatusKind
  /** "running", "Bash for 2m 10s", "6 failed in a row", "quiet for 4m 0s", "waiting for you". */
  text: string
  /** It runs, and may be stuck. */
  isTroubled: boolean
  /** Absent for a healthy agent, whose row stays calm. */
  colour?: Colour
}

/** Fewer failures in a row are the ordinary way of finding what works. */
const TROUBLING_FAILURES = 3

/** In no tool, and no word from the model, for this long. */
const QUIET_MS = 2 * 60_000

/** A tool is named once it has taken this long, so that a row does not flicker. */
const NOTABLE_MS = 5000

export function describeStatus(agent: AgentStatus, now = Date.now()): Status {
  const { state, wait, limit } = agent
  const settled = (kind: StatusKind, text: string, colour?: Colour): Status => ({
    kind,
    text: toOneLine(text),
    isTroubled: false,
    colour,
  })
  if (limit) return settled('cut_off', `cut off at its ${limit}`, 'red')
  if (state === 'completed') return settled(state, state, 'dim')
  if (state !== 'running') return settled(state, state, state === 'failed' ? 'red' : 'yellow')
  if (wait?.isUncertain) return settled('may_be_waiting', 'may be waiting', 'yellow')
  if (wait) return settled('waiting_for_you', 'waiting for you', 'yellow')
  if (agent.isAwaitingOwnWork) return settled('waiting_on_own_work', 'waiting on its own work')
  if (agent.isUnread) return settled('running', 'unknown, last seen running', 'dim')

  const { doing, failuresInARow = 0, lastActiveAt = now } = agent
  const troubles = [
    failuresInARow >= TROUBLING_FAILURES && `${failuresInARow} failed in a row`,
    !doing && now - lastActiveAt >= QUIET_MS && `quiet for ${formatDuration(now - lastActiveAt).replace(/ \d+s$/, '')}`,
  ].filter((trouble) => trouble !== false)
  const work =
    doing && now - doing.since >= NOTABLE_MS ? [`${doing.tool} for ${formatDuration(now - doing.since)}`] : []
  const text = toOneLine([...troubles, ...work].join(', ')) || 'running'
  return { kind: 'running', text, isTroubled: troubles.length > 0, colour: troubles.length > 0 ? 'red' : undefined }
}

/** What is asked, as a noun. */
export function describeWait({ kind, tool }: Partial<Wait>): string {
  if (kind === 'plan') return 'approval of a plan'
  if (kind === 'form') return 'a form'
  return tool && kind !== 'question'
    ? `permission for ${toOneLine(tool)}`
    : kind === 'permission'
      ? 'a permission'
      : 'an answer'
}

/** What several agents have used together. */
export interface Spending {
  tokens?: Tokens
  costUsd?: number
  /** The cost of some of them is not known. */
  isCostLowerBound: boolean
}

export function sumSpending(agents: readonly Work[]): Spending {
  const known = agents.flatMap(({ tokens }) => tokens ?? [])
  const tokens = known.reduce<Tokens | undefined>(addTokens, undefined)
  const costs = agents.flatMap(({ costUsd }) => costUsd ?? [])
  return {
    tokens: markLowerBound(tokens, known.length < agents.length),
    costUsd: costs.length > 0 ? costs.reduce((sum, cost) => sum + cost, 0) : undefined,
    isCostLowerBound: costs.length > 0 && costs.length < agents.length,
  }
}

/** "12.3k tokens, ≥$0.42", with `≥` where a part is unknown. Empty where all is. */
export function describeSpending({ tokens, costUsd, isCostLowerBound }: Work & Partial<Spending>): string {
  const parts = [
    tokens && `${formatTokens(tokens)} tokens`,
    costUsd !== undefined && `${isCostLowerBound ? '≥' : ''}${formatCost(costUsd)}`,
  ]
  return parts.filter(Boolean).join(', ')
}

export function formatTokens({ input, output, isLowerBound }: Tokens): string {
  return `${isLowerBound ? '≥' : ''}${formatCount(input + output)}`
}

export function formatCount(count: number): string {
  if (count < 1000) return String(count)
  return count < 999_950 ? `${(count / 1000).toFixed(1)}k` : `${(count / 1e6).toFixed(1)}m`
}

export function formatCost(usd: number): string {
  return `$${usd.toFixed(usd < 0.1 ? 4 : 2)}`
}
