import fs from 'node:fs'
import { join } from 'node:path'
import type { AgentState } from '../../directory/record.js'
import { isObject, type JsonObject } from '../../io/json.js'
import { nodePaths } from '../../node/machine.js'

/** What the first line of a subagent's transcript says of it. */
export interface ThreadHead {
  parentId?: string
  /** Only on the current subagent system. */
  path?: string
  /** Codex's own choice. Only the older system shows it. */
  nickname?: string
}

/** A first line holds the whole system prompt, and a last line the whole report. */
const WINDOW_BYTES = 1024 * 1024

export function locateCodexHome(): string {
  return process.env.CODEX_HOME || join(nodePaths().home, '.codex')
}

/** Throws unless the transcript is that thread's. */
export function readThreadHead(transcript: unknown, threadId: string): ThreadHead {
  const head = parseLine(readLines(transcript, 'start')[0])?.payload
  if (!isObject(head) || head.id !== threadId) {
    throw new Error("Codex's transcript of a subagent is missing or begins in an unknown way")
  }
  return {
    parentId: asText(head.parent_thread_id),
    path: asText(head.agent_path),
    nickname: asText(head.agent_nickname),
  }
}

/** How a thread's last turn ended, if it has. No hook fires for a subagent that fails or is interrupted. */
export function readOutcome(transcript: string | undefined): AgentState | undefined {
  const event = parseLine(readLines(transcript, 'end').at(-1))?.payload
  if (!isObject(event)) return undefined
  if (event.type === 'turn_aborted') return 'stopped'
  if (event.type !== 'task_complete') return undefined
  return event.error ? 'failed' : 'completed'
}

/** Codex appends a line to its index each time a thread is named. */
export function readThreadName(threadId: string): string | undefined {
  const lines = readLines(join(locateCodexHome(), 'session_index.jsonl'), 'end').filter((line) =>
    line.includes(threadId),
  )
  return asText(lines.map(parseLine).findLast((entry) => entry?.id === threadId)?.thread_name)
}

export function asText(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined
}

/** The lines at one end of a file that can be of any size; none when it cannot be read. The innermost may be cut. */
function readLines(path: unknown, from: 'start' | 'end'): string[] {
  let descriptor: number | undefined
  try {
    descriptor = fs.openSync(path as string, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK)
    const { size } = fs.fstatSync(descriptor)
    const bytes = Buffer.alloc(Math.min(size, WINDOW_BYTES))
    fs.readSync(descriptor, bytes, 0, bytes.length, from === 'start' ? 0 : size - bytes.length)
    return bytes.toString().trimEnd().split('\n')
  } catch {
    return []
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor)
  }
}

function parseLine(line: string | undefined): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(line ?? '')
    return isObject(value) ? value : undefined
  } catch {
    return undefined
  }
}
