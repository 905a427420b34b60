import { setTimeout as sleep } from 'node:timers/promises'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { asText, type JsonObject } from '../core/base/json.js'
import type { Machine } from '../core/base/machine.js'
import { VERSION } from '../core/base/version.js'
import { type Approval, describeRequest } from '../core/rename/approvals.js'
import type { Caller } from '../core/rename/caller.js'
import { RENAME_TOOL, runRenameTool } from '../core/rename/tool.js'
import { nodeDisk } from '../node/disk.js'
import { nodeMachine } from '../node/machine.js'
import { detectExactCaller, openDoor } from '../node/renaming.js'

const ANNOTATIONS = { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false }

/** Serves the rename tool over standard input and output. The host starts this outside its agents' sandbox. */
export async function serveMcp(): Promise<void> {
  const machine: Machine = { ...nodeMachine(), disk: { ...nodeDisk, sleep } }
  const server = new Server({ name: 'named-subagents', version: VERSION }, { capabilities: { tools: {} } })
  const announce = (request: Approval): void => console.error(describeRequest(request))
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [{ ...RENAME_TOOL, annotations: ANNOTATIONS }] }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    if (params.name !== RENAME_TOOL.name) throw new Error(`The only tool is ${RENAME_TOOL.name}.`)
    const caller = await identify(machine, params._meta ?? {})
    const { text, isError } = await runRenameTool(
      { ...openDoor(machine, { announce }), signal },
      caller,
      params.arguments ?? {},
    )
    return { content: [{ type: 'text', text }], isError }
  })
  await server.connect(new StdioServerTransport())
}

/** Codex names the calling thread in each request. Whoever calls a tool is never the human. */
async function identify(machine: Machine, meta: JsonObject): Promise<Caller> {
  const threadId = asText(meta.threadId)
  if (!threadId) return { ...(await detectExactCaller(machine)), kind: 'agent' }
  const id = asText(meta.sessionId) ?? threadId
  return { kind: 'agent', session: { host: 'codex', id }, subagent: threadId === id ? undefined : threadId }
}
