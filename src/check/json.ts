import { visit } from 'jsonc-parser'
import { quote } from '../core/base/text.js'
import { checkDepth, LimitError, type ListTree, type MapTree, type Tree, TreeError, toScalarTree } from './tree.js'

/** Scalars, lists and maps alike. */
const MAX_VALUES = 400_000

/** Comments and trailing commas are allowed, as they are in the hosts' own configs. */
export function parseJsonTrees(text: string): Tree[] {
  const documents: ListTree = { type: 'list', offset: 0, items: [] }
  const open: (ListTree | MapTree)[] = []
  let property = { key: '', offset: 0 }
  let valueCount = 0
  const add = (value: Tree): void => {
    if (++valueCount > MAX_VALUES)
      throw new LimitError(`goes beyond the limit of ${MAX_VALUES} JSON values`, value.offset)
    const parent = open.at(-1) ?? documents
    if (parent.type === 'list') parent.items.push(value)
    else parent.fields.push({ ...property, value })
    if (value.type !== 'scalar') checkDepth(open.push(value), value.offset)
  }
  visit(
    text,
    {
      onObjectBegin: (offset) => add({ type: 'map', offset, fields: [] }),
      onArrayBegin: (offset) => add({ type: 'list', offset, items: [] }),
      onLiteralValue: (value, offset) => add(toScalarTree(value, offset)),
      onObjectProperty: (key, offset) => {
        property = { key, offset }
      },
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onError: (_, offset, length) => {
        const found = offset < text.length ? quote(text.slice(offset, offset + length)) : 'end of file'
        throw new TreeError(`is not valid JSON (unexpected ${found})`, offset)
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  )
  return documents.items
}
