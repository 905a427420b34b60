import { asText, type JsonObject } from '../../core/base/json.js'
import { lastSegment } from '../../core/base/paths.js'
import { type AgentRecord, wasNamedByUs } from '../../core/sessions/record.js'
import type { HookOutput, HookSession } from '../../node/hooks/hook-session.js'
import { describeTask, type SpawnFields } from './addresses.js'
import { readThreadHead, type ThreadHead } from './files.js'

/** What Codex allows in a nickname of its own, which the user's config can supply. */
const CODEX_NICKNAME = /^[\w -]{1,64}$/

/** Pairs a new thread with its spawn by the path in its transcript, records it, and tells it its name. */
export async function startChild(
  session: HookSession<SpawnFields>,
  event: JsonObject,
): Promise<HookOutput | undefined> {
  const agentId = asText(event.agent_id)
  // Only a transcript pairs a thread with its spawn, and an ephemeral session has none.
  if (!agentId || event.transcript_path === null) return undefined
  const head = readThreadHead(event.transcript_path, agentId)
  const spawns = session.listCalls()
  if (spawns.some((spawn) => spawn.agentId === agentId)) return undefined
  const isOurs = ({ hostFields, parentId = session.facts.id, agentId: paired }: AgentRecord<SpawnFields>): boolean =>
    hostFields.path === head.path && parentId === head.parentId && !paired
  const spawn = spawns.findLast(isOurs) ?? (await enterUnseen(session, agentId, head))
  if (!spawn) return undefined

  const role = asText(event.agent_type) ?? 'default'
  session.start(spawn, { agentId, role, transcript: asText(event.transcript_path), hostFields: { hasStarted: true } })
  // Where our hooks are installed twice, both run at once, and only one tells the name.
  if (!(await session.isFirstTo(`introduce ${agentId}`))) return undefined
  if (wasNamedByUs(spawn)) return tell(await session.introduce(spawn, 'it tags'))
  if (head.path) return undefined
  return tell(await session.introduce({ name: spawn.name, theme: 'a built-in nickname' }, 'it tags'))
}

/** A thread that no spawn of ours made goes by what Codex shows for it: its task name, or on the older system its nickname. */
async function enterUnseen(
  session: HookSession<SpawnFields>,
  id: string,
  head: ThreadHead,
): Promise<AgentRecord<SpawnFields> | undefined> {
  const { path = '', parentId, nickname = '' } = head
  const asked = lastSegment(path)
  const givenName = asked || CODEX_NICKNAME.exec(nickname)?.[0]
  if (!givenName) return undefined
  const dispatch = { role: '', description: describeTask(asked), prompt: '' }
  const naming = await session.reserve(
    { callId: id, parentId: parentId === session.facts.id ? undefined : parentId, hostFields: { asked, path } },
    dispatch,
    { givenName },
  )
  return naming.kind === 'unnamed' ? undefined : naming.call
}

function tell(additionalContext: string): HookOutput {
  return { hookSpecificOutput: { hookEventName: 'SubagentStart', additionalContext } }
}
