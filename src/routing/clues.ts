import type { Theme } from '../themes/words/index.js'
import type { Tier } from './lexicon.js'

/** One term's vote for one bundled theme. */
export interface Clue {
  word: string
  theme: Theme
  tier: Tier
  weight: number
  source: 'leading verb' | 'description' | 'prompt' | 'role'
}

const DECAY = 0.6

/**
 * Counts a word once a theme, and each further word of a theme for less than the last, so that a heap of
 * objects does not bury the verb. Strongest first.
 */
export function discountRepeats(clues: readonly Clue[]): Clue[] {
  const kept: Clue[] = []
  for (const clue of clues.toSorted((first, second) => second.weight - first.weight)) {
    const earlier = kept.filter(({ theme }) => theme === clue.theme)
    if (earlier.some(({ word }) => word === clue.word)) continue
    kept.push({ ...clue, weight: clue.weight * DECAY ** earlier.length })
  }
  return kept
}

/** Reviewing, auditing or verifying is security work when its subject is security. */
export function lendReviewToSecurity(clues: Clue[]): Clue[] {
  const review = clues.find(({ theme }) => theme === 'review')
  if (!review) return clues
  const security = clues.filter(({ theme, tier }) => theme === 'security' && tier !== 'hints')
  const isAboutSecurity = security.length > 1 || security.some(({ tier }) => tier === 'signals' || tier === 'fields')
  return isAboutSecurity ? [...clues, { ...review, theme: 'security' }] : clues
}

/** How far the best theme is ahead of the next. */
export function measureLead(clues: readonly Clue[]): number {
  const totals = new Map<Theme, number>()
  for (const { theme, weight } of clues) totals.set(theme, (totals.get(theme) ?? 0) + weight)
  const [best = 0, next = 0] = [...totals.values()].sort((first, second) => second - first)
  return best - next
}
