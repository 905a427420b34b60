import type { RoutedKey } from '../themes/index.js'
import {
  type Clue,
  discountRepeats,
  lendReviewToSecurity,
  MAKING_THEMES,
  measureLead,
  READING_THEMES,
} from './clues.js'
import {
  dropProhibitions,
  endsPhrase,
  findLeadingVerb,
  findName,
  isPreposition,
  isStatement,
  isVerb,
  modifiesNext,
  opensClause,
} from './grammar.js'
import { joinKoreanWords, matchTerms } from './languages.js'
import type { Tier } from './lexicon.js'
import { type Match, readWords } from './terms.js'
import type { Word } from './words.js'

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
const MISFIT = 0.5
const NAME_WEIGHT = 2
/** Someone who states how a thing behaves, and asks for nothing, is most likely reporting a fault. */
const COMPLAINT: Clue = { word: 'a statement', theme: 'debug', tier: 'remarks', weight: 4, source: 'description' }

const PROMPT_SHARE = 0.5
/** A description whose best theme is this far ahead is not second-guessed by the prompt. */
const SETTLED_LEAD = 4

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
  const words = dropProhibitions(readWords(joinKoreanWords(text)))
  const matches = matchTerms(text, words)
  const verbs = matches.filter((match) => isVerb(match, words))
  const leader = findLeadingVerb(verbs, matches, words)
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
      const subjectWeight = (SUBJECT_WEIGHTS[tier] ?? 0) * subjectShare * measureFit(theme, leader)
      const weight = verbWeight * verbShare + subjectWeight
      if (weight === 0 || (tier === 'remarks' && leader)) continue
      const list = verbWeight > 0 && verbWeight < strongestSense ? borrowed : clues
      list.push({ word: match.text, theme, tier, weight, source })
    }
  })
  if (leader) clues.push(...weighName(leader, matches, words))
  else if (isStatement(words)) clues.push(COMPLAINT)
  // A verb's weaker senses need another word's support: "find" is debugging only beside a symptom.
  const supported = borrowed.filter(({ theme, word }) =>
    clues.some((clue) => clue.theme === theme && clue.word !== word),
  )
  return discountRepeats(lendReviewToSecurity(clues.concat(supported)))
}

/** A proper name is likely someone else's product, so "Investigate Stripe payouts" looks outside the project. */
function weighName(leader: Match, matches: readonly Match[], words: readonly Word[]): Clue[] {
  if (leader.isForeign || !leader.entries.some(({ theme }) => theme === 'research')) return []
  const name = findName(leader, words)
  if (!name || matches.some(({ text }) => text === name.text)) return []
  return [{ word: name.text, theme: 'research', tier: 'hints', weight: NAME_WEIGHT, source: 'description' }]
}

/** Nobody adds a review or a fault, or builds by reading: a subject counts less under a verb for the other kind of work. */
function measureFit(theme: RoutedKey, leader: Match | undefined): number {
  if (!leader || leader.entries.some((entry) => entry.theme === theme)) return 1
  const has = (wanted: RoutedKey): boolean => leader.entries.some((entry) => entry.theme === wanted)
  if (READING_THEMES.includes(theme)) return has('code') && !READING_THEMES.some(has) ? MISFIT : 1
  if (theme === 'debug') return has('code') ? MISFIT : 1
  return MAKING_THEMES.includes(theme) && has('explore') && !has('code') ? MISFIT : 1
}

function measureVerbShare(verb: Match, leader: Match | undefined, words: readonly Word[]): number {
  if (verb === leader) return 1
  if (leader) return opensClause(verb, words) ? LATER_CLAUSE : STRAY_VERB
  return endsPhrase(verb, words) ? HEAD_NOUN : LONE_VERB
}
