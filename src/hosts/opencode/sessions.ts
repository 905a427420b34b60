import type { Machine } from '../../core/base/machine.js'
import { changeStates, Recorder, stopIfRunning } from '../../core/lifecycle/agents.js'
import { tidyUp } from '../../core/lifecycle/tidy.js'
import { type AgentRecord, putAgent, type SessionFacts } from '../../core/sessions/record.js'
import { recordTitle } from '../../core/sessions/store.js'
import { markProcess } from '../../node/processes.js'
import type { Client, SessionInfo } from './api.js'

/** What OpenCode calls a session until it has thought of a title. */
const PLACEHOLDER_TITLE = /^New session - \d{4}-/

export interface SessionsOptions {
  report(fault: string): void
  /** Told each name that an earlier process gave an agent of a session that is now in use. */
  hold(name: string): void
  titles: { watch(root: SessionFacts): void; unwatch(id: string): void }
}

/** Which session is whose child, and the records of the root sessions that this OpenCode has in use. */
export class Sessions {
  private readonly infos = new Map<string, SessionInfo>()
  private readonly roots = new Map<string, Promise<SessionFacts>>()
  private readonly agents = new Map<string, { root: SessionFacts; agent: AgentRecord }>()
  private readonly recorder: Recorder
  private writing: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly client: Client,
    private readonly machine: Machine,
    private readonly options: SessionsOptions,
  ) {
    this.recorder = new Recorder(machine, options.report)
  }

  /** Nothing when OpenCode has no such session. */
  async lookUp(id: string): Promise<SessionInfo | undefined> {
    if (!this.infos.has(id) && /^[\w-]+$/.test(id)) {
      const { data } = await this.client.session.get({ path: { id } })
      if (data?.id === id && !this.infos.has(id)) this.infos.set(id, data)
    }
    return this.infos.get(id)
  }

  /** The root session above this one, or itself. From now on it is recorded as live. */
  async useRoot(id: string): Promise<SessionFacts> {
    const info = await this.lookUp(id)
    if (!info) throw new Error('OpenCode does not know the calling session')
    if (info.parentID) return this.useRoot(info.parentID)
    const root = this.roots.get(id) ?? this.begin(info)
    this.roots.set(id, root)
    return root
  }

  /** The ids of the root sessions in use. */
  listRoots(): string[] {
    return [...this.roots.keys()]
  }

  /** Takes note of a new or changed session. A change of title alone does not make a session live. */
  async note(info: SessionInfo): Promise<void> {
    const before = this.infos.get(info.id)
    this.infos.set(info.id, info)
    if (info.parentID || before?.title === info.title) return
    await this.write(() => recordTitle(this.machine, { host: 'opencode', id: info.id }, toTitle(info)).catch(() => {}))
  }

  getAgent(id: string): AgentRecord | undefined {
    return this.agents.get(id)?.agent
  }

  listAgents(): AgentRecord[] {
    return [...this.agents.values()].map(({ agent }) => agent)
  }

  /** `root` may be left out for an agent that is known. */
  async putAgent(agent: AgentRecord, root = this.agents.get(agent.id)?.root): Promise<void> {
    if (!root) return
    this.agents.set(agent.id, { root, agent })
    if (this.roots.has(root.id)) await this.write(() => this.recorder.write(root, (agents) => putAgent(agents, agent)))
  }

  async forget(id: string): Promise<void> {
    this.infos.delete(id)
    await this.end(id)
  }

  async endAll(): Promise<void> {
    await Promise.all(this.listRoots().map((id) => this.end(id)))
    await this.writing
  }

  private async end(id: string): Promise<void> {
    const root = await this.roots.get(id)
    if (!root || !this.roots.delete(id)) return
    this.options.titles.unwatch(id)
    await this.write(() => this.recorder.write({ ...root, endedAt: Date.now() }, changeStates(stopIfRunning)))
  }

  private async begin(info: SessionInfo): Promise<SessionFacts> {
    const { id, directory: project } = info
    const root: SessionFacts = { host: 'opencode', id, route: 'plugin', project, process: markProcess(process.pid) }
    const agents = await this.write(() => this.recorder.begin({ ...root, title: toTitle(this.infos.get(id) ?? info) }))
    for (const agent of agents) {
      this.options.hold(agent.name)
      this.agents.set(agent.id, { root, agent })
    }
    this.options.titles.watch(root)
    void tidyUp(this.machine)
    return root
  }

  /** One at a time, so that the record ends up as the last event left it. */
  private write<Result>(act: () => Promise<Result>): Promise<Result> {
    const done = this.writing.then(act)
    this.writing = done.catch(() => {})
    return done
  }
}

export function toTitle({ title }: SessionInfo): string | undefined {
  return PLACEHOLDER_TITLE.test(title) ? undefined : title
}
