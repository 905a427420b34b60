import type { AgentRecord } from '../sessions/record.js'
import type { Call, Calls, CallsChanger } from './store.js'

/** The claims keep older names apart, so the list need not grow with the session. */
const ENDED_CALLS_KEPT = 50
const RETURNED_NAMES_KEPT = 50

/** The id under which a call's agent is recorded: the call's own, until the host tells the agent's. */
export function toAgentId({ id, agentId }: Call): string {
  return agentId ?? id
}

export function addCall<HostCall extends Call>(calls: Calls<HostCall>, call: HostCall): Calls<HostCall> {
  const ended = calls.entries.filter(({ hasEnded }) => hasEnded)
  const forgotten = new Set(ended.slice(0, -ENDED_CALLS_KEPT))
  return { ...calls, entries: [...calls.entries.filter((entry) => !forgotten.has(entry)), call] }
}

/** Takes out the calls that fit, and gives them. */
export function takeCalls<HostCall extends Call>(
  fits: (call: HostCall) => boolean,
): CallsChanger<HostCall, HostCall[]> {
  return ({ entries, returned = [] }) => {
    const taken = entries.filter(fits)
    if (taken.length === 0) return { result: taken }
    const names = [...returned, ...taken.flatMap(({ nickname }) => nickname?.handle ?? [])]
    const content = {
      entries: entries.filter((call) => !taken.includes(call)),
      returned: names.slice(-RETURNED_NAMES_KEPT),
    }
    return { content, result: taken }
  }
}

/** Gives each call the fields that `amend` has for it, and gives the calls that this changed. */
export function amendCalls<HostCall extends Call>(
  amend: (call: HostCall) => Partial<HostCall> | undefined,
): CallsChanger<HostCall, HostCall[]> {
  return (calls) => {
    const entries = calls.entries.map((call) => {
      const fields = Object.entries(amend(call) ?? {}).filter(
        ([key, value]) => value !== undefined && value !== call[key as keyof Call],
      )
      return fields.length > 0 ? { ...call, ...Object.fromEntries(fields) } : call
    })
    const result = entries.filter((call, index) => call !== calls.entries[index])
    return { content: result.length > 0 ? { ...calls, entries } : undefined, result }
  }
}

/** What a record keeps of a name. Only one that we drew has a theme. */
export function describeNaming(
  name: string,
  drawn?: Pick<AgentRecord, 'category' | 'emoji' | 'bio'>,
): Pick<AgentRecord, 'name' | 'category' | 'emoji' | 'bio'> {
  return { name, category: drawn?.category, emoji: drawn?.emoji, bio: drawn?.bio }
}

export function wasNamedByUs(agent: AgentRecord | undefined): agent is AgentRecord & { category: string } {
  return agent?.category !== undefined
}

export function isRunning({ state }: AgentRecord): boolean {
  return state === 'running'
}
