import type { AgentRecord } from '../../../../core/sessions/record.js'
import type { Runtime } from '../runtime.js'
import type { Elements, NoteEvent } from './elements.js'
import { showNameAndTask } from './wording.js'

/** Agents that start within this time of the first share one row. */
const GATHER_MS = 250

/** Says in the scrollback who was sent to do what. The host's own list of launches cannot be changed. */
export class Launches {
  private readonly gathered: AgentRecord[] = []

  constructor(private readonly runtime: Runtime) {}

  add(agent: AgentRecord): void {
    if (this.gathered.push(agent) > 1) return
    const { host } = this.runtime
    host.after(GATHER_MS, () => {
      const lines = this.gathered.splice(0).map((sent) => `Sent ${showNameAndTask(sent)}`)
      host.noteLaunch(lines.join('\n')).catch(() => {})
    })
  }
}

/** Left to itself, the host shows only a row's first line. */
export function drawLaunch({ props }: NoteEvent, { Box, Text }: Elements): unknown {
  const lines = props.text.split('\n').map((line) => Text({ dimColor: true, wrap: 'truncate-end', children: line }))
  return Box({ flexDirection: 'column', paddingLeft: 2, children: lines })
}
