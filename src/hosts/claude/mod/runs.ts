import { addTokens, type Ending, subtractTokens, type Tokens } from '../../../core/activity/work.js'
import { asText } from '../../../core/base/json.js'
import type { AgentRecord } from '../../../core/sessions/record.js'
import { HANDBACK_TOOL } from '../report.js'
import { TURN_LIMIT } from '../states.js'
import { toTokens } from '../usage.js'
import type { Basics } from './basics.js'
import type { Doings } from './doings.js'
import type { TurnEnd } from './engine.js'
import type { ListedAgent } from './screen/elements.js'
import type { Waits } from './waits.js'

const STATE_BY_REASON = { answer: 'completed', aborted: 'stopped', refusal: 'failed', error: 'failed' } as const

const ENDING_BY_STATUS: Partial<Record<ListedAgent['status'], Ending>> = {
  killed: { state: 'stopped' },
  failed: { state: 'failed' },
}

/** A call of one of these is a run's proper end. */
const LAST_TOOLS = [HANDBACK_TOOL, 'StructuredOutput', 'Yield']
const ROWS_OF_A_STEP = 40

/** The host lists an agent as running for a moment after its turn, and only then says whether it has ended. */
const SETTLING_MS = 100
const LOOK_MS = 2000

/** The host's count for an agent, which starts again in each session. */
interface Count {
  sessionId: string
  tokens: Tokens
  usd: number
}

const NO_TOKENS: Tokens = { input: 0, output: 0, cached: 0 }

/** Follows the host's list of agents, for what each has spent and for how its turn has ended. */
export class Runs {
  private readonly counts = new Map<string, Count>()
  /** The agents whose turn is over, and that the host may yet wake. */
  private readonly resting = new Map<string, { ending: Ending; isWaiting?: boolean }>()
  private isLookDue = false

  constructor(
    private readonly basics: Basics,
    private readonly doings: Doings,
    private readonly waits: Waits,
  ) {}

  list(): Promise<ListedAgent[]> {
    return this.basics.host.listAgents().catch(() => [])
  }

  /** After a reload: the host's counts go on, and any of these agents may have ended unrecorded. */
  async takeOver(running: readonly AgentRecord[]): Promise<void> {
    const { agents, lifecycle } = this.basics
    const { id: sessionId } = lifecycle.facts
    // The host's list lacks a workflow's agents.
    for (const { id, transcript } of running)
      if (!transcript?.includes('/subagents/workflows/')) this.resting.set(id, { ending: { state: 'completed' } })
    for (const listed of await this.list()) {
      const { run, earlierSessionIds, tokens = NO_TOKENS, costUsd: usd = 0 } = agents.get(listed.id) ?? {}
      // Where the host's count is all that an agent has spent, the record shows how much of it is on record.
      const isCountWhole = run === 1 && earlierSessionIds?.length === 0
      this.counts.set(listed.id, isCountWhole ? { sessionId, tokens, usd } : readCount(listed, sessionId))
    }
    await this.look()
  }

  /** Gives how the turn ended. Whether that is the agent's end too may show only later. */
  async endTurn({ agentId, reason, usage }: TurnEnd & { agentId: string }): Promise<Ending> {
    const { agents, host, lifecycle } = this.basics
    const state = STATE_BY_REASON[reason] ?? 'completed'
    const ending = { ...((state === 'completed' && (await this.findCutOff(agentId))) || { state }), at: Date.now() }
    this.waits.end(agentId)
    if (state === 'completed') this.resting.set(agentId, { ending })
    else await this.finish(agentId, ending)
    await this.look(agentId)
    // The host's list lacks a workflow's agents, and in older versions everybody's tokens.
    if (usage && !this.counts.get(agentId)?.tokens.input) {
      const tokens = addTokens(agents.get(agentId)?.tokens, toTokens(usage))
      lifecycle.recorder.noteWork(agentId, { model: asText(usage.model), tokens })
    }
    if (this.resting.has(agentId)) host.after(SETTLING_MS, () => void this.basics.finishBeforeExit(this.look()))
    return ending
  }

  /** It has begun a turn. */
  wake(agentId: string): void {
    this.resting.delete(agentId)
    this.doings.note(agentId)
  }

  async finish(agentId: string, ending: Ending): Promise<void> {
    this.resting.delete(agentId)
    this.doings.forget(agentId)
    await this.basics.lifecycle.finish(agentId, ending)
  }

  /** Before a draw, which may want the pin of an agent that has just ended. */
  async settle(): Promise<void> {
    if (this.resting.size > 0) await this.look()
  }

  lookSoon(): void {
    if (this.isLookDue) return
    this.isLookDue = true
    this.basics.host.after(LOOK_MS, () => {
      this.isLookDue = false
      void this.basics.finishBeforeExit(this.look())
    })
  }

  /** Notes what the running agents have spent, and this one. Ends those that the host will not wake. */
  async look(endedId?: string): Promise<void> {
    const { agents, host } = this.basics
    if (endedId === undefined && !agents.list().some(({ state }) => state === 'running')) return
    const resting = [...this.resting]
    const [list, sessionId] = await Promise.all([this.list(), host.sessionId()])
    this.noteSpending(list, sessionId)
    for (const [id, rest] of resting) {
      if (this.resting.get(id) !== rest) continue
      const status = list.find((agent) => agent.id === id)?.status
      if (status === 'waiting' && !rest.isWaiting) this.doings.note(id, true)
      rest.isWaiting ||= status === 'waiting'
      if (status === 'waiting' || status === 'running') this.lookSoon()
      else await this.finish(id, ENDING_BY_STATUS[status ?? 'completed'] ?? rest.ending)
    }
  }

  private noteSpending(list: readonly ListedAgent[], sessionId: string): void {
    const { agents, lifecycle } = this.basics
    const known = agents.list()
    for (const listed of list) {
      const agent = known.find(({ id }) => id === listed.id)
      const [last, now] = [this.counts.get(listed.id), readCount(listed, sessionId)]
      if (!agent || JSON.stringify(last) === JSON.stringify(now)) continue
      this.counts.set(listed.id, now)
      const before = last?.sessionId === sessionId && last.tokens.input <= now.tokens.input ? last : undefined
      const tokens = addTokens(agent.tokens, subtractTokens(now.tokens, before?.tokens ?? NO_TOKENS))
      lifecycle.recorder.noteWork(listed.id, {
        model: listed.model,
        // The host gives the session's folder of the moment for an agent that has none of its own.
        folder: agent.folder ? undefined : listed.cwd,
        tokens: tokens.input > 0 ? tokens : undefined,
        costUsd: (agent.costUsd ?? 0) + now.usd - (before?.usd ?? 0) || undefined,
      })
    }
  }

  /** The host reports it as an answer, too, when a run is over before the model has seen its last results. */
  private async findCutOff(agentId: string): Promise<Ending | undefined> {
    const { host } = this.basics
    if (!(await host.readRows(agentId, 1))[0]?.toolResults?.length) return undefined
    const step = (await host.readRows(agentId, ROWS_OF_A_STEP)).findLast(({ toolUses }) => toolUses.length > 0)
    if (!step || step.toolUses.some(({ tool }) => LAST_TOOLS.includes(tool))) return undefined
    const isStopped = JSON.stringify(await host.readLastMessages(agentId)).includes(' hook stopped continuation: ')
    return isStopped ? { state: 'stopped' } : TURN_LIMIT
  }
}

function readCount({ usage = [], cost }: ListedAgent, sessionId: string): Count {
  return { sessionId, tokens: usage.map(toTokens).reduce(addTokens, NO_TOKENS), usd: cost?.usd ?? 0 }
}
