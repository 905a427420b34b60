import { asText, type JsonObject } from '../../core/base/json.js'
import { describeNaming } from '../../core/lifecycle/agents.js'
import { writeIdentity } from '../../core/names/dispatch.js'
import { askForTag, introduce } from '../../core/names/identity.js'
import { putAgent } from '../../core/sessions/record.js'
import type { HookOutput, HookSession } from '../../node/hooks/hook-session.js'
import { describeTask, lastSegment, prefixTaskName, type Spawn } from './addresses.js'
import { readThreadHead, type ThreadHead } from './files.js'

/** What Codex allows in a nickname of its own, which the user's config can supply. */
const CODEX_NICKNAME = /^[\w -]{1,64}$/

/** Pairs a new thread with its spawn by the path in its transcript, records it, and tells it its name. */
export async function startChild(session: HookSession<Spawn>, event: JsonObject): Promise<HookOutput | undefined> {
  const agentId = asText(event.agent_id)
  if (!agentId) return undefined
  const head = readThreadHead(event.transcript_path, agentId)
  const spawn = await session.roster.change((spawns) => pair(spawns, agentId, head))
  if (!spawn) return undefined

  const { name, nickname, path, parentId } = spawn
  const taskName = lastSegment(path).slice(nickname ? prefixTaskName(name, '').length : 0)
  await session.record((agents) =>
    putAgent(agents, {
      id: agentId,
      ...describeNaming(name, nickname),
      role: asText(event.agent_type) ?? 'default',
      task: describeTask(taskName),
      state: 'running',
      startedAt: Date.now(),
      parentId: parentId === session.facts.id ? undefined : parentId,
      transcript: asText(event.transcript_path),
    }),
  )
  if (nickname) return tell(writeIdentity(nickname, { withBio: session.namer.withBio }))
  if (head.path) return undefined
  await session.namer.adopt(name)
  return tell(`${introduce(name, 'a built-in nickname')}\n${askForTag(name)}`)
}

/**
 * A thread that no spawn of ours made goes by what Codex shows for it: its task name, or on the older system its
 * nickname. Gives nothing for a thread that is paired already.
 */
function pair(spawns: Spawn[], agentId: string, head: ThreadHead): { entries?: Spawn[]; result: Spawn | undefined } {
  const { path = '', parentId = '', nickname = '' } = head
  const name = path ? lastSegment(path) : CODEX_NICKNAME.exec(nickname)?.[0]
  if (!name || spawns.some((spawn) => spawn.agentId === agentId)) return { result: undefined }
  const ours = spawns.findLast((spawn) => spawn.path === path && spawn.parentId === parentId && !spawn.agentId)
  const spawn = {
    ...(ours ?? { id: agentId, name, asked: lastSegment(path), path, parentId }),
    agentId,
    hasStarted: true,
  }
  return { entries: [...spawns.filter((other) => other !== ours), spawn], result: spawn }
}

function tell(additionalContext: string): HookOutput {
  return { hookSpecificOutput: { hookEventName: 'SubagentStart', additionalContext } }
}
