import { isAbsolute, join } from 'node:path'
import { diffLines } from 'diff'
import type { Change } from '../../core/activity/edits.js'
import { addTokens, markLowerBound, type Tokens, type Wait, type Work } from '../../core/activity/work.js'
import { asObject, asText, isObject, type JsonObject, parseLine } from '../../core/base/json.js'
import { type AgentRecord, isRunning } from '../../core/sessions/record.js'
import type {
  Glimpse,
  ReadOptions,
  Transcript,
  TranscriptOwner,
  TranscriptReader,
} from '../../core/sessions/transcript.js'
import { nodeDisk } from '../../node/disk.js'
import { readLines } from '../../node/lines.js'
import { readBackwards, readForwards, readTime, type TranscriptExtent } from '../../node/transcripts.js'
import { listChanges, type ToolCall } from './changes.js'
import { END_MARKS, glimpseAgent, glimpseMain } from './glimpse.js'
import { locateAgent, locateSession, searchForAgent } from './locate.js'
import {
  Answers,
  FORK_MARK,
  followOwnEntries,
  isResponse,
  joinText,
  listContentBlocks,
  MESSAGE_MARKS,
  RESPONSE_MARK,
} from './report.js'
import { toTokens } from './usage.js'

/** Beyond this many changed lines in one edit, counting them takes too long. */
const MAX_COUNTED_LINES = 2000

const SPENDING_MARKS = [RESPONSE_MARK, FORK_MARK, '"compact_boundary"']

export const claudeTranscripts: TranscriptReader = {
  read: (session, agent, options) => (agent ? readAgent(session, agent) : readMain(session, options)),
  async peek(session, agent, isBrief) {
    const glimpse = await peek(session, agent, isBrief)
    if (!glimpse?.wait || !(await isInDoubt(session, agent, glimpse.wait))) return glimpse
    return { ...glimpse, wait: { ...glimpse.wait, isUncertain: true } }
  },
  listSources(session, agent) {
    const { transcript = '' } = session
    const part = agent && transcript.replace(/\.jsonl$/, () => `/subagents/agent-${agent.id}.jsonl`)
    return [
      locateListing(session) ?? '',
      ...(part ? [part, locateRecord(part), agent.transcript ?? part] : [transcript]),
    ]
  },
}

/** Beside each part of an agent's transcript, the host keeps a small record of the agent. */
export function locateRecord(transcript: string): string {
  return transcript.replace(/\.jsonl$/, '.meta.json')
}

export function readJson(path: string | undefined): JsonObject | undefined {
  return parseLine(readLines(path, 'start').join(''))
}

async function readAgent(session: TranscriptOwner, agent: AgentRecord): Promise<Transcript | undefined> {
  const parts = await searchForAgent(nodeDisk, session, agent)
  const answers = new Answers()
  const edits = new Edits()
  const spending = new SpendingTally()
  const extent = readParts(parts, [...MESSAGE_MARKS, ...SPENDING_MARKS], followOwnEntries([answers, edits, spending]))
  return extent && { ...extent, ...answers.finish(), ...spending.finish(), changes: edits.list() }
}

async function readMain(session: TranscriptOwner, { from }: ReadOptions = {}): Promise<Transcript | undefined> {
  const edits = new Edits()
  const take = (entry: JsonObject): void => {
    // `/branch` and `--fork-session` begin with a copy of another session's messages.
    const isCopy = entry.forkedFrom || (entry.requestSessionId ?? entry.sessionId) !== entry.sessionId
    if (!isCopy && !entry.isSidechain) edits.take(entry)
  }
  const extent = readForwards(await locateSession(nodeDisk, session), ['"tool_use'], take, from)
  // The next reading needs each call that has yet to get its result.
  return extent && { ...extent, changes: edits.list(), readTo: edits.hasOpenCalls() ? from : extent.readTo }
}

async function peek(
  session: TranscriptOwner,
  agent: AgentRecord | undefined,
  isBrief = false,
): Promise<Glimpse | undefined> {
  const listing = readJson(locateListing(session))
  if (!agent)
    return glimpseMain(readBackwards(await locateSession(nodeDisk, session), END_MARKS), session.wait, listing)
  // No hook of ours runs at `/clear`, so only the host knows the session that its process has gone on to.
  const id = asText(listing?.sessionId) ?? session.id
  const parts = await locateAgent(nodeDisk, { ...session, id }, agent)
  const latest = parts.at(-1)
  if (!latest) return undefined
  const spending = new SpendingTally()
  if (isRunning(agent) && !isBrief) readParts(parts, SPENDING_MARKS, followOwnEntries([spending]))
  const isFinished = readJson(locateRecord(latest))?.finished === true
  return { ...spending.finish(), ...glimpseAgent(readPartsBackwards(parts), agent, listing, isFinished) }
}

