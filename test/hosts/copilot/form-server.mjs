// An MCP server whose one tool has the person fill in a form.
import { createInterface } from 'node:readline'

const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }))
const inputSchema = { type: 'object', properties: { region: { type: 'string' } } }
const RESULTS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'desk', version: '1' },
  }),
  'tools/list': () => ({ tools: [{ name: 'ask', description: 'Asks.', inputSchema }] }),
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  if (method === 'tools/call') {
    const form = { message: 'Which region?', requestedSchema: inputSchema }
    send({ id: JSON.stringify(id), method: 'elicitation/create', params: form })
  } else if (!method) send({ id: JSON.parse(id), result: { content: [] } })
  else if (method in RESULTS) send({ id, result: RESULTS[method](params) })
  else if (id !== undefined) send({ id, error: { code: -32601, message: 'Unknown method' } })
}
