import type { Command } from 'commander'
import { parseConfig } from '../core/config/file.js'
import { describeUnknownCategory, mergeConfig } from '../core/config/merge.js'
import type { Pins } from '../core/config/types.js'
import { lazyCategories } from '../core/themes/bundled.js'
import { loadCategories, type Registry, toCheckedRegistry } from '../library/registry.js'
import { findConfig } from '../node/config.js'

export interface GlobalOptions {
  registry?: string
  config?: string
  cwdConfig?: boolean
}

export interface ThemeContext {
  registry: Registry
  /** The config's pins. */
  pins: Pins
  /** The names that the config excludes. */
  exclude: readonly string[]
  configPath: string | undefined
}

/** The registry and config that the global flags choose, fully checked. */
export function loadThemeContext(command: Command): ThemeContext {
  const options = command.optsWithGlobals<GlobalOptions>()
  const base = options.registry ? loadCategories(options.registry) : lazyCategories()
  const file = findConfig(options.config, options.cwdConfig)
  const { categories, pins, settings } = file
    ? mergeConfig(base, parseConfig(file), { source: `The config ${file.path}` })
    : { categories: base, pins: {}, settings: undefined }
  return { registry: toCheckedRegistry(categories), pins, exclude: settings?.exclude ?? [], configPath: file?.path }
}

export function checkCategory(registry: Registry, category: string | undefined, flag = '--category'): void {
  if (category === undefined || Object.hasOwn(registry.categories, category)) return
  throw new Error(`${flag}: ${describeUnknownCategory(category, registry.categories)}`)
}
