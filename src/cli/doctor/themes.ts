import { type Check, fail, inform, pass } from '../../core/base/checks.js'
import { own } from '../../core/base/json.js'
import { messageOf } from '../../core/base/text.js'
import { checkConfig } from '../../core/commands/doctor-config.js'
import { listPoolNames } from '../../core/commands/find-name.js'
import { readRegistry, type Themes } from '../../core/config/merge.js'
import { bundledCategories } from '../../core/themes/bundled.js'
import type { CategorySpecs } from '../../core/themes/category.js'
import { loadCategories } from '../../library/registry.js'
import { findConfig } from '../../node/config.js'

export interface ThemeSources {
  registry?: string
  config?: string
  cwdConfig?: boolean
}

/** Registry, config, pins and bios. `themes` is the most that could be loaded, for the checks that follow. */
export async function checkThemes(sources: ThemeSources): Promise<{ checks: Check[]; themes: Themes }> {
  const { check, categories } = checkRegistry(sources.registry)
  const { checks, themes } = await checkConfig(categories, () => findConfig(sources.config, sources.cwdConfig))
  return { checks: [check, ...checks, checkBios(themes.categories)], themes }
}

/** Start-up trusts the bundled themes, so this is the one place that checks them where they are installed. */
function checkRegistry(path: string | undefined): { check: Check; categories: CategorySpecs } {
  try {
    const categories = loadCategories(path)
    readRegistry({ categories }, 'The registry')
    const counts = `${listPoolNames(categories).length} names in ${Object.keys(categories).length} categories`
    return { check: pass('registry', `${counts}, none repeated.`), categories }
  } catch (error) {
    return { check: fail('registry', messageOf(error)), categories: bundledCategories() }
  }
}

function checkBios(categories: CategorySpecs): Check {
  const without = Object.values(categories).flatMap(({ names, bios }) => names.filter((name) => !own(bios, name)))
  if (without.length === 0) return pass('bios', 'Every name has one.')
  return inform('bios', `${without.length} of your names have none, such as ${without[0]}. Bios are optional.`)
}
