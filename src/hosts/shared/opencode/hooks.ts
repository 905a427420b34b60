import { asObject } from '../../../core/base/json.js'
import { makeQueue } from '../../../core/base/timing.js'
import { describeUnnamed } from '../../../core/lifecycle/lifecycle.js'
import { RENAME_TOOL } from '../../../core/rename/tool.js'
import { listEdits, readUsage } from './activity.js'
import type { BusEvent, Hooks } from './api.js'
import type { Runtime } from './runtime.js'

/** OpenCode fails the user's call when a hook throws, so every fault ends here. */
export function createHooks(runtime: Runtime): Hooks {
  const { machine, host, installed, sessions, tasks, titles, activities, report } = runtime
  const guard =
    <Inputs extends unknown[]>(hook: (...inputs: Inputs) => Promise<unknown>) =>
    async (...inputs: Inputs): Promise<void> => {
      await hook(...inputs).catch((error) => report(describeUnnamed(machine, error)))
    }
  // OpenCode does not wait for one event's hook before it calls the next.
  const inTurn = makeQueue()
  return {
    tool: {
      [RENAME_TOOL.name]: {
        description: RENAME_TOOL.description,
        args: RENAME_TOOL.inputSchema.properties,
        execute: async (input, { sessionID, abort }) =>
          titles.serveTool((await sessions.useRoot(sessionID)).facts, sessionID, input, abort),
      },
    },
    // OpenCode would tell the model that every argument is required.
    'tool.definition': guard(async ({ toolID }, definition) => {
      if (toolID === RENAME_TOOL.name) definition.jsonSchema = RENAME_TOOL.inputSchema
    }),
    config: guard(async ({ agent = {} }) => {
      for (const name of Object.keys(agent)) installed.add(name)
    }),
    event: guard(({ event }) => inTurn(() => followEvent(runtime, event))),
    'chat.message': guard(async ({ sessionID }, { parts }) => {
      titles.look((await sessions.useRoot(sessionID)).facts)
      await tasks.tagBackgroundResults(parts)
    }),
    'chat.params': guard(async ({ sessionID, agent }) => agent === 'title' && titles.expectOwn(sessionID)),
    'tool.execute.before': guard(async (call, { args }) => call.tool === 'task' && tasks.name(call, args)),
    'tool.execute.after': guard(async (call, result) => {
      if (call.tool === 'task' && result) return inTurn(() => tasks.finish(call, result))
      const edits = listEdits(call, asObject(result?.metadata))
      if (edits.length > 0) inTurn(() => activities.noteChanges(call.sessionID, edits)).catch(() => {})
    }),
    'shell.env': guard(async ({ sessionID }, { env }) => {
      if (!sessionID) return
      if (host.shell.agent) env[host.shell.agent] = sessionID
      env.NAMED_SUBAGENTS_ROOT_SESSION = (await sessions.useRoot(sessionID)).facts.id
    }),
    dispose: guard(() => inTurn(() => sessions.endAll())),
  }
}

async function followEvent(
  { sessions, tasks, titles, activities }: Runtime,
  { type, properties }: BusEvent,
): Promise<unknown> {
  switch (type) {
    case 'session.created':
      return Promise.all([sessions.note(properties.info), sessions.useRoot(properties.info.id)])
    case 'session.updated':
      if (properties.info.parentID) await activities.noteWork(properties.info.id, readUsage(properties.info))
      titles.note(properties.info)
      return sessions.note(properties.info)
    case 'session.deleted':
      return sessions.forget(properties.info.id)
    case 'session.status':
      if (properties.status.type !== 'idle') return tasks.wake(properties.sessionID)
      await activities.endWait(properties.sessionID)
      return tasks.end(properties.sessionID, { state: 'completed' }, ['running'])
    case 'permission.asked':
    case 'question.asked':
      return activities.beginWait(properties.id, properties.sessionID, properties.permission)
    case 'permission.replied':
    case 'question.replied':
    case 'question.rejected':
      return activities.endWait(properties.sessionID, properties.requestID)
    case 'session.error': {
      // OpenCode compacts the session and goes on. Where it cannot, the task fails.
      if (properties.error?.name === 'ContextOverflowError') return undefined
      const failure = properties.error?.data?.message ?? properties.error?.name
      const state = properties.error?.name === 'MessageAbortedError' ? 'stopped' : 'failed'
      return properties.sessionID && tasks.end(properties.sessionID, { state, failure })
    }
    case 'message.part.updated':
      if (properties.part.tool !== 'task') return undefined
      return tasks.follow(properties.part)
  }
}
