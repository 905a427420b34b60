import type { Dialect, Entry } from './parts.js'
import { sendEvents } from './server.js'

interface Message {
  role: string
  content: string | { text?: string }[]
  tool_call_id?: string
}

type Tool = Partial<Record<'function' | 'custom', { name: string }>>

/** OpenAI's streaming Chat Completions. Every answer claims 100 tokens in and 10 out. */
export const CHAT_COMPLETIONS: Dialect<{ messages: Message[]; tools?: Tool[] }> = {
  path: /^\/v1\/chat\/completions$/,
  read: ({ messages, tools = [] }, { headers }) => ({
    entries: messages.map(toEntry),
    tools: tools.flatMap((tool) => (tool.function ?? tool.custom)?.name ?? []),
    sessionId: headers['x-session-affinity'] as string | undefined,
  }),
  send(response, answer) {
    const chunk = (delta: object, finish_reason: string | null): Record<string, unknown> => ({
      id: 'completion',
      choices: [{ index: 0, delta, finish_reason }],
      ...(finish_reason && { usage: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 } }),
    })
    if (typeof answer === 'string') {
      return sendEvents(response, [chunk({ role: 'assistant', content: answer }, null), chunk({}, 'stop'), '[DONE]'])
    }
    const tool_calls = answer.map(({ id, name, input, freeform }, index) => {
      if (freeform) return { index, id, type: 'custom', custom: { name, input: freeform } }
      return { index, id, type: 'function', function: { name, arguments: JSON.stringify(input) } }
    })
    sendEvents(response, [chunk({ role: 'assistant', tool_calls }, null), chunk({}, 'tool_calls'), '[DONE]'])
  },
}

function toEntry({ role, content, tool_call_id: callId }: Message): Entry {
  if (role === 'assistant') return { kind: 'model' }
  const text = typeof content === 'string' ? content : content.map((part) => part.text).join('\n')
  return callId ? { kind: 'result', callId, text } : { kind: 'message', text }
}
