import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { vi } from 'vitest'
import { handleGeminiEvent } from '../../src/hosts/gemini/events.js'
import { type Adapter, makeId, toPlayedAgent } from './adapter.js'
import { ancestry } from './ancestry.js'
import { testAdapter } from './suite.js'
import { testTruth } from './truth.js'

vi.mock('../../src/node/hooks/host-process.js', () => import('./ancestry.js'))

const gemini: Adapter = {
  tagging: 'beside',
  knowsParents: false,
  // Gemini CLI looks in the working folder alone.
  installAgent: (box, name) => box.write('packages/app/.gemini/agents/one.md', `---\nname: ${name}\n---\n`),
  async start({ box, world, process, sessionId, cwd, notices }) {
    const chats = join(box.home, '.gemini/tmp/app/chats')
    const transcript_path = join(chats, `session-${sessionId}.jsonl`)
    const log = (agent, entry) => {
      const path = agent ? join(chats, sessionId, `${agent.id}.jsonl`) : transcript_path
      fs.mkdirSync(dirname(path), { recursive: true })
      fs.appendFileSync(path, `${JSON.stringify(entry)}\n`)
    }
    const say = (agent, type, fields) => log(agent, { id: makeId('message-'), timestamp: new Date(), type, ...fields })
    /** What is returned ends the call. */
    const beginCall = (agent, name, args) => {
      const [id, timestamp] = [makeId('message-'), new Date()]
      const write = (fields) =>
        say(agent, 'gemini', { id, toolCalls: [{ id: 'call', name, args, timestamp, ...fields }] })
      write({ status: 'scheduled' })
      return async (fields) => write({ status: 'success', ...fields })
    }
    const send = async (name, fields = {}) => {
      ancestry.host = process
      const output = await handleGeminiEvent(world, {
        hook_event_name: name,
        session_id: sessionId,
        transcript_path,
        cwd,
        ...fields,
      })
      notices.push(...(output?.systemMessage?.match(/^named-subagents: .*/gm) ?? []))
      return output?.hookSpecificOutput ?? {}
    }
    const invoke = (prompt) => ({ tool_name: 'invoke_agent', tool_input: { agent_name: 'generalist', prompt } })
    const call = async ({ prompt }) => ({
      description: '',
      prompt: (await send('BeforeTool', invoke(prompt))).tool_input?.prompt ?? prompt,
    })
    const end = ({ prompt }, returnDisplay) =>
      send('AfterTool', { ...invoke(prompt), tool_response: { returnDisplay } })
    const ask = async (agent, name, args, details) => {
      const answer = beginCall(agent, name, args)
      await send('Notification', { notification_type: 'ToolPermission', details })
      return answer
    }
    log(undefined, { sessionId })
    await send('SessionStart')
    return {
      async dispatch(task) {
        const agent = toPlayedAgent(makeId('agent-'), await call(task))
        log(agent, { sessionId: agent.id, startTime: new Date() })
        say(agent, 'user', { content: [{ text: agent.prompt }] })
        return agent
      },
      async refuse(task) {
        const refused = await call(task)
        await send('AfterAgent')
        return refused
      },
      async finish(agent, report) {
        await beginCall(agent, 'complete_task', { result: { response: report } })()
        return { report, aside: (await end(agent, { state: 'completed' })).additionalContext }
      },
      fail: (agent) => end(agent, { state: 'error' }),
      interrupt: () => send('BeforeAgent'),
      exit: () => send('SessionEnd'),
      edit: (agent, filePath, originalContent, newContent) =>
        beginCall(agent, 'write_file')({ resultDisplay: { filePath, originalContent, newContent } }),
      spend: async (agent, input, output) => say(agent, 'gemini', { tokens: { input, output } }),
      async run(agent, command) {
        const endCall = beginCall(agent, 'run_shell_command', { command })
        const toResult = (output) => ({ result: [{ functionResponse: { response: { output } } }] })
        return (hasSucceeded) => endCall(toResult(`Output: (empty)${hasSucceeded ? '' : '\nExit Code: 1'}`))
      },
      askPermission: (agent) => ask(agent, 'run_shell_command', { command: 'make' }, { type: 'exec', command: 'make' }),
      askQuestion: () => ask(undefined, 'ask_user', {}, { type: 'ask_user' }),
      // A call that a policy or a hook allows fires no notification.
      askReviewer: async (agent) => beginCall(agent, 'run_shell_command', { command: 'make' }),
      cutOff(agent) {
        say(agent, 'user', { content: [{ text: 'You have exceeded the maximum number of turns. You have one more.' }] })
        return end(agent, { state: 'completed', terminateReason: 'GOAL' })
      },
      beginTurn: () => send('BeforeAgent').then(() => () => send('AfterAgent')),
    }
  },
}

testAdapter('Gemini CLI', gemini)
testTruth('Gemini CLI', gemini, {
  remove: 'Only a shell command can delete a file.',
  moveTranscripts: "A subagent's transcript stays where it began.",
  followUp: 'An agent that has ended takes no message.',
  awaitOwnWork: 'An agent runs until it hands in its report, and nothing wakes it then.',
  sendBack: "No hook can refuse an agent's end once it has been reported.",
})
