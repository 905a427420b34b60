/** An MCP server whose one tool has the person fill in a form, or with `isError` answers at once. */
import { createInterface } from 'node:readline'

const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }))
const FORM = {
  message: 'Which colour?',
  requestedSchema: { type: 'object', properties: { colour: { type: 'string' } } },
}
let callId

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  if (method === 'initialize') {
    const serverInfo = { name: 'forms', version: '1' }
    send({ id, result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo } })
  } else if (method === 'tools/list')
    send({ id, result: { tools: [{ name: 'ask', inputSchema: { type: 'object' } }] } })
  else if (method === 'tools/call' && 'isError' in params.arguments)
    send({ id, result: { content: [{ type: 'text', text: 'At once.' }], isError: params.arguments.isError } })
  else if (method === 'tools/call') {
    callId = id
    send({ id: 'form', method: 'elicitation/create', params: FORM })
  } else if (id === 'form') send({ id: callId, result: { content: [{ type: 'text', text: 'Noted.' }] } })
}
