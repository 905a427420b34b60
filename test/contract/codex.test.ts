import fs from 'node:fs'
import { vi } from 'vitest'
import { handleCodexEvent } from '../../src/hosts/codex/events.js'
import { makeId, toPlayedAgent } from './adapter.js'
import { ancestry } from './ancestry.js'
import { testAdapter } from './suite.js'

vi.mock('../../src/node/hooks/host-process.js', () => import('./ancestry.js'))

testAdapter('Codex', {
  tagging: 'agent',
  installAgent: (box, name) => box.write('.codex/agents/team/one.toml', `name = "${name}"\n`),
  async start({ box, world, process, sessionId, cwd, notices }) {
    const locateTranscript = (id) => box.path(`../transcripts/${id}.jsonl`)
    const log = (id, payload) =>
      fs.appendFileSync(locateTranscript(id), `${JSON.stringify({ type: 'event_msg', payload })}\n`)
    const inThread = (id) => id && { agent_id: id, transcript_path: locateTranscript(id) }
    const send = async (name, fields = {}) => {
      ancestry.host = process
      const output = await handleCodexEvent(world, { hook_event_name: name, session_id: sessionId, cwd, ...fields })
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
      log(id, payload)
      // A command that outlives the turn adds a line after its end.
      log(id, { type: 'item_completed' })
      await send('Stop')
    }
    await send('SessionStart')
    return {
      async dispatch(task) {
        const { fields, ...dispatched } = await call(task)
        const id = makeId('thread-')
        const path = `${task.parent?.path ?? '/root'}/${dispatched.description}`
        const head = { id, agent_path: path, parent_thread_id: task.parent?.id ?? sessionId }
        box.write(locateTranscript(id), `${JSON.stringify({ type: 'session_meta', payload: head })}\n`)
        log(id, { type: 'task_started' })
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
        await send('SubagentStop', { agent_id: id, agent_transcript_path: locateTranscript(id) })
        log(id, { type: 'task_complete' })
        await send('Stop')
        return { report, aside: path }
      },
      fail: (agent) => endUnannounced(agent, { type: 'task_complete', error: { message: 'Refused' } }),
      interrupt: (agent) => endUnannounced(agent, { type: 'turn_aborted' }),
      async resume({ id, path }) {
        await send('PreToolUse', { tool_name: 'collaborationfollowup_task', tool_input: { target: path } })
        log(id, { type: 'task_started' })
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
    }
  },
})
