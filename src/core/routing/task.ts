import type { RoutedKey } from '../themes/index.js'
import { type Clue, discountRepeats, dropUnsupported, measureBest } from './clues.js'
import { dropProhibitions, endsPhrase, findLeader, isAside, isDecisive } from './grammar.js'
import { joinKoreanWords, matchTerms } from './languages.js'
import type { LexiconEntry } from './lexicon.js'
import { readWords, type TermMatch } from './terms.js'
import type { Word } from './words.js'

const MAX_TASK_LENGTH = 1500
const MAX_SENTENCE_LENGTH = 200
const MAX_SENTENCES = 12

const VERB = 12
const LOOSE_VERB = 5
const SIGNAL = 7
const TOPIC = 3.5

/** Shares of a subject's weight: "deployment" in "deployment guide", and "tests" in "add a form with tests". */
const MODIFIER = 0.8
const ASIDE = 0.5
/** The share of a subject that the verb leaves no say: any topic, or the "review" of "add a review page". */
const OVERRULED = 0.1
/** Most real tasks without a verb are of these themes, so a topic of any other counts for less. */
const COMMON_THEMES: readonly RoutedKey[] = ['code', 'review', 'research']
const RARE_TOPIC = 0.8
/** What "add", "write" and the other loose verbs of `code` can make besides code. */
const PRODUCTS: readonly RoutedKey[] = ['test', 'security', 'design', 'data', 'orchestrate', 'docs', 'build']
/** Each sentence of a prompt counts for this share of the one before. */
const LATER_SENTENCE = 0.95

interface Reading {
  clues: Clue[]
  leader: TermMatch | undefined
}

/**
 * What the words of a task say about its theme. The description ends with the first line, or with its first sentence,
 * since some hosts send only a prompt. The prompt is read only if the description has no more than a stray noun.
 */
export function weighTask(task: string): Clue[] {
  const head = task.trimStart().slice(0, MAX_TASK_LENGTH)
  const [description = '', ...prompt] = head.split(/\s*\n\s*|(?<=[\w)`]{2}[.!?]) +(?=[A-Z])|。/, MAX_SENTENCES)
  const { clues, leader } = readSentence(description)
  return leader || measureBest(clues) >= TOPIC ? clues : [...clues, ...weighPrompt(prompt)]
}

/** A prompt sets the scene before it asks for anything, so only its clearest instruction counts. */
function weighPrompt(sentences: readonly string[]): Clue[] {
  let best: Clue[] = []
  let bestScore = 0
  for (const [index, sentence] of sentences.entries()) {
    const { clues, leader } = readSentence(sentence)
    // Prompts for any kind of work begin by saying what to read.
    const instructs = leader !== undefined && leader.text !== 'read'
    const score = measureBest(clues) * (instructs ? 1 : OVERRULED) * LATER_SENTENCE ** index
    if (score > bestScore) {
      best = clues
      bestScore = score
    }
    if (leader && isDecisive(leader)) break
  }
  return best.map((clue) => ({ ...clue, source: 'prompt' }))
}

function readSentence(sentence: string): Reading {
  const text = joinKoreanWords(hideNames(sentence.slice(0, MAX_SENTENCE_LENGTH).trim()))
  const words = dropProhibitions(readWords(text.replace(/ [+&] /g, ' and ')))
  const matches = matchTerms(text, words)
  const leader = findLeader(matches, words)
  const clues = matches.flatMap((match) =>
    match.entries.map((entry): Clue => {
      const { theme, tier } = entry
      return match === leader
        ? { word: match.text, theme, tier, weight: weighVerb(entry, leader), source: 'leading verb' }
        : { word: match.text, theme, tier, weight: weighSubject(entry, match, leader, words), source: 'description' }
    }),
  )
  return { clues: discountRepeats(dropUnsupported(clues)), leader }
}

/**
 * The parts of `plan_schema.py` or `TestRunner` say nothing of the work, so a name is closed up into one word and a
 * file counts by its kind. A name that is the whole text, such as `map_auth`, is the task itself and stays.
 */
function hideNames(text: string): string {
  if (/^[\w-]*$/.test(text)) return text
  return text.replace(/[\w./-]*\w/g, (name) => {
    const extension = /\w\.([a-z]{1,4})$/.exec(name)?.[1]
    if (extension) return /[._]test\.|\.spec\.|\btest_/.test(name) ? 'test' : extension
    const isName = name.includes('_') || name.startsWith('/')
    return (isName ? name.replace(/[_./-]/g, '') : name).toLowerCase()
  })
}

/** A theme that shares the verb starts one loose verb behind, which a signal makes up and a topic does not. */
function weighVerb({ tier }: LexiconEntry, leader: TermMatch): number {
  if (tier === 'verbs') return VERB
  if (tier === 'looseVerbs') return LOOSE_VERB
  return tier === 'sharedVerbs' && isDecisive(leader) ? VERB - LOOSE_VERB : 0
}

function weighSubject(
  entry: LexiconEntry,
  match: TermMatch,
  leader: TermMatch | undefined,
  words: readonly Word[],
): number {
  const { theme, tier } = entry
  const share = (endsPhrase(match, words) ? 1 : MODIFIER) * (isAside(match, words) ? ASIDE : 1)
  if (tier === 'signals') return SIGNAL * share * (!leader || admits(leader, theme) ? 1 : OVERRULED)
  // "Technical writer" is a person, where "mapper" or "validator" may well be a class.
  if (tier === 'roles') return entry.words.length > 1 && !leader ? SIGNAL * share : 0
  if (tier !== 'topics' && tier !== 'verbs') return 0
  if (leader) return TOPIC * share * OVERRULED
  return TOPIC * share * (COMMON_THEMES.includes(theme) ? 1 : RARE_TOPIC)
}

/** Whether a verb can be work of this theme. */
function admits({ entries }: TermMatch, wanted: RoutedKey): boolean {
  return entries.some(({ theme, tier }) => {
    const makesAnything = theme === 'code' && tier === 'looseVerbs'
    return theme === wanted || (makesAnything && PRODUCTS.includes(wanted))
  })
}
