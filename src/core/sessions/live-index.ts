/**
 * `live/` holds an empty file for each session that may still run, named as its folder is, so that finding those does
 * not take longer as history grows. It is only ever a hint: it can be deleted, and is rebuilt from the records.
 */
import { mapInBatches } from '../base/batches.js'
import type { Machine } from '../base/machine.js'

/** Beside the entries: when the folders were last gone through, and when `sessions/` had last changed then. */
const STAMP = '.scanned-v1'

/**
 * A copy that keeps no index writes this file after it has recorded a session, whenever it finds it missing. The time of
 * `sessions/` usually tells sooner, but not of a resumed session, nor of one made during or in the tick of our own change.
 */
const OLDER_COPY_SIGN = 'tidied'

/** Some file systems keep times to two seconds. */
const CLOCK_SLACK_MS = 2000

/** The most folders that are gone through on a slow disk. Beyond that, the scan is left to whoever has time. */
const MAX_HURRIED_SCAN = 200

/** Stamped in place of a time, so that the next reader in a hurry need not count the folders again. */
const PUT_OFF = -1

interface Stamp {
  scannedAt: number
  /** When `sessions/` last changed. Undefined where there is none. */
  changedAt?: number
  isCurrent: boolean
  isPutOff: boolean
}

export interface Candidates {
  indexed: string[]
  /** Folders that something which keeps no index may have changed. */
  unindexed: string[]
  /** To call once those of them that may run are in the index. */
  confirm(): Promise<void>
}

export async function listCandidates(machine: Machine): Promise<Candidates> {
  const { disk, paths } = machine
  const sign = `${paths.state}/${OLDER_COPY_SIGN}`
  const [names, { scannedAt, changedAt, isCurrent, isPutOff }, signedAt] = await Promise.all([
    disk.list(paths.live),
    readStamp(machine),
    disk.modifiedAt(sign),
  ])
  const indexed = names.filter(isSessionFolder)
  const unscanned = { indexed, unindexed: [], confirm: async () => {} }
  if (!changedAt || (isCurrent && !signedAt) || (isPutOff && machine.isDiskSlow)) return unscanned

  const now = Date.now()
  // The stamp goes before the sign does, so that a scan which is cut short is made again.
  if (signedAt) await bestEffort(() => writeStamp(machine, scannedAt, 0).then(() => disk.remove(sign)))
  const known = new Set(indexed)
  const others = (await disk.list(paths.sessions)).filter((name) => isSessionFolder(name) && !known.has(name))
  if (machine.isDiskSlow && others.length > MAX_HURRIED_SCAN) {
    return { ...unscanned, confirm: () => writeStamp(machine, scannedAt, PUT_OFF) }
  }
  const times = scannedAt ? await mapInBatches(others, (name) => disk.modifiedAt(`${paths.sessions}/${name}`)) : []
  const unindexed = others.filter((_, index) => (times[index] ?? now) >= scannedAt - CLOCK_SLACK_MS)
  return { indexed, unindexed, confirm: () => writeStamp(machine, now, changedAt) }
}

export async function addToIndex({ disk, paths }: Machine, name: string): Promise<void> {
  if (!(await disk.modifiedAt(`${paths.live}/${name}`))) await disk.write(`${paths.live}/${name}`, '')
}

/** `isBack` is asked afterwards, as a session that is resumed meanwhile may have found its entry still there. */
export async function dropFromIndex(machine: Machine, name: string, isBack?: () => Promise<boolean>): Promise<void> {
  await machine.disk.remove(`${machine.paths.live}/${name}`)
  if (await isBack?.()) await addToIndex(machine, name)
}

/** Adds or removes session folders without making the next listing go through them all. */
export async function changeFolders<Result>(machine: Machine, change: () => Promise<Result>): Promise<Result> {
  const { scannedAt, isCurrent } = await readStamp(machine)
  const result = await change()
  const { disk, paths } = machine
  if (isCurrent) await bestEffort(async () => writeStamp(machine, scannedAt, await disk.modifiedAt(paths.sessions)))
  return result
}

export function isSessionFolder(name: string): boolean {
  return /^[a-z]+-/.test(name)
}

/** For upkeep that a reader does in passing, which a sandbox does not let it write. */
export async function bestEffort(work: () => Promise<unknown>): Promise<void> {
  await work().catch(() => {})
}

async function readStamp({ disk, paths }: Machine): Promise<Stamp> {
  const read = async (): Promise<string | undefined> => disk.read(`${paths.live}/${STAMP}`)
  const [text, changedAt] = await Promise.all([read().catch(() => ''), disk.modifiedAt(paths.sessions)])
  const [scannedAt = 0, stamped = 0] = (text ?? '').split(' ').map((word) => Number(word) || 0)
  // Runtimes round a file's time differently.
  return { scannedAt, changedAt, isCurrent: Math.abs(stamped - (changedAt ?? 0)) < 1, isPutOff: stamped === PUT_OFF }
}

async function writeStamp({ disk, paths }: Machine, scannedAt: number, changedAt = 0): Promise<void> {
  await disk.write(`${paths.live}/${STAMP}`, `${scannedAt} ${changedAt}`)
}
