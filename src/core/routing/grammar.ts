import type { Tier } from './lexicon.js'
import type { Match } from './terms.js'
import { createWordTest, isUnspaced, type Word } from './words.js'

const VERB_TIERS: readonly Tier[] = ['verbs', 'firmVerbs', 'looseVerbs', 'plainVerbs', 'roles']
const MAX_LABEL_LENGTH = 5
const MIN_STATEMENT_LENGTH = 4
const MAX_LOWER_CASE_TITLE_WORD = 3

const isPreamble = createWordTest(`
  please pls kindly can could would will you we i youre ill id are need needs want must should to let lets us me go
  help try take have now first next also just quick quickly deep deeply full final independent do perform conduct
  act as job goal task mission is step phase wave round batch part pass agent subagent re carefully thoroughly
  independently ahead`)
const isConjunction = createWordTest('and then or')
export const isPreposition = createWordTest(`
  for in of to on with from about across into against at by using via after before when that so`)
const isNegation = createWordTest('dont never')
/** After these, the word before was the subject of a sentence: "build fails", "search is slow". */
const isPredicate = createWordTest(`
  is are was were has have isnt doesnt wont cant fails keeps broke takes shows gives looks feels seems dont didnt arent
  succeeded succeeds went got gets came comes goes became becomes`)
/** These may open an object instead: "deploy failed", but "diagnose failed deploy". */
const mayBePredicate = createWordTest(`
  failed crashes hangs returns throws breaks stopped stops times never passes works red still`)
/** Verbs that as often open a noun phrase, and the nouns that show they do: "design review", "upgrade guide". */
const isAlsoNoun = createWordTest(`
  build bundle ci code debug deploy design doc docs perf plan qa query refactor release research rollback search style
  test theme upgrade`)
const isKindOfWork = createWordTest(`
  assessment audit check critique documentation failure failures guide investigation literature plan research review
  reviewer verification`)
const isCounter = createWordTest('round pass batch part phase wave')

/** "Do not edit any code" says what the task is not. */
export function dropProhibitions(words: readonly Word[]): Word[] {
  let isProhibited = false
  return words.filter(({ text, opensClause }, index) => {
    if (opensClause) isProhibited = isNegation(text) || (text === 'do' && words[index + 1]?.text === 'not')
    return !isProhibited
  })
}

export function isVerb(match: Match, words: readonly Word[]): boolean {
  if (!match.entries.some(({ tier }) => VERB_TIERS.includes(tier))) return false
  if (match.isForeign || match.end - match.start > 1) return true
  // Neither "deploys" nor "deleted" gives a command.
  const isInflected =
    (match.text.endsWith('s') || match.text.endsWith('ed')) && match.entries[0]?.words[0] !== match.text
  return !isInflected && !isSubjectOfNext(match, words)
}

function isSubjectOfNext(match: Match, words: readonly Word[]): boolean {
  const next = words[match.end]
  if (!next || next.opensClause) return false
  if (isPredicate(next.text)) return true
  if (!mayBePredicate(next.text)) return false
  return isAlsoNoun(match.text) || !match.entries.some(({ tier }) => tier === 'verbs' || tier === 'firmVerbs')
}

/**
 * The first verb to open a clause; in Japanese and Korean the last verb; a German infinitive that ends the text; in
 * other languages the first verb anywhere.
 */
export function findLeadingVerb(
  verbs: readonly Match[],
  matches: readonly Match[],
  words: readonly Word[],
): Match | undefined {
  if (words.some(({ text }) => isUnspaced(text) && /[\u3041-\u30ff\uac00-\ud7af]/.test(text))) return verbs.at(-1)
  const last = verbs.at(-1)
  if (last?.isForeign && last.end === words.length && last.text.endsWith('n')) return last
  const first = verbs.find(
    (match) => match.isForeign || (opensClause(match, words) && !opensNounPhrase(match, matches, words)),
  )
  return first?.isForeign && !isDecisive(first) ? (findComplement(first, verbs) ?? first) : first
}

/** The verb that a vague one only introduces: "faire une revue", "ver quién llama". */
function findComplement(verb: Match, verbs: readonly Match[]): Match | undefined {
  return verbs.find(
    (next) => next.isForeign && next.start >= verb.end && next.start <= verb.end + 1 && isDecisive(next),
  )
}

function isDecisive(verb: Match): boolean {
  return verb.entries.some(({ tier }) => tier === 'verbs')
}

function opensNounPhrase(verb: Match, matches: readonly Match[], words: readonly Word[]): boolean {
  if (!isAlsoNoun(verb.text)) return false
  const head = matches.find((match) => match.start >= verb.start && endsPhrase(match, words))
  if (!head || head === verb || !isKindOfWork(head.text)) return false
  return !words
    .slice(verb.end, head.start + 1)
    .some((word) => word.opensClause || isConjunction(word.text) || isPreposition(word.text))
}

/** Whether only a preamble, such as "please", "step 2" or "WP-3", stands between the start of a clause and the match. */
export function opensClause(match: Match, words: readonly Word[]): boolean {
  if (words[match.start]?.isDefinite) return false
  for (let index = match.start; !(words[index] as Word).opensClause; index--) {
    const previous = words[index - 1]?.text
    if (previous === undefined || isConjunction(previous)) return true
    if (!isPreamble(previous) && !isLabel(index - 1, words)) return false
  }
  return true
}

/** Whether a text with no leading verb is a sentence about something, as "The map renders grey tiles" is. */
export function isStatement(words: readonly Word[]): boolean {
  const opening = words.slice(0, MIN_STATEMENT_LENGTH)
  return (
    opening.length === MIN_STATEMENT_LENGTH &&
    opening[0]?.isDefinite === true &&
    !opening.slice(0, -1).some(({ text }) => isPreposition(text) || isConjunction(text))
  )
}

/** Whether a word is a number or part of a ticket's name: "2", "T12", the "WP" of "WP-3". */
function isLabel(index: number, words: readonly Word[]): boolean {
  const { text, opensClause } = words[index] as Word
  if (isNumber(text) || (text.length <= MAX_LABEL_LENGTH && isNumber(text.slice(-1)))) return true
  return opensClause && isNumber(words[index + 1]?.text ?? '')
}

function isNumber(text: string): boolean {
  return text !== '' && text.charAt(0) <= '9'
}

/** Whether the match is the noun that a phrase ends on, as in "orphan scan of the models". */
export function endsPhrase(match: Match, words: readonly Word[]): boolean {
  const next = words[match.end]
  return !next || next.opensClause || isPreposition(next.text) || isCounter(next.text) || isNumber(next.text)
}

export function modifiesNext(match: Match, next: Match | undefined, words: readonly Word[]): boolean {
  return (
    next?.start === match.end &&
    !(words[next.start] as Word).opensClause &&
    next.entries.some(({ tier }) => tier === 'signals' || tier === 'topics')
  )
}

/** The first proper name after the verb, unless the text is in title case. */
export function findName(verb: Match, words: readonly Word[]): Word | undefined {
  const rest = words
    .slice(verb.end)
    .filter(({ text, opensClause }) => !opensClause && text.length > MAX_LOWER_CASE_TITLE_WORD)
  return rest.every(({ isCapitalized }) => isCapitalized) && rest.length > 1
    ? undefined
    : rest.find(({ isCapitalized }) => isCapitalized)
}
