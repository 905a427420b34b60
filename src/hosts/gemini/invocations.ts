import { join } from 'node:path'
import { isObject, type JsonObject } from '../../core/base/json.js'
import { makeToken } from '../../core/base/update.js'
import { describeNaming, stopIfRunning } from '../../core/lifecycle/agents.js'
import { type Dispatch, inspectDispatch, prependIdentity } from '../../core/names/dispatch.js'
import { formatLabel } from '../../core/names/identity.js'
import { type AgentState, putAgent } from '../../core/sessions/record.js'
import { listAgentNames } from '../../node/agent-files.js'
import type { HookOutput, HookSession } from '../../node/hooks/hook-session.js'
import type { Entry } from '../../node/hooks/roster.js'
import { locateGeminiFolder } from './folders.js'

/** A call of `invoke_agent`. Gemini CLI gives hooks no id for it, so the name in its prompt is what pairs it. */
export interface Invocation extends Entry {
  sessionId: string
  hasEnded?: boolean
}

type Session = HookSession<Invocation>

export async function startInvocation(session: Session, input: JsonObject): Promise<HookOutput | undefined> {
  const given = toDispatch(input)
  if (!given) return undefined
  const { inspection } = await session.inspect(given)
  const call = { id: makeToken(), sessionId: session.facts.id }
  const record = ({ id, name, nickname }: Invocation): Promise<void> =>
    session.record((agents) =>
      putAgent(agents, {
        id,
        ...describeNaming(name, nickname),
        role: given.role,
        task: '',
        state: 'running',
        startedAt: Date.now(),
      }),
    )
  if (inspection.kind === 'named') {
    const invocation = { ...call, name: inspection.name }
    await session.enter(invocation)
    await record(invocation)
    return undefined
  }

  for (const name of [given.role, ...listInstalled(session.facts.project)]) session.namer.hold(name)
  const { dispatch } = inspection
  const invocation = await session.reserve(dispatch, (nickname) => ({ ...call, name: nickname.handle, nickname }))
  await record(invocation)
  const { nickname } = invocation
  if (!nickname) return undefined
  // The report must fit the agent's output schema, so it is not asked to start with a tag.
  const prompt = prependIdentity(nickname, dispatch.prompt, { withBio: session.namer.withBio, asksForTag: false })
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
  const dispatch = toDispatch(input)
  const inspection = dispatch && inspectDispatch(dispatch, () => false)
  if (inspection?.kind !== 'named') return undefined
  const invocation = await session.roster.change((entries) => {
    const position = entries.findIndex((entry) => isOpen(session, entry) && entry.name === inspection.name)
    const found = entries[position]
    return { entries: found && entries.with(position, { ...found, hasEnded: true }), result: found }
  })
  if (!invocation) return undefined
  await session.settle(({ id }) => (id === invocation.id ? toState(response) : undefined))
  if (!invocation.nickname) return undefined
  const additionalContext = `[${invocation.name}] This result is from the agent nicknamed ${invocation.name}.`
  return { hookSpecificOutput: { hookEventName: 'AfterTool', additionalContext } }
}

/** A call that is still open when its turn ends by itself was refused, by a policy or another hook. */
export async function dropRefused(session: Session): Promise<void> {
  const refused = new Set((await session.release((entry) => isOpen(session, entry))).map(({ id }) => id))
  await session.record((agents) => agents.filter(({ id }) => !refused.has(id)))
}

/** The calls of a turn that the user cancelled may have started agents, and so keep their names. */
export async function stopOpen(session: Session): Promise<void> {
  await session.settle(stopIfRunning)
  await session.roster.change((entries) => ({
    entries: entries.some((entry) => isOpen(session, entry))
      ? entries.map((entry) => (isOpen(session, entry) ? { ...entry, hasEnded: true } : entry))
      : undefined,
    result: undefined,
  }))
}

function isOpen({ facts }: Session, { sessionId, hasEnded }: Invocation): boolean {
  return sessionId === facts.id && !hasEnded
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

/** A folder that cannot be read is passed over, as Gemini CLI passes it over. */
function listInstalled(project: string): string[] {
  return [locateGeminiFolder(), locateGeminiFolder(project)].flatMap((folder) => {
    try {
      return [...listAgentNames([join(folder, 'agents')])]
    } catch {
      return []
    }
  })
}
