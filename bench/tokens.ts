import { appendIdentity, writeIdentity } from '../src/core/names/dispatch.js'
import { bundledCategories } from '../src/core/themes/bundled.js'
import { median, report } from './measure.js'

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
