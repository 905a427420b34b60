import { join } from 'node:path'
import { appendIdentity, writeIdentity } from '../src/core/names/dispatch.js'
import { bundledCategories } from '../src/core/themes/bundled.js'
import type * as Library from '../src/index.js'
import { ROOT } from '../test/rig/sandbox.js'
import { interleave, median, report } from './measure.js'

const BATCH = 50_000
const MILLION = 1_000_000

/** One name a call, from the built library, in the largest pool. */
export async function measureDraws(rounds: number): Promise<void> {
  const { allocate, Ledger, Registry }: typeof Library = await import(join(ROOT, 'dist/index.js'))
  const registry = Registry.load()
  const drawPerSecond = (ledger: Library.Ledger, count: number): number => {
    const start = performance.now()
    for (let drawn = 0; drawn < count; drawn++) allocate('review', 1, registry, { ledger })
    return (count * 1000) / (performance.now() - start)
  }
  const worn = new Ledger()
  drawPerSecond(worn, MILLION)
  const { fresh, later } = await interleave(rounds, {
    fresh: () => drawPerSecond(new Ledger(), BATCH),
    later: () => drawPerSecond(worn, BATCH),
  })
  const format = (rates: readonly number[]): string => (Math.round(median(rates) / 1000) * 1000).toLocaleString('en')
  report('library draws a second', format(fresh))
  report('after a million draws', `${format(later)} (${(median(later) / median(fresh)).toFixed(2)}x)`)
}

/** Claude's tokenizer is not public. This counts a token for each sign, and for every four letters of a word begun. */
export function estimateTokens(): void {
  const counts = Object.values(bundledCategories()).flatMap(({ names, theme = '' }) =>
    names.map((handle) => {
      const text = appendIdentity(
        '',
        writeIdentity({ handle, theme, bio: '' }, { withBio: false, asksForTag: 'never' }),
      )
      return text.match(/[A-Za-z]{1,4}|\*\*|\n+|\S/g)?.length ?? 0
    }),
  )
  report("tokens added to a subagent's prompt, estimated high", `${median(counts)}, at most ${Math.max(...counts)}`)
}
