import { isVerb, opensClause } from './grammar.js'
import { listCognates } from './inflections.js'
import { type Match, matchEnglishTerms, matchForeignTerms, matchWordEndings } from './terms.js'
import { createWordTest, isAscii, isUnspaced, type Word } from './words.js'

const isEnglishFunctionWord = createWordTest('and of to with from is are you we that')
const isForeignFunctionWord = createWordTest(`
  el la los las del de una para por con que en da dos das na um uma em le les des du une pour dans sur et der die
  den dem und fur im von zu eine einen mit auf uber nach ist nicht se ao nao pas`)

/** Korean spacing varies from writer to writer, so its terms are listed and matched without any. */
export function joinKoreanWords(text: string): string {
  if (isAscii(text) || text.split('').every((letter) => letter < '\uac00')) return text
  return text.replace(/([\uac00-\ud7af]) (?=[\uac00-\ud7af])/g, '$1')
}

/** English terms, joined by those of other languages if the text may be in one. */
export function matchTerms(text: string, words: readonly Word[]): Match[] {
  const english = matchEnglishTerms(words)
  const hasEnglishGrammar = words.some((word) => isEnglishFunctionWord(word.text))
  if (hasEnglishGrammar && isAscii(text)) return english
  const hasForeignGrammar = words.some((word) => isForeignFunctionWord(word.text))
  const opensInEnglish = english.some((match) => isVerb(match, words) && opensClause(match, words))
  if (opensInEnglish && !hasForeignGrammar && isAscii(text)) return english

  const foreign = matchForeignTerms(words)
  if (foreign.length === 0 && !hasForeignGrammar && isAscii(text)) return english
  const known = merge([english, foreign])
  if (hasEnglishGrammar || words.every((word) => isUnspaced(word.text))) return known
  if (!hasForeignGrammar && known.length === english.length && !/[\u00c0-\u04ff]/.test(text)) return known
  // German "die" is no symptom.
  const loanwords = english.filter((match) => !isForeignFunctionWord(match.text))
  const listed = merge([foreign.filter(({ start, end }) => end - start > 1), loanwords, foreign])
  // Guessing costs two more searches, which a text with a telling word can do without.
  if (listed.some(({ entries }) => entries.some(({ tier }) => tier === 'verbs' || tier === 'signals'))) return listed
  return merge([listed, matchWordEndings(words), matchEnglishTerms(words, listCognates)])
}

/** The matches in text order, each list filling only the words that the lists before it left. */
function merge(lists: readonly (readonly Match[])[]): Match[] {
  const merged: Match[] = []
  for (const list of lists) {
    merged.push(...list.filter(({ start, end }) => !merged.some((taken) => taken.start < end && start < taken.end)))
  }
  return merged.sort((first, second) => first.start - second.start)
}
