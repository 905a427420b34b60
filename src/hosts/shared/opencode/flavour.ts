import { join } from 'node:path'
import type { Environment } from '../../../core/base/environment.js'
import type { HostProfile } from '../../../core/sessions/profile.js'

/** OpenCode, or a fork that differs from it in its names. This folder says "OpenCode" for any of them. */
export interface Flavour extends HostProfile {
  /** Its folders in a project and in the home, beginning with the one that we install to. */
  folders: readonly [string, ...string[]]
  /** The names of its config files. */
  configs: readonly string[]
}

/** One of the variables that begin with the host's name, such as OPENCODE_PID. */
export function nameVariable({ key }: HostProfile, ending: 'PID' | 'CONFIG_DIR'): string {
  return `${key.toUpperCase()}_${ending}`
}

export function locateUsualFolder({ key }: HostProfile, env: Environment, home: string): string {
  return join(env.XDG_CONFIG_HOME || join(home, '.config'), key)
}
