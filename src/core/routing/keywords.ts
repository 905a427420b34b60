import { listBaseForms } from './inflections.js'
import { foldAccents, isAscii, isUnspaced, splitWords } from './words.js'

const MAX_TEXT_LENGTH = 4000

/** Each word of a text, as its possible base forms. */
type Reading = string[][]

/** Returns a test of whether a user's keyword occurs in the head of `text`. */
export function createKeywordTest(text: string): (keyword: string) => boolean {
  const head = text.trimStart().slice(0, MAX_TEXT_LENGTH)
  const folded = foldText(head)
  let readings: Reading[] | undefined
  return (keyword) => {
    const wanted = foldText(keyword.trim())
    if (wanted === '') return false
    if (needsLiteralMatch(wanted)) return includesLiteral(folded, wanted)
    // Inflection changes only the end of a word, so most keywords are ruled out before any splitting.
    if (!folded.includes(wanted.slice(0, wanted.length > 4 ? 2 : 1))) return false
    readings ??= readBothWays(head)
    return readBothWays(keyword).some((phrase) => readings?.some((reading) => includesPhrase(reading, phrase)))
  }
}

function foldText(text: string): string {
  return (isAscii(text) ? text : foldAccents(text)).toLowerCase()
}

/** Splitting into words would lose a symbol (".net", "🚀"), or cannot be done in the keyword's script. */
function needsLiteralMatch(keyword: string): boolean {
  const words = splitWords(keyword, () => true)
  const [first, last] = [words[0]?.text, words.at(-1)?.text]
  if (first === undefined || last === undefined || words.some(({ text }) => isUnspaced(text))) return true
  return keyword[0] !== first[0] || keyword.at(-1) !== last.at(-1)
}

function includesLiteral(text: string, keyword: string): boolean {
  for (let start = text.indexOf(keyword); start !== -1; start = text.indexOf(keyword, start + 1)) {
    const joinsBefore = isAlphanumeric(keyword[0]) && isAlphanumeric(text[start - 1])
    const joinsAfter = isAlphanumeric(keyword.at(-1)) && isAlphanumeric(text[start + keyword.length])
    if (!joinsBefore && !joinsAfter) return true
  }
  return false
}

function isAlphanumeric(character = ''): boolean {
  return /[a-z0-9]/.test(character)
}

/** `CamelCase` kept whole and split, so that "graphql" finds "GraphQL" and "invoice" finds "InvoiceService". */
function readBothWays(text: string): Reading[] {
  return [true, false].map((keepWhole) => splitWords(text, () => keepWhole).map((word) => listForms(word.text)))
}

function listForms(word: string): string[] {
  if (isAscii(word)) return listBaseForms(word)
  const stem = word.replace(/(?:ами|ями|ого|его|ому|ему|[аяоеиы][хмйвяею]|[аяоеиыуюьй])$/, '')
  return stem.length < 3 ? [word] : [word, stem]
}

function includesPhrase(reading: Reading, phrase: Reading): boolean {
  return reading.some((_, start) =>
    phrase.every((forms, offset) => reading[start + offset]?.some((form) => forms.includes(form))),
  )
}
