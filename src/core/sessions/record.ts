import type { Checkout } from '../activity/checkout.js'
import type { Edit } from '../activity/edits.js'
import type { Ending, Progress, Wait, Work } from '../activity/work.js'
import type { ProcessMark } from '../base/machine.js'

export type AgentState = 'running' | Ending['state']

/** What an agent is called. Only a name that we drew has a theme. */
export interface AgentName {
  /** The handle, or the name that the dispatch came with. */
  name: string
  category?: string
  theme?: string
  emoji?: string
  bio?: string
  /** The config asked for this name, so it comes free as soon as its agent ends. */
  isPin?: boolean
}

/** What a host tells of a dispatch and its agent. `HostFields` is what it keeps there for itself, to pair by. */
export interface AgentFacts<HostFields = object> {
  /** The host's id for the agent, once it has given one. */
  agentId?: string
  role: string
  /** The dispatch's short description. Never any part of its prompt: empty where the host has only that. */
  task: string
  /** The agent that dispatched it, unless the main agent did. */
  parentId?: string
  /** Where its transcript was last seen. */
  transcript?: string
  hostFields: Partial<HostFields>
}

/** What the main agent and a subagent have in common. */
export interface Worker extends Work, Progress {
  /** Where it works. */
  checkout?: Checkout
  /** Oldest first. Absent where none would have been seen, and empty where it is known to have made none. */
  edits?: Edit[]
  /** Some of its edits may not have been seen. */
  mayHaveMoreEdits?: boolean
  /** How far its transcript had been read when its edits were last known in full. */
  readTo?: number
  wait?: Wait
}

/** A dispatch that has a name, and the agent that it starts. */
export interface AgentRecord<HostFields = object> extends AgentName, AgentFacts<HostFields>, Worker {
  /** Ours for it, for life. */
  key: string
  /** The host's id for the dispatch, or whatever stood in for that when it was named. */
  callId: string
  /** What people and scripts know it by: `agentId`, or `callId` where the host gives it none. */
  id: string
  /** The name that it had before it was given this one. */
  formerName?: string
  /** The session that it is in now. A running agent goes on into the next after `/clear`. */
  sessionId: string
  /** The sessions that it was in before, oldest first. */
  earlierSessionIds: string[]
  /** The log of the process in which it last ran. */
  log: string
  /** False while it is only a dispatch, which the host may yet refuse. */
  hasStarted: boolean
  /** 1, and one more each time that it is resumed. */
  run: number
  state: AgentState
  failure?: string
  limit?: string
  startedAt: number
  resumedAt?: number
  endedAt?: number
  /** The sum of the gaps between its runs. */
  idleMs: number
}

export interface SessionKey {
  /** The key of a host's profile, perhaps of one that only a later version knows. */
  host: string
  id: string
}

/** What reports on a session, and so what can deliver a title to it. */
export type Route = 'plugin' | 'hooks'

/** What the process that runs a session tells of it. */
export interface SessionFacts extends SessionKey {
  route: Route
  /** The session's working directory. */
  project: string
  /** The host process. */
  process?: ProcessMark
  transcript?: string
  /** The folder in which its host lists live sessions, which the host's environment can move. */
  registry?: string
  /** Where its host looks for the user's own config. */
  configs?: string[]
  /** Its tmux pane, and the socket of that tmux server. */
  tmux?: string
  tmuxSocket?: string
  /** Its host's config says to keep no patches, which whoever reads its transcripts later must heed. */
  keepsNoPatches?: boolean
  /** In this process a title can be applied only as the session ends. */
  doTitlesWait?: boolean
}

/** One host process's time with one session. */
export interface LogRecord {
  /** `<host>-<session id>/<process>` */
  name: string
  facts: SessionFacts
  /** The log that its process was in before. */
  follows?: string
  openedAt: number
  /** The time of its last event. */
  updatedAt: number
  closedAt?: number
}

/** A session as its logs have it. Its facts are those of the process that opened it last. */
export interface SessionRecord extends SessionFacts {
  title?: string
  startedAt: number
  updatedAt: number
  /** Set once every process has left it. */
  endedAt?: number
  logs: LogRecord[]
  main: Worker
  /** When the main agent's last turn began, and when that ended. */
  turn?: { startedAt: number; endedAt?: number }
  /** When recording was last known to be off. */
  mutedAt?: number
  /** How many edits it had when they were last checked for overlaps. */
  comparedCount?: number
  /** Those that have started, oldest first. */
  agents: AgentRecord[]
}

/** A session as it is now: its record, and what its host and the process table add. */
export interface Session extends Omit<SessionRecord, 'route'> {
  /** Absent for a session that only its host's own list shows. */
  route?: Route
  isLive: boolean
  /** Its process cannot be seen from here, so `isLive` says only whether it has shown life lately. */
  isUnseen?: boolean
  /** A title that waits to be applied. */
  queuedTitle?: string
  /** The host's word: `idle`, `busy`, `waiting`. */
  status?: string
  /** When the host last changed that. */
  statusSince?: number
  /** The host's words for what it waits for. */
  waitingFor?: string
}

export function isSameSession(first: SessionKey, second: SessionKey): boolean {
  return first.host === second.host && first.id === second.id
}

export function isRunning({ state }: AgentRecord): boolean {
  return state === 'running'
}

export function wasNamedByUs<Agent extends AgentName>(agent: Agent | undefined): agent is Agent & { category: string } {
  return agent?.category !== undefined
}

/** From its start to its end or to now, without the gaps between its runs. */
export function measureWork({ startedAt, endedAt, idleMs }: AgentRecord, now = Date.now()): number {
  return Math.max(0, (endedAt ?? now) - startedAt - idleMs)
}
