import { type Clue, discountRepeats, dropUnsupported } from './clues.js'
import { listAgentVerbs } from './inflections.js'
import type { LexiconEntry, Tier } from './lexicon.js'
import { findEnglishWords, matchEnglishTerms, matchForeignTerms, readWords, type TermMatch } from './terms.js'
import { createWordTest, type Word } from './words.js'

const MAX_ROLE_LENGTH = 200

const WEIGHTS: Record<Tier, number> = {
  roles: 10,
  verbs: 8,
  fields: 7,
  signals: 7,
  sharedVerbs: 8,
  looseVerbs: 4,
  topics: 2.5,
  titles: 2,
}
const WORK_TIERS: readonly Tier[] = ['roles', 'verbs', 'looseVerbs']

/** The last word names the job: a `test-reviewer` reviews. */
const LAST_WORD = 1.15
/** In `plugin:group:agent`, the plugin and group say little about the agent. */
const NAMESPACE = 0.25

const isBroadWord = createWordTest(`
  general purpose generalist generic default claude codex gemini gpt worker fork agent subagent sub task assistant
  helper teammate member main base basic custom dev developer engineer coder builder executor explore explorer opus
  sonnet haiku flash pro mini nano fast quick cheap smart deep heavy light lite low medium high xhigh max small
  large senior junior background universal`)

/** What the words of a role's name say about its theme. */
export function weighRole(role: string): Clue[] {
  const [namespace, name] = splitRole(role)
  const clues = [...weighName(name, 1), ...weighName(namespace, NAMESPACE)]
  return discountRepeats(clues)
}

/** Whether a role says too little to overrule a task: `general-purpose`, `Explore`, `worker-opus`. */
export function isBroadRole(role: string): boolean {
  return readWords(splitRole(role)[1]).every(({ text }) => isBroadWord(text) || text.charAt(0) <= '9')
}

/** Whether a role names a kind of work, as `security-sentinel` does, and not just a field, as `python-pro` does. */
export function namesWork(role: string): boolean {
  return weighName(splitRole(role)[1], 1).some(({ tier }) => WORK_TIERS.includes(tier))
}

function splitRole(role: string): [namespace: string, name: string] {
  const tail = role.trim().slice(-MAX_ROLE_LENGTH)
  const colon = tail.lastIndexOf(':')
  return [tail.slice(0, colon + 1), tail.slice(colon + 1)]
}

function weighName(name: string, share: number): Clue[] {
  if (name === '') return []
  const words = readWords(name)
  const matches = matchEnglishTerms(words)
  matches.push(...matchAgentNouns(words, matches))
  const clues = (matches.length > 0 ? matches : matchForeignTerms(words)).flatMap(({ text, end, entries }) =>
    preferRoleSenses(entries).map(({ theme, tier }): Clue => {
      const weight = WEIGHTS[tier] * share * (end === words.length ? LAST_WORD : 1)
      return { word: text, theme, tier, weight, source: 'role' }
    }),
  )
  return dropUnsupported(clues)
}

/** A word listed for roles means only that in a role: "architect" is a title there, not a verb. */
function preferRoleSenses(entries: readonly LexiconEntry[]): readonly LexiconEntry[] {
  const senses = entries.filter(({ tier }) => tier === 'roles' || tier === 'fields' || tier === 'titles')
  return senses.length > 0 ? [...senses, ...entries.filter(({ tier }) => tier === 'sharedVerbs')] : entries
}

/** Reads each word that is no term as the doer of a verb that is one. */
function matchAgentNouns(words: readonly Word[], matches: readonly TermMatch[]): TermMatch[] {
  return words.flatMap(({ text }, start) => {
    if (matches.some((match) => match.start <= start && start < match.end)) return []
    const entries = findEnglishWords(listAgentVerbs(text))
    return entries.length > 0 ? [{ text, start, end: start + 1, entries, isForeign: false }] : []
  })
}
