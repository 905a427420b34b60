import { type Machine, mayBeAlive } from '../../../core/base/machine.js'
import { withoutPendingName } from '../../../core/base/update.js'
import { toNameKey } from '../../../core/names/spelling.js'
import {
  type AgentRecord,
  type AgentState,
  putAgent,
  type SessionFacts,
  withState,
} from '../../../core/sessions/record.js'
import { readSession, recordSession } from '../../../core/sessions/store.js'
import { locateRegistry, readClaudeEntry } from '../registry.js'
import type { HostCalls } from './calls.js'

/** Long enough for a fan-out to be under way before its record is written. */
const SAVE_DELAY_MS = 500

export interface CrewOptions {
  pid: number
  project: string
  report(fault: string): void
  /** Told each name that an earlier process gave an agent of this session. */
  hold(name: string): void
}

/** The agents of this Claude Code process, which outlive `/clear`, and their record in the directory. */
export class Crew {
  private readonly agents = new Map<string, AgentRecord>()
  private readonly unsaved = new Set<string>()
  private session: SessionFacts | undefined
  private checking: Promise<SessionFacts> | undefined
  private saving: Promise<unknown> = Promise.resolve()
  private isSaveDue = false
  private hasEnded = false

  constructor(
    private readonly host: HostCalls,
    private readonly machine: Machine,
    private readonly options: CrewOptions,
  ) {}

  get(id: string): AgentRecord | undefined {
    return this.agents.get(id)
  }

  list(): AgentRecord[] {
    return [...this.agents.values()]
  }

  findByName(name: string): AgentRecord[] {
    const key = toNameKey(name)
    return this.list().filter((agent) => toNameKey(agent.name) === key)
  }

  add(agent: AgentRecord): void {
    this.agents.set(agent.id, agent)
    this.unsaved.add(agent.id)
    if (this.isSaveDue) return
    this.isSaveDue = true
    this.host.after(SAVE_DELAY_MS, () => void this.save())
  }

  setState(id: string, state: AgentState): void {
    const agent = this.agents.get(id)
    if (agent && agent.state !== state) this.add(withState(agent, state, Date.now()))
  }

  locateTranscript(agentId: string, workflowRun: string | undefined): string | undefined {
    const folder = workflowRun ? `subagents/workflows/${workflowRun}` : 'subagents'
    return this.session?.transcript?.replace(/\.jsonl$/, `/${folder}/agent-${agentId}.jsonl`)
  }

  /** The session that the process runs now. `/clear` and `/resume` change it, and raise no event for the new one. */
  currentSession(): Promise<SessionFacts> {
    this.checking ??= this.checkSession().finally(() => {
      this.checking = undefined
    })
    return this.checking
  }

  /** As `currentSession`, without asking the host while no session has ended since it last did. */
  async knownSession(): Promise<SessionFacts> {
    return this.session && !this.hasEnded ? this.session : this.currentSession()
  }

  async save(): Promise<void> {
    this.isSaveDue = false
    await this.write(await this.currentSession(), (agent) => agent)
  }

  /** Running agents go on after `/clear`, and so move to the next session's record. */
  async endSession(goesOn: boolean, newTitle: string | undefined): Promise<void> {
    const session = this.session ?? (await this.currentSession())
    this.hasEnded = true
    const now = Date.now()
    const running = this.list().filter(({ state }) => state === 'running')
    const settle = (agent: AgentRecord): AgentRecord | undefined => {
      if (agent.state !== 'running' || !this.agents.has(agent.id)) return agent
      return goesOn ? undefined : withState(agent, 'stopped', now)
    }
    const entry = await readClaudeEntry(this.machine, `${this.options.pid}.json`)
    await this.write(
      { ...session, title: newTitle ?? (entry?.id === session.id ? entry.title : undefined), endedAt: now },
      settle,
    )
    if (goesOn) for (const agent of running) this.add(agent)
  }

  private write(session: SessionFacts, settle: (agent: AgentRecord) => AgentRecord | undefined): Promise<unknown> {
    const changed = [...this.unsaved].map((id) => this.agents.get(id) as AgentRecord)
    this.unsaved.clear()
    const merge = (agents: AgentRecord[]): AgentRecord[] =>
      changed.reduce(putAgent, agents).flatMap((agent) => settle(agent) ?? [])
    this.saving = this.saving
      .then(() => recordSession(this.machine, session, merge))
      .catch((error) => this.options.report(describeSaveFault(this.machine, error)))
    return this.saving
  }

  private async checkSession(): Promise<SessionFacts> {
    const id = await this.host.sessionId()
    if (id === this.session?.id) return this.session
    const { pid, project, hold } = this.options
    const [info, entry, record] = await Promise.all([
      this.host.sessionInfo(),
      readClaudeEntry(this.machine, `${pid}.json`),
      readSession(this.machine, { host: 'claude', id }).catch(() => undefined),
    ])
    const other = record?.endedAt === undefined && record?.process?.pid !== pid ? record?.process : undefined
    // `claude -p --continue` may run beside the session that it continues, whose agents are not ours.
    const isShared = other !== undefined && (await mayBeAlive(this.machine, other))
    for (const agent of record?.agents ?? []) {
      hold(agent.name)
      if (this.agents.has(agent.id) || (isShared && agent.state === 'running')) continue
      const diedRunning = agent.state === 'running' && record?.process?.pid !== pid
      if (diedRunning) this.add(withState(agent, 'stopped', record?.updatedAt ?? Date.now()))
      else this.agents.set(agent.id, agent)
    }
    const process = entry?.process ?? { pid }
    if (this.session) this.host.after(0, () => void this.save())
    this.hasEnded = false
    this.session = {
      host: 'claude',
      id,
      route: 'plugin',
      project,
      process,
      registry: locateRegistry(this.machine),
      transcript: info.transcriptPath || undefined,
    }
    return this.session
  }
}

function describeSaveFault({ paths }: Machine, error: unknown): string {
  const cause = withoutPendingName(error)
  return `This session cannot be recorded (${cause}), so \`ls\` and \`who\` will miss it. Make ${paths.sessions} writable.`
}
