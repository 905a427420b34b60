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

export function describeCaller(caller: Caller, title: string | undefined): AuditEntry['caller'] {
  if (caller.kind === 'human') return caller
  const { session, subagent } = caller
  return { kind: 'agent', session: session && { host: session.host, id: session.id }, title, subagent }
}
