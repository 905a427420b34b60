import { type Theme, VOCABULARIES } from '../themes/words/index.js'
import type { Terms, Vocabulary } from '../themes/words/vocabulary.js'

export type Tier = keyof Terms

/** One term of one list. */
export interface Entry {
  words: readonly string[]
  theme: Theme
  tier: Tier
}

interface Section {
  end: number
  theme: Theme
  tier: Tier
}

const MAX_CACHED_PREFIXES = 10_000

/**
 * Every theme's terms for one side of the vocabulary. A hook process looks up a dozen words and exits, so
 * terms are found by scanning one string for a prefix, and only the prefixes asked for are ever indexed.
 */
export class Lexicon {
  private text = ''
  private readonly sections: Section[] = []
  private readonly entriesByPrefix = new Map<string, Entry[]>()

  constructor(side: keyof Vocabulary) {
    for (const theme of Object.keys(VOCABULARIES) as Theme[]) {
      const terms = VOCABULARIES[theme][side]
      for (const tier of Object.keys(terms) as Tier[]) {
        this.text += `${terms[tier]}\n `
        this.sections.push({ end: this.text.length, theme, tier })
      }
    }
  }

  findByPrefix(prefix: string): readonly Entry[] {
    let entries = this.entriesByPrefix.get(prefix)
    if (!entries) {
      if (this.entriesByPrefix.size >= MAX_CACHED_PREFIXES) this.entriesByPrefix.clear()
      entries = this.scanForPrefix(prefix)
      this.entriesByPrefix.set(prefix, entries)
    }
    return entries
  }

  private scanForPrefix(prefix: string): Entry[] {
    const { text, sections } = this
    const entries: Entry[] = []
    let section = 0
    for (let start = text.indexOf(prefix); start !== -1; start = text.indexOf(prefix, start + 1)) {
      if (text.charCodeAt(start - 1) !== 32) continue
      while ((sections[section] as Section).end <= start) section++
      const { theme, tier } = sections[section] as Section
      entries.push({ words: text.slice(start, text.indexOf(' ', start)).trimEnd().split('_'), theme, tier })
    }
    return entries
  }
}

const lexicons: Partial<Record<keyof Vocabulary, Lexicon>> = {}

export function loadLexicon(side: keyof Vocabulary): Lexicon {
  lexicons[side] ??= new Lexicon(side)
  return lexicons[side]
}
