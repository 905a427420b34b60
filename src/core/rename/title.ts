import { cutToCodePoints, quote, stripUnprintable } from '../base/text.js'

const PLAIN_TITLE = /^[A-Za-z0-9_\-[\]{}()]+(?: [A-Za-z0-9_\-[\]{}()]+)*$/
const MAX_PLAIN_LENGTH = 64
const MAX_PRINTABLE_LENGTH = 200
const LONE_SURROGATE = /[\ud800-\udfff]/u

export const TITLE_RULE = `1 to ${MAX_PLAIN_LENGTH} characters of A-Z a-z 0-9 _ - [ ] { } ( ), with single spaces between words`

/** The strict gate, for what an agent asks for and whatever is typed into a terminal. */
export function isValidTitle(title: unknown): title is string {
  return typeof title === 'string' && title.length <= MAX_PLAIN_LENGTH && PLAIN_TITLE.test(title)
}

/** What a person may give: one line that hides nothing. Nothing else ever reaches a host. */
export function isPrintableTitle(title: unknown): title is string {
  if (typeof title !== 'string' || title === '' || LONE_SURROGATE.test(title)) return false
  return stripUnprintable(cutToCodePoints(title, MAX_PRINTABLE_LENGTH)).trim() === title
}

/** A model is told more firmly than a person, as it would otherwise try other ways to spell the same thing. */
export function describeInvalidTitle(title: unknown, reader: 'human' | 'agent'): string {
  return reader === 'human'
    ? `${quote(title)} cannot be a title. Use one line of 1 to ${MAX_PRINTABLE_LENGTH} printable characters.`
    : `REJECTED: ${quote(title)} is not a valid title. Allowed: ${TITLE_RULE}. Nothing else will be accepted, however it is quoted or escaped.`
}
