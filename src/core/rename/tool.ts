import type { JsonObject } from '../base/json.js'
import { quote, toSafeJson } from '../base/text.js'
import { MAX_WAIT_SECONDS } from './approvals.js'
import type { Caller } from './caller.js'
import type { Refusal } from './refusal.js'
import { type RenameContext, renameSession } from './rename.js'
import { toRefusalReply, toReply } from './reply.js'
import { TITLE_RULE } from './title.js'

/** The same tool in every host. It has no argument for the caller: the host says who that is. */
export const RENAME_TOOL = {
  name: 'rename_session',
  description:
    "Renames this session, or another, with the user's permission. Do it once, with a title that says the session's role. A title that the user chose stands.",
  inputSchema: {
    type: 'object' as const,
    properties: {
      title: { type: 'string', description: TITLE_RULE },
      target: { type: 'string', description: "Another session's exact title or id. Leave out for this session." },
      ask_human: {
        type: 'string',
        description: `If not permitted, wait this long for the user to approve, such as "60s" (at most ${MAX_WAIT_SECONDS}s). Not with target.`,
      },
    },
    required: ['title'],
  },
}

/** Serves one call of the tool. Never rejects. */
export async function runRenameTool(
  context: RenameContext,
  caller: Caller,
  input: JsonObject,
): Promise<{ text: string; isError: boolean }> {
  const request = {
    caller,
    title: input.title,
    target: readOptional(input.target),
    askHuman: readOptional(input.ask_human),
  }
  return renameSession(context, request).then(
    (renamed) => ({ text: toSafeJson(toReply(renamed)), isError: false }),
    (refusal: Refusal) => ({ text: toSafeJson(toRefusalReply(refusal)), isError: true }),
  )
}

/** Models fill optional arguments with null or "", which count as left out. Any other value stands for its JSON. */
function readOptional(value: unknown): string | undefined {
  if (value == null || value === '') return undefined
  return typeof value === 'string' ? value : quote(value)
}
