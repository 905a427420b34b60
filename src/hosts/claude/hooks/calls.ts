import { isSwitchedOn } from '../../../core/base/environment.js'
import { asText, isObject, type JsonObject } from '../../../core/base/json.js'
import { makeToken } from '../../../core/base/update.js'
import { appendIdentity, type Dispatch, readSignedName } from '../../../core/names/dispatch.js'
import type { HookOutput } from '../../../node/hooks/hook-session.js'
import type { CapturedCall } from './captured-calls.js'
import type { HookContext } from './context.js'
import { checkForDeletedState, mayStartTeammates } from './host-records.js'

/** Auto and plan mode refuse a call whose input has changed, and a mode that we do not know may too. */
const MODES_THAT_ACCEPT_REWRITES: readonly unknown[] = ['default', 'acceptEdits', 'dontAsk', 'bypassPermissions']

export const DISPATCH_TOOLS: readonly unknown[] = ['Agent', 'Task']

/** Before an Agent call, or at its result. Only name mode, and only before, changes anything. */
export async function seeCall(context: HookContext, isNameMode: boolean): Promise<HookOutput | undefined> {
  const { event, session, files } = context
  const { tool_input: input, tool_response: response } = event
  if (!DISPATCH_TOOLS.includes(event.tool_name) || !isObject(input)) return undefined
  const dispatch: Dispatch = {
    role: asText(input.subagent_type) ?? 'general-purpose',
    description: asText(input.description) ?? '',
    prompt: asText(input.prompt) ?? '',
  }
  const note: CapturedCall = {
    callId: asText(event.tool_use_id) || makeToken(),
    callerId: asText(event.agent_id),
    agentId: isObject(response) ? asText(response.agentId) : undefined,
    role: asText(input.subagent_type),
    description: dispatch.description,
    name: asText(input.name) || readSignedName(dispatch.prompt),
    isForeground: input.run_in_background === false,
  }
  if (event.hook_event_name !== 'PreToolUse') return void files.capture(note)
  if (isNameMode && MODES_THAT_ACCEPT_REWRITES.includes(event.permission_mode) && !mayStartTeammates(context)) {
    return rewriteCall(context, input, dispatch, note)
  }
  files.lower('rewriting')
  return void files.capture({ ...note, category: note.name ? undefined : await session.namer.route(dispatch) })
}

async function rewriteCall(
  context: HookContext,
  input: JsonObject,
  given: Dispatch,
  note: CapturedCall,
): Promise<HookOutput | undefined> {
  const { session, files } = context
  const { callId, callerId: parentId } = note
  await checkForDeletedState(context)
  // No Node starts at this agent's SubagentStart.
  const naming = await session.reserve({ callId, parentId, hostFields: { callId }, hasStarted: true }, given, {
    givenName: asText(input.name),
    derive: () => ({ isRewritten: true }),
  })
  if (naming.kind === 'unnamed') return undefined
  const { name } = naming.call
  files.raise('rewriting')
  files.capture({ ...note, name })
  if (naming.kind === 'given') return undefined

  // This replaces the whole input, so it keeps the fields that we do not know.
  const updatedInput = {
    ...input,
    ...(!isSwitchedOn(session.machine.env.NAMED_SUBAGENTS_FAULT_DROP_NAME) && { name }),
    description: naming.label,
    prompt: appendIdentity(naming.dispatch.prompt, await session.introduce(naming.call, 'it tags')),
  }
  const additionalContext = `The agent that this call starts is named ${name}. To message it, send to ${name}.`
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', updatedInput, additionalContext } }
}
