// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const CONTROLS = /[\u0000-\u001f\u007f-\u009f]/g

/** Zero-width, line-breaking and direction-changing characters, which hide or reorder what a reader sees. */
const INVISIBLES = /[\u200b\u200c\u200e\u200f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]/g

/** A zero-width joiner that does not join two emoji. */
const STRAY_JOINER = /(?<![\u2190-\u2bff\udc00-\udfff]\ufe0f?)\u200d|\u200d(?![\u2190-\u2bff\ud83c-\ud83e])/g

export function hasControls(text: string): boolean {
  return text.search(CONTROLS) >= 0
}

/** Deletes whatever could steer a terminal or hide from a reader. Joined emoji stay whole. */
export function stripUnprintable(text: string): string {
  return text.replace(CONTROLS, '').replace(INVISIBLES, '').replace(STRAY_JOINER, '')
}

/** Text from anywhere as one printable line. */
export function toOneLine(text: string): string {
  return stripUnprintable(text.replace(/\s+/g, ' ')).trim()
}

export function cutToCodePoints(text: string, most: number): string {
  return text.length <= most ? text : [...text.slice(0, most * 2)].slice(0, most).join('')
}

/** JSON that is safe on a terminal: what JSON.stringify leaves raw, C1 controls and invisibles, is escaped too. */
export function toSafeJson(value: unknown, indent?: number): string {
  const json = JSON.stringify(value, null, indent) ?? String(value)
  return json.replace(/[\u007f-\u009f]/g, escapeCodeUnit).replace(INVISIBLES, escapeCodeUnit)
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
  return JSON.stringify(value).replace(/[\u007f-\uffff]/g, escapeCodeUnit)
}

export function formatNotice(fault: string): string {
  return `named-subagents: ${toOneLine(fault)}`
}
