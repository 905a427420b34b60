import { asObject, asText, isObject } from '../../core/base/json.js'
import type { Machine } from '../../core/base/machine.js'
import type { ListedSession } from '../../core/sessions/profile.js'

const MAX_ENTRY_BYTES = 64 * 1024

export function locateConfigFolder({ env, paths }: Machine): string {
  return env.CLAUDE_CONFIG_DIR || `${paths.home}/.claude`
}

/** The folder in which Claude Code lists its running sessions. */
export function locateRegistry(machine: Machine): string {
  return machine.env.NAMED_SUBAGENTS_SESSIONS_DIR || `${locateConfigFolder(machine)}/sessions`
}

export async function readClaudeRegistry(machine: Machine, folder = locateRegistry(machine)): Promise<ListedSession[]> {
  const files = (await machine.disk.list(folder)).filter((name) => name.endsWith('.json'))
  return (await Promise.all(files.map((file) => readClaudeEntry(machine, file, folder)))).flatMap(
    (entry) => entry ?? [],
  )
}

/** `file` is `<pid>.json`. */
export async function readClaudeEntry(
  machine: Machine,
  file: string,
  folder = locateRegistry(machine),
): Promise<ListedSession | undefined> {
  try {
    return parseEntry(JSON.parse((await machine.disk.read(`${folder}/${file}`, MAX_ENTRY_BYTES)) ?? 'null'), folder)
  } catch {
    // Claude Code rewrites these in place, so a half-written one is no fault.
    return undefined
  }
}

/** The title that a session has been given. Unlike its entry in the list, this stays when its process ends. */
export async function readGivenTitle({ disk }: Machine, transcript: string | undefined): Promise<string | undefined> {
  try {
    const text = transcript && (await disk.read(transcript.replace(/\.jsonl$/, '/custom-title.json'), MAX_ENTRY_BYTES))
    return asText(asObject(JSON.parse(text || 'null')).customTitle)
  } catch {
    return undefined
  }
}

function parseEntry(entry: unknown, registry: string): ListedSession | undefined {
  if (!isObject(entry)) return undefined
  const number = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined)
  const pid = number(entry.pid)
  const started = asText(entry.procStartFt ?? entry.procStart)
  return {
    id: asText(entry.sessionId),
    title: asText(entry.name),
    project: asText(entry.cwd),
    process: pid === undefined ? undefined : { pid, started, domain: asText(entry.pidDomain) },
    startedAt: number(entry.startedAt),
    updatedAt: number(entry.updatedAt),
    // The host also waits while the person has a menu of their own open, and then does not say whether it is at work.
    status: entry.waitingFor === 'dialog open' ? undefined : asText(entry.status),
    waitingFor: asText(entry.waitingFor),
    tmux: asText(entry.tmux),
    registry,
  }
}
