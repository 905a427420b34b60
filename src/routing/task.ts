import { type Clue, discountRepeats, lendReviewToSecurity, measureLead } from './clues.js'
import type { Tier } from './lexicon.js'
import { type Match, matchEnglishTerms, matchForeignTerms, readWords } from './terms.js'
import { createWordTest, isAscii, isUnspaced, type Word } from './words.js'

const MAX_DESCRIPTION_LENGTH = 200
const MAX_PROMPT_LENGTH = 300

const VERB_WEIGHTS: Partial<Record<Tier, number>> = {
  verbs: 11,
  firmVerbs: 7.5,
  looseVerbs: 5,
  plainVerbs: 2.5,
  roles: 10,
}
const SUBJECT_WEIGHTS: Partial<Record<Tier, number>> = { signals: 7, remarks: 4, topics: 3.5, hints: 1.5 }

/** Shares of a verb's weight, by where it stands. */
const LATER_CLAUSE = 0.45
const HEAD_NOUN = 0.65
const LONE_VERB = 0.35
const STRAY_VERB = 0.2
/** Shares of a subject's weight: "deployment" in "deployment guide", and in "guide for deployment". */
const MODIFIER = 0.8
const AFTER_PREPOSITION = 0.9

const PROMPT_SHARE = 0.5
/** A description whose best theme is this far ahead is not second-guessed by the prompt. */
const SETTLED_LEAD = 4

const isPreamble = createWordTest(`
  please pls kindly can could would will you we i youre ill id are need needs want must should to let lets us me go
  help try take have now first next also just quick quickly deep deeply full final independent do perform conduct
  act as job goal task mission is step phase wave round batch part pass agent subagent re carefully thoroughly
  independently ahead`)
const isConjunction = createWordTest('and then or')
const isPreposition = createWordTest(`
  for in of to on with from about across into against at by using via after before when that so`)
const isNegation = createWordTest('dont never')
/** After these, the word before was the subject of a sentence: "build fails", "search is slow". */
const isPredicate = createWordTest(`
  is are was were has have isnt doesnt wont cant fails failed keeps crashes hangs returns throws broke breaks
  stopped stops takes times shows gives looks feels seems never dont didnt arent succeeded succeeds passes works`)
const isEnglishFunctionWord = createWordTest('and of to with from is are you we that')
const isForeignFunctionWord = createWordTest(`
  el la los las del de una para por con que en da dos das na um uma em le les des du une pour dans sur et der die
  den dem und fur im von zu eine einen mit auf`)

/** What the words of a task say about its theme. */
export function weighTask(task: string): Clue[] {
  const [description, prompt] = splitTask(task)
  const clues = weighPassage(description)
  if (prompt === '' || measureLead(clues) >= SETTLED_LEAD) return clues
  const share = clues.length === 0 ? 1 : PROMPT_SHARE
  for (const clue of weighPassage(prompt)) clues.push({ ...clue, weight: clue.weight * share, source: 'prompt' })
  return clues
}

/** The description ends with the first line, or with its first sentence, since some hosts send only a prompt. */
function splitTask(task: string): [description: string, prompt: string] {
  const head = task.trimStart().slice(0, MAX_DESCRIPTION_LENGTH + MAX_PROMPT_LENGTH)
  const line = cutAtWord(head.split('\n', 1)[0] as string, MAX_DESCRIPTION_LENGTH)
  const stop = line.includes('. ') ? line.search(/[a-z]{3}\. [A-Z]/) : -1
  const end = stop === -1 ? line.length : stop + 4
  return [head.slice(0, end), cutAtWord(head.slice(end).trim(), MAX_PROMPT_LENGTH)]
}

function cutAtWord(text: string, length: number): string {
  if (text.length < length) return text
  const space = text.lastIndexOf(' ', length)
  return text.slice(0, space > length / 2 ? space : length)
}

