import { formatDuration } from '../../../../core/base/duration.js'
import { listInWords, toOneLine } from '../../../../core/base/text.js'
import { describeSpending, describeStatus, type Status, sumSpending } from '../../../../core/commands/status.js'
import { nameAgent } from '../../../../core/commands/wording.js'
import { type AgentRecord, isRunning, measureWork } from '../../../../core/sessions/record.js'
import { joinParts } from './wording.js'

/** What a row is about, most urgent first. */
const GROUPS = ['waiting', 'troubled', 'running', 'ended'] as const

/** One agent's line in `/names`. */
export interface RollEntry {
  agent: AgentRecord
  group: (typeof GROUPS)[number]
  name: string
  task: string
  status: Status
  time: string
  spending: string
}

/** More than this are counted in the heading, not named. */
const MOST_NAMED = 2

/** By group. In one, those that wait the longest first, those that run as they started, and the last to end first. */
export function callRoll(agents: readonly AgentRecord[], now: number): RollEntry[] {
  const entries = agents.map((agent) => {
    const status = describeStatus(agent, now)
    return {
      agent,
      group: findGroup(agent, status),
      name: nameAgent(agent),
      task: toOneLine(agent.task || agent.role),
      status,
      time: formatDuration(measureWork(agent, now)),
      spending: describeSpending(agent),
    }
  })
  const rank = ({ group }: RollEntry): number => GROUPS.indexOf(group)
  const age = ({ agent }: RollEntry): number => (isRunning(agent) ? (agent.wait?.since ?? 0) : -(agent.endedAt ?? 0))
  return entries.sort((one, other) => rank(one) - rank(other) || age(one) - age(other))
}

function findGroup(agent: AgentRecord, { isTroubled }: Status): RollEntry['group'] {
  if (!isRunning(agent)) return 'ended'
  if (agent.wait) return 'waiting'
  return isTroubled ? 'troubled' : 'running'
}

/** The entries in the order of these ids, and after them any that are new. */
export function keepOrder(entries: readonly RollEntry[], ids: readonly string[]): RollEntry[] {
  const places = new Map(ids.map((id, place) => [id, place]))
  const placeOf = ({ agent }: RollEntry): number => places.get(agent.id) ?? ids.length
  return entries.toSorted((one, other) => placeOf(one) - placeOf(other))
}

/** "Cook needs you · Hudson may be stuck · 2 running · 4 completed · 81.2k tokens, $0.42" */
export function summarizeRoll(entries: readonly RollEntry[]): string {
  const inGroup = (wanted: RollEntry['group']): RollEntry[] => entries.filter(({ group }) => group === wanted)
  const say = (some: readonly RollEntry[], words: string): string | undefined => {
    const names = some.map(({ agent }) => toOneLine(agent.name))
    return names.length > 0 ? `${names.length > MOST_NAMED ? names.length : listInWords(names)} ${words}` : undefined
  }
  const waiting = inGroup('waiting')
  const kinds = [...inGroup('running').map(() => 'running'), ...inGroup('ended').map(({ status }) => status.kind)]
  const count = (kind: string): string => `${kinds.filter((other) => other === kind).length} ${kind.replace('_', ' ')}`
  return joinParts([
    say(waiting, waiting.length > 1 ? 'need you' : 'needs you'),
    say(inGroup('troubled'), 'may be stuck'),
    ...[...new Set(kinds)].map(count),
    describeSpending(sumSpending(entries.map(({ agent }) => agent))),
  ])
}

/** At most `room` entries, with one on each side of the chosen, so that the arrows always have a row to step to. */
export function chooseWindow(count: number, chosen: number, room: number, previousStart: number): number {
  const showingChosen = Math.min(Math.max(previousStart, chosen + 2 - room), chosen - 1)
  return Math.max(0, Math.min(showingChosen, count - room))
}
