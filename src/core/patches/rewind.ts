import type { FilePatch } from './format.js'
import type { RelativeEdit } from './lineage.js'
import { compareTexts, type Patch } from './patch.js'
import { reversePatch } from './reverse.js'

export interface PatchedEdit extends RelativeEdit {
  patch?: Patch
}

/** Each path's text. Undefined for a file that does not exist. */
export type Texts = ReadonlyMap<string, string | undefined>

export interface Rewinding {
  /** The edits as one patch a file, against today's text. */
  patches: FilePatch[]
  /** What the files were without them. */
  earlier: Texts
  /** Why a path's edits cannot be taken out of today's text. */
  obstacles: Map<string, string>
}

/** Takes one author's edits, oldest first, out of today's files. A path that `texts` lacks could not be read. */
export function rewindEdits(edits: readonly PatchedEdit[], texts: Texts): Rewinding {
  const earlier = new Map(texts)
  const obstacles = new Map<string, string>()
  for (const edit of edits.toReversed()) {
    const { relative, relativeFrom = relative } = edit
    const obstacle = obstacles.get(relative) ?? rewindEdit(edit, earlier)
    if (obstacle) obstacles.set(relative, obstacle).set(relativeFrom, obstacle)
  }
  const patches: FilePatch[] = []
  for (const [path, after] of texts) {
    const before = earlier.get(path)
    if (obstacles.has(path) || before === after) continue
    const patch = compareTexts(before ?? '', after ?? '')
    const kind = before === undefined ? 'created' : after === undefined ? 'deleted' : undefined
    if (patch) patches.push({ path, kind, patch })
    else obstacles.set(path, 'too many of its lines have moved')
  }
  return { patches, earlier, obstacles }
}

/** Changes `texts`, or says what stands in the way. */
function rewindEdit(edit: PatchedEdit, texts: Map<string, string | undefined>): string | undefined {
  const { relative, relativeFrom, kind, patch } = edit
  if (!patch) return 'the text of an edit is not on record'
  if (patch.isInexact) return 'its host did not tell the exact text of an edit'
  if (!texts.has(relative) || !texts.has(relativeFrom ?? relative)) return 'it cannot be read as UTF-8 text'
  const text = texts.get(relative)
  if (kind !== 'deleted' && text === undefined) return 'it has been deleted or moved since'
  const isBack = (kind === 'deleted' && text !== undefined) || texts.get(relativeFrom ?? '') !== undefined
  if (isBack) return 'it has been created anew since'
  const before = reversePatch(text ?? '', patch) ?? reverseBehindMark(text ?? '', patch)
  if (before === undefined || (kind === 'created' && before !== ''))
    return 'those lines, or the next, have changed since'
  texts.set(relative, undefined).set(relativeFrom ?? relative, kind === 'created' ? undefined : before)
  return undefined
}

/** A host may tell of a file's text without its byte order mark. */
function reverseBehindMark(text: string, patch: Patch): string | undefined {
  const rest = text.startsWith('\ufeff') ? reversePatch(text.slice(1), patch) : undefined
  return rest && `\ufeff${rest}`
}
