/** The worktrees of a repository share a history, but work in one need never have reached another. */
import { groupBy } from '../base/lists.js'
import { type DatedPatch, findAuthors, toKey } from './authors.js'
import { listBlocks } from './patch.js'

/** The share of a checkout's work on a file that must be here for it to count as merged. */
const LEAST_ARRIVED = 0.5

/**
 * As `findAuthors`, for edits that were made in several checkouts. Another's count only where most of them have arrived.
 * A line that more than one checkout has written is this checkout's, which `placeOf` calls "here", or else unknown.
 */
export function findAuthorsHere<Edit extends DatedPatch>(
  lines: readonly string[],
  edits: readonly Edit[],
  committedAt: readonly (number | undefined)[] | undefined,
  placeOf: (edit: Edit) => string,
): (Edit | undefined)[] {
  if (edits.every((edit) => placeOf(edit) === 'here')) return findAuthors(lines, edits, committedAt)
  const work = [...groupBy(edits, placeOf)].map(([place, ofPlace]) => ({ place, edits: ofPlace, ...sumUp(ofPlace) }))
  const present = new Set(lines.map(toKey))
  const arrived = work.filter(({ place, added }) => {
    const isReplaced = (key: string): boolean => work.some((other) => other.place !== place && other.removed.has(key))
    const found = added.filter((key) => present.has(key) || isReplaced(key))
    return found.join('').length >= LEAST_ARRIVED * added.join('').length
  })
  const counted = work.filter((each) => each.place === 'here' || arrived.includes(each)).flatMap((each) => each.edits)
  const together = findAuthors(lines, counted, committedAt)
  if (arrived.length < 2) return together
  const alone = arrived.map((each) => findAuthors(lines, each.edits, committedAt))
  return together.map((author, index) => {
    const claimants = alone.flatMap((authors) => authors[index] ?? [])
    return claimants.length > 1 ? claimants.find((edit) => placeOf(edit) === 'here') : author
  })
}

/** The keys of the lines that edits have added and left, and of those that they have removed. */
function sumUp(edits: readonly DatedPatch[]): { added: string[]; removed: Set<string> } {
  const blocks = edits.flatMap(({ patch }) => patch.passages.flatMap(({ lines }) => listBlocks(lines)))
  const removed = new Set(blocks.flatMap((block) => block.removed.map(toKey)))
  return { added: blocks.flatMap((block) => block.added.map(toKey)).filter((key) => !removed.has(key)), removed }
}
