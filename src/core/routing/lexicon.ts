import { type RoutedKey, THEMES } from '../themes/index.js'
import type { Terms, Vocabulary } from '../themes/theme.js'

export type Tier = keyof Terms

/** One term of one list. */
export interface LexiconEntry {
  words: readonly string[]
  theme: RoutedKey
  tier: Tier
}

interface Section {
  end: number
  theme: RoutedKey
  tier: Tier
}

/** What may follow a key in a term. An English key is a term's whole first word; a foreign key is its first letters. */
const TERM_ENDINGS: Record<keyof Vocabulary, string> = { english: '(?:_\\S+)?(?=\\s)', foreign: '\\S*' }
const MAX_CACHED_KEYS = 20_000

/**
 * Every theme's terms for one side of the vocabulary. A hook process looks up a few dozen words and exits, so
 * only the keys asked for are indexed: one regular expression finds them all, several times faster than a
 * search for each or an index of everything.
 */
export class Lexicon {
  private text = ''
  private readonly termEnding: string
  private readonly sections: Section[] = []
  private readonly entriesByKey = new Map<string, LexiconEntry[]>()

  constructor(side: keyof Vocabulary) {
    this.termEnding = TERM_ENDINGS[side]
    for (const theme of Object.keys(THEMES) as RoutedKey[]) {
      const terms = THEMES[theme].words[side]
      for (const tier of Object.keys(terms) as Tier[]) {
        this.text += `${terms[tier]}\n`
        this.sections.push({ end: this.text.length, theme, tier })
      }
    }
  }

  /** The entries under each key. Keys are words or parts of words, so `+` is the only symbol to escape. */
  findEntries(keys: readonly string[]): ReadonlyMap<string, readonly LexiconEntry[]> {
    const { entriesByKey, sections, text } = this
    if (entriesByKey.size >= MAX_CACHED_KEYS) entriesByKey.clear()
    const unseen = keys.filter((key) => !entriesByKey.has(key))
    if (unseen.length === 0) return entriesByKey

    for (const key of unseen) entriesByKey.set(key, [])
    const pattern = new RegExp(` (${unseen.join('|').replaceAll('+', '\\+')})${this.termEnding}`, 'g')
    let section = 0
    for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
      while ((sections[section] as Section).end <= found.index) section++
      const { theme, tier } = sections[section] as Section
      entriesByKey.get(found[1] as string)?.push({ words: found[0].slice(1).split('_'), theme, tier })
    }
    return entriesByKey
  }
}

const lexicons: Partial<Record<keyof Vocabulary, Lexicon>> = {}

export function loadLexicon(side: keyof Vocabulary): Lexicon {
  lexicons[side] ??= new Lexicon(side)
  return lexicons[side]
}
