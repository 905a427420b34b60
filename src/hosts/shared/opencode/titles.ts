import { type FSWatcher, watch } from 'node:fs'
import type { JsonObject } from '../../../core/base/json.js'
import { messageOf } from '../../../core/base/text.js'
import { describeRequest } from '../../../core/rename/approvals.js'
import { admitTitle } from '../../../core/rename/receive.js'
import { runRenameTool } from '../../../core/rename/tool.js'
import { peekTitle, withdrawTitle } from '../../../core/sessions/inbox.js'
import type { World } from '../../../core/sessions/profile.js'
import type { SessionFacts } from '../../../core/sessions/record.js'
import { recordTitle, sessionFolder } from '../../../core/sessions/store.js'
import { prepareRenaming } from '../../../node/renaming.js'
import type { Client, SessionInfo } from './api.js'
import { toTitle } from './sessions.js'

/** How long after a session's first message a change of its title is taken for the one that OpenCode thinks of. */
const AUTO_TITLE_MS = 2 * 60 * 1000

/** A change in a session's folder may be the pending file that is about to become its inbox. */
const SETTLE_MS = 50

/** Applies the titles that are left for this OpenCode's sessions, through its session API. */
export class Titles {
  private readonly watchers = new Map<string, FSWatcher>()
  /** The sessions for which OpenCode is thinking of a title, and any that we have applied meanwhile. */
  private readonly awaited = new Map<string, { until: number; ours: string[] }>()
  private applying: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly client: Client,
    private readonly machine: World,
    private readonly report: (fault: string) => void,
  ) {}

  /** Called once a session is recorded. If it could not be, that has been reported, and nobody can address it. */
  watch(root: SessionFacts): void {
    this.unwatch(root.id)
    try {
      // In Kilo a watch for the inbox's name alone misses its arrival, so any change there is worth a look.
      const watcher = watch(sessionFolder(this.machine, root), { persistent: false }, () => {
        setTimeout(() => this.look(root), SETTLE_MS).unref()
      })
      this.watchers.set(
        root.id,
        watcher.on('error', () => this.unwatch(root.id)),
      )
    } catch {
      // With no watch to spare, a title is applied at the session's next message.
    }
    this.look(root)
  }

  unwatch(id: string): void {
    this.watchers.get(id)?.close()
    this.watchers.delete(id)
  }

  look(root: SessionFacts): void {
    this.inTurn(() => this.apply(root))
  }

  /** OpenCode asks a model for a title at the first message, and sets it whatever the session is called by then. */
  noteMessage(info: SessionInfo | undefined): void {
    if (!info || toTitle(info) !== undefined || this.awaited.has(info.id)) return
    this.awaited.set(info.id, { until: Date.now() + AUTO_TITLE_MS, ours: [] })
  }

  /** Puts our title back when OpenCode's own arrives after it. Any later change is the person's, and stands. */
  defend(info: SessionInfo): void {
    const awaited = this.awaited.get(info.id)
    if (!awaited || toTitle(info) === undefined || awaited.ours.includes(info.title)) return
    this.awaited.delete(info.id)
    const title = awaited.ours.at(-1)
    if (title && Date.now() < awaited.until) this.inTurn(() => this.setTitle(info.id, title))
  }

  async serveTool(root: SessionFacts, callerId: string, input: JsonObject, signal?: AbortSignal): Promise<string> {
    const { client, machine } = this
    const context = prepareRenaming(machine, [], {
      announce(request): void {
        const body = {
          message: describeRequest(machine, request),
          variant: 'warning',
          duration: request.expiresAt - Date.now(),
        } as const
        void client.tui.showToast({ body }).catch(() => {})
      },
    })
    const caller = { kind: 'agent', session: root, subagent: callerId === root.id ? undefined : callerId } as const
    const { text, isError } = await runRenameTool({ ...context, signal }, caller, input)
    if (isError) throw new Error(text)
    return text
  }

  private inTurn(work: () => Promise<void>): void {
    this.applying = this.applying
      .then(work)
      .catch((error) => this.report(`A title could not be applied: ${messageOf(error)}`))
  }

  private async setTitle(id: string, title: string): Promise<void> {
    const { data } = await this.client.session.update({ path: { id }, body: { title } })
    if (data?.title !== title) throw new Error('The session did not take it.')
  }

  private async apply(root: SessionFacts): Promise<void> {
    const request = await peekTitle(this.machine, root)
    if (!request) return
    const path = { id: root.id }
    const { data: before } = await this.client.session.get({ path })
    const title = before && (await admitTitle(this.machine, root, request, toTitle(before)))
    if (title) {
      this.awaited.get(root.id)?.ours.push(title)
      await this.setTitle(root.id, title)
      await recordTitle(this.machine, root, title)
    }
    await withdrawTitle(this.machine, root, request)
  }
}
