import { isObject } from '../../core/base/json.js'
import type { Machine, ProcessMark } from '../../core/base/machine.js'

/** One entry of the list that Claude Code keeps of its own running sessions. A killed session leaves its entry. */
export interface RegisteredSession {
  id?: string
  title?: string
  project?: string
  process?: ProcessMark
  startedAt?: number
  status?: string
  tmux?: string
  /** The folder that lists it. */
  registry: string
}

const MAX_ENTRY_BYTES = 64 * 1024

export async function readClaudeRegistry(
  machine: Machine,
  folder = machine.paths.claudeSessions,
): Promise<RegisteredSession[]> {
  const files = (await machine.disk.list(folder)).filter((name) => name.endsWith('.json'))
  return (await Promise.all(files.map((file) => readClaudeEntry(machine, file, folder)))).flatMap(
    (entry) => entry ?? [],
  )
}

/** `file` is `<pid>.json`. */
export async function readClaudeEntry(
  { disk, paths }: Machine,
  file: string,
  folder = paths.claudeSessions,
): Promise<RegisteredSession | undefined> {
  try {
    return parseEntry(JSON.parse((await disk.read(`${folder}/${file}`, MAX_ENTRY_BYTES)) ?? 'null'), folder)
  } catch {
    // Claude Code rewrites these in place, so a half-written one is no fault.
    return undefined
  }
}

function parseEntry(entry: unknown, registry: string): RegisteredSession | undefined {
  if (!isObject(entry)) return undefined
  const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)
  return {
    id: text(entry.sessionId),
    title: text(entry.name),
    project: text(entry.cwd),
    process: typeof entry.pid === 'number' ? { pid: entry.pid, started: text(entry.procStart) } : undefined,
    startedAt: typeof entry.startedAt === 'number' ? entry.startedAt : undefined,
    status: text(entry.status),
    tmux: text(entry.tmux),
    registry,
  }
}
