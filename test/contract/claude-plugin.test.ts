import { setImmediate as tick } from 'node:timers/promises'
import { createGate } from '../rig/sandbox.js'
import {
  type Adapter,
  type Dispatched,
  makeId,
  type PlayedAgent,
  toPlayedAgent,
  writeMarkdownAgent,
} from './adapter.js'
import { describeWrite, NO_DELETION } from './claude-transcripts.js'
import { Engine } from './engine.js'
import { testAdapter } from './suite.js'
import { testTruth } from './truth.js'

const plugin: Adapter = {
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
    const { transcripts } = engine
    const findListed = ({ id }) => engine.agents.find((agent) => agent.id === id)
    /** What is returned gives the call its result. */
    const beginCall = async (agent, tool, input = {}) => {
      await transcripts.call(agent, tool, input)
      const gate = createGate()
      let result = {}
      const event = { ...input, tool, tool_use_id: makeId('toolu_'), agentId: agent?.id }
      const calling = engine.raise('tool.call', event, () => gate.opened.then(() => result))
      await tick()
      return (outcome = {}) => {
        result = outcome
        gate.open()
        return calling
      }
    }
    const ask = async (agent, tool, waitingFor) => {
      await beginCall(agent, tool)
      await engine.raise('classic.PermissionRequest', { agent_id: agent?.id, tool_name: tool })
      await engine.raise('session.state', { status: 'waiting', waitingFor })
      return () => engine.raise('session.state', { status: 'busy' })
    }
    const resume = ({ id, description }) =>
      engine.raise(
        'agent.spawn',
        { tool_use_id: '', description, prompt: 'More.', subagentType, resume: { agentId: id } },
        async () => ({ agentId: id }),
      )
    const end = async (agent, reason, status, text = '') => {
      const { id } = agent
      const listed = findListed(agent)
      if (text) await transcripts.say(agent, text)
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
      resume,
      edit: async (agent, path, before, after) =>
        (await beginCall(agent, 'Write', { file_path: path }))({ result: describeWrite(path, before, after) }),
      moveTranscripts: () => transcripts.move(),
      async spend(agent, input_tokens, output_tokens) {
        const listed = findListed(agent)
        listed.usage = [...(listed.usage ?? []), { input_tokens, output_tokens }]
        await (await beginCall(agent, 'Read'))()
        engine.passTime()
      },
      async run(agent, command) {
        const endCall = await beginCall(agent, 'Bash', { command })
        return (hasSucceeded) => endCall(hasSucceeded ? {} : { isError: true })
      },
      askPermission: (agent) => ask(agent, 'Bash', 'permission prompt'),
      askQuestion: () => ask(undefined, 'AskUserQuestion', 'input needed'),
      askReviewer: ({ id }) =>
        engine.raise('classic.PermissionRequest', { agent_id: id, tool_name: 'Bash' }, async () => ({ decision: {} })),
      cutOff(agent) {
        engine.rows.set(agent.id, [{ toolUses: [{ tool: 'Bash' }], toolResults: [{}] }])
        return end(agent, 'answer', 'completed')
      },
      async awaitOwnWork(agent) {
        await engine.raise('turn.complete', { agentId: agent.id, reason: 'answer' })
        findListed(agent).status = 'waiting'
      },
      async followUp(agent, reply) {
        await transcripts.hear(agent, 'More.', { isMeta: true, origin: { kind: 'coordinator' } })
        await resume(agent)
        await end(agent, 'answer', 'completed', reply)
      },
      async beginTurn() {
        await engine.raise('turn.start', { text: 'Go on.' })
        return () => engine.raise('turn.complete', { reason: 'answer' })
      },
      async clear() {
        await engine.raise('session.end', { reason: 'clear' })
        // The host switches a moment later, and till then still gives the old session's id.
        await engine.raise('command.run', { command: 'rename', origin: { kind: 'composer' } })
        await tick()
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
}

testAdapter("Claude Code's plugin", plugin)
testTruth("Claude Code's plugin", plugin, {
  remove: NO_DELETION,
  sendBack: 'A plugin hears that a turn has ended only once no hook has sent its agent back.',
})
