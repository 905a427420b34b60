/** Makes a patch of what a host tells of an edit. */
import type { Difference, Hunk } from '../activity/edits.js'
import { findAll, splitLines } from './compare.js'
import { compareTexts, type Passage, type Patch, takeSide } from './patch.js'

type Replacement = NonNullable<Difference['replacement']>

/**
 * The most exact patch that a host's account allows. `present` is the file as it was read soon after the edit, which
 * supplies what hosts leave out: carriage returns, and the lines round a change.
 */
export function toPatch(difference: Difference, present?: string): Patch | undefined {
  const isCrlf = present?.includes('\r\n') && !/(?<!\r)\n/.test(present)
  const { before, after, unified, hunks = [], replacement } = difference
  const told = [before, after, unified, replacement?.after, ...hunks.flatMap(({ lines }) => lines)]
  const hidesCrlf = isCrlf && !told.some((text) => text?.includes('\r'))
  const patch = readDifference(difference, hidesCrlf ? present?.replaceAll('\r\n', '\n') : present)
  if (!patch) return undefined
  if (hidesCrlf) for (const each of patch.passages) each.lines = each.lines.map((line) => line.replace('\n', '\r\n'))
  const hasLostBytes = patch.passages.some(({ lines }) => lines.some((line) => line.includes('\ufffd')))
  return hasLostBytes ? { ...patch, isInexact: true } : patch
}

function readDifference(difference: Difference, present: string | undefined): Patch | undefined {
  const { before, after, replacement, unified, isWhitespaceLost } = difference
  if (before !== undefined && after !== undefined) return compareTexts(before, after)
  const passages = (difference.hunks?.length ? difference.hunks : parseHunks(unified ?? '')).map(toPassage)
  const text = after ?? present
  if (passages.length > 0 && !isWhitespaceLost)
    return compareKnown(text === undefined ? text : takeBackPassages(passages, text), text) ?? { passages }
  const rebuilt = rebuild(difference, passages, text)
  if (rebuilt) return rebuilt
  if (passages.length > 0) return { passages, isInexact: true }
  const asLines = (part: string): string => part.replace(/(?<=[^\n])$/, '\n')
  const fragment = replacement && compareTexts(asLines(replacement.before), asLines(replacement.after))
  return fragment && { ...fragment, isInexact: true }
}

/**
 * The patch where a host's hunks are inexact, or absent. A host may do more than replace the strings, and the file may
 * have changed again before it was read, so each way of finding the two texts must agree with whatever hunks there are.
 */
function rebuild({ before, replacement }: Difference, told: Passage[], text: string | undefined): Patch | undefined {
  const ifAgreeing = (patch: Patch | undefined): Patch | undefined =>
    patch && (told.length === 0 || haveSameEffect(patch.passages, told)) ? patch : undefined
  const ifNoLarger = (patch: Patch | undefined): Patch | undefined =>
    patch && listChanged(patch.passages).length <= listChanged(told).length ? patch : undefined
  return (
    ifAgreeing(replacement && compareKnown(before, replay(replacement, before))) ??
    ifAgreeing(replacement && compareKnown(takeBack(replacement, text), text)) ??
    (told.length > 0 ? ifAgreeing(ifNoLarger(compareKnown(before, text))) : undefined)
  )
}

function compareKnown(before: string | undefined, after: string | undefined): Patch | undefined {
  return before === undefined || after === undefined ? undefined : compareTexts(before, after)
}

function listChanged(passages: readonly Passage[]): string[] {
  return passages.flatMap(({ lines }) => lines.filter((line) => !line.startsWith(' ')))
}

/** Whether both leave a file with the same lines, but for their white space and order. */
function haveSameEffect(one: readonly Passage[], other: readonly Passage[]): boolean {
  const [ones, others] = [listChanged(one), listChanged(other)]
  const gather = (adding: string[], removing: string[]): string =>
    [...takeSide(adding, '+'), ...takeSide(removing, '-')]
      .map((line) => `${line.replace(/\s+/g, '')}\n`)
      .sort()
      .join('')
  return gather(ones, others) === gather(others, ones)
}

/** The text after a replacement, where a host would have made it. */
function replay({ before, after, isEverywhere }: Replacement, text: string | undefined): string | undefined {
  if (before === '') return text === '' ? after : undefined
  const parts = text?.split(before) ?? []
  return parts.length === 2 || (parts.length > 2 && isEverywhere) ? parts.join(after) : undefined
}

/** The text before a replacement, where only one place can be meant, and the replacement leads from there to here. */
function takeBack(replacement: Replacement, text: string | undefined): string | undefined {
  const parts = (replacement.after !== '' && text?.split(replacement.after)) || []
  const earlier = parts.length === 2 ? parts.join(replacement.before) : undefined
  return replay(replacement, earlier) === text ? earlier : undefined
}

/** The text before a host's hunks. Comparing it anew gives more context than some hosts do. */
function takeBackPassages(passages: readonly Passage[], text: string): string | undefined {
  const lines = splitLines(text)
  for (const { start, lines: signed } of passages.toReversed()) {
    const left = takeSide(signed, '+')
    const found = findAll(lines, left)
    const index = found.length === 1 ? found[0] : found.find((at) => at === start)
    if (index === undefined) return undefined
    lines.splice(index, left.length, takeSide(signed, '-').join(''))
  }
  return lines.join('')
}

/** A hunk ends when its header's counts are used up, so a removed `-- comment` is not taken for a file's header. */
export function parseHunks(unified: string): Hunk[] {
  const hunks: (Hunk & { lines: string[] })[] = []
  let due = 0
  for (const line of unified.split('\n')) {
    const [header, oldStart, oldCount = 1, newStart, newCount = 1] =
      /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/.exec(line) ?? []
    if (header) {
      hunks.push({ oldStart: Number(oldStart), newStart: Number(newStart), lines: [] })
      due = Number(oldCount) + Number(newCount)
    } else if (line.startsWith('\\')) hunks.at(-1)?.lines.push(line)
    else if (due > 0) {
      hunks.at(-1)?.lines.push(line || ' ')
      due -= /^[-+]/.test(line) ? 1 : 2
    }
  }
  return hunks
}

function toPassage({ newStart, lines }: Hunk): Passage {
  const ended = lines.map((line, index) => (lines[index + 1]?.startsWith('\\') ? line : `${line}\n`))
  return { start: Math.max(0, newStart - 1), lines: ended.filter((line) => !line.startsWith('\\')) }
}
