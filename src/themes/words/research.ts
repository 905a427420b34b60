import type { Vocabulary } from './vocabulary.js'

export const research: Vocabulary = { english: { verbs: ' research compare', signals: ' paper' }, foreign: {} }
