import type { JsonObject } from '../base/json.js'
import { toSafeJson } from '../base/text.js'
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

/** Never rejects. Models fill optional arguments with null or "", which count as left out. */
export async function runRenameTool(
  context: RenameContext,
  caller: Caller,
  input: JsonObject,
): Promise<{ text: string; isError: boolean }> {
  const optional = (value: unknown): string | undefined => (value == null || value === '' ? undefined : String(value))
  const request = { caller, title: input.title, target: optional(input.target), askHuman: optional(input.ask_human) }
  return renameSession(context, request).then(
    (renamed) => ({ text: toSafeJson(toReply(renamed)), isError: false }),
    (refusal: Refusal) => ({ text: toSafeJson(toRefusalReply(refusal)), isError: true }),
  )
}
