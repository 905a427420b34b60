import { messageOf, toOneLine } from '../../../../core/base/text.js'
import type { AgentRecord } from '../../../../core/sessions/record.js'
import type { Next, Origin, PaneRequest } from '../engine.js'
import { canStop, deliver, stop } from '../person.js'
import type { Runtime } from '../runtime.js'
import { type Card, readCard } from './card.js'
import type { Elements, PaneEvent } from './elements.js'
import { drawLines } from './output.js'
import { countRows, drawEntries } from './panel-rows.js'
import { callRoll, chooseWindow, keepOrder, type RollEntry, summarizeRoll } from './roll.js'
import { drawSteps, listSteps, type Step } from './steps.js'
import { joinParts } from './wording.js'

export const PANEL_ID = 'names'

const PANE: PaneRequest = { id: PANEL_ID, title: 'Agents', focus: true, closeOnEscape: true, rows: 24, columns: 90 }

/** A narrower terminal has no room for it beside the transcript, and spares only a few rows above the prompt. */
const COLUMNS_TO_DOCK = 160
const MESSAGE_FIELD = 'message'
const AGENT_KEY = 'agent:'

/** For a panel that has lost the keys. */
const WAY_BACK = 'ctrl+x tab: focus'

/** The heading and the keys. A pane that overflows takes the arrows to scroll, which suits only a page. */
const ROWS_AROUND_LIST = 2
const OUTCOME_ROWS = 2
const MOST_PREVIEW_ROWS = 6
const MOST_PAGE_ROWS = 13
const ROWS_TO_READ = 60

/** Gives a line on how it went, if there is anything to say. */
type Action = () => Promise<string | undefined>

/** What stands in place of the keys until it is done or Esc is pressed. */
type Prompt = { kind: 'message'; earlyKeys: string } | { kind: 'question'; text: string; verb: string; act: Action }

/** The chosen agent, in place of the list. */
interface Page {
  card?: Card
  /** How the agent stood when the card was read. */
  readAs?: string
}

/** What the person has done since the panel opened. */
interface Visit {
  /** The agents' ids as they were listed. No row moves while the panel is open. */
  order: string[]
  windowStart: number
  chosenId?: string
  page?: Page
  prompt?: Prompt
  outcome?: string
}

/**
 * The live list of this session's agents that `/names` opens. It shows an agent on a page of its own, never in the
 * host's view, where the Esc that should go back stops the agent.
 */
export class Panel {
  private pane = PANE
  private isShown = false
  private visit: Visit = { order: [], windowStart: 0 }

  constructor(
    private readonly runtime: Runtime,
    private readonly retire: (name: string) => Promise<string>,
  ) {}

  /** Opens the panel on its list. False where no panel can be shown. */
  async open(columns: number): Promise<boolean> {
    const { host } = this.runtime
    this.visit = { order: [], windowStart: 0 }
    this.pane = columns < COLUMNS_TO_DOCK ? { ...PANE, placement: 'full' } : PANE
    const { isPlaced } = await host.openPane(this.pane)
    if (!isPlaced) await host.closePane(PANEL_ID)
    return isPlaced
  }

  /** Esc goes back one step, and closes the panel only from the list. */
  async close<Event extends { origin: Origin }>(event: Event, next: Next<Event, unknown>): Promise<unknown> {
    const { visit } = this
    if (event.origin.kind === 'person' && (visit.prompt || visit.page)) {
      await this.turnTo(visit.prompt && visit.page)
      return { deny: 'It went back one step.' }
    }
    return next(event).finally(() => {
      this.isShown = false
    })
  }

  /**
   * For Esc in the prompt box, which has the keys after a dialog or a stray letter. The host would leave the panel and
   * interrupt the turn, with its agents. False where there is no panel to close.
   */
  dismiss(): boolean {
    const { isShown } = this
    this.isShown = false
    if (isShown) void this.runtime.host.closePane(PANEL_ID).catch(() => {})
    return isShown
  }

  /** The keys act on the agent whose row had the focus last. */
  noteFocus(element: string | undefined): void {
    if (!element?.startsWith(AGENT_KEY) || element === AGENT_KEY + this.visit.chosenId) return
    this.visit.chosenId = element.slice(AGENT_KEY.length)
    this.visit.prompt = undefined
    this.show(undefined)
  }

