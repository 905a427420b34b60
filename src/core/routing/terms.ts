import { listBaseForms } from './inflections.js'
import { type LexiconEntry, loadLexicon } from './lexicon.js'
import { createWordTest, isUnspaced, splitWords, type Word } from './words.js'

/** A term found in a text: the words from `start` up to `end`, and every list that holds it. */
export interface TermMatch {
  text: string
  start: number
  end: number
  entries: readonly LexiconEntry[]
  isForeign: boolean
}

const isDeterminer = createWordTest(`
  a an the our my your its their this these those it them some any all`)
const FOREIGN_KEY_LENGTH = 3

/** The words of a text as the vocabulary spells them, so without determiners. */
export function readWords(text: string): Word[] {
  const words: Word[] = []
  let opensClause = false
  let previous = ''
  for (const word of splitWords(text, (whole) => findEnglishWords([whole]).length > 0)) {
    opensClause ||= word.opensClause
    const isDefinite = previous === 'the' || previous === 'our' || previous === 'my'
    previous = word.text
    if (isDeterminer(word.text)) continue
    words.push({ text: word.text, opensClause, isDefinite })
    opensClause = false
  }
  return words
}

/** The one-word English terms among `candidates`. */
export function findEnglishWords(candidates: readonly string[]): LexiconEntry[] {
  const entriesByKey = loadLexicon('english').findEntries(candidates)
  return candidates.flatMap((word) => entriesByKey.get(word) ?? []).filter((entry) => entry.words.length === 1)
}

/** English terms, left to right. The longest phrase takes its words, so "design doc" is not also "design". */
export function matchEnglishTerms(words: readonly Word[]): TermMatch[] {
  const forms = words.map(({ text }) => (mayBeEnglishTerm(text) ? listBaseForms(text) : []))
  const entriesByKey = loadLexicon('english').findEntries(([] as string[]).concat(...forms))
  const fits = (index: number, term: string): boolean => (forms[index] as string[]).includes(term)
  const matches: TermMatch[] = []
  for (let start = 0; start < words.length; ) {
    let entries: LexiconEntry[] = []
    let length = 0
    for (const form of forms[start] as string[]) {
      // A form that is a term hides the later ones of equal length: "testing" is not also the verb "test".
      const hiddenLength = length
      for (const entry of entriesByKey.get(form) ?? []) {
        const size = entry.words.length
        if (size <= hiddenLength || size < length || (size > 1 && !continuesAt(entry, words, start, fits))) continue
        if (size > length) entries = []
        entries.push(entry)
        length = size
      }
    }
    if (length > 0) matches.push(createMatch(words, start, entries, false))
    start += length || 1
  }
  return matches
}

/** Terms of the other languages, left to right. */
export function matchForeignTerms(words: readonly Word[]): TermMatch[] {
  const keys = words.map(({ text }) => listForeignKeys(text))
  const entriesByKey = loadLexicon('foreign').findEntries(keys.flat())
  const fits = (index: number, stem: string): boolean => fitsStem((words[index] as Word).text, stem)
  const matches: TermMatch[] = []
  for (let start = 0; start < words.length; start++) {
    const { text } = words[start] as Word
    if (isUnspaced(text)) {
      matches.push(...matchUnspacedTerms(text, start, entriesByKey))
      continue
    }
    const entries = keepLongest(
      (entriesByKey.get(keys[start]?.[0] ?? '') ?? []).filter(
        (entry) => fits(start, entry.words[0] as string) && continuesAt(entry, words, start, fits),
      ),
    )
    if (!entries[0]) continue
    matches.push(createMatch(words, start, entries, true))
    start += entries[0].words.length - 1
  }
  return matches
}

/** Long numbers and ids are left out, since each new word costs a search. */
function mayBeEnglishTerm(word: string): boolean {
  return word.charCodeAt(0) < 128 && (word.length < 5 || word.charAt(0) > '9')
}

function listForeignKeys(word: string): string[] {
  if (isUnspaced(word)) return word.split('')
  return word.charAt(0) <= '9' ? [] : [`${word}_`.slice(0, FOREIGN_KEY_LENGTH)]
}

function matchUnspacedTerms(
  run: string,
  start: number,
  entriesByKey: ReadonlyMap<string, readonly LexiconEntry[]>,
): TermMatch[] {
  const matches: TermMatch[] = []
  for (let offset = 0; offset < run.length; ) {
    const candidates = entriesByKey.get(run.charAt(offset)) ?? []
    const entries = keepLongest(candidates.filter((entry) => run.startsWith(entry.words[0] as string, offset)))
    const text = entries[0]?.words[0]
    if (text) matches.push({ text, start, end: start + 1, entries, isForeign: true })
    offset += text?.length ?? 1
  }
  return matches
}

function continuesAt(
  entry: LexiconEntry,
  words: readonly Word[],
  start: number,
  fits: (index: number, term: string) => boolean,
): boolean {
  for (let offset = 1; offset < entry.words.length; offset++) {
    const word = words[start + offset]
    if (!word || word.opensClause || !fits(start + offset, entry.words[offset] as string)) return false
  }
  return true
}

function keepLongest(entries: LexiconEntry[]): LexiconEntry[] {
  if (entries.length < 2) return entries
  const lengths = entries.map((entry) => entry.words.join(' ').replaceAll('*', '').length)
  const longest = Math.max(...lengths)
  return entries.filter((_, index) => lengths[index] === longest)
}

function fitsStem(word: string, stem: string): boolean {
  return stem.endsWith('*') ? word.startsWith(stem.slice(0, -1)) : word === stem
}

function createMatch(
  words: readonly Word[],
  start: number,
  entries: readonly LexiconEntry[],
  isForeign: boolean,
): TermMatch {
  const end = start + (entries[0] as LexiconEntry).words.length
  let text = (words[start] as Word).text
  for (let index = start + 1; index < end; index++) text += ` ${(words[index] as Word).text}`
  return { text, start, end, entries, isForeign }
}
