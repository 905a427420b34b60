import { suggest } from '../../../../core/base/suggest.js'
import { quote } from '../../../../core/base/text.js'
import { Refusal } from '../../../../core/rename/refusal.js'

/** A quote that is never closed is a letter, as is an apostrophe (O'Keeffe) and a backslash (a Windows path). */
const QUOTED = /\\(')|(?<![\wÀ-ɏ])'([^']*)'|"([^"]*)"/g
const WORD = new RegExp(`(?:${QUOTED.source}|\\S)+`, 'g')

export interface Arguments {
  operands: string[]
  /** The values that each flag was given. A flag that takes none has an empty list. */
  flags: Partial<Record<string, string[]>>
}

/** A title of several words is prose, and keeps its quotes. */
export function splitWords(line: string): string[] {
  const words: string[] = line.match(WORD) ?? []
  const isOfFlag = (index: number): boolean => words[index]?.startsWith('--') || words[index - 1] === '--target'
  const hasProse = words[0]?.toLowerCase() === 'rename' && words.filter((_, index) => !isOfFlag(index)).length > 2
  return words.map((word, index) => (hasProse && !isOfFlag(index) ? word : unquote(word)))
}

function unquote(word: string): string {
  return word.replace(QUOTED, (_whole, escaped, single, double) => escaped ?? single ?? double)
}

/**
 * Reads words by a usage line such as `NAME [CATEGORY] [--new] [--limit COUNT]`. An operand in brackets may be left
 * out, and one that ends in `...` may be repeated. `spelled` is the command as the person types it.
 */
export function readArguments(words: readonly string[], usage: string, spelled: string): Arguments {
  const refuse = (cause: string): Refusal => new Refusal('usage', `${cause} Usage: ${spelled} ${usage}`.trim())
  const flagPattern = /\[(-[\w-]+)( [A-Z]+)?\]/g
  const takesValue = new Map([...usage.matchAll(flagPattern)].map(([, flag, value]) => [flag as string, !!value]))
  const { operands, flags }: Arguments = { operands: [], flags: {} }
  for (const rest = [...words]; rest.length > 0; ) {
    const word = rest.shift() as string
    if (!word.startsWith('--') && !takesValue.has(word)) {
      operands.push(word)
      continue
    }
    const [flag = '', attached] = word.split(/=(.*)/s)
    if (!takesValue.has(flag)) throw refuse(`There is no flag ${quote(flag)}.${suggest(flag, takesValue.keys())}`)
    const value = takesValue.get(flag) ? (attached ?? rest.shift()) : attached
    if (takesValue.get(flag) !== (value !== undefined))
      throw refuse(`${flag} takes ${value === undefined ? 'a' : 'no'} value.`)
    flags[flag] = [...(flags[flag] ?? []), ...(value === undefined ? [] : [value])]
  }

  const expected = usage.replace(flagPattern, '').match(/\S+/g) ?? []
  const missing = expected.filter((operand) => !operand.startsWith('['))[operands.length]
  if (missing) throw refuse(`${missing.replace('...', '')} is missing.`)
  const surplus = usage.includes('...') ? undefined : operands[expected.length]
  if (surplus !== undefined)
    throw refuse(`${quote(surplus)} is one word too many. Put quotes round words that belong together.`)
  return { operands, flags }
}
