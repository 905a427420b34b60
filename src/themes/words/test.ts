import type { Vocabulary } from './vocabulary.js'

export const test: Vocabulary = { english: { verbs: ' test', signals: ' test' }, foreign: {} }
