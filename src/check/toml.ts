import { parse, TomlError } from 'smol-toml'
import { toOneLine } from '../core/base/text.js'
import { TomlOutline } from './toml-outline.js'
import { findRepeatedKeys, LimitError, listFields, type Tree, TreeError } from './tree.js'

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
