import type { Vocabulary } from './vocabulary.js'

export const docs: Vocabulary = { english: { verbs: ' document', signals: ' readme docs' }, foreign: {} }
