import { suggest } from '../base/suggest.js'
import { quote } from '../base/text.js'
import type { CategorySpecs } from '../themes/category.js'
import { generationOf, stripGen, toDisplayName, toHandle } from './spelling.js'

export interface PoolEntry {
  category: string
  /** As the pool spells it. */
  name: string
  /** With the generation that was typed. */
  display: string
}

/** Finds a name as the library or a host spells it: `Gödel·2` or `Godel-2`. Letter case counts. */
export function findInPools(categories: CategorySpecs, given: string): PoolEntry | undefined {
  const typed = given.normalize('NFC')
  const [, stem, suffix] = /^(.+)-(\d+)$/.exec(typed) ?? []
  const search = (fits: (name: string) => boolean, generation: number): PoolEntry | undefined => {
    for (const [category, { names }] of Object.entries(categories)) {
      const name = names.find(fits)
      if (name !== undefined) return { category, name, display: toDisplayName(name, generation) }
    }
    return undefined
  }
  return (
    search((name) => name === stripGen(typed), generationOf(typed)) ??
    search((name) => toHandle(name) === stripGen(typed), generationOf(typed)) ??
    search((name) => toHandle(name) === stem, Number(suffix))
  )
}

export function requireInPools(categories: CategorySpecs, typed: string): PoolEntry {
  const entry = findInPools(categories, typed)
  if (entry) return entry
  const keys = Object.keys(categories)
  const where = keys.length === 1 ? `the pool of ${quote(keys[0])}` : 'any pool'
  const hint = suggest(
    stripGen(typed),
    Object.values(categories).flatMap(({ names }) => names),
  )
  throw new Error(`${quote(typed)} is not a name in ${where}.${hint}`)
}
