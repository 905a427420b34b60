import type { Layout } from '../check/layout.js'
import type { HostProfile } from '../core/sessions/profile.js'
import type { Installer } from '../install/installer.js'
import type { RenameSupport } from '../node/renaming.js'

export interface SoughtSession {
  title?: string
  project: string
  /** The person is being asked there, which may tell it from another session with its title. */
  isWaiting?: boolean
}

/** All that is particular to one host, for code that runs on Node. */
export interface Host extends HostProfile, RenameSupport {
  installer: Installer
  /** Where hooks cannot know it: the id of the pane that shows a session, on the caller's own tmux server. */
  findPane?(session: SoughtSession): Promise<string | undefined>
  /** Where it keeps agents, for `check`. */
  agentFiles: Layout
}
