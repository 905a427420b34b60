import { formatDuration } from '../../../../core/base/duration.js'
import { toOneLine } from '../../../../core/base/text.js'
import type { AgentRecord, AgentState } from '../../../../core/sessions/record.js'
import { joinParts, showName } from './wording.js'

/** One agent's line in `/names`. */
export interface RollEntry {
  agent: AgentRecord
  name: string
  task: string
  state: string
  /** A key of the host's theme. */
  colour: string
  time: string
}

export interface Known {
  /** The tool that the agent waits for leave to use. */
  waitsFor(agentId: string): string | undefined
  now: number
}

const STATES: Record<AgentState, { state: string; colour: string }> = {
  running: { state: 'running', colour: 'success' },
  completed: { state: 'done', colour: 'inactive' },
  failed: { state: 'failed', colour: 'error' },
  stopped: { state: 'stopped', colour: 'inactive' },
}

const WAITING = { state: 'needs you', colour: 'warning' }

/** Those that wait on the person, then those that run, as they started; then the rest, the last to finish first. */
export function callRoll(agents: readonly AgentRecord[], { waitsFor, now }: Known): RollEntry[] {
  const running = agents.filter(({ state }) => state === 'running')
  const waiting = running.filter(({ id }) => waitsFor(id) !== undefined)
  const working = running.filter(({ id }) => waitsFor(id) === undefined)
  const finished = agents
    .filter(({ state }) => state !== 'running')
    .sort((one, other) => (other.endedAt ?? 0) - (one.endedAt ?? 0))
  return [...waiting, ...working, ...finished].map((agent) => ({
    agent,
    name: showName(agent),
    task: toOneLine(agent.task || agent.role),
    ...(waiting.includes(agent) ? WAITING : (STATES[agent.state] ?? STATES.stopped)),
    time: formatDuration((agent.endedAt ?? now) - agent.startedAt),
  }))
}

/** The entries in the order of these ids, and after them any that are new. */
export function keepOrder(entries: readonly RollEntry[], ids: readonly string[]): RollEntry[] {
  const places = new Map(ids.map((id, place) => [id, place]))
  const placeOf = ({ agent }: RollEntry): number => places.get(agent.id) ?? ids.length
  return entries.toSorted((one, other) => placeOf(one) - placeOf(other))
}

/** "1 needs you · 2 running · 4 done" */
export function summarize(entries: readonly RollEntry[]): string {
  const counts = new Map<string, number>()
  for (const { state } of entries) counts.set(state, (counts.get(state) ?? 0) + 1)
  return joinParts(
    [...counts].map(([state, count]) => `${count} ${count > 1 ? state.replace('needs', 'need') : state}`),
  )
}

/** At most `room` entries, with one on each side of the chosen, so that the arrows always have a row to step to. */
export function chooseWindow(count: number, chosen: number, room: number, previousStart: number): number {
  const showingChosen = Math.min(Math.max(previousStart, chosen + 2 - room), chosen - 1)
  return Math.max(0, Math.min(showingChosen, count - room))
}
