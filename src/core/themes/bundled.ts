import type { CategorySpec, CategorySpecs } from './category.js'
import { THEMES, type ThemeKey } from './index.js'

/** The bundled themes as categories. The tests check them, so that no start-up has to. */
export function bundledCategories(): CategorySpecs {
  return Object.fromEntries(Object.entries(lazyCategories()).map(([key, category]) => [key, { ...category }]))
}

/** The same, for a process that draws from one pool and should not pay to load the others. */
export function lazyCategories(): CategorySpecs {
  return Object.fromEntries((Object.keys(THEMES) as ThemeKey[]).map((key) => [key, describeCategory(key)]))
}

function describeCategory(key: ThemeKey): CategorySpec {
  const { emoji, caption, blurb, roles } = THEMES[key]
  let names: string[] | undefined
  let bios: Record<string, string> | undefined
  return {
    emoji,
    theme: caption,
    blurb,
    subagent_types: [...roles],
    keywords: [],
    vocabulary: key,
    get names(): string[] {
      names ??= Object.keys(this.bios ?? {})
      return names
    },
    get bios(): Record<string, string> {
      bios ??= THEMES[key].names
      return bios
    },
  }
}
