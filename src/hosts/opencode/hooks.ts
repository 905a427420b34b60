import { describeUnnamed } from '../../core/lifecycle/lifecycle.js'
import { RENAME_TOOL } from '../../core/rename/tool.js'
import type { BusEvent, Hooks } from './api.js'
import type { Runtime } from './runtime.js'

/** OpenCode fails the user's call when a hook throws, so every fault ends here. */
export function createHooks(runtime: Runtime): Hooks {
  const { machine, installed, sessions, tasks, titles, report } = runtime
  const guard =
    <Inputs extends unknown[]>(hook: (...inputs: Inputs) => Promise<unknown>) =>
    async (...inputs: Inputs): Promise<void> => {
      await hook(...inputs).catch((error) => report(describeUnnamed(machine, error)))
    }
  // OpenCode does not wait for one event's hook before it calls the next.
  let following: Promise<unknown> = Promise.resolve()
  const inTurn = (follow: () => Promise<unknown>): Promise<unknown> => {
    following = following.then(follow, follow)
    return following
  }
  return {
    tool: {
      [RENAME_TOOL.name]: {
        description: RENAME_TOOL.description,
        args: RENAME_TOOL.inputSchema.properties,
        execute: async (input, { sessionID, abort }) =>
          titles.serveTool((await sessions.useRoot(sessionID)).facts, sessionID, input, abort),
      },
    },
    config: guard(async ({ agent = {} }) => {
      for (const name of Object.keys(agent)) installed.add(name)
    }),
    event: guard(({ event }) => inTurn(() => followEvent(runtime, event))),
    'chat.message': guard(async ({ sessionID }, { parts }) => {
      titles.look((await sessions.useRoot(sessionID)).facts)
      await tasks.tagBackgroundResults(parts)
    }),
    'tool.execute.before': guard(async (call, { args }) => call.tool === 'task' && tasks.name(call, args)),
    'tool.execute.after': guard(
      async (call, result) => call.tool === 'task' && result && inTurn(() => tasks.finish(call, result)),
    ),
    'shell.env': guard(async ({ sessionID }, { env }) => {
      if (!sessionID) return
      env.OPENCODE_SESSION_ID = sessionID
      env.NAMED_SUBAGENTS_ROOT_SESSION = (await sessions.useRoot(sessionID)).facts.id
    }),
    dispose: guard(() => inTurn(() => sessions.endAll())),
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
      if (properties.status.type === 'idle') return tasks.end(properties.sessionID, 'completed', ['running'])
      return tasks.wake(properties.sessionID)
    case 'session.error': {
      const state = properties.error?.name === 'MessageAbortedError' ? 'stopped' : 'failed'
      return properties.sessionID && tasks.end(properties.sessionID, state)
    }
    case 'message.part.updated':
      return properties.part.tool === 'task' && tasks.follow(properties.part)
  }
}
