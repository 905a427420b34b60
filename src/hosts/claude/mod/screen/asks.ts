import { toOneLine } from '../../../../core/base/text.js'
import type { AgentRecord } from '../../../../core/sessions/record.js'
import type { Next } from '../engine.js'
import type { Runtime } from '../runtime.js'
import type { AskEvent, Elements, NoteEvent } from './elements.js'
import { joinParts, showName } from './wording.js'

interface OpenAsk {
  callId: string
  /** Nobody when the main conversation asks, or the call cannot be found. */
  asker: Promise<AgentRecord | undefined>
}

/** Enough rows to hold the calls of one reply, and the results that some have by now. */
const ROWS_TO_SEARCH = 40
const LOOK_MS = 700
const TOAST_MS = 1500

/** What a prompt takes besides the call that it shows, with the rows of a diff's context and those of our line. */
const ROWS_AROUND_CALL = 19

/**
 * Says who a permission prompt is from. It only watches: the question and its answer stay the host's.
 *
 * The fullscreen layout gives a line above the prompt only the room that the transcript leaves, which soon is none.
 * There the line is the transcript's last row instead, for as long as the prompt is open. A prompt so long that it may
 * cover the transcript also gets a toast.
 */
export class Asks {
  private open: OpenAsk | undefined
  /** Tells the one row that shows from those that it has replaced, also those of an earlier process. */
  private shownNote: string | undefined

  constructor(private readonly runtime: Runtime) {}

  async draw(event: AskEvent, { Box, Text }: Elements, next: Next<AskEvent, unknown>): Promise<unknown> {
    const { tool, tool_use_id: callId } = event.props
    const isNew = this.open?.callId !== callId
    if (isNew) this.close()
    this.open ??= { callId, asker: this.findAsker(callId) }
    const ask = this.open
    const agent = await ask.asker
    if (!agent || ask !== this.open) return next(event)
    const line = joinParts([`${showName(agent)} asks to use ${toOneLine(tool)}`, toOneLine(agent.task)])
    if (isNew) this.announce(ask, agent, line, event)
    if (event.viewport?.isFullscreen) return next(event)
    return Box({ flexDirection: 'column', children: [drawLine(Text, line), await next(event)] })
  }

  drawNote({ props }: NoteEvent, { Box, Text }: Elements): unknown {
    const isShown = this.shownNote !== undefined && props.data === this.shownNote
    return Box(isShown ? { marginTop: 1, paddingLeft: 1, children: drawLine(Text, props.text) } : {})
  }

  /** A prompt that queues behind another is not drawn yet. A request that nobody can be asked is refused at once. */
  noteRequest(agentId: string, tool: string): void {
    const { host, waits } = this.runtime
    const beginIfAsked = async (): Promise<void> => {
      if ((await host.sessionInfo()).state?.status === 'waiting') waits.begin(agentId, tool)
    }
    host.after(LOOK_MS, () => void beginIfAsked().catch(() => {}))
  }

  closeAll(): void {
    this.close()
    this.runtime.waits.endAll()
  }

  /** The prompt that showed has been answered or withdrawn. */
  private close(): void {
    const { host, waits } = this.runtime
    void this.open?.asker.then((agent) => agent && waits.end(agent.id))
    this.open = undefined
    if (this.shownNote !== undefined) host.redraw()
    this.shownNote = undefined
  }

  private announce(ask: OpenAsk, agent: AgentRecord, line: string, event: AskEvent): void {
    const { host, waits } = this.runtime
    const isFullscreen = event.viewport?.isFullscreen
    waits.begin(agent.id, event.props.tool)
    if (isFullscreen) host.after(0, () => void this.keepLast(ask, line).catch(() => {}))
    if (!mayFillScreen(event)) return
    if (isFullscreen) this.keepFloating(ask, `${showName(agent)} asks`)
    // The other layout holds a toast back until the prompt has gone, but has the terminal's own scrollback.
    else host.log(line)
  }

  /** The prompt names only the call. Looking it up now spares every other tool call a hook. */
  private async findAsker(callId: string): Promise<AgentRecord | undefined> {
    const { agents, host } = this.runtime
    const hasMadeCall = async (agentId: string | undefined): Promise<boolean> => {
      const rows = await host.readRows(agentId, ROWS_TO_SEARCH)
      return rows.some(({ toolUses }) => toolUses.some((use) => use.tool_use_id === callId))
    }
    const running = agents.list().filter(({ state }) => state === 'running')
    const matches = await Promise.all(running.map(({ id }) => hasMadeCall(id)))
    const callers = running.filter((_, index) => matches[index])
    // A fork's conversation starts with a copy of its parent's calls.
    const isMainCall = callers.length > 0 && (await hasMadeCall(undefined))
    return callers.length === 1 && !isMainCall ? callers[0] : undefined
  }

  /** A toast cannot be taken back, so it lives briefly and is renewed. */
  private keepFloating(ask: OpenAsk, text: string): void {
    if (ask !== this.open) return
    this.runtime.host.toast(text, TOAST_MS)
    this.runtime.host.after(TOAST_MS, () => this.keepFloating(ask, text))
  }

  /** The main conversation goes on behind the prompt, so the line moves down whenever that has grown. */
  private async keepLast(ask: OpenAsk, line: string, lastSeen?: string): Promise<void> {
    const { host } = this.runtime
    const last = (await host.readRows(undefined, 1))[0]?.uuid ?? ''
    if (ask !== this.open) return
    if (last !== lastSeen) {
      this.shownNote = `${ask.callId} ${last}`
      await host.noteAsk(line, this.shownNote)
      host.redraw()
    }
    host.after(LOOK_MS, () => void this.keepLast(ask, line, last).catch(() => {}))
  }
}

function mayFillScreen({ props, viewport }: AskEvent): boolean {
  if (!viewport) return false
  const lines = JSON.stringify(props.input ?? '').split('\\n')
  const rows = lines.reduce((sum, line) => sum + Math.ceil((line.length + 1) / viewport.columns), 0)
  return rows + ROWS_AROUND_CALL > viewport.rows
}

function drawLine(Text: Elements['Text'], line: string): unknown {
  return Text({ color: 'permission', bold: true, wrap: 'truncate-end', children: line })
}
