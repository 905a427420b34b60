import fs from 'node:fs'
import { join } from 'node:path'
import { nodeDisk } from '../../../node/disk.js'

const LIFE_MS = 48 * 60 * 60 * 1000

/** The original's pending dispatches, bindings and alerts, with their locks. */
const ORIGINAL_FILE = /^[qba]-[\w.-]+\.(?:jsonl?|lock)$/

/** Removes the hooks' folders that have lain unused for two days. */
export function pruneQueue(queue: string): void {
  const ours = nodeDisk.list(join(queue, 'claude'))
  const originals = nodeDisk.list(queue).filter((name) => ORIGINAL_FILE.test(name))
  for (const path of [
    ...ours.map((name) => join(queue, 'claude', name)),
    ...originals.map((name) => join(queue, name)),
  ]) {
    const changedAt = fs.lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
    if (Date.now() - changedAt > LIFE_MS) fs.rmSync(path, { recursive: true, force: true })
  }
}
