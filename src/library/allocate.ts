import { own } from '../core/base/json.js'
import { quote } from '../core/base/text.js'
import type { Pins } from '../core/config/types.js'
import { drawNames } from '../core/ledger/draw.js'
import { NAME_RULE, toNameKey, validName } from '../core/names/spelling.js'
import type { CategorySpec } from '../core/themes/category.js'
import type { Drawer } from './claims.js'
import type { Ledger } from './ledger.js'
import type { Registry } from './registry.js'

export const MAX_COUNT = 1_000_000

export interface AllocateOpts {
  /** Without one, the same call always gives the same names. */
  ledger?: Ledger | null
  /** Display names in use. Their later generations can still be drawn. */
  taken?: Iterable<string> | null
  /** A category's pin is its first result, and is never drawn or recorded. */
  pins?: Pins | null
  /** Names not to draw in any generation, in any case or spelling. */
  avoid?: Iterable<string> | null
}

export interface Order {
  category: string
  count: number
}

/** Distinct display names of a category: `Hudson`, and `Hudson·2` once the pool is used up. */
export function allocate(category: string, count: number, registry: Registry, options: AllocateOpts = {}): string[] {
  if (!Number.isInteger(count) || count < 0 || count > MAX_COUNT) {
    throw new RangeError(`The count must be a whole number from 0 to ${MAX_COUNT}, not ${String(count)}.`)
  }
  return fillOrders([{ category, count }], registry, options)[0] as string[]
}

/** Fills all the orders in one change of the ledger, or none of them. Each pin is issued once. */
export function fillOrders(orders: readonly Order[], registry: Registry, options: AllocateOpts): string[][] {
  const { ledger, pins, avoid } = options
  const excluded = pins || avoid ? new Set([...checkPins(pins ?? {}), ...(avoid ?? [])].map(toNameKey)) : undefined
  const taken = options.taken ? new Set(options.taken) : undefined
  const change: Drawer<string[][]> = (before, isClaimed) => {
    let state = before
    const drawn: string[][] = []
    const issued = new Set<string>()
    const isTaken = (name: string): boolean =>
      isClaimed(name) || taken?.has(name) || (issued.size > 0 && issued.has(name.toLowerCase()))
    const result = orders.map((order, index) => {
      const category = toKnownCategory(registry, order.category)
      const pin = order.count > 0 ? own(pins, category) : undefined
      const pinned = pin === undefined || issued.has(pin.toLowerCase()) ? [] : [pin]
      const pool = (registry.categories[category] as CategorySpec).names
      const draw = drawNames(state, { category, pool, count: order.count - pinned.length, excluded, isTaken })
      state = draw.state
      drawn.push(draw.names)
      const names = pinned.concat(draw.names)
      if (index + 1 < orders.length) for (const name of names) issued.add(name.toLowerCase())
      return names
    })
    return { state, result, names: drawn.flat() }
  }
  return ledger ? ledger.draw(change) : change({}, () => false).result
}

export function toKnownCategory(registry: Registry, category: string): string {
  if (Object.hasOwn(registry.categories, category)) return category
  if (Object.hasOwn(registry.categories, 'default')) return 'default'
  throw new Error(`This registry has no "default" category to fall back on for ${quote(category)}. Add one.`)
}

function checkPins(pins: Pins): string[] {
  for (const [category, name] of Object.entries(pins)) {
    if (!validName(name)) throw new Error(`The pin ${quote(name)} of ${quote(category)} is invalid: ${NAME_RULE}`)
  }
  return Object.values(pins)
}
