import { asObject, asText, isObject, type JsonObject } from '../../core/base/json.js'
import { makeToken } from '../../core/base/update.js'
import type { Call } from '../../core/lifecycle/store.js'
import { appendIdentity, type Dispatch, readSignedName } from '../../core/names/dispatch.js'
import { formatLabel } from '../../core/names/identity.js'
import type { AgentState } from '../../core/sessions/record.js'
import type { HookOutput, HookSession } from '../../node/hooks/hook-session.js'

type Session = HookSession<Call>

/** Gemini CLI gives hooks no id for a call of `invoke_agent`, so the name in its prompt is what pairs it. */
export async function startInvocation(session: Session, input: JsonObject): Promise<HookOutput | undefined> {
  const given = toDispatch(input)
  if (!given) return undefined
  const naming = await session.reserve({ id: makeToken() }, given, { avoid: [given.role] })
  if (naming.kind !== 'unnamed') await session.start(naming.call.id)
  if (naming.kind !== 'drawn') return undefined
  const { nickname, dispatch } = naming
  // The report must fit the agent's output schema, so the parent is told whose it is beside it.
  const prompt = appendIdentity(dispatch.prompt, await session.introduce(nickname, 'we tag'))
  return {
    systemMessage: formatLabel(nickname.emoji, nickname.handle, dispatch.role),
    // This replaces the arguments, though Gemini CLI's documentation says that it is merged into them.
    hookSpecificOutput: { hookEventName: 'BeforeTool', tool_input: { ...input, prompt } },
  }
}

export async function endInvocation(
  session: Session,
  input: JsonObject,
  response: unknown,
): Promise<HookOutput | undefined> {
  const name = readSignedName(toDispatch(input)?.prompt ?? '')
  const call = (await session.listCalls()).find((other) => !other.hasEnded && other.name === name)
  if (!call) return undefined
  await session.finishAgent(call.id, toState(response))
  const failed = (await session.listAgents()).find(({ id, state }) => id === call.id && state === 'failed')
  if (failed) await session.noteActivity(failed, () => ({ failure: describeFailure(asObject(response)) }))
  if (!call.nickname) return undefined
  const additionalContext = `[${call.name}] This result is from the agent nicknamed ${call.name}.`
  return { hookSpecificOutput: { hookEventName: 'AfterTool', additionalContext } }
}

function toDispatch({ agent_name: role, prompt }: JsonObject): Dispatch | undefined {
  return typeof role === 'string' && typeof prompt === 'string' ? { role, description: '', prompt } : undefined
}

function toState(response: unknown): AgentState {
  const { error, returnDisplay } = isObject(response) ? response : ({} as JsonObject)
  const { state, terminateReason = 'GOAL' } = isObject(returnDisplay) ? returnDisplay : ({} as JsonObject)
  if (state === 'cancelled' || terminateReason === 'ABORTED') return 'stopped'
  return error || state === 'error' || terminateReason !== 'GOAL' ? 'failed' : 'completed'
}

/** The transcript does not have the reason. Of a result that is no error, only the code is ours to keep. */
function describeFailure({ error, llmContent, returnDisplay }: JsonObject): string | undefined {
  const text = [llmContent]
    .flat()
    .map((part) => asText(part) ?? asText(asObject(part).text))
    .join('')
  const cause = /^Subagent '[^']*' failed\. Error: (.*)/.exec(text)?.[1]
  return cause ?? asText(asObject(error).message) ?? asText(asObject(returnDisplay).terminateReason)
}
