import { ActivityLog } from '../../../core/activity/log.js'
import { type Observation, observeEvent } from '../../../core/activity/record.js'
import type { TranscriptReader } from '../../../core/activity/transcript.js'
import { asObject, asText } from '../../../core/base/json.js'
import type { AgentEvent } from '../../../core/lifecycle/lifecycle.js'
import type { AgentRecord, SessionFacts } from '../../../core/sessions/record.js'
import { LastWords, locateAgentTranscript } from '../report.js'
import { countResult, toTokens } from '../usage.js'
import type { HostCalls } from './calls.js'
import type { EditCall, ToolResult, TurnEnd } from './engine.js'
import type { Runtime } from './runtime.js'

/** After the session's record, and after a fan-out has got under way. */
const WRITE_DELAY_MS = 1000

/** Records what this process's agents do. Nothing here makes the host wait for the disk. */
export class Activities {
  private readonly log: ActivityLog
  /** The host's running total for each agent, which starts again with the process and with `/clear`. */
  private readonly costs = new Map<string, number>()

  constructor(
    private readonly runtime: Pick<Runtime, 'host' | 'machine' | 'namer' | 'lifecycle' | 'agents' | 'report'>,
    warn: (warning: string) => void,
  ) {
    const { host, machine, namer, report } = runtime
    const isOn = async (): Promise<boolean> => (await namer.settings()).activity
    const later = (): unknown => host.after(WRITE_DELAY_MS, () => void this.flush())
    this.log = new ActivityLog({ machine, isOn, later, warn, report })
  }

  /** The lifecycle's listener. */
  follow(event: AgentEvent, agent: AgentRecord, session: SessionFacts): void {
    this.log.note(session, agent, { ...observeEvent(event, agent), edits: [] })
  }

  note(agentId: string | undefined, observation: Observation): void {
    const agent = this.runtime.agents.get(agentId ?? '')
    if (agent) this.log.note(this.runtime.lifecycle.facts, agent, observation)
  }

  noteEdit({ agentId, file_path, notebook_path }: EditCall, { deny, isError, result }: ToolResult): void {
    const done = asObject(result)
    const path = asText(done.filePath) ?? file_path ?? notebook_path
    // A staged edit is held for review, and has changed nothing yet.
    const hasChanged = deny === undefined && !isError && !done.staged
    if (path && hasChanged) this.note(agentId, { edits: [{ path, ...countResult(done), at: Date.now() }] })
  }

  noteWait(agentId: string, tool: string | undefined): void {
    void this.log.noteWait(
      this.runtime.lifecycle.facts,
      agentId,
      tool === undefined ? null : { tool, since: Date.now() },
    )
  }

  /** At a turn's end, and at a report: an agent that hands its report back may have left the host's list by its turn's end. */
  async noteUsage({ agentId = '', usage }: Pick<TurnEnd, 'agentId' | 'usage'>): Promise<void> {
    const listed = (await this.runtime.host.listAgents().catch(() => [])).find(({ id }) => id === agentId)
    const total = listed?.cost?.usd
    const before = this.costs.get(agentId) ?? 0
    if (total) this.costs.set(agentId, total)
    this.note(agentId, {
      model: asText(usage?.model) ?? listed?.model,
      folder: listed?.cwd,
      moreTokens: usage && toTokens(usage),
      moreCostUsd: total ? total - (total < before ? 0 : before) : undefined,
    })
  }

  /** The session's record goes first, as a warning looks the other agent up there. */
  async flush(): Promise<void> {
    await this.runtime.lifecycle.store.flush()
    await this.log.flush()
  }
}

const TAIL_BYTES = 1024 * 1024

/** A mod cannot stream a file, and the rest is on record. So this reads only the last words. */
export function readLastWords(host: HostCalls): TranscriptReader {
  return {
    async read(session, agent) {
      const path = locateAgentTranscript(session, agent)
      if (!path) return undefined
      const size = (await host.stat(path).catch(() => undefined))?.size ?? 0
      const tail = await host.readFile(path, Math.max(0, size - TAIL_BYTES), TAIL_BYTES).catch(() => '')
      if (!tail) return undefined
      const words = new LastWords()
      for (const line of tail.split('\n').filter((text) => text.includes('"type":"assistant"'))) {
        try {
          words.take(asObject(JSON.parse(line)))
        } catch {
          // The first line may be cut, and the last unfinished.
        }
      }
      return { report: words.report, failure: words.failure, isPartial: !words.report && size > TAIL_BYTES }
    },
  }
}
