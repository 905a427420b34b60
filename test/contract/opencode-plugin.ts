import fs from 'node:fs'
import { createPatch } from 'diff'
import { vi } from 'vitest'
import { type Adapter, makeId, toPlayedAgent } from './adapter.js'

export const CANNOT = {
  moveTranscripts: 'Transcripts are in one database, and found by id.',
  followUp:
    "A report is read only with --report, by the host's own program. The tests on the real host have this case.",
  awaitOwnWork: 'An agent that ends its turn has ended its task.',
  sendBack: 'No hook can keep an agent from ending.',
}

/** Plays OpenCode, or a fork of it, to the plugin that `load` imports. */
export function playOpenCode(load: () => Promise<{ NamedSubagents }>): Adapter {
  /** The host's database, which outlasts its processes. */
  const sessions = new Map()
  return {
    tagging: 'we',
    installAgent: (box, name) => box.write('opencode.json', { agent: { [name]: {} } }),
    async start({ box, sessionId, cwd, notices }) {
      vi.resetModules()
      vi.spyOn(console, 'error').mockImplementation(() => {})
      sessions.set(sessionId, { id: sessionId, title: 'Work', directory: cwd })
      let showing = []
      const client = {
        session: { get: async ({ path }) => ({ data: sessions.get(path.id) }) },
        tui: {
          // A toast takes the place of the last, and repeats what is to stay on the screen.
          async showToast({ body }) {
            const texts = body.message.trim().split('\n\n')
            notices.push(...texts.filter((text) => text && !showing.includes(text)))
            showing = texts
          },
        },
      }
      const hooks = await (await load()).NamedSubagents({ client, directory: cwd })
      await hooks.config(box.exists('opencode.json') ? box.readJson('opencode.json') : {})
      const raise = (type, properties) => hooks.event({ event: { type, properties } })
      const update = (call, state) =>
        raise('message.part.updated', { part: { ...call, type: 'tool', id: call.callID, state } })
      const setStatus = (sessionID, type) => raise('session.status', { sessionID, status: { type } })
      const calls = new Map()
      const callTask = async ({ description, prompt, parent }, task_id) => {
        const call = { tool: 'task', sessionID: parent?.id ?? sessionId, callID: makeId('call_') }
        const args = { description, prompt, subagent_type: 'general', task_id }
        await hooks['tool.execute.before'](call, { args })
        return { call, args }
      }
      const run = async (id, call) => {
        calls.set(id, call)
        await update(call, { status: 'running', metadata: { sessionId: id } })
        await setStatus(id, 'busy')
      }
      const breakOff = async ({ id }, name, error) => {
        await raise('session.error', { sessionID: id, error: { name } })
        await setStatus(id, 'idle')
        await update(calls.get(id), { status: 'error', error, metadata: { sessionId: id } })
      }
      const useTool = async (agent, tool, args) => {
        const call = { tool, sessionID: agent?.id ?? sessionId, callID: makeId('call_') }
        const time = { start: Date.now() }
        await update(call, { status: 'running', time })
        await hooks['tool.execute.before'](call, { args })
        return async (metadata) => {
          await hooks['tool.execute.after'](call, { metadata })
          await update(call, { status: 'completed', time, metadata })
        }
      }
      const ask = async (kind, sessionID, permission?) => {
        const id = makeId('ask_')
        await raise(`${kind}.asked`, { id, sessionID, permission })
        return () => raise(`${kind}.replied`, { sessionID, requestID: id })
      }
      const endStep = (sessionID, reason) =>
        raise('message.part.updated', { part: { type: 'step-finish', sessionID, reason } })
      return {
        async edit(agent, filePath, oldString, newString) {
          fs.writeFileSync(filePath, oldString)
          const end = await useTool(agent, 'edit', { filePath, oldString, newString })
          fs.writeFileSync(filePath, newString)
          await end({ filediff: { patch: createPatch(filePath, oldString, newString), additions: 1, deletions: 1 } })
        },
        async remove(agent, filePath, before) {
          fs.writeFileSync(filePath, before)
          const end = await useTool(agent, 'apply_patch', { patchText: `*** Delete File: ${filePath}` })
          fs.rmSync(filePath)
          await end({ files: [{ filePath, type: 'delete' }] })
        },
        spend({ id }, input, output) {
          const { tokens = { input: 0, output: 0 } } = sessions.get(id)
          sessions.get(id).tokens = { input: tokens.input + input, output: tokens.output + output }
          return endStep(id, 'tool-calls')
        },
        async run(agent, command) {
          const end = await useTool(agent, 'bash', { command })
          return (hasSucceeded) => end({ exit: hasSucceeded ? 0 : 1 })
        },
        askPermission: ({ id }) => ask('permission', id, 'bash'),
        askQuestion: () => ask('question', sessionId),
        askReviewer: async ({ id }) => (await ask('permission', id, 'bash'))(),
        cutOff: ({ id }) => endStep(id, 'length').then(() => setStatus(id, 'idle')),
        beginTurn: () => setStatus(sessionId, 'busy').then(() => () => setStatus(sessionId, 'idle')),
        async dispatch(task) {
          const { call, args } = await callTask(task)
          const id = makeId('ses_')
          sessions.set(id, {
            id,
            parentID: call.sessionID,
            title: `${args.description} (@general subagent)`,
            directory: cwd,
          })
          await raise('session.created', { info: sessions.get(id) })
          await run(id, call)
          return toPlayedAgent(id, args)
        },
        async refuse(task) {
          const { call, args } = await callTask(task)
          await update(call, { status: 'error', error: 'The user rejected permission' })
          return args
        },
        async finish({ id }, text) {
          await setStatus(id, 'idle')
          const result = {
            output: `<task id="${id}" state="completed">\n<task_result>\n${text}\n</task_result>\n</task>`,
            metadata: { sessionId: id },
          }
          await hooks['tool.execute.after'](calls.get(id), result)
          const [, report, aside] = /<task_result>\n(.*)\n<\/task_result>(.*)/s.exec(result.output)
          return { report, aside }
        },
        fail: (agent) => breakOff(agent, 'APIError', 'Subagent failed'),
        interrupt: (agent) => breakOff(agent, 'MessageAbortedError', 'Tool execution aborted'),
        resume: async ({ id }) => run(id, (await callTask({ description: 'go on', prompt: 'More.' }, id)).call),
        exit: () => hooks.dispose(),
      }
    },
  }
}
