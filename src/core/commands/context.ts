import type { Eventually } from '../base/disk.js'
import type { Themes } from '../config/merge.js'
import type { Caller } from '../rename/caller.js'
import type { World } from '../sessions/profile.js'
import type { TranscriptReader } from '../sessions/transcript.js'

/** What a way in gives to every command. The CLI makes one, and so does a host's own command. */
export interface CommandContext {
  /** Its `command` says how this user spells a remedy. */
  world: World
  /** The folder that a relative path starts from. */
  cwd: string
  /** The words that were typed after the program's name, for the audit. */
  words: readonly string[]
  /** Asked only by the commands that care, as finding out can take a moment. */
  findCaller(): Eventually<Caller>
  /** The user's config laid over the bundled themes. Throws where it is broken. */
  loadThemes(): Eventually<Themes>
  /** A file's text with its BOM, so that writing it back gives the same bytes. Throws where it would not. */
  readExactly(path: string): Eventually<string | undefined>
  /** Nothing for a host whose transcripts this way in cannot read. */
  findReader?(host: string): Eventually<TranscriptReader | undefined>
}

/** The part that a look at sessions needs. */
export interface ReadingContext extends Pick<CommandContext, 'world' | 'findReader'> {
  /** The answer shows no tokens and no agent that ended long ago, so those need not be read. */
  isBrief?: boolean
}

export type Colour = 'bold' | 'dim' | 'red' | 'green' | 'yellow'

/** What a view needs to know of the place where its lines will show. */
export interface Screen {
  /** How many columns a text takes, whatever `paint` has added to it. */
  measure(text: string): number
  paint(colour: Colour, text: string): string
  /** Absent for a pipe, where nothing is cut to fit. */
  columns?: number
}
