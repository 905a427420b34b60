import { NewerFormatError } from '../base/document.js'
import { type Machine, mayBeAlive } from '../base/machine.js'
import { peekTitle, peekTitleIn } from './inbox.js'
import { readSession, readSessionFolder } from './logs.js'
import { findLogOf, locateMarker, nameFolder } from './places.js'
import type { SessionKey, SessionRecord } from './record.js'

const DAY_MS = 24 * 60 * 60 * 1000
export const RECORD_LIFE_MS = 30 * DAY_MS

/** Removes those of these session folders that have expired, and counts them. One that resists is passed over. */
export async function expireFolders(machine: Machine, folders: readonly string[], now: number): Promise<number> {
  const expire = async (folder: string): Promise<boolean> => {
    const isExpired = await isExpiredFolder(machine, folder, now)
    if (isExpired) await removeSessionFolder(machine, folder)
    return isExpired
  }
  return (await Promise.all(folders.map((folder) => expire(folder).catch(() => false)))).filter(Boolean).length
}

/**
 * Whether a session's last event is over 30 days old. A folder without a log that can be read goes by its own age. A
 * newer version's is left to that version.
 */
async function isExpiredFolder(machine: Machine, folder: string, now: number): Promise<boolean> {
  const { record, errors } = await readSessionFolder(machine, folder)
  if (errors.some((error) => error instanceof NewerFormatError)) return false
  if (record) return now - record.updatedAt > RECORD_LIFE_MS && !(await mayRun(machine, record))
  const place = `${machine.paths.sessions}/${folder}`
  const request = await peekTitleIn(machine, place).catch(() => undefined)
  return now - (request?.at ?? (await machine.disk.modifiedAt(place)) ?? now) > RECORD_LIFE_MS
}

async function mayRun(machine: Machine, { logs }: SessionRecord): Promise<boolean> {
  for (const { facts, closedAt, updatedAt } of logs)
    if (closedAt === undefined && facts.process && (await mayBeAlive(machine, facts.process, updatedAt))) return true
  return false
}

/** The logs go last, so that a removal which is cut short is taken up again. */
async function removeSessionFolder(machine: Machine, folder: string): Promise<void> {
  const place = `${machine.paths.sessions}/${folder}`
  await removeTree(machine, place, async (files) => {
    const logs = files.filter((file) => findLogOf(folder, file))
    for (const file of logs) await machine.disk.remove(locateMarker(machine, findLogOf(folder, file) as string))
    return [...files.filter((file) => !logs.includes(file)), ...logs]
  })
}

/** Removes a file, or a folder with all in it. A link goes at once, and what it leads to is left alone. */
async function removeTree(
  machine: Machine,
  path: string,
  order?: (files: string[]) => Promise<string[]>,
): Promise<void> {
  const { disk } = machine
  try {
    await disk.remove(path)
  } catch {
    const files = await disk.list(path)
    for (const file of (await order?.(files)) ?? files) await removeTree(machine, `${path}/${file}`)
    await disk.remove(path)
  }
}

/** Removes the folder of a session that has ended with nothing to tell, unless another process has run it or a title waits. */
export async function forgetIfEmpty(machine: Machine, key: SessionKey, keepsTitled: boolean): Promise<void> {
  const record = await readSession(machine, key)
  if (!record?.endedAt || record.agents.length > 0 || record.main.edits?.length || record.logs.length > 1) return
  if ((keepsTitled && record.title) || (await peekTitle(machine, key))) return
  await removeSessionFolder(machine, nameFolder(key))
}
