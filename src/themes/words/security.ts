import type { Vocabulary } from './vocabulary.js'

export const security: Vocabulary = { english: { verbs: ' harden', signals: ' security vulnerability' }, foreign: {} }
