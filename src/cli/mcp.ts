import { setTimeout as sleep } from 'node:timers/promises'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import type { JsonObject } from '../core/base/json.js'
import { VERSION } from '../core/base/version.js'
import { type Approval, describeRequest } from '../core/rename/approvals.js'
import type { Caller } from '../core/rename/caller.js'
import { RENAME_TOOL, runRenameTool } from '../core/rename/tool.js'
import type { World } from '../core/sessions/profile.js'
import { HOSTS } from '../hosts/all.js'
import { nodeDisk } from '../node/disk.js'
import { detectExactCaller, prepareRenaming } from '../node/renaming.js'
import { openWorld } from './world.js'

const ANNOTATIONS = { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false }

/** Serves the rename tool over standard input and output. The host starts this outside its agents' sandbox. */
export async function serveMcp(): Promise<void> {
  const machine: World = { ...openWorld(), disk: { ...nodeDisk, sleep } }
  const server = new Server({ name: 'named-subagents', version: VERSION }, { capabilities: { tools: {} } })
  const announce = (request: Approval): void => console.error(describeRequest(machine, request))
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [{ ...RENAME_TOOL, annotations: ANNOTATIONS }] }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    if (params.name !== RENAME_TOOL.name) throw new Error(`The only tool is ${RENAME_TOOL.name}.`)
    const caller = await identify(machine, params._meta ?? {})
    const { text, isError } = await runRenameTool(
      { ...prepareRenaming(machine, HOSTS, { announce }), signal },
      caller,
      params.arguments ?? {},
    )
    return { content: [{ type: 'text', text }], isError }
  })
  await server.connect(new StdioServerTransport())
}

/** Whoever calls a tool is never the human. */
async function identify(world: World, meta: JsonObject): Promise<Caller> {
  const named = HOSTS.map((host) => host.identifyToolCaller?.(meta)).find(Boolean)
  return named ?? { ...(await detectExactCaller(world, HOSTS)), kind: 'agent' }
}
