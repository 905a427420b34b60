import { parse, TomlError } from 'smol-toml'
import { quote, toOneLine } from '../core/base/text.js'
import {
  checkDepth,
  findRepeatedKeys,
  LimitError,
  type ListTree,
  listFields,
  type MapTree,
  type ScalarTree,
  type Tree,
  TreeError,
  toScalarTree,
} from './tree.js'

const BLANK = /(?:\s|#[^\n]*)*/y
const ONE_LINE_STRING = /"(?:[^"\\\n]|\\.)*"|'[^'\n]*'/.source
const KEY = new RegExp(`${ONE_LINE_STRING}|[\\w-]+`, 'y')
const SCALAR = new RegExp(
  String.raw`"""(?:[^\\]|\\[^])*?"{3,5}|'''[^]*?'{3,5}|${ONE_LINE_STRING}|[\w+.:-]+(?: \d[\w+.:-]+)?`,
  'y',
)

/** Scalars, lists and tables alike. */
const MAX_VALUES = 100_000

interface Key {
  key: string
  offset: number
}

/**
 * smol-toml judges the syntax. It gives no positions, stops at a repeated table and knows none of our limits, so the
 * tree is built here, and first.
 */
export function parseTomlTrees(text: string): Tree[] {
  let root: Tree
  try {
    root = new TomlOutline(text).read()
  } catch (error) {
    throw error instanceof LimitError ? error : (findFault(text) ?? error)
  }
  const fault = findFault(text)
  const repeatsAgent = listFields(root, 'agents').some(({ value }) => findRepeatedKeys(value).size > 0)
  if (fault && !(repeatsAgent && /redefine/.test(fault.message))) throw fault
  return [root]
}

function findFault(text: string): TreeError | undefined {
  try {
    parse(text, { integersAsBigInt: 'asNeeded' })
    return undefined
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    const cause = (error.message.split('\n')[0] ?? '').replace('Invalid TOML document: ', '')
    const lineStart = text.split('\n', error.line - 1).reduce((sum, line) => sum + line.length + 1, 0)
    return new TreeError(`is not valid TOML (${toOneLine(cause)})`, lineStart)
  }
}

/** Follows TOML's tables and keys, keeping those that are repeated. smol-toml decodes each key and value. */
class TomlOutline {
  private position = 0
  private valueCount = 0
  /** Decoded together at the end, since a call for each would be slow. */
  private readonly scalars: { tree: ScalarTree; source: string }[] = []
  private readonly latest = new Map<MapTree, Map<string, Tree>>()
  /** Tables that only a deeper header has mentioned, and that may still get a header of their own. */
  private readonly implied = new Set<Tree>()

  constructor(private readonly text: string) {}

  read(): MapTree {
    const root = createTable(0)
    let table = root
    while (this.skipBlank() < this.text.length) {
      if (this.take('[')) table = this.readHeader(root)
      else this.readPair(table, 1)
    }
    const values = decode(`[${this.scalars.map(({ source }) => source).join()}]`) as unknown[]
    for (const [index, { tree }] of this.scalars.entries())
      Object.assign(tree, toScalarTree(values[index], tree.offset))
    return root
  }

  private readHeader(root: MapTree): MapTree {
    const isListItem = this.take('[')
    const { path, last } = this.readKeys()
    this.expect(isListItem ? ']]' : ']')
    const parent = this.descend(root, path, true)
    const known = this.latest.get(parent)?.get(last.key)
    const table = this.count(createTable(last.offset))
    if (!isListItem) return known?.type === 'map' && this.implied.delete(known) ? known : this.add(parent, last, table)
    const list = known?.type === 'list' ? known : this.add(parent, last, createList(last.offset))
    list.items.push(table)
    return table
  }

  private readPair(table: MapTree, depth: number): void {
    const { path, last } = this.readKeys()
    this.expect('=')
    this.add(this.descend(table, path, false), last, this.readValue(depth + 1))
  }

  private readValue(depth: number): Tree {
    const offset = this.skipBlank()
    const tree = this.take('[') ? createList(offset) : this.take('{') && createTable(offset)
    if (!tree) return this.readScalar(offset)
    this.count(tree)
    checkDepth(depth, offset)
    while (!this.take(tree.type === 'list' ? ']' : '}')) {
      if (tree.type === 'list') tree.items.push(this.readValue(depth + 1))
      else this.readPair(tree, depth)
      this.take(',')
    }
    return tree
  }

  private readScalar(offset: number): Tree {
    const tree = this.count(toScalarTree(null, offset))
    this.scalars.push({ tree, source: this.match(SCALAR) })
    return tree
  }

  private readKeys(): { path: Key[]; last: Key } {
    for (const path: Key[] = []; ; ) {
      const offset = this.skipBlank()
      const source = this.match(KEY)
      const last = { key: decodeKey(source), offset }
      if (!this.take('.')) return { path, last }
      checkDepth(path.push(last) + 1, offset)
    }
  }

  private descend(start: MapTree, path: readonly Key[], isHeader: boolean): MapTree {
    return path.reduce((parent, key) => {
      const known = this.latest.get(parent)?.get(key.key)
      const child = known?.type === 'list' ? known.items.at(-1) : known
      if (child?.type === 'map') return child
      const table = this.add(parent, key, this.count(createTable(key.offset)))
      if (isHeader) this.implied.add(table)
      return table
    }, start)
  }

  private add<Value extends Tree>(parent: MapTree, key: Key, value: Value): Value {
    parent.fields.push({ ...key, value })
    this.latest.set(parent, (this.latest.get(parent) ?? new Map<string, Tree>()).set(key.key, value))
    return value
  }

  private count<Value extends Tree>(value: Value): Value {
    if (++this.valueCount <= MAX_VALUES) return value
    throw new LimitError(`goes beyond the limit of ${MAX_VALUES} TOML values`, value.offset)
  }

  private skipBlank(): number {
    this.match(BLANK)
    return this.position
  }

  private take(mark: string): boolean {
    const isThere = this.text.startsWith(mark, this.skipBlank())
    if (isThere) this.position += mark.length
    return isThere
  }

  private expect(mark: string): void {
    if (!this.take(mark)) this.refuse()
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.position
    const found = pattern.exec(this.text)?.[0] ?? this.refuse()
    this.position += found.length
    return found
  }

  private refuse(): never {
    const found = this.position < this.text.length ? quote(this.text[this.position]) : 'end of file'
    throw new TreeError(`is not valid TOML (unexpected ${found})`, this.position)
  }
}

function decodeKey(source: string): string {
  if (source.includes('\\')) return String(decode(source))
  return /^["']/.test(source) ? source.slice(1, -1) : source
}

function decode(source: string): unknown {
  return parse(`value = ${source}`, { integersAsBigInt: 'asNeeded' }).value
}

function createTable(offset: number): MapTree {
  return { type: 'map', offset, fields: [] }
}

function createList(offset: number): ListTree {
  return { type: 'list', offset, items: [] }
}
