import { asList, isObject, type JsonObject } from '../../../core/base/json.js'
import { readBackwards } from '../../../node/transcripts.js'
import { joinText, listContentBlocks } from '../report.js'
import { type HookContext, locateTranscript } from './context.js'

/** The ids of the commands, monitors and agents that run in the background. The host does not say whose they are. */
export function listRunningTasks({ event }: HookContext): string[] {
  const tasks = asList(event.background_tasks).filter(isObject)
  return tasks.filter(({ status }) => status === 'running').map(({ id }) => String(id))
}

/** What an agent that ends its turn has started itself and is still running, and so will wake it. */
export function findOwnWork(context: HookContext, agentId: string): string[] {
  const agents = context.session.listAgents()
  const running = listRunningTasks(context)
  const children = agents.filter(
    ({ id, parentId, state, isAwaitingOwnWork }) =>
      parentId === agentId && state === 'running' && (running.includes(id) || isAwaitingOwnWork),
  )
  const commands = running.filter((task) => !agents.some(({ id }) => id === task))
  const mentions = commands.length > 0 ? readBackwards(locateTranscript(context, agentId), commands) : []
  const started = new Set<string | undefined>()
  for (const entry of mentions)
    for (const block of listContentBlocks(entry.message)) started.add(readStartedTask(block))
  return [...children.map(({ id }) => id), ...commands.filter((task) => started.has(task))]
}

function readStartedTask(block: JsonObject): string | undefined {
  return block.type === 'tool_result'
    ? /^(?:Command|Monitor) .*?(?:ID:|\(task) (\w+)/.exec(joinText(block))?.[1]
    : undefined
}
