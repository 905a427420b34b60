import type { Wait } from '../../../core/activity/work.js'
import { toOneLine } from '../../../core/base/text.js'
import { nameAgent } from '../../../core/commands/wording.js'
import { describeToolWait } from '../states.js'
import type { Basics } from './basics.js'
import type { Doings } from './doings.js'
import type { SessionState } from './engine.js'

/** Who waits on the person. A request is a wait only while the host asks: a hook may answer it, or nobody be there. */
export class Waits {
  /** By agent, or MAIN. */
  private readonly requests = new Map<string, Wait>()
  private readonly shown = new Set<string>()
  private isAsking = false

  constructor(
    private readonly basics: Basics,
    private readonly doings: Doings,
  ) {}

  /** A prompt for this tool is on the screen. */
  begin(id: string, tool: string): void {
    this.request(id, tool)
    this.show(id)
  }

  /** No hook has answered a permission request. Its prompt may have to queue behind another. */
  request(id: string, tool: string): void {
    this.add(id, { ...describeToolWait(tool), since: Date.now() })
  }

  /** An MCP server wants a form filled in. The host does not say for whose call. */
  requestForm(server: string): void {
    const callers = this.listCallers(server)
    for (const id of callers) this.add(id, { kind: 'form', since: Date.now(), isUncertain: callers.length > 1 })
  }

  endForm(server: string): void {
    for (const id of this.listCallers(server)) if (this.requests.get(id)?.kind === 'form') this.end(id)
  }

  /** The record has a wait that an earlier copy of the plugin saw begin. */
  takeOver(id: string): void {
    this.shown.add(id)
  }

  end(id: string): void {
    this.requests.delete(id)
    if (this.shown.delete(id)) this.note(id, null)
  }

  followState({ status, waitingFor }: SessionState): void {
    this.isAsking = status === 'waiting' && waitingFor !== 'dialog open'
    if (this.isAsking) for (const id of this.requests.keys()) this.show(id)
    else if (status !== 'waiting') for (const id of this.shown) this.end(id)
  }

  private listCallers(server: string): string[] {
    return this.doings.listCallers(`mcp__${server.replace(/[^\w-]/g, '_')}__`)
  }

  private add(id: string, wait: Wait): void {
    if (!this.shown.has(id)) this.requests.set(id, wait)
    if (this.isAsking) this.show(id)
  }

  private show(id: string): void {
    const { agents, host } = this.basics
    const wait = this.requests.get(id)
    if (!wait || this.shown.has(id)) return
    this.shown.add(id)
    this.note(id, wait)
    // A form has no place for a line of ours, as a permission prompt has.
    const asker = wait.kind === 'form' && !wait.isUncertain && agents.get(id)
    if (asker) host.log(`${nameAgent(asker)} waits for this form · ${toOneLine(asker.task)}`)
  }

  private note(id: string, wait: Wait | null): void {
    this.basics.lifecycle.recorder.noteWait(id, wait)
    this.basics.host.redraw()
  }
}
