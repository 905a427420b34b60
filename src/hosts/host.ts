import type { Layout } from '../check/layout.js'
import type { TranscriptReader } from '../core/activity/transcript.js'
import type { HostProfile } from '../core/sessions/profile.js'
import type { Installer } from '../install/installer.js'
import type { RenameSupport } from '../node/renaming.js'

/** All that is particular to one host, for code that runs on Node. */
export interface Host extends HostProfile, RenameSupport {
  installer: Installer
  /** For `who`, and for the endings and answers of which the host tells no hook. */
  transcripts?: TranscriptReader
  /** Where it keeps agents, for `check`. */
  agentFiles: Layout
}
