/** Each patch is a private file in its session's folder, so it expires with the session. */

import type { Edit } from '../activity/edits.js'
import { type Format, readDocument, serializeDocument } from '../base/document.js'
import { isObject, type JsonObject } from '../base/json.js'
import { mapInBatches } from '../base/lists.js'
import type { Machine } from '../base/machine.js'
import { lastSegment } from '../base/paths.js'
import { md5 } from '../ledger/md5.js'
import { hideStateFromGit } from '../sessions/places.js'
import type { Patch } from './patch.js'

/** Sizes are counted as a disk takes them, in blocks of 4 KiB. */
const BLOCK_BYTES = 4096
const MIB = 256
export const LIMITS = { edit: MIB / 4, session: 32 * MIB, all: 256 * MIB, staleMarkers: 32 }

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
export interface PatchFile {
  path: string
  at: number
  id: string
  size: number
}

/** The id of a patch that would redo what was undone. It is plain text, for `git apply`. */
const REDO = 'redo'

/**
 * Empty files called after a session's folder spare a look at every session: one where it has patches at all, and one
 * under the digest of each file name that it has a patch of.
 */
const MARKERS = { sessions: 'patched/sessions', files: 'patched/files' }

export function identifyEdit(agent: string, { callId, path }: Edit): string {
  return digest(`${agent} ${callId} ${path}`)
}

/** The folders of the sessions that may have a patch of a file with this name. */
export async function findPatchedFolders({ disk, paths }: Machine, name: string): Promise<string[]> {
  return disk.list(`${paths.state}/${MARKERS.files}/${digest(name)}`)
}

/** `folder` is the name of a session's, here and below. */
export async function listPatchFiles({ disk, paths }: Machine, folder: string): Promise<PatchFile[]> {
  const place = `${paths.sessions}/${folder}/patches`
  return (await disk.list(place)).flatMap((name) => {
    const [, at, id, size] = /^(\d+)-(\w+)-(\d+)\.(?:json|patch)$/.exec(name) ?? []
    return id ? [{ path: `${place}/${name}`, at: Number(at), id, size: Number(size) }] : []
  })
}

export function readPatch({ disk }: Machine, { path }: PatchFile): Promise<StoredPatch | undefined> {
  return readDocument(disk, path, FORMAT)
}

/** Writes those that are within the limit and not there yet, and counts them. The oldest make room. */
export async function writePatches(
  machine: Machine,
  folder: string,
  patches: readonly (Pick<PatchFile, 'at' | 'id'> & { stored: StoredPatch })[],
): Promise<number> {
  const entries = await listPatchFiles(machine, folder)
  const [countBefore, sizeBefore] = [entries.length, sumSizes(entries)]
  const ids = new Set(entries.map(({ id }) => id))
  if (entries.length === 0) await markSession(machine, folder)
  for (const name of new Set(patches.map(({ stored }) => lastSegment(stored.path))))
    await machine.disk.write(`${machine.paths.state}/${MARKERS.files}/${digest(name)}/${folder}`, '')
  for (const { at, id, stored } of patches) {
    if (ids.has(id) || JSON.stringify(stored).length > LIMITS.edit * BLOCK_BYTES) continue
    const text = serializeDocument(stored.path, FORMAT, stored)
    if (measure(text) <= LIMITS.edit) entries.push(await writePatchFile(machine, folder, at, id, text))
  }
  await trim(machine, entries, LIMITS.session)
  // Listing every session is too much for each edit, so it is done at a session's first and after each further MiB.
  if (Math.ceil(sumSizes(entries) / MIB) > Math.ceil(sizeBefore / MIB)) await trimAll(machine)
  return entries.length - countBefore
}

/** Gives the file's path. */
export async function writeRedo(machine: Machine, folder: string, text: string): Promise<string> {
  await markSession(machine, folder)
  return (await writePatchFile(machine, folder, Date.now(), REDO, text)).path
}

/** Counts what it has deleted. What would redo a session's edits goes with any of them, as does what cannot be read. */
export async function deletePatches(
  machine: Machine,
  folder: string,
  isMeant?: (stored: StoredPatch) => boolean,
): Promise<number> {
  const entries = await listPatchFiles(machine, folder)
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

async function markSession(machine: Machine, folder: string): Promise<void> {
  await hideStateFromGit(machine)
  await machine.disk.write(`${machine.paths.state}/${MARKERS.sessions}/${folder}`, '')
}

async function writePatchFile(
  { disk, paths }: Machine,
  folder: string,
  at: number,
  id: string,
  text: string,
): Promise<PatchFile> {
  const size = measure(text)
  const name = `${Math.max(0, Math.round(at))}-${id}-${size}.${id === REDO ? 'patch' : 'json'}`
  const path = `${paths.sessions}/${folder}/patches/${name}`
  await disk.write(path, text)
  return { path, at, id, size }
}

/** Keeps all sessions together within their limit, and clears away the markers of those that have no patches left. */
async function trimAll(machine: Machine): Promise<void> {
  const { disk, paths } = machine
  const [sessions, files] = [`${paths.state}/${MARKERS.sessions}`, `${paths.state}/${MARKERS.files}`]
  const stale = new Set<string>()
  const listed = await mapInBatches(await disk.list(sessions), async (folder) => {
    const entries = await listPatchFiles(machine, folder)
    // A marker is written just before its session's first patch.
    if (entries.length === 0 && Date.now() - ((await disk.modifiedAt(`${sessions}/${folder}`)) ?? 0) > 60_000)
      stale.add(folder)
    return entries
  })
  await trim(machine, listed.flat(), LIMITS.all)
  if (stale.size < LIMITS.staleMarkers) return
  for (const name of await disk.list(files)) {
    const folders = await disk.list(`${files}/${name}`)
    for (const folder of folders) if (stale.has(folder)) await disk.remove(`${files}/${name}/${folder}`)
    if (folders.every((folder) => stale.has(folder))) await disk.remove(`${files}/${name}`)
  }
  for (const folder of stale) await disk.remove(`${sessions}/${folder}`)
}

async function trim({ disk }: Machine, entries: readonly PatchFile[], limit: number): Promise<void> {
  let excess = sumSizes(entries) - limit
  for (const { path, size } of excess > 0 ? entries.toSorted((one, other) => one.at - other.at) : []) {
    if (excess > 0) await disk.remove(path)
    excess -= size
  }
}

function digest(text: string): string {
  return md5(text)
    .map((word) => word.toString(36))
    .join('')
}

function sumSizes(entries: readonly PatchFile[]): number {
  return entries.reduce((sum, { size }) => sum + size, 0)
}

function measure(text: string): number {
  return Math.ceil(new TextEncoder().encode(text).length / BLOCK_BYTES)
}
