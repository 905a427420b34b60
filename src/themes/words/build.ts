import type { Vocabulary } from './vocabulary.js'

export const build: Vocabulary = { english: { verbs: ' deploy refactor', signals: ' ci docker' }, foreign: {} }
