import type { Dialect, Entry } from './parts.js'
import { sendEvents } from './server.js'

type Content = string | { text?: string; encrypted_content?: string }[]

interface Item {
  type?: string
  role?: string
  content?: Content
  call_id?: string
  output?: Content
  tools?: Tool[]
}

interface Tool {
  name?: string
  tools?: Tool[]
}

interface Body {
  input: Item[]
  tools?: Tool[]
  text?: { format?: unknown }
}

let serial = 0

/** OpenAI's Responses API, as Codex speaks it. */
export const RESPONSES: Dialect<Body> = {
  path: /^\/v1\/responses$/,
  read(body, { headers }) {
    const tools = [...(body.tools ?? []), ...body.input.flatMap((item) => item.tools ?? [])]
    return {
      entries: body.input.map(toEntry),
      tools: body.text?.format ? [] : tools.flatMap(listNames),
      sessionId: headers['thread-id'] as string | undefined,
    }
  },
  send(response, answer, { body }) {
    const id = `resp_${++serial}`
    const say = (text: string): object => {
      const content = [{ type: 'output_text', text: (body as Body).text?.format ? `{"title":"${text}"}` : text }]
      return { type: 'message', id: `msg_${serial}`, role: 'assistant', content }
    }
    const items =
      typeof answer === 'string'
        ? [say(answer)]
        : answer.map(({ id: call_id, name, namespace, input, freeform }) =>
            freeform === undefined
              ? { type: 'function_call', call_id, name, namespace, arguments: JSON.stringify(input) }
              : { type: 'custom_tool_call', call_id, name, input: freeform },
          )
    sendEvents(response, [
      { type: 'response.created', response: { id } },
      ...items.map((item) => ({ type: 'response.output_item.done', item })),
      { type: 'response.completed', response: { id, usage: { input_tokens: 9, output_tokens: 1, total_tokens: 10 } } },
    ])
  },
}

function toEntry(item: Item): Entry {
  if (item.output !== undefined) return { kind: 'result', callId: item.call_id ?? '', text: toText(item.output) }
  if (item.role === 'assistant' || item.call_id) return { kind: 'model' }
  return { kind: 'message', text: toText(item.content ?? '') }
}

function toText(content: Content): string {
  return typeof content === 'string' ? content : content.map((part) => part.text ?? part.encrypted_content).join('\n')
}

function listNames({ name = '', tools }: Tool): string[] {
  return tools ? tools.flatMap(listNames).map((inner) => `${name}.${inner}`) : [name]
}
