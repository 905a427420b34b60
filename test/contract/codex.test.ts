import fs from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { vi } from 'vitest'
import { handleCodexEvent } from '../../src/hosts/codex/events.js'
import { type Adapter, makeId, toPlayedAgent } from './adapter.js'
import { ancestry } from './ancestry.js'
import { testAdapter } from './suite.js'
import { testTruth } from './truth.js'

vi.mock('../../src/node/hooks/host-process.js', () => import('./ancestry.js'))

const codex: Adapter = {
  tagging: 'agent',
  installAgent: (box, name) => box.write('.codex/agents/team/one.toml', `name = "${name}"\n`),
  async start({ box, world, process, sessionId, cwd, notices }) {
    const locateTranscript = (id, folder = 'sessions/2026/01/02') =>
      `${box.home}/.codex/${folder}/rollout-2026-01-02T03-04-05-${id}.jsonl`
    const write = async (id, type, payload) => {
      if (!box.exists(locateTranscript(id))) box.write(locateTranscript(id), '')
      // Real events never share a millisecond with a hook, which is a process of its own.
      const timestamp = new Date(Date.now() + 1)
      fs.appendFileSync(locateTranscript(id), `${JSON.stringify({ timestamp, type, payload })}\n`)
      while (Date.now() <= timestamp.getTime()) await setImmediate()
    }
    const log = (id, payload) => write(id, 'event_msg', payload)
    const beginCall = async (id, name, input = {}) => {
      const call_id = makeId('call_')
      await write(id, 'response_item', { type: 'function_call', call_id, name, arguments: JSON.stringify(input) })
      return (output = '') => write(id, 'response_item', { type: 'function_call_output', call_id, output })
    }
    const patch = async (id, path, change) => {
      const end = await beginCall(id, 'apply_patch')
      const item = { type: 'FileChange', id: makeId('exec-'), status: 'completed', changes: { [path]: change } }
      await log(id, { type: 'item_completed', item })
      await end()
    }
    const request = async (id, approvals_reviewer) => {
      await write(id, 'turn_context', { approvals_reviewer })
      const end = await beginCall(id, 'exec_command')
      await send('PermissionRequest', { ...inThread(id), tool_name: 'Bash' })
      return end
    }
    const spent = { input_tokens: 0, output_tokens: 0 }
    const inThread = (id) => id && { agent_id: id, transcript_path: locateTranscript(id) }
    const send = async (name, fields = {}) => {
      ancestry.host = process
      const common = { hook_event_name: name, session_id: sessionId, cwd, transcript_path: locateTranscript(sessionId) }
      const output = await handleCodexEvent(world, { ...common, ...fields })
      if (output?.systemMessage) notices.push(output.systemMessage)
      return output?.hookSpecificOutput ?? {}
    }
    const call = async ({ description, prompt, parent }) => {
      const input = { task_name: description.toLowerCase().match(/\w+/g).join('_'), message: prompt }
      const fields = { tool_name: 'collaborationspawn_agent', tool_use_id: makeId('call_'), ...inThread(parent?.id) }
      const { updatedInput = input } = await send('PreToolUse', { ...fields, tool_input: input })
      return { fields, description: updatedInput.task_name, prompt: updatedInput.message }
    }
    const endUnannounced = async ({ id }, payload) => {
      await log(id, payload)
      // A command that outlives the turn adds a line after its end.
      await log(id, { type: 'item_completed' })
      await send('Stop')
    }
    const stop = (id) => send('SubagentStop', { agent_id: id, agent_transcript_path: locateTranscript(id) })
    await log(sessionId, { type: 'task_started' })
    await send('SessionStart')
    const host = {
      async dispatch(task) {
        const { fields, ...dispatched } = await call(task)
        const id = makeId('thread-')
        const path = `${task.parent?.path ?? '/root'}/${dispatched.description}`
        const head = { id, agent_path: path, parent_thread_id: task.parent?.id ?? sessionId }
        await write(id, 'session_meta', head)
        await log(id, { type: 'task_started' })
        await send('PostToolUse', { ...fields, tool_response: JSON.stringify({ task_name: path }) })
        const { additionalContext } = await send('SubagentStart', inThread(id))
        return { ...toPlayedAgent(id, dispatched, additionalContext), path }
      },
      async refuse(task) {
        const { description, prompt } = await call(task)
        await send('Stop')
        return { description, prompt }
      },
      async finish({ id, path }, report) {
        await stop(id)
        await log(id, { type: 'task_complete', last_agent_message: report })
        await send('Stop')
        return { report, aside: path }
      },
      fail: (agent) => endUnannounced(agent, { type: 'task_complete', error: { message: 'Refused' } }),
      interrupt: (agent) => endUnannounced(agent, { type: 'turn_aborted' }),
      async resume({ id, path }) {
        await send('PreToolUse', { tool_name: 'collaborationfollowup_task', tool_input: { target: path } })
        await log(id, { type: 'task_started' })
      },
      async compact({ id, name, path }) {
        await send('SessionStart', { source: 'compact' })
        const { updatedInput } = await send('PreToolUse', {
          tool_name: 'collaborationsend_message',
          tool_input: { target: name },
        })
        return updatedInput.target === path ? id : undefined
      },
      exit: () => send('SessionEnd'),
      edit: (agent, path, before, after) =>
        patch(agent?.id ?? sessionId, path, { type: 'update', unified_diff: `@@ -1 +1 @@\n-${before}+${after}` }),
      remove: ({ id }, path, content) => patch(id, path, { type: 'delete', content }),
      async moveTranscripts({ id }) {
        box.write(locateTranscript(id, 'archived_sessions'), box.read(locateTranscript(id)))
        fs.rmSync(locateTranscript(id))
      },
      spend({ id }, input, output) {
        spent.input_tokens += input
        spent.output_tokens += output
        return write(id, 'token_usage_record', { thread_token_usage: spent })
      },
      async run({ id }, cmd) {
        const end = await beginCall(id, 'exec_command', { cmd })
        return (hasSucceeded) => end(`Process exited with code ${hasSucceeded ? 0 : 1}\nOutput:\n`)
      },
      askPermission: ({ id }) => request(id, 'user'),
      askReviewer: ({ id }) => request(id, 'auto_review'),
      askQuestion: () => beginCall(sessionId, 'request_user_input'),
      cutOff: (agent) =>
        endUnannounced(agent, { type: 'task_complete', error: { codex_error_info: 'usage_limit_exceeded' } }),
      async sendBack({ id }) {
        await stop(id)
        await write(id, 'response_item', { type: 'message', role: 'user', content: [{ text: '<hook_prompt>' }] })
      },
      followUp: (agent, reply) => host.resume(agent).then(() => host.finish(agent, reply)),
      async beginTurn() {
        await log(sessionId, { type: 'task_started' })
        return () => send('Stop').then(() => log(sessionId, { type: 'task_complete' }))
      },
    }
    return host
  },
}

testAdapter('Codex', codex)
testTruth('Codex', codex, { awaitOwnWork: 'A command that outlives its turn does not wake the agent.' })
