import { asText, type JsonObject } from '../../core/base/json.js'
import { makeToken } from '../../core/base/update.js'
import { appendIdentity, parseLabel, readSignedName } from '../../core/names/dispatch.js'
import { isRunning } from '../../core/sessions/record.js'
import { peek } from './glimpse.js'
import { awaitTranscript } from './lag.js'
import { type Answer, type CopilotHookSession, linkToSession, type TaskCall } from './session.js'
import { copilotTranscripts } from './transcript.js'

/** The result of a call whose agent runs on: it began in the background, or the person's next prompt sent it there. */
const RUNS_ON = /^Agent (?:started in|moved to) background\b.{0,20}agent_id: ([\w-]+)/

/** An agent in the background ends shortly before the turn in which the main agent hears of it. */
const LAG_MS = 10_000

/** The model's own `name` argument stays as it is. It is no address, and equal ones are accepted. */
export async function nameTask(
  session: CopilotHookSession,
  args: JsonObject,
  parentId: string | undefined,
  sentAt: number | undefined,
): Promise<Answer | undefined> {
  const { agent_type: role, description, prompt } = args
  if (typeof role !== 'string' || typeof description !== 'string' || typeof prompt !== 'string') return undefined
  // Each hook gets the call as the one before left it, and ours may be installed for the user and the project.
  const isNamedAlready = sentAt !== undefined && findOpenCall(session, args)?.hostFields.sentAt === sentAt
  if (isNamedAlready) return undefined
  if (parentId) linkToSession(session, parentId)
  const wish = { role, description, prompt }
  const naming = await session.reserve({ callId: makeToken(), parentId, hostFields: { sentAt } }, wish, {
    avoid: [role],
  })
  if (naming.kind !== 'drawn') return undefined
  const introduced = appendIdentity(naming.dispatch.prompt, await session.introduce(naming.call, 'we tag'))
  return { line: naming.label, modifiedArgs: { ...args, description: naming.label, prompt: introduced } }
}

/** An agent's first prompt has its name in it. Any later one is a follow-up. */
export async function receivePrompt(session: CopilotHookSession, agentId: string, prompt: string): Promise<void> {
  const calls = session.findAgent(agentId) ? [] : session.listCalls().filter(isRunning)
  const name = readSignedName(prompt)
  const call =
    calls.find((other) => other.agentId === agentId) ?? calls.find((other) => !other.agentId && other.name === name)
  if (call) session.start(call, { agentId })
  else await session.resume(agentId)
}

/** The parent knows whose report it is without a tag too, as its history has the call with our label. */
export async function receiveReport(
  session: CopilotHookSession,
  agentId: string,
  report: string | undefined,
): Promise<Answer | undefined> {
  await session.finish(agentId, { state: 'completed' })
  if (report === undefined) return undefined
  const agent = session.listAgents().find(({ id }) => id === agentId)
  const tagged = await session.tag(agent, report)
  return tagged === report ? undefined : { modifiedResponse: tagged }
}

export async function endTask(session: CopilotHookSession, args: JsonObject, result: string): Promise<void> {
  const call = findOpenCall(session, args)
  if (!call) return
  const agentId = RUNS_ON.exec(result)?.[1]
  if (agentId) {
    // Its agent may start only after the caller's turn has ended, when a call with no agent counts as refused.
    if (!call.agentId) session.describe(call, { agentId })
    return
  }
  // A name that came in the label alone has not been paired.
  if (!call.agentId) session.start(call)
  await session.finish(call.id, peek(session.facts, call)?.ending ?? { state: 'completed' })
}

export async function failTask(session: CopilotHookSession, args: JsonObject): Promise<void> {
  const call = findOpenCall(session, args)
  if (call?.agentId) await session.finish(call.agentId, peek(session.facts, call)?.ending ?? { state: 'failed' })
  else if (call) await session.cancel(({ key }) => key === call.key)
}

/** A call that has no agent when its caller's turn ends was refused, by the person or another hook. */
export async function dropRefused(session: CopilotHookSession, callerId: string | undefined): Promise<void> {
  await session.cancel(({ agentId, hasStarted, parentId }) => !agentId && !hasStarted && parentId === callerId)
}

/** No hook fires for an agent that is cancelled, or that fails in the background. */
export async function settleFromTranscript(session: CopilotHookSession): Promise<void> {
  await session.inferEnds((agent) => peek(session.facts, agent)?.ending)
}

/** An agent's last entries can reach the transcript after the hook for its end has run. */
export async function readEndedAgain(session: CopilotHookSession): Promise<void> {
  const since = (session.journal.session?.turn?.startedAt ?? 0) - LAG_MS
  const ended = session.listAgents().filter(({ endedAt }) => endedAt !== undefined && endedAt >= since)
  if (ended.length === 0 || !(await session.namer.settings()).activity) return
  await awaitTranscript(session, Math.max(...ended.map(({ endedAt = 0 }) => endedAt)))
  for (const agent of ended) await session.recorder.readTranscript(copilotTranscripts, agent)
}

function findOpenCall(session: CopilotHookSession, { prompt, description }: JsonObject): TaskCall | undefined {
  const name = readSignedName(asText(prompt) ?? '') ?? parseLabel(asText(description) ?? '')?.handle
  const calls = session.listCalls().filter((call) => call.name === name && isRunning(call))
  // Callers may give two calls one name, and then a result could be either's.
  return calls.length === 1 ? calls[0] : undefined
}
