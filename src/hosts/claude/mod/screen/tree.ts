import type { Next } from '../engine.js'
import type { Runtime } from '../runtime.js'
import type { Elements, RowEvent } from './elements.js'
import { isCounting, writeLabel, writeRow, writeRowName } from './row.js'

/** Draws a named agent's row in the task tree. */
export function drawRow(
  { clock, agents, queues }: Runtime,
  event: RowEvent,
  { Box, Text }: Elements,
  next: Next<RowEvent, unknown>,
): unknown {
  const { surface, props } = event
  const agent = agents.get(props.id)
  if (!agent?.category || props.isHidden) return next(event)
  const isOursToDraw = surface === 'terminal' && props.body === undefined
  if (!isOursToDraw) return next({ ...event, props: { ...props, label: writeLabel(agent, props) } })

  const everyone = agents.list()
  const siblings = props.rowIds
    .flatMap((id) => agents.get(id) ?? [])
    .filter(({ parentId }) => parentId === agent.parentId)
  const width = Math.max(...[agent, ...siblings].map((other) => writeRowName(other, everyone).length))
  const { name, task, status } = writeRow(agent, props, everyone, Date.now(), queues.count(props))
  if (isCounting(props)) clock.tick()
  const cell = (layout: object, text: string): unknown =>
    Box({ ...layout, children: Text({ wrap: 'truncate-end', children: text }) })
  return Box({
    flexGrow: 1,
    columnGap: 2,
    children: [cell({ width, flexShrink: 0 }, name), cell({ flexGrow: 1 }, task), cell({ flexShrink: 0 }, status)],
  })
}