function weighPassage(text: string): Clue[] {
  const words = dropProhibitions(readWords(text))
  const matches = matchTerms(text, words)
  const verbs = matches.filter((match) => isVerb(match, words))
  const leader = findLeadingVerb(verbs, words)
  const firstPreposition = words.findIndex(({ text }, index) => index >= (leader?.end ?? 1) && isPreposition(text))
  const clues: Clue[] = []
  const borrowed: Clue[] = []
  matches.forEach((match, index) => {
    const source = match === leader ? 'leading verb' : 'description'
    const verbShare = verbs.includes(match) ? measureVerbShare(match, leader, words) : STRAY_VERB
    let subjectShare = match === leader && !match.isForeign ? 0 : 1
    if (modifiesNext(match, matches[index + 1], words)) subjectShare *= MODIFIER
    if (firstPreposition !== -1 && match.start > firstPreposition) subjectShare *= AFTER_PREPOSITION

    let strongestSense = 0
    for (const { tier } of match.entries) strongestSense = Math.max(strongestSense, VERB_WEIGHTS[tier] ?? 0)
    for (const { theme, tier } of match.entries) {
      const verbWeight = VERB_WEIGHTS[tier] ?? 0
      const weight = verbWeight * verbShare + (SUBJECT_WEIGHTS[tier] ?? 0) * subjectShare
      if (weight === 0 || (tier === 'remarks' && leader)) continue
      const list = verbWeight > 0 && verbWeight < strongestSense ? borrowed : clues
      list.push({ word: match.text, theme, tier, weight, source })
    }
  })
  // A verb's weaker senses need another word's support: "find" is debugging only beside a symptom.
  const supported = borrowed.filter(({ theme, word }) =>
    clues.some((clue) => clue.theme === theme && clue.word !== word),
  )
  return discountRepeats(lendReviewToSecurity(clues.concat(supported)))
}

function measureVerbShare(verb: Match, leader: Match | undefined, words: readonly Word[]): number {
  if (verb === leader) return 1
  if (leader) return opensClause(verb, words) ? LATER_CLAUSE : STRAY_VERB
  return endsPhrase(verb, words) ? HEAD_NOUN : LONE_VERB
}

/** "Do not edit any code" says what the task is not. */
function dropProhibitions(words: readonly Word[]): Word[] {
  let isProhibited = false
  return words.filter(({ text, opensClause }, index) => {
    if (opensClause) isProhibited = isNegation(text) || (text === 'do' && words[index + 1]?.text === 'not')
    return !isProhibited
  })
}

/** English terms, joined by those of other languages if the text may be in one. */
function matchTerms(text: string, words: readonly Word[]): Match[] {
  const english = matchEnglishTerms(words)
  if (isAscii(text) && looksEnglish(words, english)) return english
  const foreign = matchForeignTerms(words).filter(
    (match) => !english.some((other) => other.start <= match.start && other.end >= match.end),
  )
  return [...english, ...foreign].sort((first, second) => first.start - second.start)
}

function looksEnglish(words: readonly Word[], english: readonly Match[]): boolean {
  if (words.some(({ text }) => isEnglishFunctionWord(text))) return true
  if (words.some(({ text }) => isForeignFunctionWord(text))) return false
  return english.some((match) => isVerb(match, words) && opensClause(match, words))
}

function isVerb(match: Match, words: readonly Word[]): boolean {
  if (!match.entries.some(({ tier }) => tier in VERB_WEIGHTS)) return false
  if (match.isForeign || match.end - match.start > 1) return true
  const isPlural = match.text.endsWith('s') && match.entries[0]?.words[0] !== match.text
  const next = words[match.end]
  return !isPlural && !(next && !next.opensClause && isPredicate(next.text))
}

/** The first verb to open a clause; in Japanese and Korean the last verb; in other languages the first anywhere. */
function findLeadingVerb(verbs: readonly Match[], words: readonly Word[]): Match | undefined {
  if (words.some(({ text }) => isUnspaced(text) && /[\u3041-\u30ff\uac00-\ud7af]/.test(text))) return verbs.at(-1)
  return verbs.find((match) => match.isForeign || opensClause(match, words))
}

/** Whether only a preamble, such as "please" or "step 2", stands between the start of a clause and the match. */
function opensClause(match: Match, words: readonly Word[]): boolean {
  for (let index = match.start; !(words[index] as Word).opensClause; index--) {
    const previous = words[index - 1]?.text
    if (previous === undefined || isConjunction(previous)) return true
    if (!isPreamble(previous) && previous.charAt(0) > '9') return false
  }
  return true
}

/** Whether the match is the noun that a phrase ends on, as in "orphan scan of the models". */
function endsPhrase(match: Match, words: readonly Word[]): boolean {
  const next = words[match.end]
  return !next || next.opensClause || isPreposition(next.text)
}

function modifiesNext(match: Match, next: Match | undefined, words: readonly Word[]): boolean {
  return (
    next?.start === match.end &&
    !(words[next.start] as Word).opensClause &&
    next.entries.some(({ tier }) => tier === 'signals' || tier === 'topics')
  )
}
