import { own } from '../base/json.js'
import type { Themes } from '../config/merge.js'
import { type Draw, type DrawRequest, drawNames, PoolExhaustedError } from '../ledger/draw.js'
import type { LedgerState } from '../ledger/state.js'
import type { Nickname } from '../names/dispatch.js'
import { generationOf, stripGen, toHandle, toNameKey } from '../names/spelling.js'
import type { CategorySpec } from '../themes/category.js'

export interface Batch {
  themes: Themes
  /** The category of each name wanted. */
  categories: readonly string[]
  /** Name keys that somebody holds. */
  held: ReadonlySet<string>
  offset?: number
}

/** Draws a name for each category of the batch. A theme with nothing left to draw borrows from the others. */
export function drawBatch(before: LedgerState, batch: Batch): { state: LedgerState; result: Nickname[] } {
  const { themes, held, offset } = batch
  const issued = new Set<string>()
  const rules = {
    count: 1,
    offset,
    excluded: new Set(Object.values(themes.pins).map(toNameKey)),
    isTaken: (display: string) => held.has(toNameKey(display)) || issued.has(toNameKey(display)),
  }
  let state = before
  const result = batch.categories.map((wanted) => {
    const { category, draw } = drawFromFirst(
      state,
      [wanted, 'default', ...Object.keys(themes.categories)],
      themes,
      rules,
    )
    const display = draw.names[0] as string
    state = draw.state
    issued.add(toNameKey(display))
    return describeNickname(themes, category, display)
  })
  return { state, result }
}

export function describeNickname(themes: Themes, category: string, display: string): Nickname {
  const spec = themes.categories[category] as CategorySpec
  const name = stripGen(display)
  return {
    handle: toHandle(name, generationOf(display)),
    display,
    category,
    theme: spec.theme ?? category,
    emoji: spec.emoji ?? '',
    bio: own(spec.bios, name) ?? '',
    isPin: own(themes.pins, category) === display,
  }
}

function drawFromFirst(
  state: LedgerState,
  categories: readonly string[],
  themes: Themes,
  rules: Omit<DrawRequest, 'category' | 'pool'>,
): { category: string; draw: Draw } {
  for (const category of categories) {
    try {
      return {
        category,
        draw: drawNames(state, { ...rules, category, pool: themes.categories[category]?.names ?? [] }),
      }
    } catch (error) {
      if (!(error instanceof PoolExhaustedError)) throw error
    }
  }
  throw new PoolExhaustedError('Every name of every theme is retired or pinned. Unretire some.')
}
