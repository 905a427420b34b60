import { dirname, join } from 'node:path'
import { asList, asObject, asText, isObject, type JsonObject, parseLine } from '../../core/base/json.js'
import { readSignedName } from '../../core/names/dispatch.js'
import type { AgentRecord } from '../../core/sessions/record.js'
import type { TranscriptOwner } from '../../core/sessions/transcript.js'
import { nodeDisk } from '../../node/disk.js'
import { readLines } from '../../node/lines.js'
import { readTime } from '../../node/transcripts.js'

const UNFINISHED = ['scheduled', 'validating', 'awaiting_approval', 'executing']

/** File times are coarser than the clock. */
const CLOCK_SLACK_MS = 2000

/** No two events of a log share a millisecond, so they can be dated a little late. */
const LOG_LEAD_MS = 100

/** A subagent's transcript, or the one that the main agent writes to now. */
export function locateChat(session: TranscriptOwner, agent?: AgentRecord): string | undefined {
  if (!agent) return session.transcript
  if (agent.transcript) return agent.transcript
  // Hooks never learn an agent's id. Its transcript is the one that began in its time, with its name in the prompt.
  const matches = listChildChats(session, agent.startedAt - LOG_LEAD_MS).filter(
    ({ startedAt, name }) => name === agent.name && startedAt <= (agent.endedAt ?? startedAt),
  )
  return matches.length === 1 ? matches[0]?.path : undefined
}

/** The transcripts of the subagents that have begun since a time. */
export function listChildChats(
  { transcript, id }: TranscriptOwner,
  since: number,
): { path: string; startedAt: number; name?: string }[] {
  return listFolder(transcript && join(dirname(transcript), id))
    .filter((path) => (nodeDisk.modifiedAt(path) ?? 0) >= since - CLOCK_SLACK_MS)
    .map((path) => {
      const [head, prompt] = readLines(path, 'start').slice(0, 2).map(parseLine)
      return { path, startedAt: readTime(head?.startTime), name: readSignedName(readText(prompt?.content)) }
    })
    .filter(({ startedAt }) => startedAt >= since)
}

/** The main agent's other transcripts, oldest first. A resumed session can go on in a new file. */
export function listEarlierChats({ transcript, id }: TranscriptOwner): string[] {
  const paths = listFolder(transcript && dirname(transcript))
  return paths.filter((path) => path !== transcript && path.endsWith(`-${id.slice(0, 8)}.jsonl`)).sort()
}

/** A message's content is a text, a part or a list of parts. */
export function readText(content: unknown): string {
  const parts = [content].flat()
  return parts.flatMap((part) => asText(part) ?? asText(asObject(part).text) ?? []).join('\n')
}

export function listCalls({ toolCalls }: JsonObject): JsonObject[] {
  return asList(toolCalls).filter(isObject)
}

export function isUnfinished({ status }: JsonObject): boolean {
  return UNFINISHED.includes(status as string)
}

function listFolder(folder: string | undefined): string[] {
  try {
    return folder ? nodeDisk.list(folder).map((name) => join(folder, name)) : []
  } catch {
    return []
  }
}
