import { vi } from 'vitest'
import { handleGeminiEvent } from '../../src/hosts/gemini/events.js'
import { makeId, toPlayedAgent } from './adapter.js'
import { ancestry } from './ancestry.js'
import { testAdapter } from './suite.js'

vi.mock('../../src/node/hooks/host-process.js', () => import('./ancestry.js'))

testAdapter('Gemini CLI', {
  tagging: 'beside',
  knowsParents: false,
  // Gemini CLI looks in the working folder alone.
  installAgent: (box, name) => box.write('packages/app/.gemini/agents/one.md', `---\nname: ${name}\n---\n`),
  async start({ world, process, sessionId, cwd, notices }) {
    const send = async (name, fields = {}) => {
      ancestry.host = process
      const output = await handleGeminiEvent(world, { hook_event_name: name, session_id: sessionId, cwd, ...fields })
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
    await send('SessionStart')
    return {
      dispatch: async (task) => toPlayedAgent(makeId('agent-'), await call(task)),
      async refuse(task) {
        const refused = await call(task)
        await send('AfterAgent')
        return refused
      },
      finish: async (agent, report) => ({
        report,
        aside: (await end(agent, { state: 'completed' })).additionalContext,
      }),
      fail: (agent) => end(agent, { state: 'error' }),
      interrupt: () => send('BeforeAgent'),
      exit: () => send('SessionEnd'),
    }
  },
})
