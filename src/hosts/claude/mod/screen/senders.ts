import { toOneLine } from '../../../../core/base/text.js'
import { nameAgent } from '../../../../core/commands/wording.js'
import type { AgentRecord } from '../../../../core/sessions/record.js'
import type { Next } from '../engine.js'
import type { Elements, MessageEvent } from './elements.js'
import { showNameAndTask } from './wording.js'

const MAX_REMEMBERED = 1000
const KEY_LENGTH = 2000

/**
 * Heads the row of an agent's message or handed-back report with its name. Such a row tells only its text and the
 * sender's role, so a text that two agents have sent is headed by neither.
 */
export class Senders {
  private readonly byText = new Map<string, AgentRecord | 'several'>()

  remember(agent: AgentRecord, text: string): void {
    const key = toKey(agent.role, text)
    const earlier = this.byText.get(key) ?? agent
    this.byText.set(key, earlier !== 'several' && earlier.id === agent.id ? agent : 'several')
    const [oldest = ''] = this.byText.keys()
    if (this.byText.size > MAX_REMEMBERED) this.byText.delete(oldest)
  }

  async draw(event: MessageEvent, { Box, Text }: Elements, next: Next<MessageEvent, unknown>): Promise<unknown> {
    const { text, from, isExpanded } = event.props
    const agent = from && this.byText.get(toKey(from.name, text))
    if (!agent || agent === 'several') return next(event)
    if (isExpanded || event.surface !== 'terminal') {
      const heading = Box({ marginTop: 1, children: Text({ bold: true, children: showNameAndTask(agent) }) })
      return Box({ flexDirection: 'column', children: [heading, await next(event)] })
    }
    const line = `› Message from ${nameAgent(agent)} (ctrl+o to expand)`
    return Box({ marginTop: 1, children: Text({ dimColor: true, wrap: 'truncate-end', children: line }) })
  }
}

function toKey(role: string, text: string): string {
  return `${role} ${text.trim().length} ${toOneLine(text.trim().slice(0, KEY_LENGTH))}`
}
