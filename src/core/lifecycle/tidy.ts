import type { Machine } from '../base/machine.js'
import { expireAudit } from '../rename/audit.js'
import { expireFolder, RECORD_LIFE_MS } from '../sessions/expiry.js'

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
