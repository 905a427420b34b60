import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { vi } from 'vitest'
import { handleCopilotEvent } from '../../src/hosts/copilot/events.js'
import { makeId, toPlayedAgent, writeMarkdownAgent } from './adapter.js'
import { ancestry } from './ancestry.js'
import { testAdapter } from './suite.js'

vi.mock('../../src/node/hooks/host-process.js', () => import('./ancestry.js'))

let clock = 0

testAdapter('Copilot CLI', {
  tagging: 'we',
  installAgent: (box, name) => writeMarkdownAgent(box, '.github/agents', name),
  async start({ box, world, process, sessionId, cwd, notices }) {
    const transcriptPath = join(box.home, '.copilot/session-state', sessionId, 'events.jsonl')
    const log = (type, agentId, data = {}) => {
      fs.mkdirSync(dirname(transcriptPath), { recursive: true })
      fs.appendFileSync(transcriptPath, `${JSON.stringify({ type, data, agentId, timestamp: new Date() })}\n`)
    }
    const send = async (name, fields = {}) => {
      ancestry.host = process
      const lines = await handleCopilotEvent(world, name, { sessionId, cwd, timestamp: ++clock, ...fields })
      notices.push(...lines.flatMap(({ message }) => (message?.startsWith('named-subagents: ') ? message : [])))
      return lines.find(({ type }) => type !== 'progress') ?? {}
    }
    const parents = new Map()
    /** What marks an event as raised inside this agent. */
    const inside = (id) => id && { sessionId: id, agentId: id, parentAgentId: parents.get(id) ?? sessionId }
    const asTask = ({ description, prompt }, callerId) => ({
      toolName: 'task',
      toolArgs: { agent_type: 'general-purpose', name: 'worker', description, prompt },
      ...inside(callerId),
    })
    const call = async (task) => {
      const event = asTask(task, task.parent?.id)
      return (await send('preToolUse', event)).modifiedArgs ?? event.toolArgs
    }
    const prompt = async (id, text) => {
      await send('userPromptSubmitted', { ...inside(id), prompt: text })
      log('user.message', id)
    }
    await send('sessionStart')
    return {
      async dispatch(task) {
        const args = await call(task)
        const id = makeId('agent-')
        parents.set(id, task.parent?.id)
        await prompt(id, args.prompt)
        return toPlayedAgent(id, args)
      },
      async refuse(task) {
        const args = await call(task)
        await send('agentStop', { transcriptPath })
        return args
      },
      async finish(agent, response) {
        await send('agentStop', { ...inside(agent.id), transcriptPath })
        const stop = await send('subagentStop', { ...inside(agent.id), sessionId, transcriptPath, response })
        const report = stop.modifiedResponse ?? response
        log('subagent.completed', agent.id)
        await send('postToolUse', { ...asTask(agent, parents.get(agent.id)), toolResult: { textResultForLlm: report } })
        // The parent's history has its call as we rewrote it.
        return { report, aside: agent.description }
      },
      fail(agent) {
        log('subagent.failed', agent.id, { error: '400' })
        return send('postToolUseFailure', asTask(agent, parents.get(agent.id)))
      },
      interrupt({ id }) {
        log('subagent.completed', id, { cancelled: true })
        return prompt(undefined, 'Next.')
      },
      resume: ({ id }) => prompt(id, 'More.'),
      compact: async ({ name }) =>
        (await send('preToolUse', { toolName: 'read_agent', toolArgs: { agent_id: name } })).modifiedArgs.agent_id,
      exit: () => send('sessionEnd'),
    }
  },
})
