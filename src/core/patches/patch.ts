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
