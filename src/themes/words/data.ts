import type { Vocabulary } from './vocabulary.js'

export const data: Vocabulary = { english: { verbs: ' query', signals: ' sql dataset' }, foreign: {} }
