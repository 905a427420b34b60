export interface Word {
  /** Lower-case, without Latin accents. */
  text: string
  /** Whether punctuation, or the start of the text, comes just before it. */
  opensClause: boolean
  /** Whether "the", "our" or "my" stood before it, which makes it no command. */
  isDefinite?: boolean
}

// Explicit ranges, because Unicode property escapes take milliseconds to compile.
// An apostrophe joins an English contraction, but not a French elision.
const ASCII_TOKEN = /[A-Za-z0-9]+(?:'[A-Za-z][elEL]?\b|\+\+|#(?!\d))?|[,:;()[\]\n]|[.!?-]\s/g
const ANY_TOKEN =
  /[A-Za-z0-9\u00df-\u00f6\u00f8-\u02af\u0370-\u0dff\u10a0-\u1fff]+(?:'(?:t|s|re|ve|ll|m|d)\b|\+\+|#(?!\d))?|[\u0e00-\u109f\u3041-\u30ff\u3400-\u9fff\uac00-\ud7af]+|[,:;()[\]\n\u2013\u2014\u3001\u3002]|[.!?-]\s/g
const NON_ASCII = /[\u0080-\uffff]/
const PUNCTUATION = ',:;()[]\n.!?-\u2013\u2014\u3001\u3002'

/** Splits prose, paths and `snake_case`. `CamelCase` is split too, unless `keepWhole` accepts the lower-cased word. */
export function splitWords(text: string, keepWhole: (word: string) => boolean): Word[] {
  const tokens = (isAscii(text) ? text.match(ASCII_TOKEN) : foldAccents(text).match(ANY_TOKEN)) ?? []
  const words: Word[] = []
  let opensClause = true
  for (const token of tokens) {
    if (PUNCTUATION.includes(token.charAt(0))) {
      opensClause = true
      continue
    }
    const lower = token.toLowerCase()
    const hasInnerCapital = token !== lower && token.slice(1) !== lower.slice(1) && token !== token.toUpperCase()
    for (const part of hasInnerCapital && !keepWhole(lower) ? splitCamelCase(token) : [lower]) {
      words.push({ text: part.endsWith("'s") ? part.slice(0, -2) : part.replace("'", ''), opensClause })
      opensClause = false
    }
  }
  return words
}

export function isAscii(text: string): boolean {
  return !NON_ASCII.test(text)
}

/** Whether a word is in a script whose words cannot be told apart by spaces: Chinese, Japanese, Korean, Thai. */
export function isUnspaced(word: string): boolean {
  const code = word.charCodeAt(0)
  return code >= 0x3041 || (code >= 0x0e00 && code <= 0x109f)
}

/** Drops Latin accents and evens out full-width forms, apostrophes and the spellings of ß and ё. */
export function foldAccents(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\u00c0-\u024f]/g, (letter) => {
      const base = letter.normalize('NFD').charAt(0)
      return base >= '\u00c0' && base <= '\u00de' ? base.toLowerCase() : base
    })
    .replaceAll('ß', 'ss')
    .replaceAll('ё', 'е')
    .replaceAll('’', "'")
}

function splitCamelCase(token: string): string[] {
  return token
    .replace(/([a-z0-9])(?=[A-Z])|([A-Z])(?=[A-Z][a-z]{2})/g, '$1$2 ')
    .toLowerCase()
    .split(' ')
}

/** Returns a test for the words of a space-separated list. A hook asks too few times to repay building a set. */
export function createWordTest(list: string): (word: string) => boolean {
  const padded = ` ${list} `
  return (word) => word !== '' && (padded.includes(` ${word} `) || padded.includes(` ${word}\n`))
}
