import type { Change } from '../activity/edits.js'
import type { Ending, Progress, Wait, Work } from '../activity/work.js'
import type { Eventually } from '../base/disk.js'
import type { AgentRecord, SessionFacts } from './record.js'

/** What a whole transcript says. */
export interface Transcript extends Work {
  /** Where it was found. */
  transcript?: string
  /** Oldest first. Absent where this reader cannot tell. */
  changes?: Change[]
  /** The answer to its task, whole. It is shown and never stored. */
  report?: string
  /** Its answers to later messages, oldest first. */
  replies?: string[]
  /** The host's reason, where its last run failed. */
  failure?: string
  /** Some of it was cut off, too long to read, or not reached in time. */
  isPartial?: boolean
  /** The report would have taken a program to read, and was not wanted. */
  isReportUnread?: boolean
  /** Given as `from`, this lets the next reading skip what this one has covered. */
  readTo?: number
}

export interface ReadOptions {
  /** A reader that has to start a program does so only when this is set. */
  isReportWanted?: boolean
  /** An earlier reading's `readTo`. Only `changes` are then of use, and a change may come again. */
  from?: number
}

/** What the end of a transcript says of an agent now, where its host tells no hook. Whatever is absent stays as on record. */
export interface Glimpse extends Work, Progress {
  /** Its latest run has ended. */
  ending?: Ending & { at: number }
  /** It is on record as ended, and has been at work again since this time. */
  resumedAt?: number
  /** The question that is open now, be it on record or not. Null where none is. */
  wait?: Wait | null
  /** Of a main agent: when its turn ended. Null while a turn runs. */
  idleSince?: number | null
  /** It may change though none of its sources does, so a dashboard looks again at its next tick. */
  isUnsettled?: boolean
}

/** The session whose transcript, or whose agent's, is read. */
export interface TranscriptOwner
  extends Pick<SessionFacts, 'host' | 'id' | 'project' | 'transcript' | 'registry' | 'process' | 'tmux'> {
  /** The host's own word for it: `idle`, `busy`, `waiting`. */
  status?: string
  /** The main agent's question, as it is on record. */
  wait?: Wait
  agents?: readonly AgentRecord[]
}

/**
 * Reads what a host has written of an agent, or without one, of the session's main agent. A recorded path is only a
 * hint: a transcript is found by its ids. Whatever is missing or unreadable gives nothing, and no error.
 */
export interface TranscriptReader {
  read(session: TranscriptOwner, agent?: AgentRecord, options?: ReadOptions): Eventually<Transcript | undefined>
  /** With `isBrief` the asker shows no tokens, for which the whole transcript may have to be read. */
  peek?(session: TranscriptOwner, agent?: AgentRecord, isBrief?: boolean): Eventually<Glimpse | undefined>
  /** The files and folders that `peek` looks at, so that a dashboard can tell when to look again. */
  listSources?(session: TranscriptOwner, agent?: AgentRecord): string[]
}
