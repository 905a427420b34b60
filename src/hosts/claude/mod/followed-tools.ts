/**
 * The hooks that follow tool calls. `tool.call` takes whole names only: with a hook there that may match a web tool, as
 * any RegExp may, a message that is sent now interrupts that call, where the host would have let it go on. Any hook
 * on PostToolUse or PostToolBatch does the same.
 */
import { MAIN } from '../../../core/activity/work.js'
import type { On } from './engine.js'
import { start } from './start.js'

/** Those that take time, fail, ask the person or change a file. Agent calls have a hook of their own. */
const BUILT_IN =
  `Bash PowerShell Monitor Read Grep Glob LSP Edit Write NotebookEdit Skill Workflow ToolSearch SendMessage
  AskUserQuestion EnterPlanMode ExitPlanMode EnterWorktree ExitWorktree TaskCreate TaskUpdate TaskOutput TaskStop TodoWrite
  ListMcpResourcesTool ReadMcpResourceTool WaitForMcpServers`.split(/\s+/)

/** MCP tools, whose names are not known as the mod loads, and the web tools: followed from their permission check on. */
const CHECKED_TOOL = /^(?:mcp__|WebFetch$|WebSearch$)/

export function hookBuiltInCalls(on: On): void {
  on('tool.call', { tool: BUILT_IN }, async ($, event, next) => {
    return (await start($))?.runtime.activities.follow(event, next) ?? next(event)
  })
}

export function hookCheckedCalls(on: On): void {
  on('session.append', { door: 'tool-result', origin: { tool: CHECKED_TOOL } }, async ($, event, next) => {
    const mod = await start($)
    for (const { tool_use_id: callId = '', is_error } of event.message.content)
      mod?.runtime.activities.endCheckedCall(event.agentId ?? MAIN, callId, is_error === true)
    return next(event)
  })

  on('tool.check', { tool: CHECKED_TOOL }, async ($, event, next) => {
    const { tool_use_id: callId, tool, agentId = MAIN } = event
    const mod = await start($)
    if (callId) mod?.runtime.activities.beginCheckedCall(agentId, callId, tool)
    return next(event)
  })
}
