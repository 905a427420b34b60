import { findQuoteEnd, readScalar } from './yaml-scalar.js'

/** One key of a mapping and the source of its value. A line that is no `key: value` is an entry without a key. */
export interface MappingEntry {
  key: string | undefined
  value: string
  line: number
  indent: number
}

/** Each quote or bracket that stays open costs a search to the end, so only this many are followed. */
const MAX_UNCLOSED = 16

const QUOTED_KEY = String.raw`"(?:[^"\\\n]|\\.){0,256}"|'(?:[^'\n]|''){0,256}'`
const BLOCK_KEY = new RegExp(String.raw`(${QUOTED_KEY}|[^\s"'#[{][^\n:]{0,256}?)[ \t]{0,256}:(?=[ \t\n]|$)`, 'y')
const FLOW_KEY = new RegExp(String.raw`^(${QUOTED_KEY}|[^\s"':][^\n:]{0,256}?(?=\s{0,256}:\s))\s{0,256}:`)
const BLANK_LINES = /(?:[ \t\n]|#[^\n]*)*/y
const PROPERTIES = /[ \t]*(?:[&!]\S*[ \t]+){0,2}/y
const LINE_END = /[ \t]*(?:#[^\n]*)?(?:\n|$)/y

/** The outermost entries of a YAML mapping. Each stands alone, so invalid YAML in one spoils no other. */
export function splitMapping(text: string, firstLine: number): MappingEntry[] {
  const lineAt = countLines(text, firstLine)
  const first = skip(BLANK_LINES, text, 0)
  const commas = text[first] === '{' ? findSeparators(text, first) : undefined
  if (commas) return commas.map((end, index) => readFlowEntry(text, (commas[index - 1] ?? first) + 1, end, lineAt))

  const heads: (Omit<MappingEntry, 'value'> & { start: number; valueStart: number })[] = []
  let misses = 0
  for (let start = first; start < text.length; ) {
    const indent = start - text.lastIndexOf('\n', start) - 1
    let position = start
    if (indent <= (heads.at(-1)?.indent ?? indent)) {
      BLOCK_KEY.lastIndex = start
      const key = BLOCK_KEY.exec(text)
      const valueStart = start + (key?.[0].length ?? 0)
      heads.push({ key: readKey(key?.[1]), line: lineAt(start), indent, start, valueStart })
      const end = key && misses < MAX_UNCLOSED ? skipEnclosedValue(text, valueStart) : valueStart
      if (end === undefined) misses++
      else position = end
    }
    const lineEnd = text.indexOf('\n', position)
    start = lineEnd < 0 ? text.length : skip(BLANK_LINES, text, lineEnd)
  }
  return heads.map(({ key, line, indent, valueStart }, index) => {
    const next = heads[index + 1]
    return { key, line, indent, value: text.slice(valueStart, next && next.start - next.indent) }
  })
}

/** The items of a block list, each with its dash blanked out. None when the text is no list. */
export function splitItems(text: string): { text: string; line: number }[] {
  const first = skip(BLANK_LINES, text, 0)
  if (!/^-\s/.test(text.slice(first, first + 2))) return []
  const lineAt = countLines(text, 1)
  const margin = ' '.repeat(first - text.lastIndexOf('\n', first) - 1)
  const [before = '', ...items] = text.split(`\n${margin}-`)
  let start = before.length + 1
  return items.map((item) => {
    const line = lineAt(start)
    start += margin.length + item.length + 2
    return { text: `${margin} ${item}\n`, line }
  })
}

/** Quotes and brackets may run over lines that look like keys. Those that do not close cleanly are plain text. */
function skipEnclosedValue(text: string, valueStart: number): number | undefined {
  const start = skip(PROPERTIES, text, valueStart)
  const opener = text[start] ?? ' '
  if (!`"'[{`.includes(opener)) return valueStart
  const end = '[{'.includes(opener) ? findSeparators(text, start)?.at(-1) : findQuoteEnd(text, start)
  return end !== undefined && skip(LINE_END, text, end + 1) >= 0 ? end : undefined
}

/** The offsets of a flow collection's own commas and, last, of its closing bracket. */
function findSeparators(text: string, start: number): number[] | undefined {
  const separators: number[] = []
  let depth = 0
  let previous = ''
  for (let index = start; index < text.length; index++) {
    const character = text[index] as string
    if (character === '[' || character === '{') depth++
    else if ((character === ']' || character === '}') && --depth === 0) return [...separators, index]
    else if (character === ',' && depth === 1) separators.push(index)
    else if (character === '#' && /\s/.test(text[index - 1] ?? '')) {
      index = skip(BLANK_LINES, text, index) - 1
      continue
    } else if ((character === '"' || character === "'") && '[{,:'.includes(previous)) {
      index = findQuoteEnd(text, index) ?? text.length
    }
    if (!' \t\n'.includes(character)) previous = character
  }
  return undefined
}

function readFlowEntry(text: string, from: number, end: number, lineAt: (offset: number) => number): MappingEntry {
  const start = skip(BLANK_LINES, text, from)
  const source = text.slice(start, end)
  const key = FLOW_KEY.exec(source)
  return { key: readKey(key?.[1]), value: source.slice(key?.[0].length), line: lineAt(start), indent: 0 }
}

function readKey(source: string | undefined): string | undefined {
  if (source === undefined || /^\w+$/.test(source)) return source
  const scalar = readScalar(source, 0)
  return 'text' in scalar ? scalar.text : source
}

/** Where a sticky pattern ends, or -1 when it does not match. */
function skip(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start
  return pattern.test(text) ? pattern.lastIndex : -1
}

/** Offsets must be asked for in rising order. */
function countLines(text: string, firstLine: number): (offset: number) => number {
  let line = firstLine
  let nextBreak = text.indexOf('\n')
  return (offset) => {
    for (; nextBreak >= 0 && nextBreak < offset; line++) nextBreak = text.indexOf('\n', nextBreak + 1)
    return line
  }
}
