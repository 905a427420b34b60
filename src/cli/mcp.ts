import { setTimeout as sleep } from 'node:timers/promises'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from '@modelcontextprotocol/sdk/types.js'
import type { JsonObject } from '../core/base/json.js'
import { cutToCodePoints, quote, toOneLine } from '../core/base/text.js'
import { VERSION } from '../core/base/version.js'
import { type Approval, describeRequest } from '../core/rename/approvals.js'
import type { Caller } from '../core/rename/caller.js'
import { RENAME_TOOL, runRenameTool } from '../core/rename/tool.js'
import type { World } from '../core/sessions/profile.js'
import { HOSTS } from '../hosts/all.js'
import { nodeDisk } from '../node/disk.js'
import { detectExactCaller, prepareRenaming } from '../node/renaming.js'
import { printError } from './output.js'
import { openWorld } from './world.js'

const ANNOTATIONS = { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false }

const MAX_MESSAGE_BYTES = 10 * 1024 * 1024

/** Serves the rename tool over standard input and output. The host starts this outside its agents' sandbox. */
export async function serveMcp(): Promise<void> {
  const world: World = { ...openWorld(), disk: { ...nodeDisk, sleep } }
  const server = new Server({ name: 'named-subagents', version: VERSION }, { capabilities: { tools: {} } })
  const departure = new AbortController()
  const announce = (request: Approval): void => console.error(describeRequest(world, request))
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [{ ...RENAME_TOOL, annotations: ANNOTATIONS }] }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    if (params.name !== RENAME_TOOL.name) {
      throw new McpError(
        ErrorCode.InvalidParams,
        `There is no tool ${quote(params.name)}. The only one is ${RENAME_TOOL.name}.`,
      )
    }
    const caller = await identify(world, params._meta ?? {})
    const { text, isError } = await runRenameTool(
      { ...prepareRenaming(world, HOSTS, { announce }), signal: AbortSignal.any([signal, departure.signal]) },
      caller,
      params.arguments ?? {},
    )
    return { content: [{ type: 'text', text }], isError }
  })
  server.onerror = (error) =>
    printError(`An MCP message was not served: ${cutToCodePoints(toOneLine(error.message), 200)}`)
  // Only a message over the limit closes the connection while the host still writes.
  server.onclose = () => {
    if (!process.stdin.readableEnded) process.exitCode = 1
  }
  // A request that waits for the human is given up. One that is under way is still answered.
  process.stdin.once('end', () => departure.abort())
  await server.connect(new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES }))
}

/** Whoever calls a tool is never the human. */
async function identify(world: World, meta: JsonObject): Promise<Caller> {
  const named = HOSTS.map((host) => host.identifyToolCaller?.(meta)).find(Boolean)
  return named ?? { ...(await detectExactCaller(world, HOSTS)), kind: 'agent' }
}
