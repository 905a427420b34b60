/** A theme as the config and the library spell it. */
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
