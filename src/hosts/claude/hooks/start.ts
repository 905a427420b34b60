import { asText } from '../../../core/base/json.js'
import { lookUntil } from '../../../core/base/timing.js'
import { makeToken } from '../../../core/base/update.js'
import { wasNamedByUs } from '../../../core/sessions/record.js'
import type { HookOutput } from '../../../node/hooks/hook-session.js'
import { bindCalls } from './binding.js'
import type { CapturedCall } from './captured-calls.js'
import { type ClaudeCall, type HookContext, locateTranscript, NO_SESSION } from './context.js'
import { checkForDeletedState, type HostRecord, readHostRecord, readPrompt } from './host-records.js'
import { findCandidates, isWorthWaiting } from './pairing.js'

/** A background call's result and its line in the transcript both come well within this. */
const PATIENCE_MS = 200
const POLL_MS = 5

/** Tells a starting agent its name, unless it may have one already. */
export async function startAgent(context: HookContext): Promise<HookOutput | undefined> {
  const { event, session, files } = context
  const agentId = asText(event.agent_id) || makeToken()
  const role = asText(event.agent_type) ?? ''
  const hostRecord = readHostRecord(context, agentId)
  if (hostRecord) bindCalls(context, [{ ...hostRecord, agentId }])
  const calls = session.listCalls()
  // The host has a record only of an agent that has started before.
  const hasRun = hostRecord !== undefined || calls.some((call) => call.agentId === agentId)
  const seen = hostRecord && { role, description: hostRecord.description }
  const resumed = hasRun ? await session.resume(agentId, seen) : undefined
  if (resumed?.isAwaitingOwnWork) session.recorder.noteProgress(agentId, {})
  if (resumed) return reintroduce(context, resumed)

  const deadline = Date.now() + PATIENCE_MS
  const candidates = hostRecord
    ? [toCapturedCall(hostRecord, files.readCaptured())]
    : await lookUntil(
        session.machine.disk,
        { deadline, pauseMs: POLL_MS },
        () => findCandidates({ agentId, role }, files.readCaptured(), calls),
        (found) => !isWorthWaiting(found),
      )
  const [certain] = candidates.length === 1 ? candidates : []
  const [givenName] = (await Promise.all(candidates.map((call) => findGivenName(context, call)))).filter(Boolean)
  if (givenName && !certain) return undefined
  if (certain && calls.some(({ hostFields }) => hostFields.callId === certain.callId)) {
    return void bindCalls(context, [{ ...certain, agentId }])
  }
  await checkForDeletedState(context, agentId)

  const arrival = {
    callId: agentId,
    agentId,
    parentId: certain?.callerId,
    transcript: locateTranscript(context, agentId),
    hostFields: { callId: certain?.callId },
    hasStarted: session.facts.id !== NO_SESSION,
  }
  const category = givenName ? undefined : await chooseTheme(context, role, candidates, deadline)
  const wish = { role, description: certain?.description ?? '', prompt: '', category }
  const siblings = files.readCaptured().flatMap(({ name }) => name ?? [])
  const naming = await session.reserve(arrival, wish, { givenName, avoid: siblings })
  if (naming.kind !== 'drawn') return undefined
  for (const flag of ['due', 'news', 'rows'] as const) files.raise(flag)
  return introduce(context, naming.call)
}

/** The host drops a text that the agent has had before, so one that lost it to compaction is told again. */
async function reintroduce(context: HookContext, agent: ClaudeCall): Promise<HookOutput | undefined> {
  context.files.raise('due')
  const knowsItsName = agent.hostFields.isRewritten && !agent.formerName
  return wasNamedByUs(agent) && !knowsItsName ? introduce(context, agent) : undefined
}

function toCapturedCall(
  { callId = '', name, description, parentId }: HostRecord,
  captured: readonly CapturedCall[],
): CapturedCall {
  const seen = captured.find((call) => call.callId === callId)
  return { isForeground: false, ...seen, callId, description, name: name ?? seen?.name, callerId: parentId }
}

async function findGivenName(
  { session }: HookContext,
  { name, description }: CapturedCall,
): Promise<string | undefined> {
  if (name) return name
  const inspection = await session.inspect({ role: '', description, prompt: '' })
  return inspection.kind === 'named' ? inspection.name : undefined
}

/** The task's theme where the task is certain, or where all the possible tasks share one. Otherwise the role's. */
async function chooseTheme(
  context: HookContext,
  role: string,
  calls: readonly CapturedCall[],
  deadline: number,
): Promise<string> {
  const { namer, facts, machine } = context.session
  const { router } = await namer.getConfig()
  const categories = new Set<string>()
  for (const { category, description, callId, callerId } of calls) {
    const needsPrompt = !category && calls.length === 1 && facts.transcript && router.byTask(description) === null
    const look = (): string | undefined => readPrompt(context, callId, callerId)
    const prompt = needsPrompt
      ? await lookUntil(machine.disk, { deadline, pauseMs: POLL_MS }, look, (found) => found !== undefined)
      : ''
    categories.add(category ?? (await namer.route({ role, description, prompt: prompt ?? '' })))
  }
  const [category] = categories
  return category && categories.size === 1 ? category : namer.route({ role, description: '', prompt: '' })
}

async function introduce({ session }: HookContext, agent: ClaudeCall): Promise<HookOutput> {
  const additionalContext = await session.introduce(agent, 'it tags')
  return { hookSpecificOutput: { hookEventName: 'SubagentStart', additionalContext } }
}
