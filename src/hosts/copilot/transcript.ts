import type { Change } from '../../core/activity/edits.js'
import type { Glimpse, Transcript, TranscriptOwner, TranscriptReader } from '../../core/activity/transcript.js'
import { addTokens, asCount, type Tokens } from '../../core/activity/work.js'
import { asObject, asText, type JsonObject } from '../../core/base/json.js'
import type { AgentRecord } from '../../core/sessions/record.js'
import { readBackwards, readTime, scanTranscript } from '../../node/transcripts.js'

/** A permission prompt that the person has not answered. */
export interface OpenAsk {
  /** Absent for the main agent. */
  agentId?: string
  tool?: string
  since: number
}

type Owner = Pick<TranscriptOwner, 'transcript'>

/** A session and all its agents share one transcript, in which an agent's entries have its id. */
export const copilotTranscripts: TranscriptReader = { read, peek, listSources: ({ transcript }) => [transcript ?? ''] }

function read({ transcript }: Owner, agent?: AgentRecord): Transcript | undefined {
  if (!agent) return undefined
  const { id } = agent
  const found: Transcript = { transcript }
  const changes: Change[] = []
  const extent = scanTranscript(transcript, [`"agentId":${JSON.stringify(id)}`], (entry) => {
    if (entry.agentId !== id) return
    const data = asObject(entry.data)
    found.model = asText(data.model) ?? found.model
    if (entry.type === 'user.message') found.failure = undefined
    if (entry.type === 'subagent.failed') found.failure = asText(data.error)
    if (entry.type === 'assistant.message') found.report = asText(data.content) || found.report
    if (entry.type === 'session.usage_record') found.tokens = addTokens(found.tokens, toTokens(asObject(data.usage)))
    if (entry.type === 'tool.execution_complete')
      for (const edit of listEdits(data, readTime(entry.timestamp)))
        changes.push({ ...edit, callId: String(data.toolCallId) })
  })
  if (extent === 'missing') return undefined
  return { ...found, changes, isPartial: extent === 'partial' }
}

function toTokens({ inputTokens, outputTokens, cacheReadTokens }: JsonObject): Tokens {
  return { input: asCount(inputTokens) ?? 0, output: asCount(outputTokens) ?? 0, cached: asCount(cacheReadTokens) ?? 0 }
}

/** Lines are counted by call, so a call that changes several files has no count for each. */
function listEdits({ success, fileEdits, toolTelemetry }: JsonObject, at: number): Omit<Change, 'callId'>[] {
  const paths =
    success && Array.isArray(fileEdits) ? fileEdits.flatMap((edit) => asText(asObject(edit).path) ?? []) : []
  const { linesAdded, linesRemoved } = asObject(paths.length === 1 && asObject(toolTelemetry).metrics)
  return paths.map((path) => ({ path, added: asCount(linesAdded), removed: asCount(linesRemoved), at }))
}

function peek(session: Owner, agent?: AgentRecord): Glimpse {
  const entries = [...readBackwards(session.transcript)]
  const own = entries.filter(({ agentId }) => agentId === agent?.id)
  const isAsking = findOpenAsks(entries).some(({ agentId }) => agentId === agent?.id)
  return {
    model: own.map(({ data }) => asText(asObject(data).model)).find(Boolean),
    ending: agent && findEnding(own, agent.id),
    wait: isAsking ? undefined : null,
  }
}

/** How an agent's latest run ended, where it failed or was cancelled. */
export function readEnding({ transcript }: Owner, agentId: string): Glimpse['ending'] {
  return findEnding(readBackwards(transcript), agentId)
}

function findEnding(latestFirst: Iterable<JsonObject>, id: string): Glimpse['ending'] {
  for (const { type, agentId, data, timestamp } of latestFirst) {
    if (agentId !== id) continue
    const { cancelled, error } = asObject(data)
    if (type === 'user.message') break
    if (type === 'subagent.failed') return { state: 'failed', at: readTime(timestamp), failure: asText(error) }
    if (type === 'subagent.completed' && cancelled) return { state: 'stopped', at: readTime(timestamp) }
  }
  return undefined
}

/** The latest first. */
export function listOpenAsks({ transcript }: Owner): OpenAsk[] {
  return findOpenAsks(readBackwards(transcript))
}

function findOpenAsks(latestFirst: Iterable<JsonObject>): OpenAsk[] {
  const answered = new Set<unknown>()
  const asks: OpenAsk[] = []
  for (const { type, agentId, data, timestamp } of latestFirst) {
    const { requestId, permissionRequest } = asObject(data)
    const withdrawsAll = type === 'session.resume' || (type === 'abort' && agentId === undefined)
    if (withdrawsAll) break
    if (type === 'permission.completed') answered.add(requestId)
    if (type !== 'permission.requested' || answered.has(requestId)) continue
    asks.push({ agentId: asText(agentId), tool: asText(asObject(permissionRequest).kind), since: readTime(timestamp) })
  }
  return asks
}
