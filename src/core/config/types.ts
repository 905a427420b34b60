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
  /** Names that hosts and the CLI never draw. */
  exclude?: string[]
  /** In hosts, one category, or one list of names, for every agent. */
  only?: string | string[]
  /** In hosts, an agent type and its name. */
  fixed_names?: Record<string, string>
  style?: 'nickname' | 'plain'
  repeats?: 'plain' | 'suffix'
  report_tags?: 'auto' | 'always' | 'never'
  activity?: boolean
  patches?: boolean
  agent?: { default_permissions?: string[] }
}
