import type { Checkout } from './checkout.js'

/** One change to one file, as its host tells of it. A call that changed nothing is no change. */
export interface Change {
  /** The host's id for the call. With the path it tells this change from every other, however often it is read. */
  callId: string
  /** Absolute, or relative to the agent's folder. */
  path: string
  /** When the call began. */
  at: number
  /** Left out for a change to a file that was there before and after. */
  kind?: 'created' | 'deleted'
  /** The path that the file had before this call. */
  movedFrom?: string
  /** Lines. A count that the host does not give is absent. */
  added?: number
  removed?: number
  /** The file changed while the agent ran a command, which need not be the cause. It is never credited. */
  isUncertain?: boolean
  /** It is kept apart from the log, and only where the config allows. */
  difference?: Difference
}

/** All that the host tells of a change's text, in whichever of these forms it has. */
export interface Difference {
  /** The whole file. Empty where there was none, or is none. */
  before?: string
  after?: string
  /** The hunks of a unified diff of this one file, with or without the header. */
  unified?: string
  hunks?: readonly Hunk[]
  /** The strings of a search and replace, which need not be whole lines. */
  replacement?: { before: string; after: string; isEverywhere?: boolean }
  /** The host has changed the white space in `unified` or `hunks`. */
  isWhitespaceLost?: boolean
}

export interface Hunk {
  oldStart: number
  newStart: number
  /** Each begins with a space, `-`, `+` or `\`, and has no line feed. */
  lines: readonly string[]
}

/** A change as it is on record. Its paths are absolute, with links followed. No log holds its `difference`. */
export interface Edit extends Change {
  /** As it was when the edit was recorded. */
  checkout: Checkout
}

/** Stands for the call where an edit is the sum of all that an agent had done to a file by then. */
export const SUM_OF_EDITS = 'sum'

/** An agent's edits of one file. */
export interface FileTotal extends Pick<Edit, 'path' | 'added' | 'removed' | 'checkout' | 'kind' | 'isUncertain'> {
  /** The time of the last. */
  at: number
}

/** Sums edits by file, in the order of their first. One unknown count makes its sum unknown. */
export function sumByFile(edits: readonly Edit[]): FileTotal[] {
  const totals = new Map<string, FileTotal>()
  for (const { path, added, removed, checkout, kind, isUncertain, at } of edits) {
    const before = totals.get(path)
    if (before && isUncertain && !before.isUncertain) continue
    const total = { path, added, removed, checkout, kind, isUncertain, at }
    const isFirst = !before || (before.isUncertain && !isUncertain)
    totals.set(
      path,
      isFirst ? total : { ...total, added: add(before.added, added), removed: add(before.removed, removed) },
    )
  }
  return [...totals.values()]
}

function add(one: number | undefined, other: number | undefined): number | undefined {
  return one === undefined || other === undefined ? undefined : one + other
}

/** A checkout's own path for a file in it. */
export function toRelativePath({ path, checkout }: Pick<Edit, 'path' | 'checkout'>): string {
  return path.slice(checkout.root.length + 1)
}

export function countLines(text: string): number {
  let count = text === '' || text.endsWith('\n') ? 0 : 1
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) count++
  return count
}

/** How many lines the hunks of a unified diff add and remove. */
export function countChanges(lines: readonly string[]): { added: number; removed: number } {
  const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length
  return { added: count('+'), removed: count('-') }
}
