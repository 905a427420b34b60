import { describeUnnamed } from '../../core/lifecycle/agents.js'
import { RENAME_TOOL } from '../../core/rename/tool.js'
import type { BusEvent, Hooks } from './api.js'
import type { Runtime } from './runtime.js'

/** OpenCode fails the user's call when a hook throws, so every fault ends here. */
export function createHooks(runtime: Runtime): Hooks {
  const { namer, sessions, tasks, titles, report } = runtime
  const guard =
    <Inputs extends unknown[]>(hook: (...inputs: Inputs) => Promise<unknown>) =>
    async (...inputs: Inputs): Promise<void> => {
      await hook(...inputs).catch((error) => report(describeUnnamed(error)))
    }
  return {
    tool: {
      [RENAME_TOOL.name]: {
        description: RENAME_TOOL.description,
        args: RENAME_TOOL.inputSchema.properties,
        execute: async (input, { sessionID, abort }) =>
          titles.serveTool(await sessions.useRoot(sessionID), sessionID, input, abort),
      },
    },
    config: guard(async ({ agent = {} }) => {
      for (const name of Object.keys(agent)) namer.hold(name)
    }),
    event: guard(({ event }) => followEvent(runtime, event)),
    'chat.message': guard(async ({ sessionID }, { parts }) => {
      titles.look(await sessions.useRoot(sessionID))
      tasks.tagBackgroundResults(parts)
    }),
    'tool.execute.before': guard(async (call, { args }) => call.tool === 'task' && tasks.name(call, args)),
    'tool.execute.after': guard(async (call, result) => call.tool === 'task' && result && tasks.finish(call, result)),
    'shell.env': guard(async ({ sessionID }, { env }) => {
      if (!sessionID) return
      env.OPENCODE_SESSION_ID = sessionID
      env.NAMED_SUBAGENTS_ROOT_SESSION = (await sessions.useRoot(sessionID)).id
    }),
    dispose: guard(async () => {
      await tasks.stopAll()
      await sessions.endAll()
    }),
  }
}

async function followEvent({ sessions, tasks }: Runtime, { type, properties }: BusEvent): Promise<unknown> {
  switch (type) {
    case 'session.created':
      return Promise.all([sessions.note(properties.info), sessions.useRoot(properties.info.id)])
    case 'session.updated':
      return sessions.note(properties.info)
    case 'session.deleted':
      return sessions.forget(properties.info.id)
    case 'session.status':
      if (properties.status.type === 'idle') return tasks.setState(properties.sessionID, 'completed', ['running'])
      return tasks.setState(properties.sessionID, 'running')
    case 'session.error': {
      const state = properties.error?.name === 'MessageAbortedError' ? 'stopped' : 'failed'
      return properties.sessionID && tasks.setState(properties.sessionID, state)
    }
    case 'message.part.updated':
      return properties.part.tool === 'task' && tasks.follow(properties.part)
  }
}
