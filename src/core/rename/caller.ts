import { cutToCodePoints } from '../base/text.js'
import type { SessionKey } from '../sessions/record.js'
import type { AuditEntry } from './audit.js'

export type Caller =
  | { kind: 'human' }
  | {
      kind: 'agent'
      /** Absent when there are signs of an agent, but not of which. */
      session?: SessionKey
      /** Set when the call comes from one of the session's subagents: its id. */
      subagent?: string
    }

/** Ids come from outside, and an entry must stay small enough to read. */
const MAX_ID_LENGTH = 200

export function describeCaller(caller: Caller, title: string | undefined): AuditEntry['caller'] {
  if (caller.kind === 'human') return caller
  const { session, subagent } = caller
  return {
    kind: 'agent',
    session: session && describeKey(session),
    title,
    subagent: subagent && cutToCodePoints(subagent, MAX_ID_LENGTH),
  }
}

export function describeKey({ host, id }: SessionKey): SessionKey {
  return { host, id: cutToCodePoints(id, MAX_ID_LENGTH) }
}
