import type { Next } from '../engine.js'
import type { Runtime } from '../runtime.js'
import type { Elements, RowEvent } from './elements.js'
import { isCounting, writeLabel, writeRow, writeRowName } from './row.js'
import { styleStatus } from './wording.js'

/** Draws a named agent's row in the task tree. */
export function drawRow(
  { clock, agents, queues }: Runtime,
  event: RowEvent,
  { Box, Text }: Elements,
  next: Next<RowEvent, unknown>,
): unknown {
  const { surface, props } = event
  const agent = agents.get(props.id)
  if (!agent || props.isHidden) return next(event)
  if (isCounting(props)) clock.tick()
  const isOursToDraw = agent.category && surface === 'terminal' && props.body === undefined
  if (!isOursToDraw) return next({ ...event, props: { ...props, label: writeLabel(agent, props) } })

  const everyone = agents.list()
  const siblings = props.rowIds
    .flatMap((id) => agents.get(id) ?? [])
    .filter(({ parentId }) => parentId === agent.parentId)
  const width = Math.max(...[agent, ...siblings].map((other) => writeRowName(other, everyone).length))
  const { name, task, alert, status } = writeRow(agent, props, everyone, Date.now(), queues.count(props))
  const cell = (layout: object, text: string, style = {}): unknown =>
    Box({ ...layout, children: Text({ ...style, wrap: 'truncate-end', children: text }) })
  return Box({
    flexGrow: 1,
    columnGap: 2,
    children: [
      cell({ width, flexShrink: 0 }, name),
      cell({ flexGrow: 1 }, task),
      alert && cell({ flexShrink: 0 }, alert.text, styleStatus(alert)),
      cell({ flexShrink: 0 }, status),
    ],
  })
}
