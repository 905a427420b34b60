import { cutToWidth } from '../../../../core/commands/table.js'
import type { AgentRecord } from '../../../../core/sessions/record.js'
import type { Elements } from './elements.js'
import type { RollEntry } from './roll.js'
import { measure } from './wording.js'

interface RowControl {
  key: string
  isChosen: boolean
  onPress(): unknown
}

const MAX_NAME_WIDTH = 22

/** One line an agent. The task takes what the other columns leave. */
export function drawEntries(
  { Box, Button, Text }: Elements,
  entries: readonly RollEntry[],
  columns: number,
  controlFor: (agent: AgentRecord) => RowControl,
): unknown[] {
  const widthOf = (column: 'name' | 'state' | 'time'): number =>
    Math.max(...entries.map((entry) => measure(entry[column])))
  const nameWidth = Math.min(widthOf('name'), MAX_NAME_WIDTH)
  const cell = (width: number, text: string, style: object): unknown =>
    Box({ width, flexShrink: 0, children: Text({ ...style, wrap: 'truncate-end', children: text }) })
  return entries.map(({ agent, name, task, state, colour, time }) => {
    const { key, isChosen, onPress } = controlFor(agent)
    const label = cutToWidth({ measure }, name, nameWidth)
    const button = Button({ key, label, plain: true, onPress, ...(isChosen && { autoFocus: true }) })
    return Box({
      width: columns,
      columnGap: 1,
      children: [
        cell(1, isChosen ? '❯' : ' ', { color: 'suggestion' }),
        Box({ width: nameWidth, flexShrink: 0, children: button }),
        Box({ flexGrow: 1, children: Text({ wrap: 'truncate-end', children: task }) }),
        cell(widthOf('state'), state, { color: colour }),
        cell(widthOf('time'), time.padStart(widthOf('time')), { dimColor: true }),
      ],
    })
  })
}
