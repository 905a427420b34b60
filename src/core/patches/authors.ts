import { compareLines, findAll } from './compare.js'
import { type Block, listBlocks, type Passage, type Patch, takeSide } from './patch.js'

export interface DatedPatch {
  /** When the edit began. */
  at: number
  patch: Patch
}

/** The file as it is being taken back through its edits. */
interface Copy {
  keys: string[]
  /** Each line's index in today's file. A line that has been put back has none. */
  origins: (number | undefined)[]
}

/** Most passages are still within this many lines of where they were, so the search begins there. */
const NEAR_LINES = 100

/** Where a passage is not found whole, a run of its lines must be this long to be more than chance. */
const LEAST_RUN = { lines: 2, characters: 40 }

/**
 * The edit that wrote each line, where one is found. Edits are taken out of a copy of the file, newest first, and each
 * claims the lines that it added. Only text is compared, so commits, rebases and squashes change nothing.
 * `committedAt` has a time for each committed line: an edit that began later cannot have written it.
 */
export function findAuthors<Edit extends DatedPatch>(
  lines: readonly string[],
  edits: readonly Edit[],
  committedAt: readonly (number | undefined)[] = [],
): (Edit | undefined)[] {
  const authors: (Edit | undefined)[] = lines.map(() => undefined)
  const copy: Copy = { keys: lines.map(toKey), origins: [...lines.keys()] }
  for (const edit of edits.toSorted((one, other) => one.at - other.at).reverse()) {
    const isOlder = (origin = -1): boolean => (committedAt[origin] ?? edit.at) < edit.at
    for (const passage of edit.patch.passages.toReversed()) {
      // An inexact patch need not know where it was made, so it cannot choose among twins.
      if (edit.patch.isInexact && findAll(copy.keys, takeSide(passage.lines, '+').map(toKey)).length > 1) continue
      for (const origin of takeOut(copy, passage, isOlder)) {
        if (origin !== undefined && !isOlder(origin)) authors[origin] = edit
      }
    }
  }
  return authors
}

/** A line without what a formatter changes: white space, the kind of quotes, a closing semicolon or comma. */
export function toKey(line: string): string {
  return line.replace(/\s+/g, '').replaceAll('"', "'").replace(/[;,]$/, '')
}

/** Reverses as much of a passage as is found, and gives the origins of the lines that it had added. */
function takeOut(copy: Copy, { start, lines }: Passage, isOlder: (origin?: number) => boolean): Copy['origins'] {
  const left = takeSide(lines, '+').map(toKey)
  const blocks = listBlocks(lines).flatMap(dropReformatting)
  const places = findWhole(copy.keys, left, start) ?? findRuns(copy.keys, left, blocks)
  const cuts = blocks.flatMap(({ offset, added, removed }) => {
    const found = added.flatMap((_, index) => places[offset + index] ?? [])
    // This block was written in another worktree, or has been reverted, and merely looks like what is here.
    if (found.length > 0 && found.every((index) => isOlder(copy.origins[index]))) return []
    const place = found[0] ?? places[offset + added.length] ?? (places[offset - 1] ?? Number.NaN) + 1
    const single = found.map((index) => ({ index, count: 1, restored: index === place ? removed : [] }))
    return added.length === 0 && place >= 0 ? [{ index: place, count: 0, restored: removed }] : single
  })
  return cuts
    .sort((one, other) => other.index - one.index)
    .flatMap(({ index, count, restored }) => {
      copy.keys.splice(index, count, ...restored)
      return copy.origins.splice(index, count, ...restored.map(() => undefined))
    })
}

/** A block in keys, less the lines whose layout alone it changed. */
function dropReformatting({ offset, removed, added }: Block): Block[] {
  const blocks = listBlocks(compareLines(removed.map(toKey), added.map(toKey)) ?? [])
  return blocks.map((block) => ({ ...block, offset: offset + block.offset }))
}

/** The index of each wanted line. Of twins, the one nearest to where the edit was made. */
function findWhole(keys: readonly string[], wanted: readonly string[], start: number): number[] | undefined {
  if (wanted.length === 0) return []
  const from = Math.max(0, start - NEAR_LINES)
  const near = findAll(keys.slice(from, start + NEAR_LINES + wanted.length), wanted).map((index) => from + index)
  const found = near.length > 0 ? near : findAll(keys, wanted)
  const [nearest] = found.sort((one, other) => Math.abs(one - start) - Math.abs(other - start))
  return nearest === undefined ? undefined : wanted.map((_, offset) => nearest + offset)
}

/** As `findWhole`, for those lines that lie in a run round a line which each side has once. */
function findRuns(
  keys: readonly string[],
  wanted: readonly string[],
  blocks: readonly Block[],
): (number | undefined)[] {
  const places: (number | undefined)[] = []
  const taken = new Set<number>()
  const [inFile, inPassage] = [indexUnique(keys), indexUnique(wanted)]
  for (const [anchor, key] of wanted.entries()) {
    const shift = (inFile.get(key) ?? Number.NaN) - (inPassage.get(key) ?? Number.NaN)
    const fits = (index: number): boolean =>
      index in wanted && keys[index + shift] === wanted[index] && !(index in places) && !taken.has(index + shift)
    if (key === '' || !fits(anchor)) continue
    let [first, end] = [anchor, anchor + 1]
    while (fits(first - 1)) first--
    while (fits(end)) end++
    const isLong = end - first >= LEAST_RUN.lines && wanted.slice(first, end).join('').length >= LEAST_RUN.characters
    // The file's first or last line has an edge in place of a neighbour.
    const [isAtTop, isAtBottom] = [first === 0 && shift === 0, end === wanted.length && end + shift === keys.length]
    const enclosesBlock = blocks.some(
      ({ offset, added }) => (first < offset || isAtTop) && (offset + added.length < end || isAtBottom),
    )
    if (!isLong && !enclosesBlock) continue
    for (let index = first; index < end; index++) {
      places[index] = index + shift
      taken.add(index + shift)
    }
  }
  return places
}

function indexUnique(keys: readonly string[]): Map<string, number | undefined> {
  const indexes = new Map<string, number | undefined>()
  for (const [index, key] of keys.entries()) indexes.set(key, indexes.has(key) ? undefined : index)
  return indexes
}
