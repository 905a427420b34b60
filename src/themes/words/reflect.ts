import type { Vocabulary } from './vocabulary.js'

export const reflect: Vocabulary = { english: { verbs: ' why_was architect', signals: ' architecture' }, foreign: {} }
