import type { Environment } from '../../../core/base/environment.js'
import type { UserConfig } from '../../../core/config/types.js'

/** The values of the plugin's rows in the host's config menu. */
export type Options = Readonly<Record<string, unknown>>

/** What every row starts at. It leaves the setting to the config file. */
const UNSET = 'as configured'

const SWITCHES: Readonly<Record<string, boolean>> = { on: true, off: false }

const CONFIG_KEYS = ['style', 'only', 'repeats', 'report_tags', 'activity'] as const

/** The rows that the user has changed, under the keys of the config file. */
export function readOverrides(options: Options): UserConfig {
  const changed = CONFIG_KEYS.filter((key) => typeof options[key] === 'string' && options[key] !== UNSET)
  return Object.fromEntries(changed.map((key) => [key, SWITCHES[String(options[key])] ?? options[key]]))
}

/** The rows that stand for an environment variable. */
export function readVariables({ bio }: Options): Environment {
  const isOn = SWITCHES[String(bio)]
  return isOn === undefined ? {} : { NAMED_SUBAGENTS_HOOK_BIO: isOn ? '1' : '' }
}

/** What the host has told the mod of itself so far. */
export interface StartFacts {
  options: Options
  isInteractive: boolean
  /** Set while the session is neither resumed nor has begun any work, and so can have no agents. */
  isNew: boolean
}
