import type { TermMatch } from './terms.js'
import { createWordTest, isUnspaced, type Word } from './words.js'

const MAX_LABEL_LENGTH = 5

const isPreamble = createWordTest(`
  please can could would will you we i youre are need want must should to let lets me go help now first next also just
  quick quickly deep deeply full final do run perform conduct job goal task is step phase wave round batch part agent
  re carefully thoroughly independently`)
const isConjunction = createWordTest('and then or')
const isPreposition = createWordTest('for of about in to on from into across against at by')
/** What follows one of these is an aside: "add a form with tests". */
const opensAside = createWordTest('with without using via after before when that')
const isCounter = createWordTest('round pass batch part phase wave agent')
const isNegation = createWordTest('dont never')
/** After these, the word before was the subject of a sentence: "build fails", "search is slow". */
const isPredicate = createWordTest('is are was has isnt doesnt wont fails keeps broke')
/** Verbs that as often open a noun phrase: "test suite cleanup", "search implementation". */
const isOftenNoun = createWordTest('build qa release search style test')
/** Verbs that open only some: "upgrade guide" and "design system audit", but not "research OAuth implementation". */
const isAtTimesNoun = createWordTest('deploy design plan refactor research upgrade')
/** Verbs and their nouns that name the task when they end a phrase: "API audit", but not "site map". */
const isKindOfWork = createWordTest(`
  analysis assessment audit auditor benchmark bug_scan check cleanup comparison critic critique deep_dive design
  diagnosis discovery evaluation exploration fact_check gap_analysis guide impl implementation implementer inspection
  inventory investigation literature_review lookup mapping optimization perspective plan planner planning polish recon
  redesign refactor refactoring research researcher review reviewer scan scout search setup summary survey sweep
  tester translation triage upgrade verification verifier`)

/** "Do not edit any code" says what the task is not. */
export function dropProhibitions(words: readonly Word[]): Word[] {
  let isProhibited = false
  return words.filter(({ text, opensClause }, index) => {
    if (opensClause) isProhibited = isNegation(text) || (text === 'do' && words[index + 1]?.text === 'not')
    return !isProhibited
  })
}

/** The word that names the work: the first command, or else a noun such as "review" at the end of a phrase. */
export function findLeader(matches: readonly TermMatch[], words: readonly Word[]): TermMatch | undefined {
  const verbs = matches.filter(isVerb)
  const last = verbs.at(-1)
  if (last && leadsFromEnd(last, words)) return last
  const command = verbs.find((verb) => verb.isForeign || isCommand(verb, words))
  const noun = verbs.find((verb) => verb !== command && namesWork(verb, words))
  if (!command) return noun
  if (command.isForeign) return findComplement(command, verbs) ?? command
  return noun && isDecisive(noun) && modifies(command, noun, words) ? noun : command
}

/** Whether a match is a verb that opens a clause, after at most a preamble such as "please", "step 2" or "WP-3". */
export function isCommand(match: TermMatch, words: readonly Word[]): boolean {
  if (!isVerb(match) || words[match.start]?.isDefinite || isPredicate(words[match.end]?.text ?? '')) return false
  // Neither "deploys" nor "deleted" gives a command.
  const { text } = words[match.start] as Word
  if (/(?:s|ed)$/.test(text) && text !== match.entries[0]?.words[0]) return false
  for (let index = match.start; !(words[index] as Word).opensClause; index--) {
    const previous = words[index - 1]?.text
    if (previous === undefined || isConjunction(previous)) return true
    if (!isPreamble(previous) && !isLabel(index - 1, words)) return false
  }
  return true
}

/** Whether a verb settles its theme. */
export function isDecisive({ entries }: TermMatch): boolean {
  return entries.some(({ tier }) => tier === 'verbs')
}

/** Whether the match is the noun that a phrase ends on, as "scan" is in "orphan scan of the models". */
export function endsPhrase(match: TermMatch, words: readonly Word[]): boolean {
  const next = words[match.end]
  if (!next || breaksPhrase(next) || isCounter(next.text) || isNumber(next.text)) return true
  return match.end === words.length - 1 && isLabel(match.end, words)
}

/** Whether the match is tacked on to the task, as "tests" is in "a form and tests" and "a form with unit tests". */
export function isAside(match: TermMatch, words: readonly Word[]): boolean {
  if (isConjunction(words[match.start - 1]?.text ?? '')) return true
  for (let index = match.start; index > 1 && !(words[index] as Word).opensClause; index--) {
    if (opensAside((words[index - 1] as Word).text)) return true
  }
  return false
}

function isVerb({ entries }: TermMatch): boolean {
  return entries.some(({ tier }) => tier === 'verbs' || tier === 'looseVerbs')
}

/** A noun for a kind of work that ends a phrase, or any activity that ends the task: "parser fixing". */
function namesWork(match: TermMatch, words: readonly Word[]): boolean {
  const isActivity = match.end === words.length && match.text.endsWith('ing')
  return isActivity || (endsPhrase(match, words) && match.entries.some((entry) => isKindOfWork(entry.words.join('_'))))
}

/** Japanese and Korean end on their verb. German may end on an infinitive, and Chinese on the name of the work. */
function leadsFromEnd(verb: TermMatch, words: readonly Word[]): boolean {
  if (words.some(({ text }) => isUnspaced(text) && /[\u3041-\u30ff\uac00-\ud7af]/.test(text))) return true
  const endsText = verb.isForeign && verb.end === words.length && (words.at(-1) as Word).text.endsWith(verb.text)
  return endsText && (verb.text.endsWith('n') || isDecisive(verb))
}

/** The verb that a vague one only introduces: "faire une revue", "ver quién llama". */
function findComplement(verb: TermMatch, verbs: readonly TermMatch[]): TermMatch | undefined {
  if (isDecisive(verb)) return undefined
  return verbs.find(
    (next) => next.isForeign && next.start >= verb.end && next.start <= verb.end + 1 && isDecisive(next),
  )
}

function modifies(opening: TermMatch, noun: TermMatch, words: readonly Word[]): boolean {
  const isOnePhrase = opening.end <= noun.start && !words.slice(opening.end, noun.end).some(breaksPhrase)
  if (!isOnePhrase) return false
  if (!isAtTimesNoun(opening.text)) return isOftenNoun(opening.text)
  const isWorkOf = (wanted: string): boolean =>
    noun.entries.some(({ theme, tier }) => theme === wanted && tier === 'verbs')
  return isWorkOf('review') || (opening.end === noun.start && !isWorkOf('code'))
}

function breaksPhrase({ text, opensClause }: Word): boolean {
  return opensClause || isConjunction(text) || isPreposition(text) || opensAside(text)
}

/** Whether a word is a number, a letter or part of a ticket's name: "2", "B", "T12", the "WP" of "WP-3". */
function isLabel(index: number, words: readonly Word[]): boolean {
  const { text, opensClause } = words[index] as Word
  if (text.length === 1 || isNumber(text) || (text.length <= MAX_LABEL_LENGTH && isNumber(text.slice(-1)))) return true
  return opensClause && isNumber(words[index + 1]?.text ?? '')
}

function isNumber(text: string): boolean {
  return text !== '' && text.charAt(0) <= '9'
}
