import { MAIN } from '../../../../core/activity/work.js'
import { listInWords, toOneLine } from '../../../../core/base/text.js'
import { makeToken } from '../../../../core/base/update.js'
import { nameAgent } from '../../../../core/commands/wording.js'
import type { AgentRecord } from '../../../../core/sessions/record.js'
import type { Next } from '../engine.js'
import type { Runtime } from '../runtime.js'
import type { AskEvent, Elements, MessageEvent, PlacedEvent } from './elements.js'
import { joinParts } from './wording.js'

/** Unknown where no conversation has the call, or several have: some gateways number their calls from one. */
type Asker = AgentRecord | 'main' | 'unknown'

/** The permission prompt that is on the screen. */
interface OpenAsk {
  callId: string
  tool: string
  search: Promise<Asker>
  asker?: Asker
  /** Our row at the transcript's end, and the main conversation's row that it follows. */
  row?: { id: string; follows: string; isHidden: boolean }
}

/** Enough rows to hold the calls of one reply, and the results that some have by now. */
const ROWS_TO_SEARCH = 40
const LOOK_MS = 700

/**
 * Says who a permission prompt is from. It only watches: the question and its answer stay the host's.
 *
 * The line stands above the prompt. But the fullscreen layout gives it only the rows that the transcript leaves blank.
 * So there the line is the transcript's last row, and while that is out of sight a toast. It is drawn above the prompt
 * too for as long as the transcript is too short to reach it.
 */
export class Asks {
  private open: OpenAsk | undefined
  /** The person's prompts that have scrolled out of sight, each with its session. They tell that no row is blank. */
  private readonly scrolledAway = new Map<string, string>()

  constructor(private readonly runtime: Runtime) {}

  async draw(event: AskEvent, elements: Elements, next: Next<AskEvent, unknown>): Promise<unknown> {
    const ask = this.open?.callId === event.props.tool_use_id ? this.open : this.begin(event)
    await ask.search
    const line = this.writeLine(ask)
    const isFull =
      event.viewport?.isFullscreen && [...this.scrolledAway.values()].includes(this.runtime.lifecycle.facts.id)
    if (!line || isFull) return next(event)
    return elements.Box({ flexDirection: 'column', children: [drawLine(elements, line), await next(event)] })
  }

  drawRow({ props: { id, onScreen } }: PlacedEvent, elements: Elements): unknown {
    const ask = this.open
    const line = ask && this.writeLine(ask)
    if (ask?.row?.id !== id || !line) return elements.Box({})
    ask.row.isHidden = onScreen === null || (onScreen !== undefined && onScreen.last < onScreen.of - 1)
    return elements.Box({ marginTop: 1, children: drawLine(elements, line) })
  }

  notePromptRow({ requestId, props: { onScreen } }: MessageEvent): void {
    const { host, lifecycle } = this.runtime
    const before = this.scrolledAway.size
    if (onScreen === null || onScreen?.first) this.scrolledAway.set(requestId, lifecycle.facts.id)
    else if (onScreen) this.scrolledAway.delete(requestId)
    if (this.open && this.scrolledAway.size !== before) host.redraw()
  }

  private begin({ props: { tool, tool_use_id: callId }, viewport }: AskEvent): OpenAsk {
    const { host, waits } = this.runtime
    this.close()
    const announce = (asker: Asker): Asker => {
      if (ask !== this.open) return asker
      ask.asker = asker
      if (asker !== 'unknown') waits.begin(asker === 'main' ? MAIN : asker.id, tool)
      if (viewport?.isFullscreen && asker !== 'main') host.after(0, () => void this.keepInSight(ask).catch(() => {}))
      return asker
    }
    const ask: OpenAsk = { callId, tool, search: this.findAsker(callId).then(announce) }
    this.open = ask
    return ask
  }

  /** The prompt that showed has been answered or withdrawn. */
  close(): void {
    const { host, waits } = this.runtime
    const { search, row } = this.open ?? {}
    void search?.then((asker) => asker !== 'unknown' && waits.end(asker === 'main' ? MAIN : asker.id))
    this.open = undefined
    if (row) host.redraw()
  }

  /** Of a prompt that cannot be tied to its agent, it says only who waits. */
  private writeLine({ asker, tool }: OpenAsk): string | undefined {
    const { agents } = this.runtime
    if (typeof asker === 'object')
      return joinParts([`${nameAgent(asker)} asks to use ${toOneLine(tool)}`, toOneLine(asker.task)])
    const waiting = asker === 'unknown' ? agents.list().filter(({ wait }) => wait) : []
    return waiting.length > 0 ? `Waiting for you: ${listInWords(waiting.map(nameAgent))}` : undefined
  }

  /** The prompt names only the call. Looking it up now spares every other tool call a hook. */
  private async findAsker(callId: string): Promise<Asker> {
    const { agents, host } = this.runtime
    const isCalling = async (agentId: string | undefined): Promise<boolean> => {
      const rows = await host.readRows(agentId, ROWS_TO_SEARCH)
      return rows.some(({ toolUses }) => toolUses.some((use) => use.tool_use_id === callId && use.text === undefined))
    }
    const running = agents.list().filter(({ state }) => state === 'running')
    const [isMain, ...matches] = await Promise.all([undefined, ...running].map((agent) => isCalling(agent?.id)))
    const callers: Asker[] = [...(isMain ? ['main' as const] : []), ...running.filter((_, index) => matches[index])]
    return callers.length === 1 ? (callers[0] as Asker) : 'unknown'
  }

  /** The main conversation goes on behind the prompt, so the row moves down. A toast cannot be taken back, so it lives briefly. */
  private async keepInSight(ask: OpenAsk, isFloating = false): Promise<void> {
    const { host } = this.runtime
    const follows = (await host.readRows(undefined, 1))[0]?.uuid ?? ''
    if (ask !== this.open) return
    const line = this.writeLine(ask)
    const floats = line !== undefined && ask.row?.isHidden === true && !isFloating
    if (floats) host.toast(typeof ask.asker === 'object' ? `${nameAgent(ask.asker)} asks` : line, 2 * LOOK_MS)
    if (line && ask.row?.follows !== follows) {
      ask.row = { id: makeToken(), follows, isHidden: false }
      await host.placeRow(ask.row.id)
      host.redraw()
    }
    host.after(LOOK_MS, () => void this.keepInSight(ask, floats).catch(() => {}))
  }
}

function drawLine({ Box, Text }: Elements, line: string): unknown {
  return Box({
    paddingLeft: 1,
    children: Text({ color: 'permission', bold: true, wrap: 'truncate-end', children: line }),
  })
}
