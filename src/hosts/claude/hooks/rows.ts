import { asList, asText, isObject, type JsonObject } from '../../../core/base/json.js'
import { applyGlimpse } from '../../../core/commands/agent-status.js'
import type { ListedAgent } from '../mod/screen/elements.js'
import { writeRow } from '../mod/screen/row.js'
import { joinParts } from '../mod/screen/wording.js'
import { claudeTranscripts } from '../transcript.js'
import type { HookContext } from './context.js'

/** Answers `subagentStatusLine`: a row for each agent whose name the host does not know. */
export async function drawRows({ event, session }: HookContext): Promise<object[]> {
  await session.open()
  const agents = session.listAgents()
  const tasks = asList(event.tasks).filter(isObject)
  const drawRow = async (task: JsonObject): Promise<object[]> => {
    const agent = agents.find(({ id }) => id === task.id)
    if (!agent?.category || task.name) return []
    const description = asText(task.description) ?? ''
    const listed = { label: description, ...task, description, type: agent.role } as ListedAgent
    const seen = applyGlimpse(agent, (await claudeTranscripts.peek?.(session.recorder.describeOwner(), agent)) ?? {})
    const row = writeRow({ ...seen, task: description }, listed, agents, Date.now())
    return [{ id: agent.id, content: `${row.name}  ${joinParts([row.task, row.alert?.text ?? '', row.status])}` }]
  }
  return (await Promise.all(tasks.map(drawRow))).flat()
}
