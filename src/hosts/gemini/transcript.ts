import { dirname, join } from 'node:path'
import type { Change } from '../../core/activity/edits.js'
import type { Glimpse, Transcript, TranscriptOwner, TranscriptReader } from '../../core/activity/transcript.js'
import { addTokens, asCount, type Tokens } from '../../core/activity/work.js'
import { asObject, asText, isObject, type JsonObject } from '../../core/base/json.js'
import { readSignedName } from '../../core/names/dispatch.js'
import type { AgentRecord } from '../../core/sessions/record.js'
import { nodeDisk } from '../../node/disk.js'
import { parseLine, readLines } from '../../node/lines.js'
import { readBackwards, readTime, scanTranscript } from '../../node/transcripts.js'
import { AGENT_TOOL } from './folders.js'

const UNFINISHED = ['scheduled', 'validating', 'awaiting_approval', 'executing']

/** File times are coarser than the clock. */
const CLOCK_SLACK_MS = 2000

export const geminiTranscripts: TranscriptReader = {
  read,
  peek,
  listSources: (session, agent) => [session.transcript ?? '', (agent && locateChild(session, agent)) ?? ''],
}

function read(session: TranscriptOwner, agent?: AgentRecord): Transcript | undefined {
  if (!agent) return undefined
  const transcript = locateChild(session, agent)
  const found: Transcript = { transcript }
  const changes: Change[] = []
  // A message is written again each time one of its calls moves on.
  const counted = new Set<unknown>()
  const isNew = (id: unknown): boolean => !counted.has(id) && !!counted.add(id)
  const extent = scanTranscript(transcript, ['"type":"gemini"', '"summary"'], (entry) => {
    found.report = readReport(asText(asObject(entry.$set).summary)) ?? found.report
    found.model = asText(entry.model) ?? found.model
    if (isObject(entry.tokens) && isNew(entry.id)) found.tokens = addTokens(found.tokens, toTokens(entry.tokens))
    for (const call of listCalls(entry)) {
      const edit = toEdit(call)
      if (edit && isNew(`${entry.id} ${call.id}`)) changes.push({ ...edit, callId: `${entry.id} ${call.id}` })
    }
  })
  if (extent === 'missing') return undefined
  return { ...found, changes, isPartial: extent === 'partial' }
}

function toTokens(tokens: JsonObject): Tokens {
  const count = (key: string): number => asCount(tokens[key]) ?? 0
  return { input: count('input') + count('tool'), output: count('output') + count('thoughts'), cached: count('cached') }
}

function toEdit({ status, resultDisplay, timestamp }: JsonObject): Omit<Change, 'callId'> | undefined {
  const { filePath: path, diffStat } = asObject(resultDisplay)
  if (status !== 'success' || typeof path !== 'string' || !isObject(diffStat)) return undefined
  const { model_added_lines: added, model_removed_lines: removed } = diffStat
  return { path, added: asCount(added), removed: asCount(removed), at: readTime(timestamp) }
}

/** The general agent's report is a text wrapped in JSON. */
function readReport(summary: string | undefined): string | undefined {
  const { response, ...more } = parseLine(summary) ?? {}
  return typeof response === 'string' && Object.keys(more).length === 0 ? response : summary
}

/** Esc fires no hook, and the agent's transcript does not tell of it. Its session's does. */
function peek(session: TranscriptOwner, agent?: AgentRecord): Glimpse {
  const latest = readLatestResponse(agent ? locateChild(session, agent) : session.transcript)
  const isAsking = listCalls(latest).some(isUnfinished)
  const glimpse = {
    model: asText(latest.model),
    wait: isAsking && readTime(latest.timestamp) <= ((agent ?? session).wait?.since ?? 0) ? undefined : null,
  }
  const calls = agent ? listCalls(readLatestResponse(session.transcript)).filter(({ name }) => name === AGENT_TOOL) : []
  const cancelled = calls.some(isUnfinished) ? undefined : calls.find(({ status }) => status === 'cancelled')
  return { ...glimpse, ending: cancelled && { state: 'stopped', at: readTime(cancelled.timestamp) } }
}

/** The calls that an agent has made and that have no result yet. Without an agent, the session's own. */
export function listOpenCalls(session: TranscriptOwner, agent?: AgentRecord): JsonObject[] {
  return listCalls(readLatestResponse(agent ? locateChild(session, agent) : session.transcript)).filter(isUnfinished)
}

function readLatestResponse(transcript: string | undefined): JsonObject {
  for (const entry of readBackwards(transcript)) if (entry.type === 'gemini') return entry
  return {}
}

function listCalls({ toolCalls }: JsonObject): JsonObject[] {
  return Array.isArray(toolCalls) ? toolCalls.filter(isObject) : []
}

function isUnfinished({ status }: JsonObject): boolean {
  return UNFINISHED.includes(status as string)
}

/** Hooks never learn an agent's id. Its transcript is the one that began in its time, with its name in the prompt. */
function locateChild(session: TranscriptOwner, agent: AgentRecord): string | undefined {
  if (agent.transcript || !session.transcript) return agent.transcript
  const folder = join(dirname(session.transcript), session.id)
  const isTheirs = (path: string): boolean => {
    if ((nodeDisk.modifiedAt(path) ?? 0) < agent.startedAt - CLOCK_SLACK_MS) return false
    const [head, first] = readLines(path, 'start').slice(0, 2).map(parseLine)
    const startedAt = readTime(head?.startTime)
    const prompt = [first?.content]
      .flat()
      .map((part) => asText(asObject(part).text) ?? '')
      .join('\n')
    return (
      startedAt >= agent.startedAt && startedAt <= (agent.endedAt ?? startedAt) && readSignedName(prompt) === agent.name
    )
  }
  try {
    const matches = nodeDisk
      .list(folder)
      .map((name) => join(folder, name))
      .filter(isTheirs)
    return matches.length === 1 ? matches[0] : undefined
  } catch {
    return undefined
  }
}
