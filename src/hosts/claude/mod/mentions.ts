import { cutToCodePoints, toOneLine } from '../../../core/base/text.js'
import type { AgentRecord } from '../../../core/sessions/record.js'
import { findMentioned, listAddressable, parseAddress } from './address.js'
import type { CompletionEvent, Completions, Next, NoticeEvent, PromptEvent, PromptResult } from './engine.js'
import { deliver, isPerson } from './person.js'
import type { Runtime } from './runtime.js'
import { joinParts, showName } from './screen/wording.js'

const MAX_SUGGESTIONS = 12
const MAX_ECHO_LENGTH = 300

/** What a name does in the prompt box. */
export class Mentions {
  /** What the host is about to print as the reason why a prompt did not reach the main conversation. */
  private receipt: string | undefined

  constructor(private readonly runtime: Runtime) {}

  async complete(event: CompletionEvent, next: Next<CompletionEvent, Completions>): Promise<Completions> {
    const typed = event.token.slice(1).toLowerCase()
    const matching = listAddressable(await this.listAgents()).filter(({ name }) => name.toLowerCase().startsWith(typed))
    const runningFirst = matching.sort(
      (one, other) => Number(other.state === 'running') - Number(one.state === 'running'),
    )
    const ours = runningFirst.slice(0, MAX_SUGGESTIONS).map((agent) => ({
      text: `@${agent.name} `,
      label: showName(agent),
      description: joinParts([toOneLine(agent.task), agent.state]),
    }))
    return { suggestions: [...ours, ...(await next(event)).suggestions] }
  }

  async submit(event: PromptEvent, next: Next<PromptEvent, PromptResult>): Promise<PromptResult> {
    const agents = await this.listAgents()
    const address = parseAddress(event.text)
    // A message between agents holds only text.
    const canGoDirect = address && isPerson(event.origin) && !event.attachments?.length
    const addressee = canGoDirect ? this.runtime.agents.findAddressee(address.name) : undefined
    if (address && addressee && !(await this.isFile(address.name)))
      return this.send(addressee, address.message, event.text)

    const ids = findMentioned(agents, event.text).map(
      ({ name, id }) => `${name} is the nickname of the agent with the id ${id}.`,
    )
    return next(ids.length > 0 ? { ...event, context: [...(event.context ?? []), ids.join('\n')] } : event)
  }

  /** The host prints the receipt after "Prompt dropped by a hook", which reads as a failure. */
  tidyReceipt(event: NoticeEvent): NoticeEvent {
    const { receipt } = this
    if (!receipt || !event.message.content[0]?.text?.endsWith(receipt)) return event
    this.receipt = undefined
    return { ...event, message: { ...event.message, content: [{ type: 'text', text: receipt }] } }
  }

  private async send(agent: AgentRecord, message: string, draft: string): Promise<PromptResult> {
    const failure = await deliver(this.runtime, agent, message)
    const line = toOneLine(message)
    const echo = line.length > MAX_ECHO_LENGTH ? `${cutToCodePoints(line, MAX_ECHO_LENGTH)}…` : line
    this.receipt = failure ?? `Sent to ${showName(agent)}: ${echo}`
    if (!failure) this.runtime.host.after(0, () => void this.clearDraft(draft).catch(() => {}))
    return { drop: this.receipt }
  }

  /** The host puts a dropped prompt back into the box. Anything else there is newer, and stays. */
  private async clearDraft(draft: string): Promise<void> {
    const { host } = this.runtime
    const { text } = await host.readDraft()
    const isOurs = text.trim() === draft.trim() || (text.includes('[Pasted') && parseAddress(text) !== undefined)
    if (isOurs) await host.setDraft('')
  }

  private async isFile(name: string): Promise<boolean> {
    return (await this.runtime.host.stat(name).catch(() => undefined)) !== undefined
  }

  private async listAgents(): Promise<readonly AgentRecord[]> {
    await this.runtime.sessions.known()
    return this.runtime.agents.list()
  }
}
