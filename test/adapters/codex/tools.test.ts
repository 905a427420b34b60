import { expect, test } from 'vitest'
import { parseTool } from '../../../src/hosts/codex/tools.js'
import { ROOT } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'

test.each(['collaboration', 'agents', 'a__b', 'my-ns_2', 'm', 'mc', 'mcp', 'mcp_', 'mcp_x', 'multi_agent_v1'])(
  'a tool is known in the namespace %s',
  (namespace) => expect(parseTool(`${namespace}wait_agent`)).toEqual({ namespace, name: 'wait_agent' }),
)

test.each(['mcp__chat__send_message', 'spawn_agent', 'Bash', undefined])('%s is no tool of ours', (name) => {
  expect(parseTool(name)).toBeUndefined()
})

test('only the namespace that spawned is readdressed, and an ephemeral session is told its limits once', async () => {
  const box = useSandbox()
  const send = async (hook_event_name: string, tool_name: string, tool_input: object) => {
    const event = { hook_event_name, tool_name, tool_input, tool_use_id: 'call', transcript_path: null }
    const input = JSON.stringify({ ...event, session_id: 's', cwd: box.project })
    return JSON.parse((await box.run(process.execPath, [`${ROOT}/dist/hook-codex.cjs`], { input })).stdout || '{}')
  }
  await send('SessionStart', '', {})
  const spawned = await send('PreToolUse', 'agentsspawn_agent', { task_name: 'zebra' })
  expect(spawned.systemMessage).toMatch(/^named-subagents: This Codex session keeps no transcripts.* --ephemeral\.$/)
  await send('PostToolUse', 'agentsspawn_agent', {})

  const target = `/root/${spawned.hookSpecificOutput.updatedInput.task_name}`
  expect(await send('PreToolUse', 'agentssend_message', { target: 'zebra' })).toEqual({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow', updatedInput: { target } },
  })
  expect(await send('PreToolUse', 'chat_send_message', { target: 'zebra' })).toEqual({})
})
