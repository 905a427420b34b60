import type { Vocabulary } from './vocabulary.js'

export const design: Vocabulary = { english: { verbs: ' design', signals: ' ui css' }, foreign: {} }
