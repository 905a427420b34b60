import { asText, type JsonObject } from '../../core/base/json.js'
import type { HookOutput, HookSession } from '../../node/hooks/hook-session.js'
import { describeTask, lastSegment, type Spawn } from './addresses.js'
import { readThreadHead, type ThreadHead } from './files.js'

/** What Codex allows in a nickname of its own, which the user's config can supply. */
const CODEX_NICKNAME = /^[\w -]{1,64}$/

/** Pairs a new thread with its spawn by the path in its transcript, records it, and tells it its name. */
export async function startChild(session: HookSession<Spawn>, event: JsonObject): Promise<HookOutput | undefined> {
  const agentId = asText(event.agent_id)
  // Only a transcript pairs a thread with its spawn, and an ephemeral session has none.
  if (!agentId || event.transcript_path === null) return undefined
  const head = readThreadHead(event.transcript_path, agentId)
  const spawns = await session.listCalls()
  if (spawns.some((spawn) => spawn.agentId === agentId)) return undefined
  const isOurs = ({ path, parentId, agentId: paired }: Spawn): boolean =>
    path === head.path && parentId === head.parentId && !paired
  const spawn = spawns.findLast(isOurs) ?? (await enterUnseen(session, agentId, head))
  if (!spawn) return undefined

  const paired = await session.amendCalls(({ id }) => (id === spawn.id ? { hasStarted: true, agentId } : undefined))
  // Where our hooks are installed twice, both run at once, and the one that makes the pair tells the name.
  if (paired.length === 0) return undefined
  const role = asText(event.agent_type) ?? 'default'
  await session.start(spawn.id, { agentId, role, transcript: asText(event.transcript_path) })
  if (spawn.nickname) return tell(await session.introduce(spawn.nickname, 'it tags'))
  if (head.path) return undefined
  return tell(await session.introduce({ handle: spawn.name, theme: 'a built-in nickname', bio: '' }, 'it tags'))
}

/** A thread that no spawn of ours made goes by what Codex shows for it: its task name, or on the older system its nickname. */
async function enterUnseen(session: HookSession<Spawn>, id: string, head: ThreadHead): Promise<Spawn | undefined> {
  const { path = '', parentId = '', nickname = '' } = head
  const asked = lastSegment(path)
  const givenName = asked || CODEX_NICKNAME.exec(nickname)?.[0]
  if (!givenName) return undefined
  const dispatch = { role: '', description: describeTask(asked), prompt: '' }
  const naming = await session.reserve({ id, asked, path, parentId }, dispatch, { givenName })
  return naming.kind === 'unnamed' ? undefined : naming.call
}

function tell(additionalContext: string): HookOutput {
  return { hookSpecificOutput: { hookEventName: 'SubagentStart', additionalContext } }
}
