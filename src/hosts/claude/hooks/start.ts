import { asText } from '../../../core/base/json.js'
import { makeToken } from '../../../core/base/update.js'
import type { Wish } from '../../../core/lifecycle/namer.js'
import { inspectDispatch, type Nickname, writeIdentity } from '../../../core/names/dispatch.js'
import type { AgentRecord } from '../../../core/sessions/record.js'
import { nodeDisk } from '../../../node/disk.js'
import type { HookOutput } from '../../../node/hooks/hook-session.js'
import { bindCalls } from './binding.js'
import { type Context, holdInstalledNames, type Member, recordMember } from './context.js'
import { readHostRecord, readPrompt } from './host-files.js'
import type { Note } from './notes.js'
import { findCandidates, isWorthWaiting, type Starter } from './pairing.js'

/** A background call's result and its line in the transcript both come well within this. */
const PATIENCE_MS = 200
const POLL_MS = 5

/** Tells a starting agent its name, unless it may have one already. */
export async function startAgent(context: Context): Promise<HookOutput | undefined> {
  const { event, session, desk } = context
  const agentId = asText(event.agent_id) || makeToken()
  const role = asText(event.agent_type) ?? ''
  const { members, agents } = await session.holdNames()
  const known = members.find((member) => member.agentId === agentId)
  if (known || agents.some(({ id }) => id === agentId)) return resume(context, agentId, known)

  const hostRecord = readHostRecord(context, agentId)
  const starter: Starter = { agentId, role, callId: hostRecord?.callId }
  const bound = new Set(members.flatMap(({ callId, agentId }) => (agentId && callId) || []))
  const deadline = Date.now() + PATIENCE_MS
  const found = lookUntil(deadline, () => findCandidates(starter, desk.readNotes(), bound), isWorthWaiting)
  const candidates = hostRecord ? [{ isForeground: false, callId: '', ...found[0], ...hostRecord } as Note] : found
  const [note] = candidates.length === 1 ? candidates : []
  const joining = { id: agentId, agentId, callId: note?.callId, parentId: note?.callerId, sessionId: session.facts.id }

  const names = candidates.flatMap((candidate) => findGivenName(candidate) ?? [])
  if (names.length > 0) return note && adopt(context, { ...joining, name: names[0] as string }, role, note, members)

  for (const { name } of desk.readNotes()) if (name) session.namer.hold(name)
  holdInstalledNames(context)
  const wish = await chooseTheme(context, role, candidates, deadline)
  const member = await session.reserve(wish, (nickname) => ({ ...joining, name: nickname.handle, nickname }))
  await recordMember(context, member, role, note?.description ?? '')
  for (const flag of ['due', 'news', 'rows'] as const) desk.raise(flag)
  return member.nickname && introduce(context, member.nickname)
}

/** The host drops a text that the agent has had before, so one that lost it to compaction is told again. */
async function resume(context: Context, agentId: string, member?: Member): Promise<HookOutput | undefined> {
  await context.session.settle(({ id }: AgentRecord) => (id === agentId ? 'running' : undefined))
  context.desk.raise('due')
  return member?.nickname && !member.isRewritten ? introduce(context, member.nickname) : undefined
}

async function adopt(
  context: Context,
  member: Member,
  role: string,
  { callId, description }: Note,
  members: readonly Member[],
): Promise<undefined> {
  if (members.some((other) => other.callId === callId)) {
    await bindCalls(context, [{ callId, agentId: member.id, description }])
  } else if (await context.session.enter(member)) await recordMember(context, member, role, description)
}

function findGivenName({ name, description }: Note): string | undefined {
  const inspection = inspectDispatch({ role: '', description, prompt: '' }, () => false)
  return name ?? (inspection.kind === 'named' ? inspection.name : undefined)
}

/** The task's theme where the task is certain, or where all the possible tasks share one. Otherwise the role's. */
async function chooseTheme(context: Context, role: string, notes: readonly Note[], deadline: number): Promise<Wish> {
  const { namer, facts } = context.session
  const categories = new Set<string>()
  for (const { category, description, callId, callerId } of notes) {
    const needsPrompt = !category && notes.length === 1 && facts.transcript && !(await namer.isClear(description))
    const look = (): string | undefined => readPrompt(context, callId, callerId)
    const prompt = needsPrompt ? lookUntil(deadline, look, (found) => found === undefined) : ''
    categories.add(category ?? (await namer.route({ role, description, prompt: prompt ?? '' })))
  }
  const [category] = categories
  return category && categories.size === 1 ? { category } : { role, description: '', prompt: '' }
}

function lookUntil<Found>(deadline: number, look: () => Found, isLacking: (found: Found) => boolean): Found {
  for (; ; nodeDisk.sleep(POLL_MS)) {
    const found = look()
    if (!isLacking(found) || Date.now() >= deadline) return found
  }
}

function introduce({ session }: Context, nickname: Nickname): HookOutput {
  const additionalContext = writeIdentity(nickname, { withBio: session.namer.withBio })
  return { hookSpecificOutput: { hookEventName: 'SubagentStart', additionalContext } }
}
