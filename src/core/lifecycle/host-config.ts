import type { Machine } from '../base/machine.js'
import { messageOf } from '../base/text.js'
import { parseConfig, readUserConfig } from '../config/file.js'
import { type MergedConfig, mergeConfig } from '../config/merge.js'
import type { UserConfig } from '../config/types.js'
import { Router } from '../routing/router.js'
import { lazyCategories } from '../themes/bundled.js'

/** The config as hosts use it. */
export interface HostConfig extends MergedConfig {
  router: Router
  /** The file that this was made from, to tell when it has changed. */
  text?: string
  /** Why the file is not in use, with the remedy. */
  fault?: string
}

/** Never throws: a file that cannot be used leaves the bundled themes. `overrides` outrank the file's keys. */
export async function loadHostConfig(
  machine: Machine,
  overrides: UserConfig,
  previous?: HostConfig,
): Promise<HostConfig> {
  const merge = (config: UserConfig, source: string): HostConfig => {
    const merged = mergeConfig(lazyCategories(), config, { source })
    return { ...merged, router: new Router(merged.categories) }
  }
  try {
    const file = await readUserConfig(machine)
    if (previous && !previous.fault && previous.text === file?.text) return previous
    const source = file ? `The config ${file.path}` : "The host's settings for this plugin"
    return { ...merge({ ...(file && parseConfig(file)), ...overrides }, source), text: file?.text }
  } catch (error) {
    return { ...merge({}, ''), fault: `${messageOf(error)} Agents get the bundled names until you mend the config.` }
  }
}
