import type { Vocabulary } from './vocabulary.js'

export const explore: Vocabulary = {
  english: { verbs: ' explore map find locate search', signals: ' codebase' },
  foreign: {},
}
