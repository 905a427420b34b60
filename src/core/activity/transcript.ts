import type { Eventually } from '../base/disk.js'
import type { Session } from '../sessions/listing.js'
import type { AgentRecord, AgentState, SessionKey } from '../sessions/record.js'
import type { Work } from './activity.js'

/** What a whole transcript says. */
export interface Transcript extends Work {
  /** Its last answer. It is shown and never stored. */
  report?: string
  hasMoreFiles?: boolean
  /** Some of it was cut off, too long to read, or not reached in time. */
  isPartial?: boolean
  /** The report would have taken a program to read, and was not wanted. */
  isReportUnread?: boolean
}

/** What the end of a transcript says of an agent that is on record as running. */
export interface Glimpse {
  model?: string
  /** Where it has ended in a way of which its host tells no hook. */
  ending?: { state: AgentState; at: number; failure?: string }
  /** When a call of its last got a result. A question from before then has been answered. */
  answeredAt?: number
}

export type TranscriptOwner = SessionKey & Pick<Session, 'project' | 'transcript' | 'registry' | 'status'>

/** Reads what a host has written of its agents. Whatever is missing or unreadable gives nothing, and no error. */
export interface TranscriptReader {
  /** A reader that has to start a program does so only when `isReportWanted`. */
  read(session: TranscriptOwner, agent: AgentRecord, isReportWanted?: boolean): Eventually<Transcript | undefined>
  /** Without an agent, the session's own transcript. */
  peek?(session: TranscriptOwner, agent?: AgentRecord): Eventually<Glimpse | undefined>
  /** The files and folders that `peek` looks at, so that a dashboard can tell when to look again. */
  listSources?(session: TranscriptOwner, agent?: AgentRecord): string[]
}
