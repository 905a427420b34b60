import type { Machine } from '../base/machine.js'
import { type AgentRecord, putAgent, type SessionFacts, type SessionKey } from '../sessions/record.js'
import {
  type AgentsChanger,
  type Call,
  type Calls,
  type CallsChanger,
  readRecord,
  type Store,
  writeRecord,
} from './store.js'

export interface MemoryStoreOptions {
  scope: string
  report(fault: string): void
  /** Runs a write later, out of a fan-out's way. */
  defer(write: () => void): void
}

interface KnownSession {
  facts: SessionFacts
  agents: AgentRecord[]
  /** The agents as of the last write, to tell which have changed. Undefined when nothing waits to be written. */
  written: AgentRecord[] | undefined
}

/** For code that lives as long as its host's process. It answers from memory, and writes the records behind. */
export class MemoryStore<HostCall extends Call = Call> implements Store<HostCall> {
  readonly scope: string
  readonly isShared = false
  private calls: Calls<HostCall> = { entries: [] }
  private readonly sessions = new Map<string, KnownSession>()
  private fold: (() => Promise<unknown>) | undefined
  private isFlushDue = false
  private writing: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly machine: Machine,
    private readonly options: MemoryStoreOptions,
  ) {
    this.scope = options.scope
  }

  readCalls(): Calls<HostCall> {
    return this.calls
  }

  changeCalls<Result>(change: CallsChanger<HostCall, Result>): Result {
    const { content = this.calls, result } = change(this.calls)
    this.calls = content
    return result
  }

  /** The agents of a session that has been opened, at once. */
  peekAgents({ id }: SessionKey): readonly AgentRecord[] {
    return this.sessions.get(id)?.agents ?? []
  }

  async readAgents(session: SessionFacts): Promise<AgentRecord[]> {
    return (await this.load(session)).agents
  }

  async changeAgents(session: SessionFacts, change: AgentsChanger): Promise<void> {
    const known = await this.load(session)
    known.facts = session
    known.written ??= known.agents
    known.agents = change(known.agents)
    this.flushSoon()
  }

  afterDraw(fold: () => Promise<unknown>): void {
    this.fold = fold
    this.flushSoon()
  }

  flush(): Promise<unknown> {
    this.isFlushDue = false
    this.writing = this.writing.then(() =>
      Promise.all([this.fold?.(), ...[...this.sessions.values()].map((known) => this.write(known))]),
    )
    return this.writing
  }

  private flushSoon(): void {
    if (!this.isFlushDue) this.options.defer(() => void this.flush())
    this.isFlushDue = true
  }

  /** Only what has changed here, as another process may run the same session. */
  private async write(known: KnownSession): Promise<void> {
    const { facts, agents, written } = known
    if (!written) return
    known.written = undefined
    const before = new Set(written)
    const changed = agents.filter((agent) => !before.has(agent))
    const kept = new Set(agents.map(({ id }) => id))
    const removed = new Set(written.map(({ id }) => id).filter((id) => !kept.has(id)))
    const merge: AgentsChanger = (stored) =>
      changed.reduce(
        putAgent,
        stored.filter(({ id }) => !removed.has(id)),
      )
    await writeRecord(this.machine, facts, merge, this.options.report)
  }

  private async load(facts: SessionFacts): Promise<KnownSession> {
    const stored = this.sessions.has(facts.id) ? undefined : await readRecord(this.machine, facts)
    const known = this.sessions.get(facts.id) ?? { facts, agents: stored?.agents ?? [], written: undefined }
    this.sessions.set(facts.id, known)
    return known
  }
}
