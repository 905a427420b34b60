import { type Machine, mayBeAlive } from '../base/machine.js'
import { peekTitleIn } from './inbox.js'
import type { SessionRecord } from './record.js'
import { readSessionIn } from './store.js'

const DAY_MS = 24 * 60 * 60 * 1000
export const RECORD_LIFE_MS = 30 * DAY_MS

export async function hasExpired(machine: Machine, record: SessionRecord, now: number): Promise<boolean> {
  if (now - record.updatedAt <= RECORD_LIFE_MS) return false
  return (
    record.endedAt !== undefined || !record.process || !(await mayBeAlive(machine, record.process, record.updatedAt))
  )
}

export async function expireFolder(machine: Machine, folder: string, now: number): Promise<void> {
  const record = await readSessionIn(machine, folder)
  const postedAt = record ? undefined : (await peekTitleIn(machine, folder))?.at
  if (!(record ? await hasExpired(machine, record, now) : now - (postedAt ?? now) > RECORD_LIFE_MS)) return
  await removeFolder(machine, folder)
}

export async function removeFolder({ disk }: Machine, folder: string): Promise<void> {
  for (const name of await disk.list(folder)) await disk.remove(`${folder}/${name}`)
  await disk.remove(folder)
}
