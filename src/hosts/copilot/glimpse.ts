import type { Wait } from '../../core/activity/work.js'
import { asObject, asText, type JsonObject, own } from '../../core/base/json.js'
import { type AgentRecord, isRunning } from '../../core/sessions/record.js'
import type { Glimpse, TranscriptOwner } from '../../core/sessions/transcript.js'
import { readBackwards, readTime } from '../../node/transcripts.js'
import { markAgent, Tally } from './tally.js'

/** These tools do nothing but ask the person. */
const ASKING_TOOLS = { ask_user: 'question', exit_plan_mode: 'plan' } as const

/** A call of an MCP tool that is done sooner is not worth a doubt. */
const FORM_SUSPECTED_MS = 5000

const MAIN_NEEDLES = ['user.', 'assistant.turn', 'tool.execution', 'permission.', 'abort', 'session.error'].map(
  (start) => `"type":"${start}`,
)

export function peek({ transcript, tmux }: TranscriptOwner, agent?: AgentRecord): Glimpse | undefined {
  if (agent && !isRunning(agent)) return undefined
  const entries: JsonObject[] = []
  let isWhole = false
  for (const entry of readBackwards(transcript, agent ? [markAgent(agent.id)] : MAIN_NEEDLES)) {
    if (entry.agentId !== agent?.id) continue
    entries.push(entry)
    isWhole = entry.type === (agent ? 'subagent.started' : 'user.message')
    if (isWhole) break
  }
  if (entries.length === 0) return undefined
  const tally = new Tally()
  for (const entry of entries.reverse()) tally.take(entry)
  const isUnsettled = [...tally.open.values()].some(mayHaveForm)
  const wait = findWait(tally)
  const glimpse = { ...tally.describeProgress(), wait: wait && { ...wait, tmux }, isUnsettled }
  if (!agent) return tally.brokenOffAt ? { idleSince: tally.brokenOffAt, wait: null } : glimpse
  // The entries of a run that has just begun may not have been written yet.
  const isOfThisRun = tally.ending && tally.ending.at >= (agent.resumedAt ?? 0)
  return { ...glimpse, ...tally.describeWork(!isWhole), ending: isOfThisRun ? tally.ending : undefined }
}

function findWait({ requests, open }: Tally): Wait | null {
  for (const request of requests.values()) {
    const wait = toPermissionWait(request)
    if (wait) return wait
  }
  const waits = [...open.values()].flatMap((call): Wait[] => {
    const since = readTime(call.timestamp)
    const kind = own(ASKING_TOOLS, String(asObject(call.data).toolName))
    if (kind) return [{ kind, since }]
    return mayHaveForm(call) && Date.now() - since > FORM_SUSPECTED_MS
      ? [{ kind: 'form', since, isUncertain: true }]
      : []
  })
  return waits.find(({ isUncertain }) => !isUncertain) ?? waits[0] ?? null
}

/** An MCP server's form fires no hook, and neither it nor its answer is written down. */
function mayHaveForm(call: JsonObject): boolean {
  const { mcpServerName, mcpConfigSource } = asObject(call.data)
  return mcpServerName !== undefined && mcpConfigSource !== 'builtin'
}

/** The wait that a request for permission begins. None where a hook or the reviewer model has answered it. */
export function toPermissionWait({ data, timestamp }: JsonObject): Wait | undefined {
  const { permissionRequest, promptRequest, resolvedByHook } = asObject(data)
  if (resolvedByHook || asObject(asObject(promptRequest).assistedApproval).recommendation === 'approve')
    return undefined
  return { kind: 'permission', tool: asText(asObject(permissionRequest).kind), since: readTime(timestamp) }
}
