import { toDisplayName, toNameKey } from '../names/spelling.js'
import { orderPool } from './order.js'
import { type LedgerState, readStanding, recordDraw } from './state.js'

export class PoolExhaustedError extends Error {
  override name = 'PoolExhaustedError'
}

export interface DrawRequest {
  category: string
  pool: readonly string[]
  count: number
  /** Name keys that no generation may draw: pins, and names to avoid. */
  excluded?: ReadonlySet<string>
  /** Whether this display name is held already. Its later generations stay free. */
  isTaken?: (display: string) => boolean
  /** Where in the order to begin, for a draw that other processes will not learn of. */
  offset?: number
}

export interface DrawResult {
  /** Display names: `Hudson`, `Magellan·2`. */
  names: string[]
  state: LedgerState
}

/** Draws the next unused names, moving to a new generation whenever the pool runs out. */
export function drawNames(state: LedgerState, request: DrawRequest): DrawResult {
  const { category, pool, count, excluded, isTaken, offset = 0 } = request
  const standing = readStanding(state, category)
  const retired = standing.retired.length > 0 ? new Set(standing.retired) : undefined
  const isEligible = (name: string): boolean =>
    !retired?.has(name) && !(excluded?.size && excluded.has(toNameKey(name)))
  if (count > 0 && !pool.some(isEligible)) {
    throw new PoolExhaustedError(
      `Every name of "${category}" is retired, pinned or avoided. Unretire one, or add names to it in the config.`,
    )
  }

  const names: string[] = []
  const issued = new Set<string>()
  let { used, generation } = standing
  while (names.length < count) {
    const order = orderPool(category, pool, generation)
    const isUsed = new Array<boolean>(pool.length)
    for (const name of used) isUsed[order.positions.get(name) ?? pool.length] = true
    for (let step = 0; step < pool.length && names.length < count; step++) {
      const position = (step + offset) % pool.length
      if (isUsed[position]) continue
      const name = order.names[position] as string
      const display = toDisplayName(name, generation)
      if (!isEligible(name) || isTaken?.(display) || issued.has(name.toLowerCase())) continue
      names.push(display)
      issued.add(name.toLowerCase())
      used.push(name)
    }
    if (names.length < count) {
      generation++
      used = []
      issued.clear()
    }
  }
  return { names, state: recordDraw(state, category, used, generation, count) }
}
