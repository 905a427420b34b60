import type { Machine } from '../base/machine.js'
import { messageOf } from '../base/text.js'
import { parseConfig, readUserConfig } from '../config/file.js'
import { mergeConfig, type Themes } from '../config/merge.js'
import { Router } from '../routing/router.js'
import { lazyCategories } from '../themes/bundled.js'

export interface Setup {
  themes: Themes
  router: Router
  /** The config that this was made from, to tell when it has changed. */
  configText?: string
  /** Why the config is not in use, with the remedy. */
  fault?: string
}

/** The themes that hosts draw from. Never throws: a config that cannot be used leaves the bundled themes. */
export async function loadSetup(machine: Machine, previous?: Setup): Promise<Setup> {
  let configText: string | undefined
  let themes: Themes | undefined
  let fault: string | undefined
  try {
    const config = await readUserConfig(machine)
    configText = config?.text
    if (previous && !previous.fault && previous.configText === configText) return previous
    themes = config && mergeConfig(lazyCategories(), parseConfig(config), { source: `The config ${config.path}` })
  } catch (error) {
    fault = `${messageOf(error)} Agents get the bundled names until you mend the config.`
  }
  themes ??= { categories: lazyCategories(), pins: {} }
  return { themes, router: new Router(themes.categories), configText, fault }
}
