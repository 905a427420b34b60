import { countChanges, countLines, type Edit } from '../../core/activity/edits.js'
import { asCount, type Tokens } from '../../core/activity/work.js'
import { asObject, type JsonObject } from '../../core/base/json.js'

/** The API's four counts, in a transcript or from the mod's host. */
export function toTokens(usage: JsonObject): Tokens {
  const count = (key: string): number => asCount(usage[key]) ?? 0
  const cached = count('cache_read_input_tokens')
  return {
    input: count('input_tokens') + count('cache_creation_input_tokens') + cached,
    output: count('output_tokens'),
    cached,
  }
}

/** The lines that the result of an Edit or Write says were changed. A file too large to diff has no hunks. */
export function countResult({ type, content, structuredPatch }: JsonObject): Pick<Edit, 'added' | 'removed'> {
  if (type === 'create' && typeof content === 'string') return { added: countLines(content), removed: 0 }
  const hunks = Array.isArray(structuredPatch) ? structuredPatch : []
  return hunks.length > 0 ? countChanges(hunks.flatMap((hunk) => asObject(hunk).lines ?? []).map(String)) : {}
}
