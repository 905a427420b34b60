// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const CONTROLS = /[\u0000-\u001f\u007f-\u009f]/g

/** All that Unicode tells a display to ignore, and its line separators. As ranges: a property escape slows every start. */
const INVISIBLE = String.raw`[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2028-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}\u{e0000}-\u{e0fff}]`

const EMOJI = String.raw`[\u2190-\u2bff\u{1f000}-\u{1faff}]`

/** Where an invisible character is part of the spelling. None of these has room for a hidden message. */
const SPELLINGS = [
  // A joiner or non-joiner after a letter of the Arabic, Indic and neighbouring scripts.
  String.raw`[\u0620-\u0dff\u1000-\u109f\u1780-\u17b3\u17b6-\u17ff\u1820-\u18aa][\u200c\u200d]`,
  // Joined emoji, keycaps, and the flags of England, Scotland and Wales.
  String.raw`${EMOJI}\ufe0f?\u200d(?=${EMOJI})`,
  String.raw`[#*\d]\ufe0f\u20e3`,
  String.raw`\u{1f3f4}\u{e0067}\u{e0062}[\u{e0061}-\u{e007a}]{3}\u{e007f}`,
  // One selector of a form, after a symbol, an ideograph or a Mongolian letter.
  String.raw`[©®\u203c\u2049\u2100-\u303f\u3200-\u33ff\u{1f000}-\u{1faff}][\ufe0e\ufe0f]`,
  String.raw`[\u3400-\u9fff\u{20000}-\u{3ffff}][\ufe00-\ufe02\u{e0100}-\u{e01ef}]`,
  String.raw`[\u1820-\u18aa][\u180b-\u180f]`,
]

/** Matches each invisible character, or as its first group a spelling that needs one. */
const INVISIBLES = new RegExp(`(${SPELLINGS.join('|')})|${INVISIBLE}`, 'gu')

const BEYOND_ASCII = /[\u007f-\uffff]/g

export function hasControls(text: string): boolean {
  return text.search(CONTROLS) >= 0
}

/** Deletes whatever could steer a terminal or hide from a reader. Emoji and words keep their spelling. */
export function stripUnprintable(text: string): string {
  return replaceInvisibles(text.replace(CONTROLS, ''), () => '')
}

/** Text from anywhere as one printable line. */
export function toOneLine(text: string): string {
  return stripUnprintable(text.replace(/\s+/g, ' ')).trim()
}

/** A host's or a user's text as it goes on record: one printable line of at most 200 characters. Nothing for none. */
export function toShortLine(text: string | undefined): string | undefined {
  return (text && cutToCodePoints(toOneLine(text), 200)) || undefined
}

export function cutToCodePoints(text: string, most: number): string {
  return text.length <= most ? text : [...text.slice(0, most * 2)].slice(0, most).join('')
}

/** JSON that is safe on a terminal: what JSON.stringify leaves raw, C1 controls and invisibles, is escaped too. */
export function toSafeJson(value: unknown, indent?: number): string {
  const json = JSON.stringify(value, null, indent) ?? String(value)
  return replaceInvisibles(json.replace(/[\u007f-\u009f]/g, escapeCodeUnit), escapeBeyondAscii)
}

function replaceInvisibles(text: string, replace: (invisible: string) => string): string {
  // Most text is ASCII, and then the large pattern is never compiled.
  if (text.search(BEYOND_ASCII) < 0) return text
  return text.replace(INVISIBLES, (found, spelling?: string) => spelling ?? replace(found))
}

function escapeBeyondAscii(text: string): string {
  return text.replace(BEYOND_ASCII, escapeCodeUnit)
}

export function escapeCodeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/** A value as it should appear inside a message. */
export function quote(value: unknown): string {
  const json = toSafeJson(value)
  return json.length > 200 ? `${cutToCodePoints(json, 200)}…` : json
}

/** "a", "a and b", "a, b and c". */
export function listInWords(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** JSON in printable ASCII alone. */
export function toAsciiJson(value: unknown): string {
  return escapeBeyondAscii(JSON.stringify(value))
}

export function formatNotice(fault: string): string {
  return `named-subagents: ${toOneLine(fault)}`
}
