import { isCommand } from './grammar.js'
import { matchEnglishTerms, matchForeignTerms, type TermMatch } from './terms.js'
import { createWordTest, isAscii, type Word } from './words.js'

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
export function matchTerms(text: string, words: readonly Word[]): TermMatch[] {
  const english = matchEnglishTerms(words)
  const hasForeignGrammar = words.some((word) => isForeignFunctionWord(word.text))
  if (isAscii(text)) {
    const hasEnglishGrammar = words.some((word) => isEnglishFunctionWord(word.text))
    if (hasEnglishGrammar || (!hasForeignGrammar && english.some((match) => isCommand(match, words)))) return english
  }
  const foreign = matchForeignTerms(words)
  const foreignPhrases = foreign.filter(({ start, end }) => end - start > 1)
  return merge([foreignPhrases, english, foreign])
}

/** The matches in text order, each list filling only the words that the lists before it left. */
function merge(lists: readonly (readonly TermMatch[])[]): TermMatch[] {
  const merged: TermMatch[] = []
  for (const list of lists) {
    merged.push(...list.filter(({ start, end }) => !merged.some((taken) => taken.start < end && start < taken.end)))
  }
  return merged.sort((first, second) => first.start - second.start)
}
