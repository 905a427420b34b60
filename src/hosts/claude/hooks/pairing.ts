import type { CapturedCall } from './captured-calls.js'
import type { ClaudeCall } from './context.js'

export interface Starter {
  agentId: string
  role: string
}

/**
 * The calls that may have started an agent: one where that is certain, none where no call did. SubagentStart names
 * no call, and arrival order proves nothing.
 */
export function findCandidates(
  { agentId, role }: Starter,
  captured: readonly CapturedCall[],
  named: readonly ClaudeCall[],
): CapturedCall[] {
  const exact = captured.find((call) => call.agentId === agentId)
  if (exact) return [exact]
  const bound = new Set(named.filter((call) => call.agentId).map(({ hostFields }) => hostFields.callId))
  const open = captured.filter((call) => !call.agentId && !bound.has(call.callId))
  // A teammate's role is its name.
  return open.filter((call) => [call.role ?? role, call.name].some((word) => isSameWord(word, role)))
}

/**
 * Whether a result may yet settle which call it was. Only a background call gives its result, and with it the agent's
 * id, while the agent is still starting.
 */
export function isWorthWaiting(candidates: readonly CapturedCall[]): boolean {
  return candidates.length > 1 && candidates.some(({ isForeground }) => !isForeground)
}

function isSameWord(one: string | undefined, other: string): boolean {
  return one?.toLowerCase() === other.toLowerCase()
}
