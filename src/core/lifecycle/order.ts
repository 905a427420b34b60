import { own } from '../base/json.js'
import type { MergedConfig } from '../config/merge.js'
import { orderPool } from '../ledger/order.js'
import { toNameKey } from '../names/spelling.js'
import { THEMES } from '../themes/index.js'
import type { Theme } from '../themes/theme.js'

/** The names of a category that hosts may draw, best first. It is lazy, as most draws need only the ranked ones. */
export function* rankNames(config: MergedConfig, category: string, retired: readonly string[]): Generator<string> {
  const { pins, settings, listed } = config
  const pool = own(config.categories, category)?.names ?? []
  const theme = own<Theme>(THEMES, category)
  const first = splitNames(theme?.first)
  const reserve = splitNames(theme?.reserve).filter((name) => !listed.has(toNameKey(name)))
  const withheld = [...Object.values(pins), ...Object.values(settings.fixedNames), ...settings.exclude, ...reserve]
  const withheldKeys = new Set(withheld.map(toNameKey))
  const isDrawable = (name: string): boolean => !retired.includes(name) && !withheldKeys.has(toNameKey(name))
  for (const name of first) if (pool.includes(name) && isDrawable(name)) yield name
  for (const name of orderPool(category, pool, 1).names) if (!first.includes(name) && isDrawable(name)) yield name
}

function splitNames(list = ''): string[] {
  return list.match(/\S+/g) ?? []
}
