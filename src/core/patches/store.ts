/** Each patch is a private file in its session's folder, so it expires with the session. */
import type { Edit } from '../activity/edits.js'
import { mapInBatches } from '../base/batches.js'
import { type Format, readDocument, serializeDocument } from '../base/document.js'
import { isObject, type JsonObject } from '../base/json.js'
import type { Machine } from '../base/machine.js'
import { md5 } from '../ledger/md5.js'
import type { Patch } from './patch.js'

/** Sizes are counted as a disk takes them, in blocks of 4 KiB. */
const BLOCK_BYTES = 4096
const MIB = 256
export const LIMITS = { edit: MIB / 4, session: 32 * MIB, all: 256 * MIB }

export interface StoredPatch extends Pick<Edit, 'path' | 'checkout'> {
  /** The agent's key, or MAIN. */
  agent: string
  patch: Patch
}

const FORMAT: Format<StoredPatch> = {
  what: 'patch',
  version: 1,
  isDisposable: true,
  fits: (value): value is JsonObject & StoredPatch =>
    typeof value.path === 'string' && isObject(value.checkout) && isObject(value.patch) && isWellFormed(value.patch),
}

function isWellFormed({ passages }: JsonObject): boolean {
  const isPassage = (value: unknown): boolean =>
    isObject(value) && Array.isArray(value.lines) && value.lines.every((line) => typeof line === 'string')
  return Array.isArray(passages) && passages.every(isPassage)
}

/** A file of the store. It is called `<time>-<id>-<size>`, so that a listing is enough to find, weigh and order them. */
export interface Entry {
  path: string
  at: number
  id: string
  size: number
}

/** The id of a patch that would redo what was undone. It is plain text, for `git apply`. */
const REDO = 'redo'

export function identifyEdit(agent: string, { callId, path }: Edit): string {
  return md5(`${agent} ${callId} ${path}`)
    .map((word) => word.toString(36))
    .join('')
}

/** `folder` is the name of a session's, here and below. */
export async function listEntries({ disk, paths }: Machine, folder: string): Promise<Entry[]> {
  const place = `${paths.sessions}/${folder}/patches`
  return (await disk.list(place)).flatMap((name) => {
    const [, at, id, size] = /^(\d+)-(\w+)-(\d+)\.(?:json|patch)$/.exec(name) ?? []
    return id ? [{ path: `${place}/${name}`, at: Number(at), id, size: Number(size) }] : []
  })
}

export function readPatch({ disk }: Machine, { path }: Entry): Promise<StoredPatch | undefined> {
  return readDocument(disk, path, FORMAT)
}

/** Writes those that are within the limit and not there yet, and counts them. The oldest make room. */
export async function writePatches(
  machine: Machine,
  folder: string,
  patches: readonly (Pick<Entry, 'at' | 'id'> & { stored: StoredPatch })[],
): Promise<number> {
  const entries = await listEntries(machine, folder)
  const [countBefore, sizeBefore] = [entries.length, sumSizes(entries)]
  const ids = new Set(entries.map(({ id }) => id))
  for (const { at, id, stored } of patches) {
    if (ids.has(id) || JSON.stringify(stored).length > LIMITS.edit * BLOCK_BYTES) continue
    const text = serializeDocument(stored.path, FORMAT, stored)
    if (measure(text) <= LIMITS.edit)
      entries.push(await writeEntry(machine, folder, at, id, text, entries.length === 0))
  }
  await trim(machine, entries, LIMITS.session)
  // Listing every session is too much for each edit, so it is done at a session's first and after each further MiB.
  if (Math.ceil(sumSizes(entries) / MIB) > Math.ceil(sizeBefore / MIB)) await trimAll(machine)
  return entries.length - countBefore
}

/** Gives the file's path. */
export async function writeRedo(machine: Machine, folder: string, text: string): Promise<string> {
  return (await writeEntry(machine, folder, Date.now(), REDO, text, true)).path
}

/** Counts what it has deleted. What would redo a session's edits goes with any of them, as does what cannot be read. */
export async function deletePatches(
  machine: Machine,
  folder: string,
  isMeant?: (stored: StoredPatch) => boolean,
): Promise<number> {
  const entries = await listEntries(machine, folder)
  const patches = entries.filter(({ id }) => id !== REDO)
  const verdicts = await mapInBatches(patches, async (entry) => {
    const stored = isMeant && (await readPatch(machine, entry).catch(() => undefined))
    return !stored || isMeant(stored)
  })
  const meant = patches.filter((_, index) => verdicts[index])
  const redos = meant.length > 0 || !isMeant ? entries.filter(({ id }) => id === REDO) : []
  for (const { path } of [...meant, ...redos]) await machine.disk.remove(path)
  return meant.length
}

async function writeEntry(
  { disk, paths }: Machine,
  folder: string,
  at: number,
  id: string,
  text: string,
  mayBeFirst: boolean,
): Promise<Entry> {
  const size = measure(text)
  const name = `${Math.max(0, Math.round(at))}-${id}-${size}.${id === REDO ? 'patch' : 'json'}`
  const path = `${paths.sessions}/${folder}/patches/${name}`
  if (mayBeFirst) await disk.write(`${paths.state}/patched/${folder}`, '')
  await disk.write(path, text)
  return { path, at, id, size }
}

/** Each session that may have patches has an empty file as a marker, so that the others need not be looked at. */
async function trimAll(machine: Machine): Promise<void> {
  const { disk, paths } = machine
  const listed = await mapInBatches(await disk.list(`${paths.state}/patched`), async (folder) => {
    const entries = await listEntries(machine, folder)
    const marker = `${paths.state}/patched/${folder}`
    // A marker is written just before its session's first patch.
    if (entries.length === 0 && Date.now() - ((await disk.modifiedAt(marker)) ?? 0) > 60_000) await disk.remove(marker)
    return entries
  })
  await trim(machine, listed.flat(), LIMITS.all)
}

async function trim({ disk }: Machine, entries: readonly Entry[], limit: number): Promise<void> {
  let excess = sumSizes(entries) - limit
  for (const { path, size } of excess > 0 ? entries.toSorted((one, other) => one.at - other.at) : []) {
    if (excess > 0) await disk.remove(path)
    excess -= size
  }
}

function sumSizes(entries: readonly Entry[]): number {
  return entries.reduce((sum, { size }) => sum + size, 0)
}

function measure(text: string): number {
  return Math.ceil(new TextEncoder().encode(text).length / BLOCK_BYTES)
}
