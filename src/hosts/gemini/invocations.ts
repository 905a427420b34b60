import type { Ending } from '../../core/activity/work.js'
import { asObject, asText, type JsonObject } from '../../core/base/json.js'
import { makeToken } from '../../core/base/update.js'
import { appendIdentity, type Dispatch, readSignedName } from '../../core/names/dispatch.js'
import { formatLabel } from '../../core/names/identity.js'
import { isRunning, wasNamedByUs } from '../../core/sessions/record.js'
import type { HookOutput, HookSession } from '../../node/hooks/hook-session.js'
import { readLimit } from './glimpse.js'

/** Gemini CLI gives hooks no id for a call of `invoke_agent`, so the name in its prompt is what pairs it. */
export async function startInvocation(session: HookSession, input: JsonObject): Promise<HookOutput | undefined> {
  const given = toDispatch(input)
  if (!given) return undefined
  const naming = await session.reserve({ callId: makeToken(), hasStarted: true }, given, { avoid: [given.role] })
  if (naming.kind !== 'drawn') return undefined
  const { call, dispatch } = naming
  // The report must fit the agent's output schema, so the parent is told whose it is beside it.
  const prompt = appendIdentity(dispatch.prompt, await session.introduce(call, 'we tag'))
  return {
    systemMessage: formatLabel(call.emoji ?? '', call.name, dispatch.role),
    // This replaces the arguments, though Gemini CLI's documentation says that it is merged into them.
    hookSpecificOutput: { hookEventName: 'BeforeTool', tool_input: { ...input, prompt } },
  }
}

export async function endInvocation(
  session: HookSession,
  input: JsonObject,
  response: unknown,
): Promise<HookOutput | undefined> {
  const name = readSignedName(toDispatch(input)?.prompt ?? '')
  const call = session.listCalls().find((other) => isRunning(other) && other.name === name)
  if (!call) return undefined
  await session.finish(call.id, toEnding(asObject(response), readLimit(session.facts, call)))
  if (!wasNamedByUs(call)) return undefined
  const additionalContext = `[${call.name}] This result is from the agent nicknamed ${call.name}.`
  return { hookSpecificOutput: { hookEventName: 'AfterTool', additionalContext } }
}

function toDispatch({ agent_name: role, prompt }: JsonObject): Dispatch | undefined {
  return typeof role === 'string' && typeof prompt === 'string' ? { role, description: '', prompt } : undefined
}

/** An agent that reaches a limit gets one more turn to report in, and if it does, Gemini CLI calls that a success. */
function toEnding(response: JsonObject, limit: string | undefined): Ending {
  const { state, terminateReason = 'GOAL' } = asObject(response.returnDisplay)
  if (state === 'cancelled' || terminateReason === 'ABORTED') return { state: 'stopped' }
  if (limit) return { state: 'failed', limit }
  const hasFailed = response.error || state === 'error' || terminateReason !== 'GOAL'
  return hasFailed ? { state: 'failed', failure: describeFailure(response) } : { state: 'completed' }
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
