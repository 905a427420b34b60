import { NewerFormatError } from '../base/document.js'
import { type Machine, mayBeAlive } from '../base/machine.js'
import { peekTitle, peekTitleIn } from './inbox.js'
import { changeFolders, dropFromIndex } from './live-index.js'
import type { SessionKey, SessionRecord } from './record.js'
import { nameFolder, RECORD_FILE, readSession, readSessionIn } from './store.js'

const DAY_MS = 24 * 60 * 60 * 1000
export const RECORD_LIFE_MS = 30 * DAY_MS

export async function hasExpired(machine: Machine, record: SessionRecord, now: number): Promise<boolean> {
  if (now - record.updatedAt <= RECORD_LIFE_MS) return false
  return (
    record.endedAt !== undefined || !record.process || !(await mayBeAlive(machine, record.process, record.updatedAt))
  )
}

/** Removes those of these session folders that have expired, and counts them. One that resists is passed over. */
export async function expireFolders(machine: Machine, names: readonly string[], now: number): Promise<number> {
  const judge = (name: string): Promise<boolean> => isExpiredFolder(machine, `${machine.paths.sessions}/${name}`, now)
  const verdicts = await Promise.all(names.map((name) => judge(name).catch(() => false)))
  const expired = names.filter((_, index) => verdicts[index])
  return expired.length > 0 ? removeFolders(machine, expired) : 0
}

/** Gives the number of those that went. */
async function removeFolders(machine: Machine, names: readonly string[]): Promise<number> {
  const removals = await changeFolders(machine, () =>
    Promise.allSettled(names.map((name) => removeFolder(machine, name))),
  )
  return removals.filter(({ status }) => status === 'fulfilled').length
}

/** A folder without a record that can be read goes by its own age. A newer version's is left to that version. */
async function isExpiredFolder(machine: Machine, folder: string, now: number): Promise<boolean> {
  const record = await readSessionIn(machine, folder).catch((error) => {
    if (error instanceof NewerFormatError) throw error
  })
  if (record) return hasExpired(machine, record, now)
  const request = await peekTitleIn(machine, folder).catch(() => undefined)
  const changedAt = request?.at ?? (await machine.disk.modifiedAt(folder)) ?? now
  return now - changedAt > RECORD_LIFE_MS
}

async function removeFolder(machine: Machine, name: string): Promise<void> {
  const { disk, paths } = machine
  const folder = `${paths.sessions}/${name}`
  await dropFromIndex(machine, name)
  try {
    // A link goes at once, and what it leads to is left alone.
    await disk.remove(folder)
  } catch {
    // The record goes last, so that a removal which is cut short is taken up again.
    for (const file of await disk.list(folder)) if (file !== RECORD_FILE) await disk.remove(`${folder}/${file}`)
    await disk.remove(`${folder}/${RECORD_FILE}`)
    await disk.remove(folder)
  }
}

/** Removes the folder of a session that has ended without agents, unless another process runs it or a title waits. */
export async function forgetIfEmpty(machine: Machine, key: SessionKey, keepsTitled: boolean): Promise<void> {
  const record = await readSession(machine, key)
  if (!record?.endedAt || record.agents.length > 0 || (record.pids ?? []).length > 1) return
  if ((keepsTitled && record.title) || (await peekTitle(machine, key))) return
  await removeFolders(machine, [nameFolder(key)])
}
