import { describe, expect, test } from 'vitest'
import { readWords } from '../../../src/core/routing/terms.js'
import { THEMES } from '../../../src/core/themes/index.js'
import type { Terms } from '../../../src/core/themes/theme.js'

function listTerms(terms: Terms): string[] {
  return Object.values(terms).flatMap((list: string) => list.trim().split(/\s+/))
}

function respell(term: string): string {
  return readWords(term)
    .map(({ text }) => text)
    .join('_')
}

describe.each(Object.entries(THEMES).filter(([key]) => key !== 'default'))(
  'the vocabulary of %s',
  (_theme, { words: { english, foreign } }) => {
    test('is spelled as tasks are read, so that every term can match', () => {
      const terms = [...listTerms(english), ...listTerms(foreign).map((term) => term.replaceAll('*', ''))]
      expect(terms.filter((term) => respell(term) !== term)).toEqual([])
    })

    test('has a space before every term', () => {
      expect([...Object.values(english), ...Object.values(foreign)].filter((list) => /(^|\n)\S/.test(list))).toEqual([])
    })

    test('is ASCII in English', () => {
      expect(listTerms(english).filter((term) => !/^[a-z0-9_+#]+$/.test(term))).toEqual([])
    })
  },
)
