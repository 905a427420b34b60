import { findAll, splitLines } from './compare.js'
import { type Block, CONTEXT_LINES, listBlocks, type Passage, type Patch, takeSide } from './patch.js'

/** Stands for the start and the end of a file, so that a block there has neighbours too. No real line is empty. */
const EDGE = ''

/**
 * The text without a patch's changes. Undefined unless each block and the lines next to it are exactly as the edit left
 * them, in one place that cannot be mistaken.
 */
export function reversePatch(text: string, { passages }: Patch): string | undefined {
  const lines = [EDGE, ...splitLines(text), EDGE]
  const cuts: { index: number; block: Block }[] = []
  for (const passage of passages) {
    for (const block of listBlocks(passage.lines)) {
      const index = locate(lines, passage, block)
      const previous = cuts.at(-1)
      if (index === undefined || (previous && index <= previous.index + previous.block.added.length)) return undefined
      cuts.push({ index, block })
    }
  }
  for (const { index, block } of cuts.reverse()) lines.splice(index, block.added.length, block.removed.join(''))
  return lines.join('')
}

function locate(lines: readonly string[], passage: Passage, { offset, added }: Block): number | undefined {
  const left = takeSide(passage.lines, '+')
  const found = findAll(lines, [EDGE, ...left, EDGE].slice(offset, offset + added.length + 2)).map((at) => at + 1)
  const isOnly = found.length === 1 && !passage.hasTwin
  const index = isOnly ? found[0] : found.find((at) => at === passage.start + offset + 1)
  if (index === undefined) return undefined
  const isSingle = (line: string): boolean =>
    isOnly &&
    lines.indexOf(line) === lines.lastIndexOf(line) &&
    passage.lines.filter((signed) => signed.slice(1) === line).length === 1
  // A later change among repeated lines could as well have been made at the block, so only a single line shields it.
  const isShielded = (from: number, step: number): boolean => {
    for (let at = from; at !== from + step * CONTEXT_LINES; at += step) {
      const line = left[at] ?? EDGE
      if (lines[index - offset + at] !== line) return false
      if (line === EDGE || isSingle(line)) break
    }
    return true
  }
  return isShielded(offset - 1, -1) && isShielded(offset + added.length, 1) ? index : undefined
}
