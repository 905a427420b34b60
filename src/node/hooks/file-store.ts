import { join } from 'node:path'
import { type Format, readDocument, updateDocument } from '../../core/base/document.js'
import type { JsonObject } from '../../core/base/json.js'
import type { Machine } from '../../core/base/machine.js'
import { withoutPendingName } from '../../core/base/update.js'
import {
  type AgentsChanger,
  type Call,
  type Calls,
  type CallsChanger,
  readRecord,
  type Store,
  writeRecord,
} from '../../core/lifecycle/store.js'
import { type AgentRecord, hasStrings, type SessionFacts } from '../../core/sessions/record.js'

const PATIENCE_MS = 2000

const FORMAT: Format<Calls<Call>> = {
  what: 'list of dispatches',
  version: 1,
  isDisposable: true,
  fits: (value): value is JsonObject & Calls<Call> =>
    Array.isArray(value.entries) && value.entries.every((call) => hasStrings(call, ['id', 'name'])),
}

/** For hooks, each of which is a process of its own. The calls lie in `roster.json`, in the scope's folder. */
export class FileStore<HostCall extends Call> implements Store<HostCall> {
  readonly isShared = true
  private readonly path: string
  /** The calls as this process has left them, once their file has failed. An agent is then named all the same. */
  private inMemory: Calls<HostCall> | undefined

  constructor(
    private readonly machine: Machine,
    readonly scope: string,
    folder: string,
    private readonly report: (fault: string) => void,
  ) {
    this.path = join(folder, 'roster.json')
  }

  async readCalls(): Promise<Calls<HostCall>> {
    const stored = this.inMemory ?? (await readDocument(this.machine.disk, this.path, FORMAT).catch(() => undefined))
    return (stored as Calls<HostCall> | undefined) ?? { entries: [] }
  }

  async changeCalls<Result>(change: CallsChanger<HostCall, Result>): Promise<Result> {
    const changeStored = (stored?: Calls<Call>): ReturnType<typeof change> =>
      change((stored ?? { entries: [] }) as Calls<HostCall>)
    try {
      if (!this.inMemory) return await updateDocument(this.machine.disk, this.path, FORMAT, changeStored, PATIENCE_MS)
    } catch (error) {
      this.report(`Agents are named, but their ends may go unrecorded (${withoutPendingName(error)}).`)
    }
    const before = await this.readCalls()
    const { content = before, result } = change(before)
    this.inMemory = content
    return result
  }

  async readAgents(session: SessionFacts): Promise<AgentRecord[]> {
    return (await readRecord(this.machine, session))?.agents ?? []
  }

  changeAgents(session: SessionFacts, change: AgentsChanger): Promise<void> {
    return writeRecord(this.machine, session, change, this.report)
  }

  /** The host waits for this process, so it tries once. What it cannot write, whoever comes next folds in. */
  afterDraw(fold: (patienceMs: number) => Promise<unknown>): Promise<unknown> {
    return fold(0)
  }

  flush(): void {}
}
