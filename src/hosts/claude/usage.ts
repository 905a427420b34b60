import { addTokens, asCount, type Tokens } from '../../core/activity/work.js'
import { asList, asObject, type JsonObject } from '../../core/base/json.js'

/** The kinds of work within a response that the API leaves out of the response's own counts. */
const COUNTED_APART: readonly unknown[] = ['advisor_message', 'compaction']

/** What the API says was spent, in a transcript or from the mod's host. */
export function toTokens(usage: JsonObject): Tokens {
  const iterations = asList(usage.iterations).map(asObject)
  return [usage, ...iterations.filter(({ type }) => COUNTED_APART.includes(type))].map(readCounts).reduce(addTokens)
}

function readCounts(usage: JsonObject): Tokens {
  const count = (key: string): number => asCount(usage[key]) ?? 0
  const cached = count('cache_read_input_tokens')
  return {
    input: count('input_tokens') + count('cache_creation_input_tokens') + cached,
    output: count('output_tokens'),
    cached,
  }
}
