import type { Vocabulary } from './vocabulary.js'

export const review: Vocabulary = { english: { verbs: ' review audit verify', signals: ' review' }, foreign: {} }
