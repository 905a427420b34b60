import { cutToWidth } from '../../../../core/commands/table.js'
import type { AgentRecord } from '../../../../core/sessions/record.js'
import type { Elements, PaneEvent } from './elements.js'
import type { RollEntry } from './roll.js'
import { measure, styleStatus } from './wording.js'

interface RowControl {
  key: string
  isChosen: boolean
  onPress(): unknown
}

const MAX_NAME_WIDTH = 22

/** What the task and the gaps between the columns need, before tokens and cost get any room. */
const ROOM_FOR_TASK = 40

/** The pane's frame, the prompt box, and the task tree with no agent in it. */
const ROWS_OF_THE_HOST = 10
const MOST_TREE_ROWS = 6

/** The rows that the panel may fill. Outside the fullscreen layout the host offers those of its task tree too. */
export function countRows({ props, viewport }: PaneEvent, agentCount: number): number {
  if (!viewport || viewport.isFullscreen) return props.scroll.bodyRows
  return Math.min(props.scroll.bodyRows, viewport.rows - ROWS_OF_THE_HOST - Math.min(agentCount, MOST_TREE_ROWS))
}

/** One line an agent. The task takes what the other columns leave. */
export function drawEntries(
  { Box, Button, Text }: Elements,
  entries: readonly RollEntry[],
  columns: number,
  controlFor: (agent: AgentRecord) => RowControl,
): unknown[] {
  const widthOf = (column: 'name' | 'time' | 'spending'): number =>
    Math.max(...entries.map((entry) => measure(entry[column])))
  const statusWidth = Math.min(Math.max(...entries.map(({ status }) => measure(status.text))), Math.floor(columns / 2))
  const alignRight = (entry: RollEntry, column: 'time' | 'spending'): unknown =>
    cell(widthOf(column), entry[column].padStart(widthOf(column)), { dimColor: true })
  const nameWidth = Math.min(widthOf('name'), MAX_NAME_WIDTH)
  const hasRoomForSpending = nameWidth + statusWidth + widthOf('time') + widthOf('spending') + ROOM_FOR_TASK <= columns
  const cell = (width: number, text: string, style: object): unknown =>
    Box({ width, flexShrink: 0, children: Text({ ...style, wrap: 'truncate-end', children: text }) })
  return entries.map((entry) => {
    const { agent, name, task, status } = entry
    const { key, isChosen, onPress } = controlFor(agent)
    const label = cutToWidth({ measure }, name, nameWidth)
    const button = Button({ key, label, plain: true, onPress, ...(isChosen && { autoFocus: true }) })
    return Box({
      width: columns,
      columnGap: 2,
      children: [
        Box({
          width: nameWidth + 2,
          flexShrink: 0,
          children: [cell(2, isChosen ? '❯' : ' ', { color: 'suggestion' }), button],
        }),
        Box({ flexGrow: 1, children: Text({ wrap: 'truncate-end', children: task }) }),
        cell(statusWidth, status.text, styleStatus(status)),
        alignRight(entry, 'time'),
        hasRoomForSpending && alignRight(entry, 'spending'),
      ],
    })
  })
}
