import { own } from '../core/base/json.js'

/** A fault is a clause about the value: "is empty". */
export type Scalar = { text: string } | { fault: string }

/** Blank space, comments, anchors and tags. */
const PREAMBLE = /^(?:[ \t\n]|#[^\n]*|[&!]\S*)*/
const BLOCK_HEADER = /^([|>])([1-9+-]{0,2})[ \t]*(?:#[^\n]*)?\n/
const KEY_COLON = /:(?:[ \t]|$)/
const ESCAPE_OR_BREAK = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|\n[ \t]*|.)|[ \t\n]+/g

const ESCAPES: Readonly<Record<string, string>> = {
  0: '\0',
  a: '\x07',
  b: '\b',
  t: '\t',
  n: '\n',
  v: '\v',
  f: '\f',
  r: '\r',
  e: '\x1b',
  N: '\x85',
  _: '\xa0',
  L: '\u2028',
  P: '\u2029',
}

/** A YAML value as text, from all that follows its key's colon. `007` stays `007`. */
export function readScalar(source: string, keyIndent: number): Scalar {
  const preamble = PREAMBLE.exec(source)?.[0] ?? ''
  const value = source.slice(preamble.length)
  const header = BLOCK_HEADER.exec(value)
  if (header) return toScalar(readBlock(value.slice(header[0].length), header[1] === '>', header[2] ?? '', keyIndent))
  if (/^["']/.test(value)) return readQuoted(value)
  if (/^\*\S/.test(value)) return { fault: 'is a YAML alias, which is not followed here' }
  const [first = '', ...more] = value.split('\n')
  const isNested = preamble.includes('\n') && (KEY_COLON.test(stripComment(first)) || /^-(?:\s|$)/.test(first))
  if (isNested || /^[[{]/.test(first)) return { fault: 'is a list or a map, not text' }
  const text = readPlain(first, more)
  return toScalar(/^(?:~|null|Null|NULL)$/.test(text) && !preamble.includes('!!str') ? '' : text)
}

/** The offset of the quote that closes the one at `start`. */
export function findQuoteEnd(text: string, start: number): number | undefined {
  const mark = text[start]
  for (let index = start + 1; index < text.length; index++) {
    if (mark === '"' ? text[index] === '\\' : text.startsWith("''", index)) index++
    else if (text[index] === mark) return index
  }
  return undefined
}

function toScalar(text: string): Scalar {
  return text === '' ? { fault: 'is empty' } : { text }
}

function readQuoted(value: string): Scalar {
  const end = findQuoteEnd(value, 0)
  if (end === undefined) return { fault: 'lacks its closing quote' }
  if (!/^[ \t]*(?:[#\n]|$)/.test(value.slice(end + 1))) return { fault: 'goes on after its closing quote' }
  const inner = value.slice(1, end)
  return toScalar(value[0] === "'" ? foldLines(inner).replaceAll("''", "'") : inner.replace(ESCAPE_OR_BREAK, decode))
}

function decode(match: string): string {
  if (match[0] !== '\\') return foldLines(match)
  const letter = match[1] as string
  if (letter === '\n') return ''
  return match.length > 2 ? String.fromCodePoint(Number.parseInt(match.slice(2), 16)) : (own(ESCAPES, letter) ?? letter)
}

/** It ends at a comment, or at a line that can only be a key indented by mistake. */
function readPlain(first: string, more: readonly string[]): string {
  const lines: string[] = []
  for (const line of [first, ...more]) {
    const content = stripComment(line)
    if (lines.length > 0 && KEY_COLON.test(content)) break
    lines.push(content)
    if (content !== line) break
  }
  return foldLines(`${lines.join('\n')}\n`, true)
}

function stripComment(line: string): string {
  const start = line.search(/(?:^|[ \t])#/)
  return start < 0 ? line : line.slice(0, start)
}

/** One line break becomes a space, and each further one stays. */
function foldLines(text: string, trimsEnd = false): string {
  return text.replace(/[ \t\n]+/g, (blank, offset: number) => {
    if (trimsEnd && offset + blank.length === text.length) return ''
    const breaks = blank.split('\n').length - 1
    return breaks === 0 ? blank : '\n'.repeat(breaks - 1) || ' '
  })
}

function readBlock(body: string, isFolded: boolean, indicators: string, keyIndent: number): string {
  const source = body.split('\n').slice(0, -1)
  const stated = /\d/.exec(indicators)
  const indent = stated
    ? keyIndent + Number(stated[0])
    : (source.find((line) => /[^ ]/.test(line))?.search(/[^ ]/) ?? 0)
  const end = source.findIndex((line) => /[^ ]/.test(line.slice(0, Math.max(indent, keyIndent + 1))))
  let text = ''
  let previous: string | undefined
  let blanks = 0
  for (const line of source.slice(0, end < 0 ? undefined : end).map((whole) => whole.slice(indent))) {
    if (line === '') {
      blanks++
      continue
    }
    if (previous === undefined) text += '\n'.repeat(blanks)
    else if (isFolded && !/^[ \t]/.test(previous) && !/^[ \t]/.test(line)) text += '\n'.repeat(blanks) || ' '
    else text += '\n'.repeat(blanks + 1)
    text += line
    previous = line
    blanks = 0
  }
  if (text === '' || indicators.includes('-')) return text
  return text + '\n'.repeat(indicators.includes('+') ? blanks + 1 : 1)
}
