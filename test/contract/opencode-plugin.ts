import { vi } from 'vitest'
import { type Adapter, makeId, toPlayedAgent } from './adapter.js'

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
      const client = {
        session: { get: async ({ path }) => ({ data: sessions.get(path.id) }) },
        tui: { showToast: async ({ body }) => notices.push(body.message) },
      }
      const hooks = await (await load()).NamedSubagents({ client, directory: cwd })
      await hooks.config(box.exists('opencode.json') ? box.readJson('opencode.json') : {})
      const raise = (type, properties) => hooks.event({ event: { type, properties } })
      const update = (call, state) => raise('message.part.updated', { part: { ...call, state } })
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
      return {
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