  async draw(event: PaneEvent, elements: Elements): Promise<unknown> {
    const { visit } = this
    this.isShown = true
    const entries = keepOrder(callRoll(this.runtime.agents.list(), Date.now()), visit.order)
    const chosen = entries.find(({ agent }) => agent.id === visit.chosenId) ?? entries[0]
    if (!chosen) return elements.Text({ dimColor: true, children: 'No agent has started in this session yet.' })
    visit.order = entries.map(({ agent }) => agent.id)
    visit.chosenId = chosen.agent.id
    if (entries.some(({ agent }) => agent.state === 'running')) this.runtime.clock.tick()
    const children = visit.page
      ? await this.drawPage(event, elements, chosen, visit.page)
      : await this.drawList(event, elements, chosen, entries)
    return elements.Box({ flexDirection: 'column', children })
  }

  private async drawList(
    event: PaneEvent,
    elements: Elements,
    chosen: RollEntry,
    entries: readonly RollEntry[],
  ): Promise<unknown[]> {
    const { visit } = this
    const { props, viewport } = event
    const room = Math.max(3, countRows(event, entries.length) - ROWS_AROUND_LIST - (visit.outcome ? OUTCOME_ROWS : 0))
    visit.windowStart = chooseWindow(entries.length, entries.indexOf(chosen), room, visit.windowStart)
    const shown = entries.slice(visit.windowStart, visit.windowStart + room)
    const isCut = shown.length < entries.length
    const range = isCut ? `${visit.windowStart + 1}-${visit.windowStart + room} of ${entries.length}` : ''
    const rows = drawEntries(elements, shown, props.bodyColumns, (agent) => ({
      key: AGENT_KEY + agent.id,
      isChosen: agent === chosen.agent,
      onPress: () => this.act(() => this.turnTo({})),
    }))
    // The host keeps the focus by its place among the buttons, so each row out of sight leaves one behind.
    const drawUnseen = ({ agent }: RollEntry): unknown =>
      elements.Button({ key: AGENT_KEY + agent.id, label: ' ', plain: true, onPress: () => {} })
    const hide = (some: readonly RollEntry[]): unknown =>
      some.length > 0 && elements.Box({ height: 0, overflow: 'hidden', children: some.map(drawUnseen) })
    const canGrow = isCut && viewport?.isFullscreen && this.pane.placement === 'full' && props.placement !== 'full'
    const previewRows = Math.min(room - shown.length, MOST_PREVIEW_ROWS)
    return [
      elements.Text({ bold: true, wrap: 'truncate-end', children: joinParts([range, summarizeRoll(entries)]) }),
      hide(entries.slice(0, visit.windowStart)),
      ...rows,
      hide(entries.slice(visit.windowStart + room)),
      ...this.drawControls(elements, chosen.agent, props.isFocused ? 'enter: open' : WAY_BACK, canGrow),
      previewRows > 1 && drawSteps(elements, await this.readSteps(chosen.agent), previewRows),
    ]
  }

  private async drawPage({ props }: PaneEvent, elements: Elements, entry: RollEntry, page: Page): Promise<unknown[]> {
    const { agent } = entry
    void this.renewCard(page, agent)
    const steps = agent.state === 'completed' ? [] : await this.readSteps(agent)
    const control = { key: AGENT_KEY + agent.id, isChosen: true, onPress: () => this.act(() => this.turnTo(undefined)) }
    return [
      ...drawEntries(elements, [entry], props.bodyColumns, () => control),
      ...this.drawControls(elements, agent, props.isFocused ? 'enter: back' : WAY_BACK),
      steps.length > 0 && drawSteps(elements, steps, Math.min(steps.length + 1, MOST_PAGE_ROWS)),
      elements.Box({ marginTop: 1, children: drawLines(elements, page.card?.(agent, props.bodyColumns) ?? []) }),
    ]
  }

