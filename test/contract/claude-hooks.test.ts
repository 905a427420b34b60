import fs from 'node:fs'
import { join } from 'node:path'
import { handleClaudeEvent } from '../../src/hosts/claude/hooks/events.js'
import { type Adapter, makeId, toPlayedAgent, writeMarkdownAgent } from './adapter.js'
import { describeWrite, NO_DELETION, Transcripts } from './claude-transcripts.js'
import { testAdapter } from './suite.js'
import { testTruth } from './truth.js'

const playHooks = (flags: string[]): Adapter => ({
  tagging: 'agent',
  installAgent: (box, name) => writeMarkdownAgent(box, '.claude/agents', name),
  async start({ box, world, process, sessionId: first, cwd, notices }) {
    const current = { sessionId: first }
    const transcripts = new Transcripts(box.home, current)
    let toldToParent = ''
    const running = new Set()
    const locateFolder = () => transcripts.folder
    const send = async (name, fields = {}) => {
      const env = { ...world.env, CLAUDE_PID: String(process.pid), CLAUDE_PROJECT_DIR: cwd }
      const event = {
        hook_event_name: name,
        session_id: current.sessionId,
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
    const stop = ({ id }, more = {}) => send('SubagentStop', { agent_id: id, agent_type: 'general-purpose', ...more })
    const list = (status, waitingFor?) => {
      const entry = { ...current, pid: process.pid, cwd, status, waitingFor, statusUpdatedAt: Date.now() }
      box.write(join(box.home, `.claude/sessions/${process.pid}.json`), entry)
    }
    const request = async (agent, tool) => {
      await transcripts.call(agent, tool)
      await send('PermissionRequest', { agent_id: agent?.id, tool_name: tool })
    }
    const ask = async (agent, tool, waitingFor) => {
      await request(agent, tool)
      list('waiting', waitingFor)
      return async () => list('busy')
    }
    return {
      edit: async (agent, path, before, after) =>
        (await transcripts.call(agent, 'Write', { file_path: path }))({}, describeWrite(path, before, after)),
      moveTranscripts: () => transcripts.move(),
      spend: (agent, input_tokens, output_tokens) =>
        transcripts.say(agent, '', { usage: { input_tokens, output_tokens } }),
      async run(agent, command) {
        const endCall = await transcripts.call(agent, 'Bash', { command })
        return (hasSucceeded) => endCall({ is_error: !hasSucceeded })
      },
      askPermission: (agent) => ask(agent, 'Bash', 'permission prompt'),
      askQuestion: () => ask(undefined, 'AskUserQuestion', 'input needed'),
      askReviewer: (agent) => request(agent, 'Bash').then(() => list('busy')),
      async cutOff(agent) {
        await (await transcripts.call(agent, 'Bash'))()
        box.write(join(locateFolder(), `subagents/agent-${agent.id}.meta.json`), { finished: true })
      },
      async awaitOwnWork(agent) {
        await (await transcripts.call(agent, 'Bash'))({ content: 'Command running in background with ID: b1.' })
        const shell = { background_tasks: [{ id: 'b1', type: 'shell', status: 'running' }] }
        await stop(agent, shell)
        await send('Stop', shell)
      },
      async sendBack(agent) {
        await stop(agent)
        await transcripts.hear(agent, 'Stop hook feedback:\nRun the tests.', { isMeta: true })
      },
      async followUp(agent, reply) {
        await transcripts.hear(agent, 'More.', { isMeta: true, origin: { kind: 'coordinator' } })
        await transcripts.say(agent, reply)
      },
      async beginTurn() {
        await transcripts.hear(undefined, 'Go on.')
        return () => transcripts.say(undefined, 'Done.')
      },
      exit: () => send('SessionEnd', { reason: 'other' }),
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
        await transcripts.say(agent, report)
        await end(agent, 'SubagentStop')
        return { report, aside: toldToParent }
      },
      fail: (agent) => end(agent, 'StopFailure'),
      interrupt: (agent) => end(agent, undefined),
      resume: ({ id }) => running.add(id) && send('SubagentStart', { agent_id: id, agent_type: 'general-purpose' }),
      async clear() {
        const before = locateFolder()
        current.sessionId = makeId('cleared-')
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
testTruth("Claude Code's command hooks", playHooks([]), { remove: NO_DELETION })
