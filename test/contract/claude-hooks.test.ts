import fs from 'node:fs'
import { join } from 'node:path'
import { handleClaudeEvent } from '../../src/hosts/claude/hooks/events.js'
import { type Adapter, makeId, toPlayedAgent, writeMarkdownAgent } from './adapter.js'
import { testAdapter } from './suite.js'

const playHooks = (flags: string[]): Adapter => ({
  tagging: 'agent',
  installAgent: (box, name) => writeMarkdownAgent(box, '.claude/agents', name),
  async start({ box, world, process, sessionId: first, cwd, notices }) {
    let sessionId = first
    let toldToParent = ''
    const running = new Set()
    const locateFolder = () => join(box.home, '.claude/projects/p', sessionId)
    const send = async (name, fields = {}) => {
      const env = { ...world.env, CLAUDE_PID: String(process.pid), CLAUDE_PROJECT_DIR: cwd }
      const event = {
        hook_event_name: name,
        session_id: sessionId,
        transcript_path: `${locateFolder()}.jsonl`,
        cwd,
        ...fields,
      }
      const output = await handleClaudeEvent({ ...world, env }, event, flags)
      if (output?.systemMessage) notices.push(output.systemMessage)
      const specific = output?.hookSpecificOutput ?? {}
      if (name !== 'SubagentStart') toldToParent += specific.additionalContext ?? ''
      return specific
    }
    const endTurn = () => send('Stop', { background_tasks: [...running].map((id) => ({ id, status: 'running' })) })
    const call = async ({ description, prompt, parent }) => {
      const input = { description, prompt, subagent_type: 'general-purpose' }
      const fields = {
        tool_name: 'Agent',
        tool_use_id: makeId('toolu_'),
        agent_id: parent?.id,
        permission_mode: 'default',
      }
      const { updatedInput = input } = await send('PreToolUse', { ...fields, tool_input: input })
      return { ...fields, tool_input: updatedInput }
    }
    const end = async ({ id }, event) => {
      running.delete(id)
      if (event) await send(event, { agent_id: id, agent_type: 'general-purpose' })
      await send('UserPromptSubmit')
      await endTurn()
    }
    return {
      async dispatch(task) {
        const fields = await call(task)
        const id = makeId('a')
        await send('PostToolUse', { ...fields, tool_response: { agentId: id } })
        const { additionalContext } = await send('SubagentStart', { agent_id: id, agent_type: 'general-purpose' })
        const { name, description } = fields.tool_input
        const meta = { toolUseId: fields.tool_use_id, name, description, parentAgentId: task.parent?.id }
        box.write(join(locateFolder(), `subagents/agent-${id}.meta.json`), meta)
        running.add(id)
        return toPlayedAgent(id, fields.tool_input, additionalContext)
      },
      async refuse(task) {
        const { tool_input } = await call(task)
        await endTurn()
        return tool_input
      },
      async finish(agent, report) {
        await end(agent, 'SubagentStop')
        return { report, aside: toldToParent }
      },
      fail: (agent) => end(agent, 'StopFailure'),
      interrupt: (agent) => end(agent, undefined),
      resume: ({ id }) => running.add(id) && send('SubagentStart', { agent_id: id, agent_type: 'general-purpose' }),
      async clear() {
        const before = locateFolder()
        sessionId = makeId('cleared-')
        fs.cpSync(before, locateFolder(), { recursive: true })
      },
      async compact({ name }) {
        await send('UserPromptSubmit')
        toldToParent = ''
        await send('SubagentStop', { agent_id: makeId('a'), agent_type: '' })
        await send('UserPromptSubmit')
        return new RegExp(`${name} is (\\w+)`).exec(toldToParent)?.[1]
      },
    }
  },
})

testAdapter("Claude Code's command hooks", playHooks([]))
testAdapter("Claude Code's command hooks in name mode", playHooks(['--name']))
