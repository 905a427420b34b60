import { suggest } from '../../../core/base/suggest.js'
import { cutToCodePoints, listInWords, toOneLine } from '../../../core/base/text.js'
import { nameAgent } from '../../../core/commands/wording.js'
import type { AgentRecord } from '../../../core/sessions/record.js'
import {
  type Address,
  findBareAddressee,
  findMentioned,
  listAddressable,
  listReferences,
  parseAddress,
} from './address.js'
import { Draft } from './draft.js'
import type { CompletionEvent, Completions, Next, NoticeEvent, PromptEvent, PromptResult } from './engine.js'
import { deliver, isPerson } from './person.js'
import type { Runtime } from './runtime.js'
import { joinParts } from './screen/wording.js'

const MAX_SUGGESTIONS = 12
const MAX_ECHO_LENGTH = 300

/** A path in the home folder, or an MCP server's resource. We cannot look for either. */
const OUTSIDE_PROJECT = /^~|:/

/** What a name does in the prompt box. */
export class Mentions {
  /** What the host is about to print as the reason why a prompt did not reach the main conversation. */
  private receipt: string | undefined

  readonly draft: Draft

  constructor(private readonly runtime: Runtime) {
    this.draft = new Draft(runtime.host)
  }

  async complete(event: CompletionEvent, next: Next<CompletionEvent, Completions>): Promise<Completions> {
    const typed = event.token.slice(1).toLowerCase()
    const matching = listAddressable(await this.listAgents()).filter(({ name }) => name.toLowerCase().startsWith(typed))
    const runningFirst = matching.sort(
      (one, other) => Number(other.state === 'running') - Number(one.state === 'running'),
    )
    const ours = runningFirst.slice(0, MAX_SUGGESTIONS).map((agent) => ({
      text: `@${agent.name} `,
      label: nameAgent(agent),
      description: joinParts([toOneLine(agent.task), agent.state]),
    }))
    return { suggestions: [...ours, ...(await next(event)).suggestions] }
  }

  async submit(given: PromptEvent, next: Next<PromptEvent, PromptResult>): Promise<PromptResult> {
    // Enter may come before the last message has left the box.
    const event = { ...given, text: this.draft.findTyped(given.text) ?? given.text }
    if (event.text !== given.text && event.text.trim() === '') return this.drop('That was sent already.', given)
    const agents = await this.listAgents()
    const address = isPerson(event.origin) ? parseAddress(event.text) : undefined
    const addressees = [...new Set(address?.names.flatMap((name) => this.runtime.agents.findAddressee(name) ?? []))]
    const context = findMentioned(agents, event.text).map(
      ({ name, id }) => `${name} is the nickname of the agent with the id ${id}.`,
    )
    if (address && addressees.length > 0) {
      const obstacle = await this.findObstacle(event, address, addressees)
      if (!obstacle) return this.send(given, address.message, addressees)
      const names = listInWords(addressees.map(({ name }) => name))
      this.runtime.host.log(toOneLine(`This went to the main conversation, to pass on to ${names}: ${obstacle}.`))
      context.push(`The user addressed this prompt to ${names}, but only you have received it.`)
    } else if (address) await this.pointOutSlip(address, agents)
    return next(context.length > 0 ? { ...event, context: [...(event.context ?? []), context.join('\n')] } : event)
  }

  /** The host prints the receipt after "Prompt dropped by a hook", which reads as a failure. */
  tidyReceipt(event: NoticeEvent): NoticeEvent {
    const { receipt } = this
    if (!receipt || !event.message.content[0]?.text?.endsWith(receipt)) return event
    this.receipt = undefined
    return { ...event, message: { ...event.message, content: [{ type: 'text', text: receipt }] } }
  }

  /** Most words after an `@` are files or roles, and need no remark. One that is nearly a nickname does. */
  private async pointOutSlip({ names: [name = ''] }: Address, agents: readonly AgentRecord[]): Promise<void> {
    const hint = suggest(
      name,
      listAddressable(agents).map((agent) => agent.name),
    )
    if (hint && !(await this.isFile(name)))
      this.runtime.host.log(`This went to the main conversation: @${name} is no nickname in this session.${hint}`)
  }

  /** Why the prompt cannot go to its addressees whole. A message to an agent holds only text. */
  private async findObstacle(
    { attachments }: PromptEvent,
    { names, message }: Address,
    addressees: readonly AgentRecord[],
  ): Promise<string | undefined> {
    const { agents } = this.runtime
    if (attachments?.length) return 'an agent cannot be sent an attachment'
    for (const name of names) {
      if (await this.isFile(name)) return `@${name} is also a file or folder`
      if (!agents.findAddressee(name)) return `@${name} is no nickname in this session`
    }
    const further = agents.findAddressee(findBareAddressee(message) ?? '')
    if (further && !addressees.includes(further)) return `it may be for ${further.name} too, who has no @`
    for (const reference of listReferences(message)) {
      const isAttached = OUTSIDE_PROJECT.test(reference) || (await this.isFile(reference))
      if (isAttached) return `an agent cannot be sent @${reference}`
      const other = agents.findAddressee(reference)
      if (other && !addressees.includes(other)) return `a part of it may be for ${other.name}`
    }
    return undefined
  }

  /** A message that reached nobody stays in the box. */
  private async send(event: PromptEvent, message: string, addressees: readonly AgentRecord[]): Promise<PromptResult> {
    const failures = await Promise.all(addressees.map((agent) => deliver(this.runtime, agent, message)))
    const reached = addressees.filter((_agent, index) => failures[index] === undefined)
    const line = toOneLine(message)
    const echo = line.length > MAX_ECHO_LENGTH ? `${cutToCodePoints(line, MAX_ECHO_LENGTH)}…` : line
    const success = reached.length > 0 && `Sent to ${listInWords(reached.map(nameAgent))}: ${echo}`
    const receipt = [...failures, success].filter(Boolean).join(' ')
    // During a turn the host shows the receipt only for a moment.
    if (event.turnId !== undefined) this.runtime.host.log(receipt)
    return this.drop(receipt, success ? event : undefined)
  }

  private drop(receipt: string, sent: PromptEvent | undefined): PromptResult {
    if (sent?.origin.kind === 'composer') this.draft.expectBack(sent.text)
    this.receipt = receipt
    return { drop: receipt }
  }

  private async isFile(name: string): Promise<boolean> {
    return (await this.runtime.host.stat(name).catch(() => undefined)) !== undefined
  }

  private async listAgents(): Promise<readonly AgentRecord[]> {
    await this.runtime.sessions.known()
    return this.runtime.agents.listReachable()
  }
}
