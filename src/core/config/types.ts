export interface CategorySpec {
  names: string[]
  theme?: string
  emoji?: string
  blurb?: string
  /** Roles that mean this category. */
  subagent_types?: string[]
  /** Words or phrases of a task that mean this category. They outrank the bundled vocabulary. */
  keywords?: string[]
  bios?: Record<string, string>
  /** The bundled theme whose routing vocabulary leads here. */
  vocabulary?: string
}

export type CategorySpecs = Record<string, CategorySpec>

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
