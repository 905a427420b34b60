import { listBaseForms } from './inflections.js'
import { type Entry, loadLexicon } from './lexicon.js'
import { isListed, isUnspaced, splitWords, type Word } from './words.js'

/** A term found in a text: the words from `start` up to `end`, and every list that holds it. */
export interface Match {
  text: string
  start: number
  end: number
  entries: readonly Entry[]
  isForeign: boolean
}

const DETERMINERS = ' a an the our my your its their this these those it them some any all every each '
const PREFIX_LENGTH = 4
const MAX_CACHED_WORDS = 10_000

let entriesByWord: Map<string, readonly Entry[]> | undefined

/** The words of a text as the vocabulary spells them, so without determiners. */
export function readWords(text: string): Word[] {
  const words: Word[] = []
  let opensClause = false
  for (const word of splitWords(text, isEnglishTerm)) {
    opensClause ||= word.opensClause
    if (isListed(DETERMINERS, word.text)) continue
    words.push({ text: word.text, opensClause })
    opensClause = false
  }
  return words
}

/** English terms, left to right. The longest phrase takes its words, so "design doc" is not also "design". */
export function matchEnglishTerms(words: readonly Word[]): Match[] {
  const matches: Match[] = []
  for (let start = 0; start < words.length; ) {
    const entries = keepLongest(
      findEnglishEntries((words[start] as Word).text).filter((entry) => continuesAt(entry, words, start, isFormOf)),
    )
    const end = start + (entries[0]?.words.length ?? 1)
    if (entries.length > 0) matches.push({ text: joinWords(words, start, end), start, end, entries, isForeign: false })
    start = end
  }
  return matches
}

/** Terms of the other languages, left to right. */
export function matchForeignTerms(words: readonly Word[]): Match[] {
  const matches: Match[] = []
  for (let start = 0; start < words.length; start++) {
    const { text } = words[start] as Word
    if (isUnspaced(text)) {
      matches.push(...matchUnspacedTerms(text, start))
      continue
    }
    if (text.length < 2) continue
    const entries = keepLongest(
      loadLexicon('foreign')
        .findByPrefix(text.length < 3 ? `${text}_` : text.slice(0, 3))
        .filter((entry) => fitsStem(text, entry.words[0] as string) && continuesAt(entry, words, start, fitsStem)),
      countLetters,
    )
    if (!entries[0]) continue
    const end = start + entries[0].words.length
    matches.push({ text: joinWords(words, start, end), start, end, entries, isForeign: true })
    start = end - 1
  }
  return matches
}

/** The English terms and phrases that start with some base form of `word`. */
export function findEnglishEntries(word: string): readonly Entry[] {
  entriesByWord ??= new Map()
  let entries = entriesByWord.get(word)
  if (!entries) {
    if (entriesByWord.size >= MAX_CACHED_WORDS) entriesByWord.clear()
    entries = word.charCodeAt(0) > 127 ? [] : lookUpForms(listBaseForms(word))
    entriesByWord.set(word, entries)
  }
  return entries
}

/** A form that is a term itself hides the later ones: "logging" is not "log", though it may start "log in". */
function lookUpForms(forms: readonly string[]): Entry[] {
  const lexicon = loadLexicon('english')
  const entries: Entry[] = []
  let isKnown = false
  for (const form of forms) {
    const isHidden: boolean = isKnown
    for (const entry of lexicon.findByPrefix(form.length === 1 ? `${form}_` : form.slice(0, PREFIX_LENGTH))) {
      if (entry.words[0] !== form || (isHidden && entry.words.length === 1)) continue
      entries.push(entry)
      isKnown ||= entry.words.length === 1
    }
  }
  return entries
}

function matchUnspacedTerms(run: string, start: number): Match[] {
  const matches: Match[] = []
  for (let offset = 0; offset < run.length; ) {
    const entries = keepLongest(
      loadLexicon('foreign')
        .findByPrefix(run.charAt(offset))
        .filter((entry) => run.startsWith(entry.words[0] as string, offset)),
      countLetters,
    )
    const text = entries[0]?.words[0]
    if (text) matches.push({ text, start, end: start + 1, entries, isForeign: true })
    offset += text?.length ?? 1
  }
  return matches
}

function continuesAt(
  entry: Entry,
  words: readonly Word[],
  start: number,
  fits: (word: string, term: string) => boolean,
): boolean {
  for (let offset = 1; offset < entry.words.length; offset++) {
    const word = words[start + offset]
    if (!word || word.opensClause || !fits(word.text, entry.words[offset] as string)) return false
  }
  return true
}

function keepLongest(entries: Entry[], measure = (entry: Entry): number => entry.words.length): Entry[] {
  if (entries.length < 2) return entries
  const longest = Math.max(...entries.map(measure))
  return entries.filter((entry) => measure(entry) === longest)
}

function countLetters(entry: Entry): number {
  return entry.words.join(' ').replaceAll('*', '').length
}

function isEnglishTerm(word: string): boolean {
  return findEnglishEntries(word).some((entry) => entry.words.length === 1)
}

function isFormOf(word: string, term: string): boolean {
  return word === term || (word[0] === term[0] && listBaseForms(word).includes(term))
}

function fitsStem(word: string, stem: string): boolean {
  return stem.endsWith('*') ? word.startsWith(stem.slice(0, -1)) : word === stem
}

function joinWords(words: readonly Word[], start: number, end: number): string {
  let text = (words[start] as Word).text
  for (let index = start + 1; index < end; index++) text += ` ${(words[index] as Word).text}`
  return text
}
