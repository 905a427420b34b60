import type { Change } from '../../../core/activity/edits.js'
import { MAIN } from '../../../core/activity/work.js'
import { readTmuxPane } from '../../../core/base/environment.js'
import { closeDeadLogs } from '../../../core/lifecycle/catch-up.js'
import { Lifecycle } from '../../../core/lifecycle/lifecycle.js'
import type { Namer } from '../../../core/lifecycle/namer.js'
import type { Recorder } from '../../../core/lifecycle/recorder.js'
import { tidyUp } from '../../../core/lifecycle/tidy.js'
import { recordTitle } from '../../../core/sessions/logs.js'
import type { World } from '../../../core/sessions/profile.js'
import type { SessionFacts } from '../../../core/sessions/record.js'
import { markProcess } from '../../../node/processes.js'
import type { Client, SessionInfo } from './api.js'

/** What OpenCode calls a session until it has thought of a title. */
const PLACEHOLDER_TITLE = /^New session - \d{4}-/

/** So that a burst of events is one write. */
const WRITE_DELAY_MS = 100

/** What we keep with a call of the task tool. */
export interface TaskFields {
  /** The calling session and OpenCode's id for the call, which some providers use again in a later turn. */
  key?: string
}

/** A root session that this OpenCode has in use. */
export type Root = Lifecycle<TaskFields>

export interface SessionsOptions {
  /** The host's key. */
  host: string
  namer: Namer
  report(fault: string): void
  titles: { watch(root: SessionFacts): void; unwatch(id: string): void }
}

/** Which session is whose child, and the lifecycle of each root session. */
export class Sessions {
  private readonly infos = new Map<string, SessionInfo>()
  private readonly roots = new Map<string, Promise<Root>>()

  constructor(
    private readonly client: Client,
    private readonly world: World,
    private readonly options: SessionsOptions,
  ) {}

  /** What OpenCode knows of a session, if it has one with this id. */
  async lookUp(id: string): Promise<SessionInfo | undefined> {
    if (!this.infos.has(id) && /^[\w-]+$/.test(id)) {
      const { data } = await this.client.session.get({ path: { id } })
      if (data?.id === id && !this.infos.has(id)) this.infos.set(id, data)
    }
    return this.infos.get(id)
  }

  /** The root session above this one, or itself. From now on it is recorded as live. */
  async useRoot(id: string): Promise<Root> {
    const info = await this.lookUp(id)
    if (!info) throw new Error('OpenCode does not know the calling session')
    if (info.parentID) return this.useRoot(info.parentID)
    const root = this.roots.get(id) ?? this.begin(info)
    this.roots.set(id, root)
    return root
  }

  /** The root session in use that has this agent. */
  async findRootOf(agentId: string): Promise<Root | undefined> {
    for (const root of await Promise.all(this.roots.values())) {
      if (root.findAgent(agentId)) return root
    }
    return undefined
  }

  /** Where a session's work is recorded, and under which id. Nothing for one that is neither in use nor an agent. */
  async findWorker(sessionId: string): Promise<{ recorder: Recorder; id: string } | undefined> {
    const own = await this.roots.get(sessionId)
    const root = own ?? (await this.findRootOf(sessionId))
    return root && { recorder: root.recorder, id: own ? MAIN : sessionId }
  }

  /** The changes of a child session that is not on record are nobody's, and leave its root's record incomplete. */
  async noteChanges(sessionId: string, changes: readonly Change[]): Promise<void> {
    const root = await this.useRoot(sessionId)
    const worker = await this.findWorker(sessionId)
    if (worker) worker.recorder.noteChanges(worker.id, changes)
    else root.recorder.noteCoverage(MAIN, false)
  }

  /** Takes note of a new or changed session. A change of title alone does not make a session live. */
  async note(info: SessionInfo): Promise<void> {
    const before = this.infos.get(info.id)
    this.infos.set(info.id, info)
    if (info.parentID || before?.title === info.title) return
    const root = await this.roots.get(info.id)
    const title = toTitle(this.infos.get(info.id) ?? info)
    if (!root) return recordTitle(this.world, { host: this.options.host, id: info.id }, title).catch(() => {})
    root.recordTitle(title)
    // A rename reads from the log which title it replaces, and gives way to any other.
    await root.flush()
  }

  async forget(id: string): Promise<void> {
    this.infos.delete(id)
    await this.end(id)
  }

  async endAll(): Promise<void> {
    await Promise.all([...this.roots.keys()].map((id) => this.end(id)))
  }

  private async end(id: string): Promise<void> {
    const root = await this.roots.get(id)
    if (!root || !this.roots.delete(id)) return
    this.options.titles.unwatch(id)
    await root.close()
  }

  private async begin(info: SessionInfo): Promise<Root> {
    const { world } = this
    const { namer, report, titles } = this.options
    const { id, directory: project } = info
    const session: SessionFacts = {
      host: this.options.host,
      id,
      route: 'plugin',
      project,
      process: markProcess(process.pid),
      ...readTmuxPane(world.env),
    }
    const defer = (write: () => void): unknown => setTimeout(write, WRITE_DELAY_MS)
    const root = new Lifecycle<TaskFields>({ machine: world, namer, session, scope: id, defer, report, warn: report })
    root.isHeadless = process.argv.includes('run')
    await root.open()
    root.record()
    root.recordTitle(toTitle(info))
    if (!root.journal.session?.main.mayHaveMoreEdits) root.recorder.noteCoverage(MAIN, true)
    await root.flush()
    titles.watch(session)
    void namer.settings().then((settings) => closeDeadLogs(world, { settings }).then(() => tidyUp(world)))
    return root
  }
}

export function toTitle({ title }: SessionInfo): string | undefined {
  return PLACEHOLDER_TITLE.test(title) ? undefined : title
}
