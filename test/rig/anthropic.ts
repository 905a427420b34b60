import type { ServerResponse } from 'node:http'
import { type Sandbox, until } from './sandbox.js'
import { sendEvents, sendJson, serve } from './server.js'

export interface ToolCall {
  name: string
  input: Record<string, unknown>
  id?: string
}

export type Reply = string | ToolCall | ToolCall[] | { error: string }
export type Step = Reply | ((request: ModelRequest) => Reply | Promise<Reply>)

/** `<<part>>` in a user message chooses the part; its steps answer the turns that follow. Then comes "done part". */
export type Script = Record<string, Step[]>

interface Block {
  type: string
  text?: string
  content?: string | Block[]
  tool_use_id?: string
  is_error?: boolean
}

interface Message {
  role: string
  content: string | Block[]
}

interface Body {
  model: string
  messages: Message[]
  tools?: { name: string }[]
  stream?: boolean
  safeguards?: unknown
}

export interface ModelRequest {
  part: string
  turn: number
  /** When it arrived, by `performance.now()`. */
  at: number
  /** Set on a subagent's requests. */
  agentId: string | undefined
  /** Everything in the messages that the model did not write itself. */
  heard: string
  /** The tool results so far, by call id. */
  results: Record<string, { text: string; isError: boolean }>
  body: Body
}

/** A scripted stand-in for the Anthropic Messages API. In auto mode its review flags nothing. */
export class ScriptedModel {
  readonly requests: ModelRequest[] = []
  url = ''
  /** What each response says it has spent. */
  usage: object = { input_tokens: 1200, output_tokens: 40 }
  private serial = 0

  private constructor(readonly script: Script) {}

  static async start(box: Sandbox, script: Script): Promise<ScriptedModel> {
    const model = new ScriptedModel(script)
    model.url = await serve(box, (request, body, response) => {
      if (request.url?.split('?')[0] !== '/v1/messages') return sendJson(response, {}, 404)
      return model.answer(JSON.parse(body), request.headers['x-claude-code-agent-id'] as string | undefined, response)
    })
    return model
  }

  first(part: string): ModelRequest | undefined {
    return this.requests.find((request) => request.part === part)
  }

  last(part: string): ModelRequest | undefined {
    return this.requests.findLast((request) => request.part === part)
  }

  /** The first request of a part, once it has come. */
  heardFrom(part: string): Promise<ModelRequest> {
    return until(
      () => this.first(part),
      () => `a request from "${part}"`,
    )
  }

  private async answer(body: Body, agentId: string | undefined, response: ServerResponse): Promise<void> {
    const request = { ...readConversation(body), at: performance.now(), agentId, body }
    this.requests.push(request)
    const step = this.script[request.part]?.[request.turn] ?? `done ${request.part}`
    const reply = typeof step === 'function' ? await step(request) : step
    if (typeof reply === 'object' && 'error' in reply) {
      return sendJson(response, { type: 'error', error: { type: 'invalid_request_error', message: reply.error } }, 400)
    }
    const calls = typeof reply === 'string' ? [] : [reply].flat()
    const uses = calls.map((call) => ({ type: 'tool_use', ...call, id: call.id ?? `toolu_${++this.serial}` }))
    const verdicts = Object.fromEntries(uses.map(({ id }) => [id, { type: 'evaluated', outcome: 'not_flagged' }]))
    const ending = {
      stop_reason: uses.length > 0 ? 'tool_use' : 'end_turn',
      safeguard_results: body.safeguards && [
        { type: 'dangerous_tool_use', status: { type: 'available', tool_uses: verdicts } },
      ],
    }
    const { usage } = this
    const head = { id: `msg_${++this.serial}`, type: 'message', role: 'assistant', model: body.model, usage }
    const content = typeof reply === 'string' ? [{ type: 'text', text: reply }] : uses
    if (!body.stream) return sendJson(response, { ...head, content, ...ending })
    sendEvents(response, [
      { type: 'message_start', message: { ...head, content: [] } },
      ...content.flatMap((block, index) => [
        {
          type: 'content_block_start',
          index,
          content_block: { ...block, ...('text' in block ? { text: '' } : { input: {} }) },
        },
        {
          type: 'content_block_delta',
          index,
          delta:
            'text' in block
              ? { type: 'text_delta', text: block.text }
              : { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
        },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: ending, usage },
      { type: 'message_stop' },
    ])
  }
}

function readConversation({ messages, tools }: Body): Pick<ModelRequest, 'part' | 'turn' | 'heard' | 'results'> {
  const results: ModelRequest['results'] = {}
  const heard: string[] = []
  let part = 'side'
  let turn = 0
  for (const { role, content } of messages) {
    if (role === 'assistant') turn++
    for (const block of role === 'assistant' ? [] : toBlocks(content)) {
      const text =
        block.text ??
        toBlocks(block.content)
          .map((inner) => inner.text ?? '')
          .join('\n')
      heard.push(text)
      if (block.tool_use_id) results[block.tool_use_id] = { text, isError: block.is_error === true }
      const cue = tools?.length && block.text?.match(/(?<=<<|&lt;&lt;)[\w-]+(?=>>|&gt;&gt;)/g)?.at(-1)
      if (cue) [part, turn] = [cue, 0]
    }
  }
  return { part, turn, heard: heard.join('\n'), results }
}

function toBlocks(content: string | Block[] | undefined): Block[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? [])
}
