import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { vi } from 'vitest'
import { handleCopilotEvent } from '../../src/hosts/copilot/events.js'
import { type Adapter, makeId, toPlayedAgent, writeMarkdownAgent } from './adapter.js'
import { ancestry } from './ancestry.js'
import { testAdapter } from './suite.js'
import { testTruth } from './truth.js'

vi.mock('../../src/node/hooks/host-process.js', () => import('./ancestry.js'))

let clock = 0

const copilot: Adapter = {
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
      log('hook.start')
      const lines = await handleCopilotEvent(world, name, { sessionId, cwd, timestamp: ++clock, ...fields })
      log('hook.end')
      notices.push(...lines.flatMap(({ message }) => (message?.startsWith('named-subagents: ') ? message : [])))
      return lines.find(({ type }) => type !== 'progress') ?? {}
    }
    /** What is returned ends the call. */
    const beginCall = (agent, toolName, args) => {
      const toolCallId = makeId('call-')
      log('tool.execution_start', agent?.id, { toolCallId, toolName, arguments: args })
      return async (fields) => log('tool.execution_complete', agent?.id, { toolCallId, success: true, ...fields })
    }
    const change = (agent, path, kind, hunk) => {
      const detailedContent = `\ndiff --git a${path} b${path}\n--- a${path}\n+++ b${path}\n${hunk}\n`
      return beginCall(agent, 'apply_patch')({ fileEdits: [{ path, kind }], result: { detailedContent } })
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
    const prompt = async (id, text, source) => {
      await send('userPromptSubmitted', { ...inside(id), prompt: text })
      log('user.message', id, { source })
    }
    const stop = async ({ id }, response) => {
      await send('agentStop', { ...inside(id), transcriptPath })
      const answer = await send('subagentStop', { ...inside(id), sessionId, transcriptPath, response })
      log('assistant.message', id, { content: response })
      return answer.modifiedResponse ?? response
    }
    await send('sessionStart')
    return {
      async dispatch(task) {
        const args = await call(task)
        const id = makeId('agent-')
        parents.set(id, task.parent?.id)
        log('subagent.started', id)
        await prompt(id, args.prompt)
        return toPlayedAgent(id, args)
      },
      async refuse(task) {
        const args = await call(task)
        await send('agentStop', { transcriptPath })
        return args
      },
      async finish(agent, response) {
        const report = await stop(agent, response)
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
      edit: (agent, path, before, after) => change(agent, path, 'edit', `@@ -1,2 +1,2 @@\n-${before}+${after} `),
      remove: (agent, path, before) => change(agent, path, 'delete', `@@ -1,2 +0,0 @@\n-${before}-`),
      spend: async ({ id }, inputTokens, outputTokens) =>
        log('session.usage_record', id, { usage: { inputTokens, outputTokens } }),
      async run(agent, command) {
        const end = beginCall(agent, 'bash', { command })
        return (hasSucceeded) => end({ shellExecution: { exitCode: hasSucceeded ? 0 : 1 } })
      },
      async askPermission({ id }) {
        log('permission.requested', id, { requestId: 'r', permissionRequest: { kind: 'shell' } })
        await send('notification', { notification_type: 'permission_prompt', timestamp: Date.now() })
        return async () => log('permission.completed', id, { requestId: 'r' })
      },
      askQuestion: async () => beginCall(undefined, 'ask_user'),
      askReviewer: async ({ id }) => log('permission.requested', id, { requestId: 'r', resolvedByHook: true }),
      sendBack: (agent) => stop(agent, 'Done.').then(() => prompt(agent.id, 'Go on.', 'system')),
      followUp: (agent, reply) => prompt(agent.id, 'More.', `agent-${sessionId}`).then(() => stop(agent, reply)),
      beginTurn: () => prompt(undefined, 'Next.').then(() => () => send('agentStop', { transcriptPath })),
    }
  },
}

testAdapter('Copilot CLI', copilot)
testTruth('Copilot CLI', copilot, {
  moveTranscripts: "A transcript stays in the folder that has its session's id.",
  cutOff: 'A task has no limit of its own on turns or time.',
  awaitOwnWork: 'A command that outlives its turn does not wake the agent.',
})
