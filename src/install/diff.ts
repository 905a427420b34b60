import { stripUnprintable } from '../core/base/text.js'
import type { FileEdit } from './installer.js'

const CONTEXT_LINES = 3

/** Beyond this many pairs of lines, the changed stretch is shown as replaced whole. */
const MAX_COMPARISONS = 16_000_000

interface Line {
  sign: ' ' | '-' | '+'
  text: string
  /** How many lines of each side come before it. */
  old: number
  fresh: number
}

/** The lines of a unified diff, safe to print. */
export function formatDiff({ path, before, after }: FileEdit): string[] {
  const lines = compareLines(splitLines(before), splitLines(after))
  const header = [`--- ${before === undefined ? '/dev/null' : path}`, `+++ ${after === undefined ? '/dev/null' : path}`]
  const printable = (line: string): string => line.split('\t').map(stripUnprintable).join('\t')
  return [...header, ...groupIntoHunks(lines).flatMap(formatHunk)].map(printable)
}

function splitLines(text = ''): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? []
}

function compareLines(before: readonly string[], after: readonly string[]): Line[] {
  const shorter = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shorter && before[head] === after[head]) head++
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  const [oldEnd, freshEnd] = [before.length - tail, after.length - tail]
  const common = measureCommon(before.slice(head, oldEnd), after.slice(head, freshEnd))
  const lines: Line[] = []
  for (let [old, fresh] = [0, 0]; old < before.length || fresh < after.length; ) {
    const [hasOld, hasFresh] = [old < oldEnd, fresh < freshEnd]
    const isKept = hasOld === hasFresh && before[old] === after[fresh]
    const isRemoved =
      hasOld && (!hasFresh || common(old - head + 1, fresh - head) >= common(old - head, fresh - head + 1))
    const sign = isKept ? ' ' : isRemoved ? '-' : '+'
    lines.push({ sign, text: (sign === '+' ? after[fresh] : before[old]) as string, old, fresh })
    if (sign !== '+') old++
    if (sign !== '-') fresh++
  }
  return lines
}

/** The length of the longest common subsequence from any two positions on. */
function measureCommon(before: readonly string[], after: readonly string[]): (old: number, fresh: number) => number {
  const width = after.length + 1
  if (before.length * width > MAX_COMPARISONS) return () => 0
  const lengths = new Uint16Array((before.length + 1) * width)
  const common = (old: number, fresh: number): number => lengths[old * width + fresh] ?? 0
  for (let old = before.length - 1; old >= 0; old--) {
    for (let fresh = after.length - 1; fresh >= 0; fresh--) {
      lengths[old * width + fresh] =
        before[old] === after[fresh]
          ? common(old + 1, fresh + 1) + 1
          : Math.max(common(old + 1, fresh), common(old, fresh + 1))
    }
  }
  return common
}

function groupIntoHunks(lines: readonly Line[]): Line[][] {
  const spans: [number, number][] = []
  for (const [index, { sign }] of lines.entries()) {
    if (sign === ' ') continue
    const [start, end] = [Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1]
    const last = spans.at(-1)
    if (last && start <= last[1]) last[1] = end
    else spans.push([start, end])
  }
  return spans.map((span) => lines.slice(...span))
}

function formatHunk(hunk: readonly Line[]): string[] {
  const range = (start: number, otherSign: string): string => {
    const count = hunk.filter(({ sign }) => sign !== otherSign).length
    return `${count === 0 ? start : start + 1},${count}`
  }
  const { old, fresh } = hunk[0] as Line
  const body = hunk.flatMap(({ sign, text }) => [
    sign + text,
    ...(text.endsWith('\n') ? [] : ['\\ No newline at end of file']),
  ])
  return [`@@ -${range(old, '+')} +${range(fresh, '-')} @@`, ...body]
}
