import { setImmediate as tick } from 'node:timers/promises'
import { type Dispatched, makeId, type PlayedAgent, toPlayedAgent, writeMarkdownAgent } from './adapter.js'
import { Engine } from './engine.js'
import { testAdapter } from './suite.js'

testAdapter("Claude Code's plugin", {
  tagging: 'we',
  installAgent: (box, name) => writeMarkdownAgent(box, '.claude/agents', name),
  async start(stage) {
    const engine = new Engine(stage)
    await engine.load()
    const toldToParent = new Map()
    const subagentType = 'general-purpose'
    const call = ({ description, prompt, parent }, core) => {
      const ids = { tool_use_id: makeId('toolu_'), description, prompt }
      const spawn = () => engine.raise('agent.spawn', { ...ids, subagentType, parentAgentId: parent?.id }, core)
      return engine.raise(
        'tool.call',
        { ...ids, tool: 'Agent', subagent_type: subagentType, agentId: parent?.id },
        spawn,
      )
    }
    const end = async ({ id }, reason, status, text = '') => {
      const listed = engine.agents.find((agent) => agent.id === id)
      if (listed) listed.status = status === 'stopped' ? 'killed' : status
      await engine.raise('turn.complete', { agentId: id, reason })
      const result = await engine.raise('agent.report', { agentId: id, status }, async () => ({ text }))
      await engine.raise('turn.complete', { reason: 'answer' })
      return { report: result.text, aside: toldToParent.get(id) }
    }
    return {
      async dispatch(task) {
        const id = makeId('a')
        let agent: PlayedAgent | undefined
        const { context = [] } = await call(task, async (event) => {
          agent = toPlayedAgent(id, event)
          engine.agents.push({ id, description: event.description, status: 'running' })
          return { agentId: id }
        })
        toldToParent.set(id, context.join())
        return agent
      },
      async refuse(task) {
        let refused: Dispatched | undefined
        await call(task, async ({ description, prompt }) => {
          refused = { description, prompt }
          return { deny: 'Not allowed' }
        })
        await tick()
        await engine.raise('turn.complete', { reason: 'answer' })
        return refused
      },
      finish: (agent, report) => end(agent, 'answer', 'completed', report),
      fail: (agent) => end(agent, 'error', 'failed'),
      interrupt: (agent) => end(agent, 'aborted', 'stopped'),
      resume: ({ id, description }) =>
        engine.raise(
          'agent.spawn',
          { tool_use_id: '', description, prompt: 'More.', subagentType, resume: { agentId: id } },
          async () => ({ agentId: id }),
        ),
      async clear() {
        await engine.raise('session.end', { reason: 'clear' })
        engine.sessionId = makeId('cleared-')
      },
      async compact({ name }) {
        await engine.raise('classic.SessionStart', { session_id: engine.sessionId, source: 'compact' })
        const message = { to: name, text: 'More.', origin: { kind: 'model' } }
        return (await engine.raise('session.send', message, async ({ to }) => ({ isDelivered: true, to }))).to
      },
      exit: () => engine.raise('session.end', { reason: 'other' }),
    }
  },
})
