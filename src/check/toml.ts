import { parse, TomlError } from 'smol-toml'
import { toOneLine } from '../core/base/text.js'
import { TomlOutline } from './toml-outline.js'
import { findRepeatedKeys, listFields, type Tree, TreeError } from './tree.js'

/** smol-toml judges the syntax. It gives no positions and stops at a repeated table, so the tree is built here. */
export function parseTomlTrees(text: string): Tree[] {
  const fault = findFault(text)
  if (fault && !/redefine/.test(fault.message)) throw fault
  const root = new TomlOutline(text).read()
  if (fault && !listFields(root, 'agents').some(({ value }) => findRepeatedKeys(value).size > 0)) throw fault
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
