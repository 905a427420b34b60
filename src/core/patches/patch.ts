import type { Difference, Hunk } from '../activity/edits.js'
import { compareLines, findAll, splitLines } from './compare.js'

/** What one edit did to one file's text. */
export interface Patch {
  /** From the top of the file down. */
  passages: Passage[]
  /** Its white space, or what surrounds it, may differ from the file's. It can tell who wrote a line, but not be undone. */
  isInexact?: boolean
}

/** A hunk that needs no header or marker. */
export interface Passage {
  /** How many lines came before it once the edit was made. */
  start: number
  /** Each begins with a space, `-` or `+`, and ends as it does in the file. */
  lines: string[]
  /** One of its blocks, with both neighbours, was also elsewhere in the file. */
  hasTwin?: boolean
}

/** A run of changed lines in a passage. */
export interface Block {
  /** How many of the passage's lines came before it once the edit was made. */
  offset: number
  removed: string[]
  added: string[]
}

export const CONTEXT_LINES = 3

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
  const { replacement, unified, isWhitespaceLost } = difference
  const { before, after } = completeTexts(difference)
  if (before !== undefined && after !== undefined) return compareTexts(before, after)
  const hunks = difference.hunks?.length ? difference.hunks : parseHunks(unified ?? '')
  const passages = hunks.map(toPassage)
  const isExact = passages.length > 0 && !isWhitespaceLost
  const text = after ?? present
  if (text !== undefined) {
    const earlier = isExact ? takeBackPassages(passages, text) : replacement && takeBack(replacement, text)
    if (earlier !== undefined) return compareTexts(earlier, text)
  }
  if (passages.length > 0) return isExact ? { passages } : { passages, isInexact: true }
  const asLines = (part: string): string => part.replace(/(?<=[^\n])$/, '\n')
  const fragment = replacement && compareTexts(asLines(replacement.before), asLines(replacement.after))
  return fragment && { ...fragment, isInexact: true }
}

function completeTexts({ before, after, replacement }: Difference): Pick<Difference, 'before' | 'after'> {
  if (after !== undefined || before === undefined || !replacement) return { before, after }
  if (replacement.before === '') return before === '' ? { before, after: replacement.after } : {}
  const parts = before.split(replacement.before)
  const isClear = parts.length === 2 || (parts.length > 2 && replacement.isEverywhere)
  return isClear ? { before, after: parts.join(replacement.after) } : {}
}

/** The text before a replacement, where only one place can be meant. */
function takeBack({ before, after }: NonNullable<Difference['replacement']>, text: string): string | undefined {
  const parts = after === '' ? [] : text.split(after)
  return parts.length === 2 ? parts.join(before) : undefined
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

export function compareTexts(before: string, after: string): Patch | undefined {
  const afterLines = splitLines(after)
  const signed = compareLines(splitLines(before), afterLines)
  if (!signed) return undefined
  const passages: Passage[] = []
  let passed = 0
  let isOpen = false
  for (const [index, line] of signed.entries()) {
    const near = signed.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1)
    const isShown = near.some((other) => !other.startsWith(' '))
    if (isShown && !isOpen) passages.push({ start: passed, lines: [] })
    if (isShown) passages.at(-1)?.lines.push(line)
    isOpen = isShown
    if (!line.startsWith('-')) passed++
  }
  for (const passage of passages) {
    const left = takeSide(passage.lines, '+')
    const isRepeated = ({ offset, added }: Block): boolean =>
      findAll(afterLines, left.slice(Math.max(0, offset - 1), offset + added.length + 1)).length > 1
    if (listBlocks(passage.lines).some(isRepeated)) passage.hasTwin = true
  }
  return { passages }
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

/** The lines as they were before (`-`) or after (`+`) the edit. */
export function takeSide(lines: readonly string[], sign: '-' | '+'): string[] {
  return lines.filter((line) => line.startsWith(' ') || line.startsWith(sign)).map((line) => line.slice(1))
}

export function listBlocks(lines: readonly string[]): Block[] {
  const blocks: Block[] = []
  let offset = 0
  let open: Block | undefined
  for (const line of lines) {
    if (line.startsWith(' ')) open = undefined
    else if (!open) {
      open = { offset, removed: [], added: [] }
      blocks.push(open)
    }
    open?.[line.startsWith('+') ? 'added' : 'removed'].push(line.slice(1))
    if (!line.startsWith('-')) offset++
  }
  return blocks
}
