import { asText, isObject } from '../../../core/base/json.js'
import type { ListedAgent } from '../mod/screen/elements.js'
import { writeRow } from '../mod/screen/row.js'
import type { Context } from './context.js'

/** Answers `subagentStatusLine`: a row for each agent whose name the host does not know. */
export async function drawRows({ event, session }: Context): Promise<object[]> {
  await session.open()
  const agents = session.listAgents()
  const tasks = Array.isArray(event.tasks) ? event.tasks.filter(isObject) : []
  return tasks.flatMap((task) => {
    const agent = agents.find(({ id }) => id === task.id)
    if (!agent?.category || task.name) return []
    const description = asText(task.description) ?? ''
    const listed = { label: description, ...task, description, type: agent.role } as ListedAgent
    const { name, task: work, status } = writeRow({ ...agent, task: description }, listed, agents, Date.now())
    return { id: agent.id, content: `${name}  ${work} · ${status}` }
  })
}
