import type { IncomingMessage, ServerResponse } from 'node:http'
import type { ToolCall } from './anthropic.js'
import { type Sandbox, until } from './sandbox.js'
import { sendJson, serve } from './server.js'

export interface Call extends ToolCall {
  /** Codex only: the group that the tool is in. */
  namespace?: string
  /** The text for a tool that takes no JSON. It stands in for `input`. */
  freeform?: string
}

export type Reply = string | Call | Call[] | { error: string }
export type Step = Reply | ((request: PartRequest) => Reply | Promise<Reply>)

/** `<<part>>` in a message chooses the part; its steps answer the turns that follow. Then comes "done part". */
export type Script = Record<string, Step[]>

/** One item of a conversation, in terms that every model API shares. */
export type Entry =
  { kind: 'model' } | { kind: 'message'; text: string } | { kind: 'result'; text: string; callId: string }

export interface Conversation {
  entries: Entry[]
  /** None in a request made on the side, as for a title. */
  tools: string[]
  /** The host's id for the session or thread, where it sends one. */
  sessionId?: string
}

export interface PartRequest extends Omit<Conversation, 'entries'> {
  part: string
  turn: number
  /** Everything in the conversation that the model did not write itself. */
  heard: string
  /** The tool results so far, by call id. */
  results: Record<string, string>
  body: unknown
}

export type Answer = string | (Call & { id: string })[]

/** How one vendor's API spells requests and answers. */
export interface Dialect<Body> {
  path: RegExp
  read(body: Body, request: IncomingMessage): Conversation
  send(response: ServerResponse, answer: Answer, request: PartRequest, url: string): void
}

/** A model that plays the parts of a script, for the hosts that do not speak Anthropic's API. */
export class PartsModel {
  readonly requests: PartRequest[] = []
  url = ''
  private serial = 0

  private constructor(readonly script: Script) {}

  static async start<Body>(box: Sandbox, script: Script, dialect: Dialect<Body>): Promise<PartsModel> {
    const model = new PartsModel(script)
    model.url = await serve(box, async (incoming, text, response) => {
      const url = incoming.url ?? ''
      if (incoming.method !== 'POST' || !dialect.path.test(url)) return sendJson(response, {}, 404)
      const body: Body = JSON.parse(text)
      const request = { ...placeInScript(dialect.read(body, incoming)), body }
      const reply = await model.play(request)
      if (typeof reply === 'string') return dialect.send(response, reply, request, url)
      if ('error' in reply) return sendJson(response, { error: { code: 400, message: reply.error } }, 400)
      const calls = [reply].flat().map((call) => ({ ...call, id: call.id ?? `call_${++model.serial}` }))
      dialect.send(response, calls, request, url)
    })
    return model
  }

  first(part: string): PartRequest | undefined {
    return this.requests.find((request) => request.part === part)
  }

  last(part: string): PartRequest | undefined {
    return this.requests.findLast((request) => request.part === part)
  }

  /** The request for a turn of a part, once it has come. */
  heardFrom(part: string, turn = 0): Promise<PartRequest> {
    return until(
      () => this.requests.find((request) => request.part === part && request.turn === turn),
      () => `turn ${turn} of "${part}"`,
    )
  }

  /** Every name that the agent playing this part had been told when it began. */
  toldNames(part: string): string[] {
    return this.first(part)?.heard.match(/(?<=You are \*\*).+?(?=\*\*)/g) ?? []
  }

  /** The name that the agent playing this part was told last. */
  toldName(part: string): string | undefined {
    return this.toldNames(part).at(-1)
  }

  private play(request: PartRequest): Reply | Promise<Reply> {
    this.requests.push(request)
    const step = this.script[request.part]?.[request.turn] ?? `done ${request.part}`
    return typeof step === 'function' ? step(request) : step
  }
}

function placeInScript({ entries, tools, sessionId }: Conversation): Omit<PartRequest, 'body'> {
  const results: Record<string, string> = {}
  const heard: string[] = []
  let part = 'side'
  let turn = 0
  for (const [index, entry] of entries.entries()) {
    if (entry.kind === 'model') {
      if (entries[index - 1]?.kind !== 'model') turn++
      continue
    }
    heard.push(entry.text)
    if (entry.kind === 'result') results[entry.callId] = entry.text
    const cue = entry.kind === 'message' && tools.length > 0 && entry.text.match(/(?<=<<)[\w-]+(?=>>)/g)?.at(-1)
    if (cue) [part, turn] = [cue, 0]
  }
  return { part, turn, heard: heard.join('\n'), results, tools, sessionId }
}
