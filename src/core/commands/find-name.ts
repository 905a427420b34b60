import { own } from '../base/json.js'
import { listInWords, quote } from '../base/text.js'
import { describeUnknownCategory } from '../config/merge.js'
import { findInPools, type PoolEntry, requireInPools } from '../names/lookup.js'
import { toDisplayName, toNameKey } from '../names/spelling.js'
import { Refusal } from '../rename/refusal.js'
import type { CategorySpecs } from '../themes/category.js'

const MOST_OFFERED = 8

/** `Strabo-2` and `Strabo·2` as a stem and a generation. */
export function splitGeneration(typed: string): { stem: string; generation?: number } {
  const [, stem, digits] = /^(.+)[-·](\d{1,9})$/.exec(typed) ?? []
  return stem === undefined ? { stem: typed } : { stem, generation: Number(digits) }
}

/** Equal for the spellings of one name. A name in another script is compared as it stands, but for its case. */
export function toLooseKey(name: string): string {
  // The pattern of scripts takes milliseconds to compile.
  const isForeign = /[^ -~]/.test(name) && /[^\p{Script=Latin}\P{L}]/u.test(name)
  return isForeign ? name.toLowerCase() : toNameKey(name)
}

/** The name that a person means, in any case or spelling, or by its beginning. Refuses a beginning that several share. */
export function completeName(typed: string, names: readonly string[]): string | undefined {
  const key = toLooseKey(typed)
  if (key === '') return undefined
  const byKey = new Map(names.map((name) => [toLooseKey(name), name]))
  const whole = byKey.get(key)
  if (whole !== undefined) return whole
  const longer = [...byKey].filter(([other]) => other.startsWith(key)).map(([, name]) => name)
  if (longer.length <= 1) return longer[0]
  const offered = longer.sort().slice(0, MOST_OFFERED)
  if (longer.length > MOST_OFFERED) offered.push(`${longer.length - MOST_OFFERED} more`)
  throw new Refusal('ambiguous', `${quote(typed)} could be ${listInWords(offered, 'or')}. Type more of the name.`)
}

export function listPoolNames(categories: CategorySpecs): string[] {
  return Object.values(categories).flatMap(({ names }) => names)
}

/** As `findInPools`, for what a person types. */
export function findTypedName(categories: CategorySpecs, typed: string): PoolEntry | undefined {
  const exact = findInPools(categories, typed)
  if (exact) return exact
  const { stem, generation = 1 } = splitGeneration(typed)
  const name = completeName(stem, listPoolNames(categories))
  return name === undefined ? undefined : findInPools(categories, toDisplayName(name, generation))
}

/** As `findTypedName`, but throws, with the nearest name, where there is none. */
export function requireTypedName(categories: CategorySpecs, typed: string): PoolEntry {
  return findTypedName(categories, typed) ?? requireInPools(categories, typed)
}

/** All categories, or only the one with this key. */
export function narrowCategories(categories: CategorySpecs, key: string | undefined): CategorySpecs {
  if (key === undefined) return categories
  const category = own(categories, key)
  if (category) return { [key]: category }
  throw new Refusal('usage', `--category: ${describeUnknownCategory(key, categories)}`)
}
