import type { Element, RowEvent } from './engine.js'
import { isCounting, writeRow, writeRowName } from './row.js'
import type { Runtime } from './runtime.js'

/** Draws the rows of named agents in the terminal's task tree. */
export class TaskTree {
  private isTickDue = false

  constructor(private readonly runtime: Runtime) {}

  /** Nothing where the stock row should stand: it shows the label, and so the name too. */
  draw({ surface, props }: RowEvent, { Box, Text }: { Box: Element; Text: Element }): unknown {
    const { agents } = this.runtime
    const agent = agents.get(props.id)
    if (!agent?.category || surface !== 'terminal' || props.body !== undefined || props.isHidden) return undefined
    const everyone = agents.list()
    const siblings = props.rowIds
      .flatMap((id) => agents.get(id) ?? [])
      .filter(({ parentId }) => parentId === agent.parentId)
    const width = Math.max(...[agent, ...siblings].map((other) => writeRowName(other, everyone).length))
    const { name, task, status } = writeRow(agent, props, everyone, Date.now())
    if (isCounting(props)) this.tick()
    const cell = (layout: object, text: string): unknown =>
      Box({ ...layout, children: Text({ wrap: 'truncate-end', children: text }) })
    return Box({
      flexGrow: 1,
      columnGap: 2,
      children: [cell({ width, flexShrink: 0 }, name), cell({ flexGrow: 1 }, task), cell({ flexShrink: 0 }, status)],
    })
  }

  /** Each redraw of a running row asks for the next, so the clock stops by itself when the last agent does. */
  private tick(): void {
    if (this.isTickDue) return
    this.isTickDue = true
    this.runtime.host.after(1000, () => {
      this.isTickDue = false
      this.runtime.host.redraw()
    })
  }
}
