import type { Vocabulary } from './vocabulary.js'

export const debug: Vocabulary = { english: { verbs: ' debug fix root_cause', signals: ' bug flaky' }, foreign: {} }
