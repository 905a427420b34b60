import type { Note } from './notes.js'

export interface Starter {
  agentId: string
  role: string
  /** The call that the host's own record names, where that exists already. */
  callId?: string
}

/**
 * The calls that may have started an agent: one where that is certain, none where no call did. SubagentStart names
 * no call, and arrival order proves nothing. `bound` holds the calls whose agents are known.
 */
export function findCandidates<Kept extends Note>(
  { agentId, role, callId }: Starter,
  notes: readonly Kept[],
  bound: ReadonlySet<string>,
): Kept[] {
  const exact = notes.find((note) => note.agentId === agentId || note.callId === callId)
  if (exact || callId) return exact ? [exact] : []
  const open = notes.filter((note) => !note.agentId && !bound.has(note.callId))
  // A teammate's role is its name.
  return open.filter((note) => [note.role ?? role, note.name].some((word) => isSameWord(word, role)))
}

/** Only a background call gives its result, and with it the agent's id, while the agent is still starting. */
export function isWorthWaiting(candidates: readonly Note[]): boolean {
  return candidates.length > 1 && candidates.some(({ isForeground }) => !isForeground)
}

function isSameWord(one: string | undefined, other: string): boolean {
  return one?.toLowerCase() === other.toLowerCase()
}
