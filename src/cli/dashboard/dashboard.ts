import type { Key } from 'node:readline'
import { messageOf, toOneLine } from '../../core/base/text.js'
import type { Row, RowTarget } from '../../core/commands/attention.js'
import type { CommandContext, Screen } from '../../core/commands/context.js'
import type { Listing } from '../../core/commands/ls.js'
import { layOutListing } from '../../core/commands/ls-view.js'
import { cutToWidth } from '../../core/commands/table.js'
import { describeHolder, type Holder } from '../../core/commands/who.js'
import { viewHolder } from '../../core/commands/who-view.js'
import { nameAgent } from '../../core/commands/wording.js'
import { isSameSession } from '../../core/sessions/record.js'
import { openScreen } from '../screen.js'
import { jumpTo } from './jump.js'
import { hasBegunToWait, isSelected, type Selection, select } from './selection.js'
import { FullScreen } from './terminal.js'

const LIST_KEYS = '↑↓ select · enter: go to it · w: who · q: quit'
const CARD_KEYS = '↑↓ scroll · enter: go to it · esc: back'
const STEPS: Readonly<Record<string, number>> = { up: -1, k: -1, down: 1, j: 1 }
const GUTTER = { selected: '▸ ', other: '  ' }

/** `ls --watch` on a terminal: a listing to act from. */
export class Dashboard {
  private readonly terminal = new FullScreen(
    (key) => void this.press(key),
    () => this.draw(),
  )
  private listing: Listing | undefined
  private selection: Selection | undefined
  /** An agent's `who`, in place of the listing. */
  private card: { target: RowTarget; holder: Holder; scrolled: number } | undefined
  /** What the last key has to say. */
  private message: string | undefined

  constructor(
    private readonly context: CommandContext,
    private readonly rings: boolean,
  ) {}

  /** Draws a listing. False when nobody reads any more. */
  show(listing: Listing): boolean {
    if (listing !== this.listing) {
      if (this.rings && this.listing && hasBegunToWait(this.listing, listing)) this.terminal.ring()
      this.listing = listing
      this.moveSelection(0)
      void this.renewCard(listing).catch(() => {})
    }
    return this.draw()
  }

  private async press({ name = '', ctrl }: Key): Promise<void> {
    const { card } = this
    const target = card?.target ?? this.selection?.target
    const step = STEPS[name] ?? 0
    const isLeaving = name === 'q' || name === 'escape'
    if ((ctrl && (name === 'c' || name === 'd')) || (isLeaving && !card)) process.exit()
    this.message = undefined
    try {
      if (card && (isLeaving || name === 'w')) this.card = undefined
      else if (card && step) card.scrolled = Math.max(0, card.scrolled + step)
      else if (step) this.moveSelection(step)
      else if (target && name === 'w') await this.openCard(target)
      else if (target && (name === 'return' || name === 'enter')) await this.goTo(target)
    } catch (error) {
      this.message = messageOf(error)
    }
    this.draw()
  }

  private moveSelection(step: number): void {
    const rows = this.listing ? layOutListing(this.context.world, openScreen(), this.listing) : []
    this.selection = select(rows, this.selection, step)
  }

  private async openCard(target: RowTarget): Promise<void> {
    const { session, agent } = target
    if (agent) this.card = { target, holder: await describeHolder(this.context, session, agent, {}), scrolled: 0 }
    else this.message = 'Select an agent to see its who.'
  }

  /** An open card follows its agent. It stays as it was once the agent has left the listing. */
  private async renewCard(listing: Listing): Promise<void> {
    const { card } = this
    const session = card && listing.sessions.find((each) => isSameSession(each, card.target.session))
    const agent = session?.agents.find(({ key }) => key === card?.holder.agent.key)
    if (!card || !session || !agent) return
    const holder = await describeHolder(this.context, session, agent, {})
    if (this.listing !== listing) return
    Object.assign(card, { target: { session, agent }, holder })
    this.draw()
  }

  /** Whatever waits next is then selected, for when the person comes back. */
  private async goTo(target: RowTarget): Promise<void> {
    this.message = await jumpTo(this.context.world, target)
    if (!this.message && this.selection) this.selection.isChosen = false
  }

  private draw(): boolean {
    const screen = openScreen()
    const { paint, measure, columns = 80 } = screen
    const [problem] = this.listing?.problems ?? []
    const keys = cutToWidth(screen, this.card ? CARD_KEYS : LIST_KEYS, columns)
    const footer = [
      ...(problem ? [paint('red', cutToWidth(screen, toOneLine(problem), columns))] : []),
      this.message ? paint('bold', toOneLine(this.message)) : paint('dim', keys),
    ]
    const rows = this.terminal.rows - footer.reduce((sum, line) => sum + Math.ceil(measure(line) / columns), 0)
    const body = this.card ? this.viewCard(screen, this.card, rows) : this.viewList(screen, rows)
    const gap = body.length < rows && body.every((line) => measure(line) <= columns) ? [''] : []
    return this.terminal.draw(screen, [...body, ...gap, ...footer])
  }

  private viewList(screen: Screen, rows: number): string[] {
    if (!this.listing) return []
    const isKept = (row: Row): boolean => isSelected(row, this.selection)
    const narrower = { ...screen, columns: (screen.columns ?? 80) - GUTTER.other.length }
    const laidOut = layOutListing(this.context.world, narrower, this.listing, { rows, isKept })
    return laidOut.map((row) => (isKept(row) ? screen.paint('bold', GUTTER.selected) : GUTTER.other) + row.text)
  }

  private viewCard(screen: Screen, card: NonNullable<Dashboard['card']>, rows: number): string[] {
    const { holder } = card
    const lines = viewHolder(this.context.world, screen, holder, {
      name: holder.agent.name,
      options: {},
      holders: [holder],
    })
    card.scrolled = Math.min(card.scrolled, lines.length - 1)
    let room = rows - 1
    const shown = lines.slice(card.scrolled).filter((line) => {
      room -= Math.ceil(screen.measure(line) / (screen.columns ?? 80)) || 1
      return room >= 0
    })
    return [screen.paint('bold', nameAgent(holder.agent)), ...shown]
  }
}
