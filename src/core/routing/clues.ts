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

/** Work that only reads and reports, and work that makes something. The other themes do both. */
export const READING_THEMES: readonly RoutedKey[] = ['explore', 'research', 'reflect', 'review']
export const MAKING_THEMES: readonly RoutedKey[] = ['code', 'test', 'design', 'docs', 'build']

const DECAY = 0.6

/**
 * Counts a word once a theme, and each further word of a theme for less than the last, so that a heap of
 * objects does not bury the leading verb, which is counted apart.
 */
export function discountRepeats(clues: readonly Clue[]): Clue[] {
  const kept: Clue[] = []
  for (const clue of clues.toSorted(compareWeights)) {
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

/** Reviewing, auditing or verifying is security work when its subject is security. */
export function lendReviewToSecurity(clues: Clue[]): Clue[] {
  const review = clues.filter(({ theme }) => theme === 'review').sort(compareWeights)[0]
  if (!review) return clues
  const security = clues.filter(({ theme }) => theme === 'security')
  const isAboutSecurity =
    security.some(({ tier }) => tier === 'signals' || tier === 'fields') ||
    (security.some(({ tier }) => tier === 'topics') && security.filter(isSubject).length > 1)
  return isAboutSecurity ? [...clues, { ...review, theme: 'security' }] : clues
}

/** How far the best theme is ahead of the next. */
export function measureLead(clues: readonly Clue[]): number {
  const totals = new Map<RoutedKey, number>()
  for (const { theme, weight } of clues) totals.set(theme, (totals.get(theme) ?? 0) + weight)
  const [best = 0, next = 0] = [...totals.values()].sort((first, second) => second - first)
  return best - next
}

function compareWeights(first: Clue, second: Clue): number {
  return second.weight - first.weight
}

function isSubject({ tier }: Clue): boolean {
  return tier === 'topics' || tier === 'hints'
}
