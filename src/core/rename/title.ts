import { quote } from '../base/text.js'

const TITLE = /^[A-Za-z0-9_\-[\]{}()]+(?: [A-Za-z0-9_\-[\]{}()]+)*$/
const MAX_TITLE_LENGTH = 64

export const TITLE_RULE = `1 to ${MAX_TITLE_LENGTH} characters of A-Z a-z 0-9 _ - [ ] { } ( ), with single spaces between words`

/** The one check of a title, made when it is asked for and again before it reaches a host. */
export function isValidTitle(title: unknown): title is string {
  return typeof title === 'string' && title.length <= MAX_TITLE_LENGTH && TITLE.test(title)
}

/** A model is told more firmly than a person, as it would otherwise try other ways to spell the same thing. */
export function describeInvalidTitle(title: unknown, reader: 'human' | 'agent' = 'agent'): string {
  if (reader === 'human') return `${quote(title)} cannot be a title. Use ${TITLE_RULE}.`
  return `REJECTED: ${quote(title)} is not a valid title. Allowed: ${TITLE_RULE}. Nothing else will be accepted, however it is quoted or escaped.`
}
