import { asObject } from '../../../core/base/json.js'
import { makeQueue } from '../../../core/base/timing.js'
import { describeUnnamed } from '../../../core/lifecycle/lifecycle.js'
import { RENAME_TOOL } from '../../../core/rename/tool.js'
import type { BusEvent, Hooks } from './api.js'
import { COMMAND, DEFINITION, runCommand } from './command.js'
import type { Runtime } from './runtime.js'

/** OpenCode fails the user's call when a hook throws, so every fault ends here. `folder` is the one that it serves. */
export function createHooks(runtime: Runtime, folder: string): Hooks {
  const { machine, host, installed, sessions, tasks, titles, activities, report } = runtime
  const guard =
    <Inputs extends unknown[]>(hook: (...inputs: Inputs) => Promise<unknown>) =>
    async (...inputs: Inputs): Promise<void> => {
      await hook(...inputs).catch((error) => report(describeUnnamed(machine, error)))
    }
  // OpenCode does not wait for one event's hook before it calls the next.
  const inTurn = makeQueue()
  let hasCommand = false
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
    config: guard(async (config) => {
      for (const [role, { steps, maxSteps }] of Object.entries(config.agent ?? {})) {
        installed.add(role)
        activities.stepLimits.set(role, steps ?? maxSteps)
      }
      // A command of that name that the user has defined stays theirs.
      config.command = { [COMMAND]: DEFINITION, ...config.command }
      hasCommand = config.command[COMMAND] === DEFINITION
    }),
    async 'command.execute.before'({ command, sessionID, arguments: words }, { parts }) {
      if (command !== COMMAND || !hasCommand) return
      await runCommand(runtime, sessionID, words, parts)
      // Only an error keeps a command's text from the main agent. The terminal shows nothing of it.
      throw new Error(`named-subagents has carried out /${COMMAND}.`)
    },
    event: guard(({ event }) => inTurn(() => followEvent(runtime, event))),
    'chat.message': guard(async ({ sessionID }, { parts }) => {
      titles.look((await sessions.useRoot(sessionID)).facts)
      await tasks.tagBackgroundResults(parts)
    }),
    'chat.params': guard(async ({ sessionID, agent }) => agent === 'title' && titles.expectOwn(sessionID)),
    'tool.execute.before': guard(async (call, { args }) =>
      call.tool === 'task' ? tasks.name(call, args) : activities.beginCall(call, args, folder),
    ),
    'tool.execute.after': guard(async (call, result) => {
      if (call.tool === 'task' && result) return inTurn(() => tasks.finish(call, result))
      const record = activities.endCall(call, asObject(result?.metadata))
      if (record) void guard(() => inTurn(record))()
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
  { machine, sessions, tasks, titles, activities, waits }: Runtime,
  { type, properties }: BusEvent,
): Promise<unknown> {
  switch (type) {
    case 'session.created':
      return Promise.all([sessions.note(properties.info), sessions.useRoot(properties.info.id)])
    case 'session.updated':
      await sessions.note(properties.info)
      return titles.note(properties.info)
    case 'session.deleted':
      return sessions.forget(properties.info.id)
    case 'session.status': {
      const { sessionID: id, status } = properties
      const isBusy = status.type !== 'idle'
      await (isBusy ? tasks.wake(id) : waits.end(id).then(() => tasks.complete(id)))
      return activities.noteStatus(id, isBusy)
    }
    case 'permission.asked':
    case 'question.asked': {
      const { id, sessionID, permission: tool } = properties
      const question = activities.isIn(sessionID, 'plan_exit') ? 'plan' : 'question'
      const kind = tool ? 'permission' : question
      return waits.begin(id, sessionID, { kind, tool, since: Date.now(), tmux: machine.env.TMUX_PANE })
    }
    case 'permission.replied':
    case 'question.replied':
    case 'question.rejected':
      return waits.end(properties.sessionID, properties.requestID)
    case 'session.error': {
      // OpenCode compacts the session and goes on. Where it cannot, the task fails.
      if (properties.error?.name === 'ContextOverflowError') return undefined
      const failure = properties.error?.data?.message ?? properties.error?.name
      const state = properties.error?.name === 'MessageAbortedError' ? 'stopped' : 'failed'
      return properties.sessionID && tasks.end(properties.sessionID, { state, failure })
    }
    case 'message.part.updated': {
      const { part } = properties
      await activities.notePart(part.sessionID, part)
      return part.type === 'tool' && part.tool === 'task' && tasks.follow(part)
    }
    case 'message.part.delta':
      return activities.notePart(properties.sessionID)
  }
}
