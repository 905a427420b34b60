import fs from 'node:fs'
import { basename, join, resolve } from 'node:path'
import type { Environment } from '../../core/base/environment.js'
import { asText, isObject, parseLine } from '../../core/base/json.js'
import { readLines } from '../../node/lines.js'
import { nodeMachine } from '../../node/machine.js'
import { findCodexHome } from './profile.js'

/** What the first line of a subagent's transcript says of it. */
export interface ThreadHead {
  parentId?: string
  /** Only on the current subagent system. */
  path?: string
  /** Codex's own choice. Only the older system shows it. */
  nickname?: string
}

export function locateCodexHome(env: Environment = process.env): string {
  return resolve(findCodexHome(nodeMachine(env)))
}

/** The home that a transcript lies in. The caller's own may be another. */
export function findHomeOf(transcript: string | undefined): string {
  return /^(.+)[\\/](?:archived_sessions|sessions[\\/]\d{4})[\\/]/.exec(transcript ?? '')?.[1] ?? locateCodexHome()
}

/** Where a transcript is now. Archiving and unarchiving move it, and keep its name, which has its day and its id. */
export function locateRollout(lastSeen: string | undefined): string | undefined {
  if (!lastSeen || fs.existsSync(lastSeen)) return lastSeen
  const name = basename(lastSeen)
  const day = /^rollout-(\d{4})-(\d\d)-(\d\d)T/.exec(name)?.slice(1) ?? []
  return [findHomeOf(lastSeen), locateCodexHome()]
    .flatMap((home) => [join(home, 'archived_sessions', name), join(home, 'sessions', ...day, name)])
    .find((path) => fs.existsSync(path))
}

/** Reads a transcript's first line. Throws unless the transcript is that thread's. */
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

/** Codex appends a line to its index each time a thread is named. */
export function readThreadName(threadId: string): string | undefined {
  const lines = readLines(join(locateCodexHome(), 'session_index.jsonl'), 'end').filter((line) =>
    line.includes(threadId),
  )
  return asText(lines.map(parseLine).findLast((entry) => entry?.id === threadId)?.thread_name)
}
