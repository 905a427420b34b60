import { isSwitchedOn } from '../../../core/base/environment.js'
import { asText, isObject, type JsonObject } from '../../../core/base/json.js'
import { makeToken } from '../../../core/base/update.js'
import { type Dispatch, inspectDispatch, prependIdentity } from '../../../core/names/dispatch.js'
import { formatLabel } from '../../../core/names/identity.js'
import type { HookOutput } from '../../../node/hooks/hook-session.js'
import { type Context, holdInstalledNames, recordMember } from './context.js'
import { mayStartTeammates } from './host-files.js'
import type { Note } from './notes.js'

/** Auto and plan mode refuse a call whose input has changed, and a mode that we do not know may too. */
const MODES_THAT_ACCEPT_REWRITES: readonly unknown[] = ['default', 'acceptEdits', 'dontAsk', 'bypassPermissions']

export const DISPATCH_TOOLS: readonly unknown[] = ['Agent', 'Task']

/** Before an Agent call, or at its result. Only name mode, and only before, changes anything. */
export async function seeCall(context: Context, isNameMode: boolean): Promise<HookOutput | undefined> {
  const { event, session, desk } = context
  const { tool_input: input, tool_response: response } = event
  if (!DISPATCH_TOOLS.includes(event.tool_name) || !isObject(input)) return undefined
  const dispatch: Dispatch = {
    role: asText(input.subagent_type) ?? 'general-purpose',
    description: asText(input.description) ?? '',
    prompt: asText(input.prompt) ?? '',
  }
  const inspection = inspectDispatch(dispatch, () => false)
  const note: Note = {
    callId: asText(event.tool_use_id) || makeToken(),
    callerId: asText(event.agent_id),
    agentId: isObject(response) ? asText(response.agentId) : undefined,
    role: asText(input.subagent_type),
    description: dispatch.description,
    name: asText(input.name) || (inspection.kind === 'named' ? inspection.name : undefined),
    isForeground: input.run_in_background === false,
  }
  if (event.hook_event_name !== 'PreToolUse') return void desk.addNote(note)
  if (isNameMode && MODES_THAT_ACCEPT_REWRITES.includes(event.permission_mode) && !mayStartTeammates(context)) {
    return rewriteCall(context, input, dispatch, note)
  }
  desk.lower('rewriting')
  return void desk.addNote({ ...note, category: note.name ? undefined : await session.namer.route(dispatch) })
}

async function rewriteCall(
  context: Context,
  input: JsonObject,
  given: Dispatch,
  note: Note,
): Promise<HookOutput | undefined> {
  const { session, desk } = context
  const call = { id: note.callId, callId: note.callId, sessionId: session.facts.id, parentId: note.callerId }
  const { inspection, drawn } = await session.inspect(given)
  const ownName = asText(input.name) || (inspection.kind === 'named' && inspection.name)
  desk.raise('rewriting')
  if (ownName || inspection.kind === 'named') {
    const member = { ...call, name: ownName as string }
    if (drawn.includes(member.name)) session.report(describeNamesake(member.name))
    desk.addNote(note)
    await session.enter(member)
    await recordMember(context, member, given.role, given.description)
    return undefined
  }

  holdInstalledNames(context)
  const { dispatch } = inspection
  const member = await session.reserve(dispatch, (nickname) => ({
    ...call,
    name: nickname.handle,
    nickname,
    isRewritten: true,
  }))
  const { nickname, name } = member
  if (!nickname) return undefined
  desk.addNote({ ...note, name })
  await recordMember(context, member, dispatch.role, dispatch.description)
  // This replaces the whole input, so it keeps the fields that we do not know.
  const updatedInput = {
    ...input,
    ...(!isSwitchedOn(process.env.NAMED_SUBAGENTS_FAULT_DROP_NAME) && { name }),
    description: formatLabel(nickname.emoji, name, dispatch.description),
    prompt: prependIdentity(nickname, dispatch.prompt, { withBio: session.namer.withBio }),
  }
  const additionalContext = `The agent that this call starts is named ${name}. To message it, send to ${name}.`
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', updatedInput, additionalContext } }
}

function describeNamesake(name: string): string {
  return `A new agent came named ${name}, which is another agent's nickname. Address the two by id.`
}
