import { quote } from './text.js'

export const MAX_NESTING = 64

export type JsonObject = Record<string, unknown>

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function asText(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined
}

export function hasStrings(value: unknown, keys: readonly string[]): boolean {
  return isObject(value) && keys.every((key) => typeof value[key] === 'string')
}

/** For laying one object over another, where what is undefined should leave the other's value. */
export function withoutUndefined<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>
}

/** A map's entry, never one it inherits: "constructor" is a legal key in our files. */
export function own<T>(map: Readonly<Record<string, T>> | null | undefined, key: string): T | undefined {
  return map && Object.hasOwn(map, key) ? map[key] : undefined
}

export function describeType(value: unknown): string {
  if (value === null || value === undefined) return String(value)
  if (Array.isArray(value)) return 'a list'
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`
}

/** Parses strict JSON. An error's message is a clause that gives line and column, to follow the file's name. */
export function parseJson(text: string): unknown {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    throw new SyntaxError(`is not valid JSON (${describeFault(text)})`)
  }
  if (nestsDeeperThan(value, MAX_NESTING)) throw new SyntaxError(`nests deeper than ${MAX_NESTING} levels`)
  return value
}

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(child, levels - 1))
}

function describeFault(text: string): string {
  const offset = findFault(text)
  const lines = text.slice(0, offset).split('\n')
  const found = offset < text.length ? quote(String.fromCodePoint(text.codePointAt(offset) as number)) : 'end of file'
  return `unexpected ${found} at line ${lines.length}, column ${(lines.at(-1) as string).length + 1}`
}

type Expecting = 'value' | 'key' | 'colon' | 'separator'

/** Where the syntax first breaks. The engine inside Claude Code gives no position, and can load no parser. */
function findFault(text: string): number {
  const token = /[ \t\r\n]*([{}[\]:,]|"|true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|)/y
  const closers: string[] = []
  let expecting: Expecting = 'value'
  let justOpened = false
  for (;;) {
    const word = (token.exec(text) as RegExpExecArray)[1] as string
    const start = token.lastIndex - word.length
    if (word === '"') token.lastIndex = skipString(text, token.lastIndex)
    if (token.lastIndex === 0) return start
    const closes: boolean = word === closers.at(-1) && (justOpened || expecting === 'separator')
    const opens: boolean = expecting === 'value' && (word === '{' || word === '[')
    justOpened = opens
    if (closes) {
      closers.pop()
      expecting = 'separator'
    } else if (opens) {
      closers.push(word === '{' ? '}' : ']')
      expecting = word === '{' ? 'key' : 'value'
    } else if (expecting === 'value' && /^[^\]}:,]/.test(word)) expecting = 'separator'
    else if (expecting === 'key' && word.startsWith('"')) expecting = 'colon'
    else if (expecting === 'colon' && word === ':') expecting = 'value'
    else if (expecting === 'separator' && word === ',' && closers.length > 0) {
      expecting = closers.at(-1) === '}' ? 'key' : 'value'
    } else return start
  }
}

/** For reading a host's data field by field: anything but an object has no fields. */
export function asObject(value: unknown): JsonObject {
  return isObject(value) ? value : {}
}

/** The offset after a string's closing quote, or 0 if it has none. One pattern for all of it overflows the stack. */
function skipString(text: string, from: number): number {
  const stop = /[^ !#-[\]-\uffff](?:(?<=\\)(?:["\\/bfnrt]|u[\da-fA-F]{4}))?/g
  stop.lastIndex = from
  let found = stop.exec(text)?.[0]
  while (found !== undefined && found.length > 1) found = stop.exec(text)?.[0]
  return found === '"' ? stop.lastIndex : 0
}

/** As `asObject`: anything but a list has no items. */
export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : []
}

export function isListOf(list: unknown, fits: (item: JsonObject) => boolean): boolean {
  return Array.isArray(list) && list.every((item) => isObject(item) && fits(item))
}

/** The object on one line of a JSON Lines file. Nothing for a line that is cut, or holds no object. */
export function parseLine(line: string | undefined): JsonObject | undefined {
  try {
    const value: unknown = line && JSON.parse(line)
    return isObject(value) ? value : undefined
  } catch {
    return undefined
  }
}
