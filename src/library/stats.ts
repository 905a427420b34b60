import { own } from '../core/base/json.js'
import { listCategories, readStanding } from '../core/ledger/state.js'
import type { Ledger } from './ledger.js'
import type { Registry } from './registry.js'

export interface StatsRow {
  pool: number
  used: number
  pct_used: number
  generation: number
  retired: number
  total_allocated: number
  remaining: number
  /** The ledger has this category and the registry does not. */
  unknown?: true
}

export interface LedgerStats {
  categories: Record<string, StatsRow>
  totals: Omit<StatsRow, 'generation' | 'unknown'>
}

export function ledgerStats(registry: Registry, ledger?: Ledger | null): LedgerStats {
  const state = ledger?.state ?? {}
  const keys = new Set([...Object.keys(registry.categories), ...listCategories(state)])
  const entries = [...keys].map((key): [string, StatsRow] => {
    const names = own(registry.categories, key)?.names
    const { used, generation, retired, total_allocated } = readStanding(state, key)
    const pool = new Set(names)
    const unavailable = new Set([...used, ...retired.filter((name) => pool.has(name))])
    const row = {
      pool: pool.size,
      used: used.length,
      pct_used: toPercent(used.length, pool.size),
      generation,
      retired: retired.length,
      total_allocated,
      remaining: Math.max(0, pool.size - unavailable.size),
    }
    return [key, names ? row : { ...row, unknown: true }]
  })
  const sum = (field: keyof LedgerStats['totals']): number => entries.reduce((total, [, row]) => total + row[field], 0)
  return {
    categories: Object.fromEntries(entries),
    totals: {
      pool: sum('pool'),
      used: sum('used'),
      retired: sum('retired'),
      total_allocated: sum('total_allocated'),
      remaining: sum('remaining'),
      pct_used: toPercent(sum('used'), sum('pool')),
    },
  }
}

/** To one decimal, a half going to the even digit. */
function toPercent(part: number, whole: number): number {
  if (whole === 0) return 0
  const tenths = (part * 1000) / whole
  return (tenths % 1 === 0.5 ? 2 * Math.round(tenths / 2) : Math.round(tenths)) / 10
}
