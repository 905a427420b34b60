import { Composer, type CST, isAlias, isMap, isScalar, isSeq, Lexer, type ParsedNode, Parser, type YAMLMap } from 'yaml'
import { quote, toOneLine } from '../core/base/text.js'
import { checkDepth, type Field, type Tree, TreeError, toScalarTree } from './tree.js'

const MAX_MERGED_KEYS = 1_000_000

/** Keys, values, marks and gaps. The parser spends some microseconds and half a KB on each. */
const MAX_TOKENS = 500_000

/** A tree for each document. An alias shares its anchor's tree, so a file of nested aliases stays small. */
export function parseYamlTrees(text: string): Tree[] {
  const builder = new TreeBuilder()
  return [...new Composer({ uniqueKeys: false }).compose(tokenize(text))].map(({ errors: [error], contents }) => {
    if (error) throw new TreeError(`is not valid YAML (${toOneLine(error.message)})`, error.pos[0])
    return builder.build(contents, 0, 1)
  })
}

/** Stops at the limit of nesting, before the composer recurses into it. */
function* tokenize(text: string): Generator<CST.Token> {
  const parser = new Parser()
  for (const lexeme of lex(text)) {
    yield* parser.next(lexeme)
    // The stack also holds the document and the scalar being read.
    checkDepth(parser.stack.length - 2, parser.offset)
  }
  yield* parser.end()
}

/** Lexing is cheap, so a text over the limit is refused before any of it is parsed. */
function lex(text: string): string[] {
  const lexemes: string[] = []
  for (const lexeme of new Lexer().lex(text)) {
    if (lexemes.push(lexeme) > MAX_TOKENS) throw new TreeError(`holds more than ${MAX_TOKENS} YAML tokens`, 0)
  }
  return lexemes
}

class TreeBuilder {
  private readonly anchors = new Map<string, Tree>()
  private mergedKeys = 0

  build(node: ParsedNode | null, parentOffset: number, depth: number): Tree {
    const offset = node?.range[0] ?? parentOffset
    if (isAlias(node)) {
      const target = this.anchors.get(node.source)
      if (target) return { ...target, offset }
      throw new TreeError(`has the alias ${quote(node.source)}, which follows no finished anchor`, offset)
    }
    const tree = this.buildContent(node, offset, depth)
    if (node?.anchor) this.anchors.set(node.anchor, tree)
    return tree
  }

  private buildContent(node: ParsedNode | null, offset: number, depth: number): Tree {
    if (isScalar(node) && node.value !== null) {
      return { type: 'scalar', offset, text: node.source, isString: typeof node.value === 'string' }
    }
    if (!isMap(node) && !isSeq(node)) return toScalarTree(null, offset)
    checkDepth(depth, offset)
    if (isMap(node)) return { type: 'map', offset, fields: this.buildFields(node, depth) }
    return { type: 'list', offset, items: node.items.map((item) => this.build(item, offset, depth + 1)) }
  }

  private buildFields(map: YAMLMap.Parsed, depth: number): Field[] {
    const fields: Field[] = []
    const merges: Tree[] = []
    for (const pair of map.items) {
      const key = this.build(pair.key, map.range[0], depth + 1)
      const value = this.build(pair.value, key.offset, depth + 1)
      if (key.type !== 'scalar') continue
      if (key.text === '<<') merges.push(value)
      else fields.push({ key: key.text ?? 'null', offset: key.offset, value })
    }
    const sources = merges.flatMap((value) => (value.type === 'list' ? value.items : [value]))
    return sources.length > 0 ? this.merge(fields, sources) : fields
  }

  /** A map's own key replaces a merged one on purpose, so that is no repeat. */
  private merge(fields: Field[], sources: readonly Tree[]): Field[] {
    const keys = new Set(fields.map(({ key }) => key))
    for (const source of sources) {
      const offered = source.type === 'map' ? source.fields : []
      this.mergedKeys += offered.length + 1
      if (this.mergedKeys > MAX_MERGED_KEYS) {
        throw new TreeError(`merges more than ${MAX_MERGED_KEYS} keys with "<<"`, source.offset)
      }
      for (const field of offered.filter(({ key }) => !keys.has(key))) {
        fields.push(field)
        keys.add(field.key)
      }
    }
    return fields.sort((one, other) => one.offset - other.offset)
  }
}
