import type { JsonObject } from '../../core/base/json.js'
import { isSameName } from '../../core/names/spelling.js'
import type { Answer, CopilotHookSession } from './session.js'

/** Puts agents' ids in place of their nicknames. Whatever is not the name of exactly one agent is left to Copilot CLI. */
export async function readdress(session: CopilotHookSession, args: JsonObject): Promise<Answer | undefined> {
  // An agent in the background has an id before it starts.
  const known = session.listCalls().filter(({ agentId, hasStarted }) => agentId || hasStarted)
  const toId = (address: unknown): unknown => {
    const named = known.filter(({ name }) => typeof address === 'string' && isSameName(name, address))
    return new Set(named.map(({ id }) => id)).size === 1 ? named[0]?.id : address
  }
  const { agent_id: one, agent_ids: several } = args
  if ([one, several].flat().every((address) => toId(address) === address)) return undefined
  return {
    modifiedArgs: { ...args, agent_id: toId(one), agent_ids: Array.isArray(several) ? several.map(toId) : several },
  }
}
