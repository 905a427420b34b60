import type { Machine, ProcessMark } from '../base/machine.js'
import type { Session, SessionRecord } from './record.js'

/** One entry of the list that a host keeps of its own running sessions. */
export interface ListedSession {
  id?: string
  title?: string
  project?: string
  process?: ProcessMark
  startedAt?: number
  /** Its last sign of life. */
  updatedAt?: number
  /** The host's word: `idle`, `busy`, `waiting`. */
  status?: string
  /** The host's words for what it waits for. */
  waitingFor?: string
  tmux?: string
  /** The folder that lists it. */
  registry: string
}

/** How to tell from a shell's environment that one of a host's agents runs it. */
export interface ShellMarks {
  /** Variables of which at least one is set. */
  marks: readonly string[]
  /** Marks of another host that this one sets too, as a fork does. */
  borrowedMarks?: readonly string[]
  /** The variable that holds the session's id. */
  session?: string
  /** The variable that holds the calling agent's id, where that differs for a subagent. */
  agent?: string
  /** For a subagent, `agent` holds an id that is not the one in our records. */
  hidesAgentIds?: boolean
}

/** How a title that is left in a session's inbox reaches its host. */
export interface TitleRoute {
  /** When our plugin or hooks will apply it. */
  appliesAt(session: Session): 'once' | 'turn-end' | 'next-prompt' | 'session-end'
  /** Why nothing would apply it, as a clause to follow the session's description. */
  findObstacle?(machine: Machine, session: Session): Promise<string | undefined>
  /** The title that the host shows now, where it can differ from our record's. */
  read?(machine: Machine, session: Session): Promise<string | undefined>
}

/** What the portable code knows of a host. A mod parses every profile at each start, so keep one small. */
export interface HostProfile {
  /** Lower-case letters. It is stored in records, and typed after `--host`. */
  key: string
  /** As its makers write it. */
  title: string
  shell: ShellMarks
  /** `none` where sessions have no titles that we may set. */
  titles: TitleRoute | 'none'
  /** The host's own list of its running sessions, in which a killed one may linger. `records` may point to more lists. */
  listSessions?(machine: Machine, records: readonly SessionRecord[]): Promise<ListedSession[]>
  /** The titles that the host stores, by session id, where it changes them without telling our hooks. */
  readStoredTitles?(machine: Machine): Promise<ReadonlyMap<string, string | undefined>>
}

export interface KnownHosts {
  hosts: readonly HostProfile[]
  /** Variables that mark the shell of an agent whose host we do not serve. */
  unservedMarks: readonly string[]
}

/** A machine, and the hosts that may run on it. Each entry point puts one together. */
export interface World extends Machine, KnownHosts {}

/** A host's profile. Nothing for a host that only a later version knows. */
export function findProfile({ hosts }: KnownHosts, key: string): HostProfile | undefined {
  return hosts.find((host) => host.key === key)
}
