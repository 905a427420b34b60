import { isObject } from '../../../core/base/json.js'
import type { Next, TaskCall, ToolResult } from './engine.js'
import { mayReaddress } from './messages.js'
import type { Runtime } from './runtime.js'

/** A call that gives a nickname for a task's id gets that agent's id, or the caller is told the id. */
export async function callByNickname(
  runtime: Runtime,
  event: TaskCall,
  next: Next<TaskCall, ToolResult>,
): Promise<ToolResult> {
  const agent = runtime.agents.findAddressee(String(event.task_id ?? '').replace(/^@/, ''))
  if (!agent) return next(event)
  if (await mayReaddress(runtime)) return next({ ...event, task_id: agent.id })
  return { deny: `${agent.name} is a nickname. Make the same call with its id, ${agent.id}.` }
}

/** Puts each nickname beside its id in what ListAgents answers. */
export function addNicknames({ agents }: Runtime, answer: ToolResult): ToolResult {
  const { result } = answer
  if (!isObject(result) || typeof result.listing !== 'string') return answer
  const listing = result.listing.replace(/^ +(\w+)(?= +· )/gm, (start, id: string) => {
    const agent = agents.get(id)
    return agent?.category ? `${start}  ·  nickname ${agent.name}` : start
  })
  return listing === result.listing ? answer : { result: { ...result, listing }, context: answer.context }
}
