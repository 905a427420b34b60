import type { Vocabulary } from './vocabulary.js'

export const orchestrate: Vocabulary = { english: { verbs: ' plan coordinate', signals: ' roadmap' }, foreign: {} }
