import { type Check, fail, inform, pass, skip } from '../../core/base/checks.js'
import { own } from '../../core/base/json.js'
import { messageOf } from '../../core/base/text.js'
import { describePins, describeUnknownKeys } from '../../core/commands/doctor.js'
import { listPoolNames } from '../../core/commands/find-name.js'
import { parseConfig } from '../../core/config/file.js'
import { mergeConfig, readRegistry, type Themes } from '../../core/config/merge.js'
import { ConfigError } from '../../core/config/problems.js'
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
export function checkThemes(sources: ThemeSources): { checks: Check[]; themes: Themes } {
  const checks: Check[] = []
  let themes: Themes = { categories: bundledCategories(), pins: {} }
  try {
    // Start-up trusts the bundled themes, so this is the one place that checks them where they are installed.
    readRegistry({ categories: loadCategories(sources.registry) }, 'The registry')
    themes = { categories: loadCategories(sources.registry), pins: {} }
    const { length } = Object.keys(themes.categories)
    checks.push(
      pass('registry', `${listPoolNames(themes.categories).length} names in ${length} categories, none repeated.`),
    )
  } catch (error) {
    checks.push(fail('registry', messageOf(error)))
  }
  try {
    const file = findConfig(sources.config, sources.cwdConfig)
    if (file) themes = mergeConfig(themes.categories, parseConfig(file), { source: `The config ${file.path}` })
    checks.push(file ? pass('config', file.path) : inform('config', 'None. `named-subagents init` writes one.'))
    checks.push(...describeUnknownKeys(themes.unknownKeys), describePins(themes.pins))
  } catch (error) {
    const pinProblems =
      error instanceof ConfigError ? error.problems.filter((problem) => problem.startsWith('pins')) : []
    checks.push(fail('config', `${messageOf(error)}\nMend the config. Until then, hosts use the bundled names.`))
    checks.push(
      pinProblems.length > 0 ? fail('pins', pinProblems.join('\n')) : skip('pins', 'The config is not in use.'),
    )
  }
  return { checks: [...checks, checkBios(themes.categories)], themes }
}

function checkBios(categories: CategorySpecs): Check {
  const without = Object.values(categories).flatMap(({ names, bios }) => names.filter((name) => !own(bios, name)))
  if (without.length === 0) return pass('bios', 'Every name has one.')
  return inform('bios', `${without.length} of your names have none, such as ${without[0]}. Bios are optional.`)
}
