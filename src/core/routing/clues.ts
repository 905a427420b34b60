import type { RoutedKey } from '../themes/index.js'
import type { Tier } from './lexicon.js'

/** One term's vote for one bundled theme. */
export interface Clue {
  word: string
  theme: RoutedKey
  tier: Tier
  weight: number
  source: 'leading verb' | 'description' | 'prompt' | 'role'
}

const DECAY = 0.4
const CLEAR_SUBJECTS: readonly Tier[] = ['signals', 'fields']

/**
 * Counts a word once a theme, and each further word of a theme for less than the last, so that a heap of
 * objects does not bury the leading verb, which is counted apart.
 */
export function discountRepeats(clues: readonly Clue[]): Clue[] {
  const kept: Clue[] = []
  for (const clue of clues.toSorted((first, second) => second.weight - first.weight)) {
    let weight = clue.weight
    for (const earlier of kept) {
      if (earlier.theme !== clue.theme) continue
      if (earlier.word === clue.word) weight = 0
      else if (earlier.source === clue.source) weight *= DECAY
    }
    if (weight > 0) kept.push({ ...clue, weight })
  }
  return kept
}

/** A shared verb counts for a theme only beside a clear subject: "review" is security work only with one like "XSS". */
export function dropUnsupported(clues: readonly Clue[]): Clue[] {
  const isSupported = ({ theme, word }: Clue): boolean =>
    clues.some((other) => other.theme === theme && other.word !== word && CLEAR_SUBJECTS.includes(other.tier))
  return clues.filter((clue) => clue.tier !== 'sharedVerbs' || isSupported(clue))
}

/** The score of the best theme. */
export function measureBest(clues: readonly Clue[]): number {
  const totals = new Map<RoutedKey, number>()
  for (const { theme, weight } of clues) totals.set(theme, (totals.get(theme) ?? 0) + weight)
  return Math.max(0, ...totals.values())
}
