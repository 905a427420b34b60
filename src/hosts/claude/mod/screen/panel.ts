import { readActivity } from '../../../../core/activity/activity.js'
import { spellCommand } from '../../../../core/base/remedy.js'
import { messageOf, toOneLine } from '../../../../core/base/text.js'
import type { AgentRecord } from '../../../../core/sessions/record.js'
import type { PaneRequest } from '../engine.js'
import { deliver, stop } from '../person.js'
import type { Runtime } from '../runtime.js'
import type { Elements, PaneEvent } from './elements.js'
import { drawEntries } from './panel-rows.js'
import { callRoll, chooseWindow, type RollEntry } from './roll.js'
import { joinParts } from './wording.js'

export const PANEL_ID = 'names'

const MESSAGE_FIELD = 'message'
const AGENT_KEY = 'agent:'

/** The heading, two lines about the chosen agent, and the keys. A pane that overflows takes the arrows to scroll. */
const ROWS_AROUND_LIST = 4
const MOST_ROWS = 15
const MOST_RECALLED = 200
const DOCKED_COLUMNS = 64

/** The live list of this session's agents that `/names` opens. */
export class Panel {
  private chosenId: string | undefined
  private windowStart = 0
  private isWriting = false
  /** How the last action went. */
  private outcome: string | undefined
  /** The host forgets a finished agent, and with it the model. */
  private readonly models = new Map<string, string>()

  constructor(
    private readonly runtime: Runtime,
    private readonly retire: (name: string) => Promise<string>,
  ) {}

  /** False where no panel can be shown. */
  async open(): Promise<boolean> {
    const { host } = this.runtime
    await this.recallModels()
    this.chosenId = undefined
    this.isWriting = false
    this.outcome = undefined
    const pane: PaneRequest = {
      id: PANEL_ID,
      title: 'Agents',
      focus: true,
      closeOnEscape: true,
      rows: MOST_ROWS,
      columns: DOCKED_COLUMNS,
    }
    const { isPlaced } = await host.openPane(pane)
    if (!isPlaced) await host.closePane(PANEL_ID)
    return isPlaced
  }

  async listEntries(): Promise<RollEntry[]> {
    const { agents, host, waits } = this.runtime
    for (const { id, model } of await host.listAgents()) if (model) this.models.set(id, model)
    const known = {
      waitsFor: (id: string) => waits.get(id),
      modelOf: (id: string) => this.models.get(id),
      now: Date.now(),
    }
    return callRoll(agents.list(), known)
  }

  /** The keys act on the agent whose row had the focus last. */
  noteFocus(element: string | undefined): void {
    if (!element?.startsWith(AGENT_KEY)) return
    const id = element.slice(AGENT_KEY.length)
    if (id === this.chosenId) return
    this.chosenId = id
    this.isWriting = false
    this.show(undefined)
  }

  async draw({ props }: PaneEvent, elements: Elements): Promise<unknown> {
    const { Box, Text } = elements
    const entries = await this.listEntries()
    const position = Math.max(
      0,
      entries.findIndex(({ agent }) => agent.id === this.chosenId),
    )
    const chosen = entries[position]?.agent
    if (!chosen) return Text({ dimColor: true, children: 'No agent has started in this session yet.' })
    this.chosenId = chosen.id
    if (entries.some(({ agent }) => agent.state === 'running')) this.runtime.clock.tick()

    const room = Math.max(3, props.scroll.bodyRows - ROWS_AROUND_LIST)
    this.windowStart = chooseWindow(entries.length, position, room, this.windowStart)
    const shown = entries.slice(this.windowStart, this.windowStart + room)
    const range =
      shown.length < entries.length ? `${this.windowStart + 1}-${this.windowStart + shown.length} shown` : ''
    const rows = drawEntries(elements, shown, props.bodyColumns, (agent) => ({
      key: AGENT_KEY + agent.id,
      isChosen: agent.id === chosen.id,
      onPress: () => this.act(() => this.view(agent)),
    }))
    const about = Text({ dimColor: !this.outcome, children: this.outcome ?? this.describe(chosen) })
    const detail = Box({
      height: 2,
      overflow: 'hidden',
      flexDirection: 'column',
      children: Box({ flexShrink: 0, children: about }),
    })
    return Box({
      flexDirection: 'column',
      children: [
        Text({ bold: true, wrap: 'truncate-end', children: joinParts([summarize(entries), range]) }),
        ...rows,
        detail,
        this.isWriting ? this.drawField(elements, chosen) : this.drawKeys(elements, chosen),
      ],
    })
  }

