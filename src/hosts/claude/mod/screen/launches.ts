import { listInWords } from '../../../../core/base/text.js'
import { nameAgent } from '../../../../core/commands/wording.js'
import type { AgentRecord } from '../../../../core/sessions/record.js'
import type { Runtime } from '../runtime.js'
import type { Elements, NoteEvent } from './elements.js'
import { showNameAndTask } from './wording.js'

/** An agent that starts within this time of the one before shares its line. */
const GATHER_MS = 1500

/** Says in the scrollback who was sent. The host's own list of launches cannot be changed. */
export class Launches {
  private readonly gathered: AgentRecord[] = []

  constructor(private readonly runtime: Runtime) {}

  add(agent: AgentRecord): void {
    const count = this.gathered.push(agent)
    const { host } = this.runtime
    host.after(GATHER_MS, () => {
      if (this.gathered.length === count) host.noteLaunch(describeLaunch(this.gathered.splice(0))).catch(() => {})
    })
  }
}

/** The host has just listed the tasks, and the task tree pairs them with the names. */
function describeLaunch(agents: readonly AgentRecord[]): string {
  return `Sent ${listInWords(agents.map(agents.length === 1 ? showNameAndTask : nameAgent))}`
}

export function drawLaunch({ props }: NoteEvent, { Box, Text }: Elements): unknown {
  return Box({ paddingLeft: 2, children: Text({ dimColor: true, children: props.text }) })
}