  private drawControls(elements: Elements, agent: AgentRecord, hint: string, canGrow = false): unknown[] {
    const { Box, Button, Input, Text } = elements
    const { prompt, outcome } = this.visit
    const drawKey = (hotkey: string, label: string, action: Action): unknown =>
      Button({ key: label, label, hotkey, plain: true, dimColor: true, onPress: () => this.press(hotkey, action) })
    const drawPrompt = (): unknown[] => {
      if (prompt?.kind === 'message') {
        const onSubmit = (text: string): Promise<void> => this.act(() => this.endMessage(agent, text))
        const label = `To ${toOneLine(agent.name)}`
        return [Input({ key: MESSAGE_FIELD, label, value: prompt.earlyKeys, submitLabel: 'send', onSubmit })]
      }
      if (prompt?.kind === 'question') {
        return [
          Text({ bold: true, color: 'warning', wrap: 'truncate-end', children: toOneLine(prompt.text) }),
          drawKey('y', prompt.verb, () => this.answer(prompt.act)),
          drawKey('n', 'no', () => this.answer(undefined)),
        ]
      }
      return [
        Text({ dimColor: true, children: hint }),
        drawKey('m', 'message', () => this.beginMessage()),
        drawKey('s', 'stop', () => this.askToStop(agent)),
        drawKey('r', 'retire name', () => this.askToRetire(agent)),
        canGrow && drawKey('f', 'full size', () => this.turnTo(undefined)),
      ]
    }
    return [outcome !== undefined && Text({ children: outcome }), Box({ columnGap: 2, children: drawPrompt() })]
  }

  /**
   * Shows a page, or else the list, with the keys on the chosen agent's row. Esc hands the keys back to the prompt box,
   * so this asks for them again. Esc also takes the whole window away, which only a key of ours wins back.
   */
  private async turnTo(page: Page | undefined): Promise<undefined> {
    const { host } = this.runtime
    await host.openPane(this.pane)
    Object.assign(this.visit, { page, prompt: undefined })
    this.show(undefined)
    await host.focus(PANEL_ID, AGENT_KEY + this.visit.chosenId)
  }

  private async renewCard(page: Page, agent: AgentRecord): Promise<void> {
    const standing = `${agent.run} ${agent.state} ${agent.edits?.length}`
    if (page.readAs === standing) return
    page.readAs = standing
    const card = await readCard(this.runtime, agent)
    if (page.readAs === standing) page.card = card
    this.runtime.host.redraw()
  }

  private async readSteps({ id }: AgentRecord): Promise<Step[]> {
    return listSteps(await this.runtime.host.readRows(id, ROWS_TO_READ))
  }

  private async askToStop(agent: AgentRecord): Promise<string | undefined> {
    const act = (): Promise<string> => stop(this.runtime, agent)
    if (!(await canStop(this.runtime.host, agent))) return `${agent.name} is not running.`
    this.visit.prompt = { kind: 'question', text: `Stop ${agent.name}?`, verb: 'stop it', act }
    return undefined
  }

  private async askToRetire({ name }: AgentRecord): Promise<undefined> {
    const act = (): Promise<string> => this.retire(name)
    this.visit.prompt = { kind: 'question', text: `Never draw ${name} again?`, verb: 'retire it', act }
  }

  private async answer(act: Action | undefined): Promise<string | undefined> {
    await this.turnTo(this.visit.page)
    return act?.()
  }

  private async beginMessage(): Promise<undefined> {
    this.visit.prompt = { kind: 'message', earlyKeys: '' }
    this.show(undefined)
    await this.runtime.host.focus(PANEL_ID, MESSAGE_FIELD)
  }

  /** A message that did not arrive stays in the field. */
  private async endMessage(agent: AgentRecord, text: string): Promise<string | undefined> {
    const isEmpty = text.trim() === ''
    const failure = isEmpty ? undefined : await deliver(this.runtime, agent, text)
    if (failure) return failure
    await this.turnTo(this.visit.page)
    return isEmpty ? undefined : `Sent to ${agent.name}.`
  }

  /** A key that comes before the field for a message is drawn is that message's beginning. */
  private async press(hotkey: string, action: Action): Promise<void> {
    const { prompt } = this.visit
    if (prompt?.kind !== 'message') return this.act(action)
    prompt.earlyKeys += hotkey
    this.show(undefined)
  }

  private async act(action: Action): Promise<void> {
    this.show(await action().catch(messageOf))
  }

  private show(outcome: string | undefined): void {
    this.visit.outcome = outcome && toOneLine(outcome)
    this.runtime.host.redraw()
  }
}
