import type { Machine } from '../base/machine.js'
import { expireAudit } from '../rename/audit.js'
import { peekTitleIn } from './inbox.js'
import type { SessionRecord } from './record.js'
import { readSessionIn } from './store.js'

const DAY_MS = 24 * 60 * 60 * 1000
export const RECORD_LIFE_MS = 30 * DAY_MS

export async function hasExpired(machine: Machine, record: SessionRecord, now: number): Promise<boolean> {
  if (now - record.updatedAt <= RECORD_LIFE_MS) return false
  return record.endedAt !== undefined || !record.process || !(await machine.isAlive(record.process))
}

/** Deletes expired records, at most once a day. Never rejects: what stays is tried again tomorrow. */
export async function tidyUp(machine: Machine, now = Date.now()): Promise<void> {
  const { disk, paths } = machine
  const [stamp, today] = [`${paths.state}/tidied`, new Date(now).toISOString().slice(0, 10)]
  try {
    if ((await disk.read(stamp)) === today) return
    const folders = await disk.list(paths.sessions)
    if (folders.length > 0) await disk.write(stamp, today)
    // A record that cannot be read is left, as it may be a newer version's.
    for (const folder of folders) await expireFolder(machine, `${paths.sessions}/${folder}`, now).catch(() => {})
    await expireAudit(machine, now - RECORD_LIFE_MS)
  } catch {
    // Whoever next writes a record reports a state folder that cannot be used.
  }
}

async function expireFolder(machine: Machine, folder: string, now: number): Promise<void> {
  const record = await readSessionIn(machine, folder)
  const postedAt = record ? undefined : (await peekTitleIn(machine, folder))?.at
  if (!(record ? await hasExpired(machine, record, now) : now - (postedAt ?? now) > RECORD_LIFE_MS)) return
  await removeFolder(machine, folder)
}

export async function removeFolder({ disk }: Machine, folder: string): Promise<void> {
  for (const name of await disk.list(folder)) await disk.remove(`${folder}/${name}`)
  await disk.remove(folder)
}
