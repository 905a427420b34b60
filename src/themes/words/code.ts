import type { Vocabulary } from './vocabulary.js'

export const code: Vocabulary = { english: { verbs: ' implement', signals: ' endpoint' }, foreign: {} }
