import type { CategorySpec, CategorySpecs } from '../themes/category.js'

export interface RegistryData {
  categories: CategorySpecs
}

export type Extension = Partial<Pick<CategorySpec, 'names' | 'keywords' | 'subagent_types' | 'bios'>>

/** Category key to name. */
export type Pins = Record<string, string>

export interface UserConfig {
  pins?: Pins
  categories?: CategorySpecs
  extend?: Record<string, Extension>
  agent?: { default_permissions?: string[] }
}
