import { type FSWatcher, watch } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { JsonObject } from '../../../core/base/json.js'
import { messageOf } from '../../../core/base/text.js'
import { lookUntil, makeQueue } from '../../../core/base/timing.js'
import { describeRequest } from '../../../core/rename/approvals.js'
import { admitTitle } from '../../../core/rename/receive.js'
import { runRenameTool } from '../../../core/rename/tool.js'
import { peekTitle, withdrawTitle } from '../../../core/sessions/inbox.js'
import { recordTitle } from '../../../core/sessions/logs.js'
import { sessionFolder } from '../../../core/sessions/places.js'
import type { World } from '../../../core/sessions/profile.js'
import type { SessionFacts } from '../../../core/sessions/record.js'
import { prepareRenaming } from '../../../node/renaming.js'
import type { Client, SessionInfo } from './api.js'
import { toTitle } from './sessions.js'
import type { Toasts } from './toasts.js'

/** How long an agent's rename waits for the title that OpenCode has asked a model for. */
const AUTO_TITLE_MS = 10_000
const POLL_MS = 50

/** A change in a session's folder may be the pending file that is about to become its inbox. */
const SETTLE_MS = 50

/** Applies the titles that are left for this OpenCode's sessions, through its session API. */
export class Titles {
  private readonly watchers = new Map<string, FSWatcher>()
  /** The sessions for which OpenCode is thinking of a title. */
  private readonly awaited = new Set<string>()
  private readonly inTurn = makeQueue()

  constructor(
    private readonly client: Client,
    private readonly world: World,
    private readonly toasts: Toasts,
    private readonly report: (fault: string) => void,
  ) {}

  /** Called once a session is recorded. If it could not be, that has been reported, and nobody can address it. */
  watch(root: SessionFacts): void {
    this.unwatch(root.id)
    try {
      // In Kilo a watch for the inbox's name alone misses its arrival, so any change there is worth a look.
      const watcher = watch(sessionFolder(this.world, root), { persistent: false }, () => {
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
    this.inTurn(() => this.apply(root)).catch((error) =>
      this.report(`A title could not be applied: ${messageOf(error)}`),
    )
  }

  /** OpenCode sets the title that it has asked a model for, whatever the session is called by then. */
  expectOwn(id: string): void {
    this.awaited.add(id)
  }

  note(info: SessionInfo): void {
    if (toTitle(info) !== undefined) this.awaited.delete(info.id)
  }

  async serveTool(root: SessionFacts, callerId: string, input: JsonObject, signal?: AbortSignal): Promise<string> {
    const { world, toasts } = this
    // Nothing tells OpenCode's own title from one that the person types, so ours comes after it and is never put back.
    const pace = { deadline: Date.now() + AUTO_TITLE_MS, pauseMs: POLL_MS }
    await lookUntil(
      { sleep: (pauseMs) => sleep(pauseMs, undefined, { signal }) },
      pace,
      () => !this.awaited.has(root.id),
    )
    this.awaited.delete(root.id)
    const context = prepareRenaming(world, [], {
      announce: (request) => toasts.show(describeRequest(world, request), 'warning', request.expiresAt - Date.now()),
    })
    const caller = { kind: 'agent', session: root, subagent: callerId === root.id ? undefined : callerId } as const
    const { text, isError } = await runRenameTool({ ...context, signal }, caller, input)
    if (isError) throw new Error(text)
    return text
  }

  private async apply(root: SessionFacts): Promise<void> {
    const request = await peekTitle(this.world, root)
    if (!request) return
    const path = { id: root.id }
    const { data: before } = await this.client.session.get({ path })
    const title = before && (await admitTitle(this.world, root, request, toTitle(before)))
    if (title) {
      const { data } = await this.client.session.update({ path, body: { title } })
      if (data?.title !== title) throw new Error('The session did not take it.')
      await recordTitle(this.world, root, title)
    }
    await withdrawTitle(this.world, root, request)
  }
}