  private async recallModels(): Promise<void> {
    const { agents, lifecycle, machine } = this.runtime
    const unknown = agents.list().filter(({ id, state }) => state !== 'running' && !this.models.has(id))
    const recall = async ({ id }: AgentRecord): Promise<void> => {
      const activity = await readActivity(machine, lifecycle.facts, id).catch(() => undefined)
      if (activity?.model) this.models.set(id, activity.model)
    }
    await Promise.all(unknown.slice(-MOST_RECALLED).map(recall))
  }

  private describe({ id, name, role, bio }: AgentRecord): string {
    const tool = this.runtime.waits.get(id)
    return toOneLine(tool ? `${name} asks to use ${tool}.` : joinParts([role, bio]))
  }

  private drawKeys({ Box, Button, Text }: Elements, agent: AgentRecord): unknown {
    const key = (hotkey: string, label: string, action: () => Promise<string | undefined>): unknown =>
      Button({ key: label, label, hotkey, plain: true, dimColor: true, onPress: () => this.act(action) })
    return Box({
      columnGap: 2,
      children: [
        Text({ dimColor: true, children: 'enter: open' }),
        key('m', 'message', () => this.beginMessage()),
        key('s', 'stop', () => stop(this.runtime, agent)),
        key('r', 'retire name', () => this.retire(agent.name)),
      ],
    })
  }

  private drawField({ Input }: Elements, agent: AgentRecord): unknown {
    const onSubmit = (text: string): Promise<void> => this.act(() => this.endMessage(agent, text))
    return Input({ key: MESSAGE_FIELD, label: `To ${toOneLine(agent.name)}`, submitLabel: 'send', onSubmit })
  }

  private async beginMessage(): Promise<undefined> {
    this.isWriting = true
    this.show(undefined)
    await this.runtime.host.focus(PANEL_ID, MESSAGE_FIELD)
  }

  /** A message that did not arrive stays in the field. */
  private async endMessage(agent: AgentRecord, text: string): Promise<string | undefined> {
    const isEmpty = text.trim() === ''
    const failure = isEmpty ? undefined : await deliver(this.runtime, agent, text)
    if (failure) return failure
    this.isWriting = false
    await this.runtime.host.focus(PANEL_ID, AGENT_KEY + agent.id)
    return isEmpty ? undefined : `Sent to ${agent.name}.`
  }

  private async view({ id, name }: AgentRecord): Promise<string | undefined> {
    const { host, machine } = this.runtime
    const { deny } = await host.viewAgent(id)
    if (deny === undefined) await host.closePane(PANEL_ID)
    return deny && `Claude Code cannot open ${name} now. Try: ${spellCommand(machine, `who ${name} --report`)}`
  }

  private async act(action: () => Promise<string | undefined>): Promise<void> {
    this.show(await action().catch(messageOf))
  }

  private show(outcome: string | undefined): void {
    this.outcome = outcome && toOneLine(outcome)
    this.runtime.host.redraw()
  }
}

/** "1 needs you · 2 running · 4 done" */
function summarize(entries: readonly RollEntry[]): string {
  const counts = new Map<string, number>()
  for (const { state } of entries) counts.set(state, (counts.get(state) ?? 0) + 1)
  return joinParts(
    [...counts].map(([state, count]) => `${count} ${count > 1 ? state.replace('needs', 'need') : state}`),
  )
}
