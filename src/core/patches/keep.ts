import { type Edit, toRelativePath } from '../activity/edits.js'
import { groupBy, mapInBatches } from '../base/lists.js'
import type { Machine } from '../base/machine.js'
import { spellCommand } from '../base/remedy.js'
import { toPatch } from './difference.js'
import { isInScope, readForgotten } from './forgotten.js'
import { findIgnored, readStaged } from './git.js'
import type { Patch } from './patch.js'
import { reversePatch } from './reverse.js'
import { deletePatches, identifyEdit, listPatchFiles, readPatch, writePatches } from './store.js'

/** A larger file is not compared, which would hold up a host that runs us. */
const MAX_TEXT_BYTES = 1024 * 1024

/** Stores the patches that `makePatches` gives, and counts them. */
export async function keepPatches(
  machine: Machine,
  folder: string,
  agent: string,
  edits: readonly Edit[],
): Promise<number> {
  const patches = [...(await makePatches(machine, folder, agent, edits))].map(([edit, patch]) => {
    const { at, path, checkout } = edit
    return { at, id: identifyEdit(agent, edit), stored: { agent, path, checkout, patch } }
  })
  const count = patches.length > 0 ? await writePatches(machine, folder, patches) : 0
  if (edits.some(({ path }) => path.endsWith('/.gitignore'))) await deleteIgnored(machine, folder)
  return count
}

/** The patches of one agent's edits in one checkout, given oldest first, as far as they may be kept. */
export async function makePatches(
  machine: Machine,
  folder: string,
  agent: string,
  edits: readonly Edit[],
): Promise<Map<Edit, Patch>> {
  const patches = new Map<Edit, Patch>()
  for (const [path, ofFile] of groupBy(await selectAllowed(machine, folder, agent, edits), (edit) => edit.path)) {
    let present = await readIfPossible(machine, path)
    const bare = ofFile.find(isBareReplacement)
    const staged = bare && (await readStaged(machine, bare.checkout.root, toRelativePath(bare)))
    for (const edit of ofFile.toReversed()) {
      const { difference = {} } = edit
      const patch = toPatch(difference, hadTwin(edit, staged) ? undefined : present)
      if (!patch || [present, difference.before, difference.after].some(isBinary) || hasBinaryLines(patch)) continue
      patches.set(edit, patch)
      if (edit !== ofFile[0] && present !== undefined) present = reversePatch(present, patch) ?? present
    }
  }
  return patches
}

/** Its host has told the two strings, and not where they were. */
function isBareReplacement({ difference: { before, hunks, replacement } = {} }: Edit): boolean {
  return replacement !== undefined && before === undefined && !hunks?.length
}

/** Whether the file had the new string elsewhere, which would pass for the edit's once that has been overwritten. */
function hadTwin(edit: Edit, staged = ''): boolean {
  const { before = '', after = '' } = edit.difference?.replacement ?? {}
  const parts = staged.split(before)
  return isBareReplacement(edit) && before !== '' && parts.length > 1 && parts.some((part) => part.includes(after))
}

/** What to tell the person about patches, unless they have been told. */
export async function takePatchNotice(machine: Machine): Promise<string | undefined> {
  if (!(await machine.disk.create(`${machine.paths.state}/told-of-patches`, ''))) return undefined
  return `The lines that agents change are now kept for 30 days, privately and on this machine, for blame, diff and undo. Set "patches" to false in the config to stop that, and delete them with: ${spellCommand(machine, 'forget --all')}`
}

async function selectAllowed(machine: Machine, folder: string, agent: string, edits: readonly Edit[]): Promise<Edit[]> {
  const offered = edits.filter(({ difference, checkout, isUncertain }) => {
    const { before, after, unified } = difference ?? {}
    const isSmall = [before, after, unified].every((text = '') => text.length <= MAX_TEXT_BYTES)
    return difference && checkout.repository && !isUncertain && isSmall
  })
  const checkout = offered[0]?.checkout
  if (!checkout) return []
  const listPaths = ({ path, movedFrom = path }: Edit): string[] =>
    [path, movedFrom].map((each) => toRelativePath({ path: each, checkout }))
  const [forgotten, ignored] = await Promise.all([
    readForgotten(machine),
    findIgnored(machine, checkout.root, [...new Set(offered.flatMap(listPaths))]),
  ])
  if (!ignored) return []
  const isForgotten = (edit: Edit): boolean =>
    forgotten.some((scope) => edit.at <= scope.until && isInScope(scope, folder, { ...edit, agent }))
  return offered.filter((edit) => !isForgotten(edit) && !listPaths(edit).some((path) => ignored.has(path)))
}

/** Deletes a session's patches of the files that git ignores by now. A secret is often written before its rule. */
export async function deleteIgnored(machine: Machine, folder: string): Promise<void> {
  const stored = await mapInBatches(await listPatchFiles(machine, folder), async (entry) => {
    const each = await readPatch(machine, entry).catch(() => undefined)
    return each ? [{ path: each.path, checkout: each.checkout }] : []
  })
  for (const [root, files] of groupBy(stored.flat(), ({ checkout }) => checkout.root)) {
    const ignored = await findIgnored(machine, root, [...new Set(files.map(toRelativePath))])
    if (!ignored?.size) continue
    await deletePatches(machine, folder, (each) => each.checkout.root === root && ignored.has(toRelativePath(each)))
  }
}

async function readIfPossible({ disk }: Machine, path: string): Promise<string | undefined> {
  try {
    return await disk.read(path, MAX_TEXT_BYTES)
  } catch {
    return undefined
  }
}

export function isBinary(text: string | undefined): boolean {
  return text?.includes('\0') === true
}

function hasBinaryLines({ passages }: Patch): boolean {
  return passages.some(({ lines }) => lines.some(isBinary))
}