/**
 * The host does not say whose call an MCP server's form belongs to. Nor does it say that a request has been answered
 * while a later one keeps it waiting.
 */
async function isInDoubt(session: TranscriptOwner, agent: AgentRecord | undefined, wait: Wait): Promise<boolean> {
  const others = [undefined, ...(session.agents ?? []).filter(isRunning)].filter((other) => other?.id !== agent?.id)
  const isRival = ({ kind, since }: Wait): boolean =>
    wait.kind === 'form' ? kind !== 'permission' : wait.kind !== 'question' && since > wait.since
  const glimpses = await Promise.all(others.map((other) => peek(session, other)))
  return glimpses.some((other) => other?.wait && isRival(other.wait))
}

/** The host's entry for the process, which says whether a person is being asked. */
function locateListing({ registry, process }: TranscriptOwner): string | undefined {
  return registry && process && `${registry}/${process.pid}.json`
}

function readParts(
  parts: readonly string[],
  marks: readonly string[],
  take: (entry: JsonObject) => void,
): Omit<TranscriptExtent, 'readTo'> | undefined {
  const extents = parts.map((part) => readForwards(part, marks, take))
  const transcript = extents.findLast(Boolean)?.transcript
  return transcript ? { transcript, isPartial: extents.some((extent) => extent?.isPartial ?? true) } : undefined
}

function* readPartsBackwards(parts: readonly string[]): Generator<JsonObject> {
  const seen = new Set<unknown>()
  for (const part of parts.toReversed()) {
    for (const entry of readBackwards(part, END_MARKS)) {
      if (!seen.has(entry.uuid)) yield entry
      if (entry.uuid) seen.add(entry.uuid)
    }
  }
}

/** Follows a transcript for the model, the tokens and the folder. */
class SpendingTally {
  /** A response is written as a line for each of its blocks, and each line has its usage so far. */
  private readonly responses = new Map<unknown, Tokens>()
  private readonly work: Work = {}
  private wasCompacted = false

  take(entry: JsonObject): void {
    this.work.folder ??= asText(entry.cwd)
    this.wasCompacted ||= entry.subtype === 'compact_boundary'
    if (!isResponse(entry)) return
    const { id, model, usage } = asObject(entry.message)
    this.work.model = asText(model) ?? this.work.model
    if (isObject(usage)) this.responses.set(id, toTokens(usage))
  }

  /** What the host's own compaction has cost is not in the transcript. */
  finish(): Work {
    const tokens = [...this.responses.values()].reduce<Tokens | undefined>(addTokens, undefined)
    return { ...this.work, ...(tokens && { tokens: markLowerBound(tokens, this.wasCompacted) }) }
  }
}

/** Follows a transcript for the calls that changed files. */
class Edits {
  private readonly changes: Change[] = []
  private readonly openCalls = new Map<unknown, ToolCall>()

  take(entry: JsonObject): void {
    for (const block of listContentBlocks(entry.message)) {
      if (block.type === 'tool_result') this.takeResult(block, entry)
      if (block.type !== 'tool_use') continue
      const call = { callId: String(block.id), tool: String(block.name), input: asObject(block.input) }
      this.openCalls.set(block.id, { ...call, at: readTime(entry.timestamp) })
    }
  }

  list(): Change[] {
    return this.changes.toSorted((one, other) => one.at - other.at)
  }

  hasOpenCalls(): boolean {
    return this.openCalls.size > 0
  }

  private takeResult(block: JsonObject, entry: JsonObject): void {
    const call = this.openCalls.get(block.tool_use_id)
    this.openCalls.delete(block.tool_use_id)
    if (!call || block.is_error) return
    // Without a terminal, a subagent's transcript has only the words that the model was given.
    const isNew = entry.toolResultWriteKind === 'create' || joinText(block).startsWith('File created')
    const result = isObject(entry.toolUseResult) ? entry.toolUseResult : { type: isNew ? 'create' : 'update' }
    const folder = asText(entry.cwd) ?? ''
    for (const change of listChanges(call, result)) {
      const path = isAbsolute(change.path) ? change.path : join(folder, change.path)
      this.changes.push({ ...(change.added === undefined && countReplacement(change)), ...change, path })
    }
  }
}

function countReplacement({ difference }: Change): Pick<Change, 'added' | 'removed'> {
  const { before, after = '', isEverywhere } = difference?.replacement ?? {}
  if (before === undefined || isEverywhere) return {}
  const ending = before === '' || before.endsWith('\n') ? '' : '\n'
  const changes = diffLines(before + ending, after + ending, { maxEditLength: MAX_COUNTED_LINES })
  const count = (kind: 'added' | 'removed'): number | undefined =>
    changes?.reduce((sum, change) => sum + (change[kind] ? change.count : 0), 0)
  return { added: count('added'), removed: count('removed') }
}
