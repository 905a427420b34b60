import { type Format, readDocument } from '../base/document.js'
import { hasStrings, type JsonObject } from '../base/json.js'
import type { Machine } from '../base/machine.js'
import { messageOf } from '../base/text.js'
import { makeToken } from '../base/update.js'
import type { SessionKey } from '../sessions/record.js'

/** One attempt to rename a session, or to change grants or groups. */
export interface AuditEntry {
  at: number
  /** `rename`, or the words of the command: `permissions grant`. */
  action: string
  caller: { kind: 'human' | 'agent'; session?: SessionKey; title?: string; subagent?: string }
  target?: SessionKey
  /** As it was typed, where it matched no one session. */
  selector?: string
  oldTitle?: string
  newTitle?: string
  /** `applied`, `queued`, `done`, or the code of a refusal. */
  outcome: string
  /** What allowed it, or what it changed. */
  detail?: string
}

const AUDIT_FORMAT: Format<AuditEntry> = {
  what: 'audit entry',
  version: 1,
  isDisposable: true,
  fits: (value): value is JsonObject & AuditEntry =>
    typeof value.at === 'number' && hasStrings(value, ['action', 'outcome']) && hasStrings(value.caller, ['kind']),
}

/** An entry is a file of its own, because a mod cannot append. Its name starts with the time, in base 36. */
const ENTRY_FILE = /^([0-9a-z]+)-[0-9a-z]+\.json$/

/** Gives the entry's file. With an earlier one, it replaces that entry. */
export async function writeAudit({ disk, paths }: Machine, entry: AuditEntry, earlier?: string): Promise<string> {
  const path = earlier ?? `${paths.audit}/${makeToken()}.json`
  await disk.write(`${path}.new`, `${JSON.stringify({ version: AUDIT_FORMAT.version, ...entry })}\n`)
  await disk.rename(`${path}.new`, path)
  return path
}

/** The latest entries, oldest first, and why any could not be read. */
export async function readAudit(
  machine: Machine,
  most: number,
): Promise<{ entries: AuditEntry[]; problems: string[] }> {
  const entries: AuditEntry[] = []
  const problems: string[] = []
  for (const file of (await listEntryFiles(machine)).slice(-most)) {
    try {
      const entry = await readDocument(machine.disk, `${machine.paths.audit}/${file}`, AUDIT_FORMAT)
      if (entry) entries.push(entry)
    } catch (error) {
      problems.push(messageOf(error))
    }
  }
  return { entries, problems }
}

/** Removes at most this many of the entries that are older, and counts them. */
export async function expireAudit(machine: Machine, before: number, most: number): Promise<number> {
  const expired = (await listEntryFiles(machine)).filter((file) => Number.parseInt(file, 36) < before).slice(0, most)
  await Promise.all(expired.map(async (file) => machine.disk.remove(`${machine.paths.audit}/${file}`)))
  return expired.length
}

async function listEntryFiles({ disk, paths }: Machine): Promise<string[]> {
  return (await disk.list(paths.audit)).filter((name) => ENTRY_FILE.test(name)).sort()
}
