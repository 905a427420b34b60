import type { Eventually } from '../base/disk.js'
import type { Machine } from '../base/machine.js'
import { withoutPendingName } from '../base/update.js'
import type { Nickname } from '../names/dispatch.js'
import type { AgentRecord, SessionFacts, SessionKey, SessionRecord } from '../sessions/record.js'
import { readSession, recordSession } from '../sessions/store.js'

/** A dispatch that has a name. Each host adds what it pairs by. It holds no part of the prompt. */
export interface Call {
  /** The host's id for the call, or for the agent where no call is known. */
  id: string
  name: string
  /** Present when we drew the name. */
  nickname?: Nickname
  sessionId?: string
  /** The agent that made the call. */
  parentId?: string
  /** The agent that the call started, once that is known. */
  agentId?: string
  role?: string
  task?: string
  hasEnded?: boolean
}

export interface Calls<HostCall extends Call> {
  entries: HostCall[]
  /** The latest names that were given back. A refused call stays in the model's history, label and all. */
  returned?: string[]
}

/** It may run several times, and gives no content to leave the calls as they are. */
export type CallsChanger<HostCall extends Call, Result> = (calls: Calls<HostCall>) => {
  content?: Calls<HostCall>
  result: Result
}

/** It may run several times. */
export type AgentsChanger = (agents: AgentRecord[]) => AgentRecord[]

/** Where a lifecycle keeps what it knows: in the memory of a plugin, or on disk between hook processes. No method rejects. */
export interface Store<HostCall extends Call> {
  /** Whose calls these are: a session's, or a host process's where agents outlive their session. */
  scope: string
  /** Whether other processes change the calls too. */
  isShared: boolean
  readCalls(): Eventually<Calls<HostCall>>
  changeCalls<Result>(change: CallsChanger<HostCall, Result>): Eventually<Result>
  readAgents(session: SessionFacts): Eventually<AgentRecord[]>
  changeAgents(session: SessionFacts, change: AgentsChanger): Eventually<unknown>
  /** Told of each draw, which it has folded into the ledger when that suits the host. */
  afterDraw(fold: (patienceMs?: number) => Promise<unknown>): Eventually<unknown>
  /** Finishes the writes that were put off. */
  flush(): Eventually<unknown>
}

export async function writeRecord(
  machine: Machine,
  session: SessionFacts,
  change: AgentsChanger,
  report: (fault: string) => void,
): Promise<void> {
  try {
    await recordSession(machine, session, change)
  } catch (error) {
    const remedy = `Check that ${machine.paths.sessions} is a writable folder.`
    report(`\`ls\` and \`who\` will miss this session (${withoutPendingName(error)}). ${remedy}`)
  }
}

/** A record that cannot be read is reported by the next write. */
export function readRecord(machine: Machine, session: SessionKey): Promise<SessionRecord | undefined> {
  return readSession(machine, session).catch(() => undefined)
}
