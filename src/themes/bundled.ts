import type { CategorySpec, CategorySpecs } from '../config/types.js'
import { type BundledKey, CATALOG } from './catalog.js'
import { BIOS } from './names/index.js'

/** The bundled themes as categories. The tests check them, so that no start-up has to. */
export function bundledCategories(): CategorySpecs {
  return Object.fromEntries(Object.entries(lazyCategories()).map(([key, category]) => [key, { ...category }]))
}

/** The same, for a process that draws from one pool and should not pay to load the others. */
export function lazyCategories(): CategorySpecs {
  return Object.fromEntries((Object.keys(CATALOG) as BundledKey[]).map((key) => [key, describeCategory(key)]))
}

function describeCategory(key: BundledKey): CategorySpec {
  const { roles, ...card } = CATALOG[key]
  let [names, bios]: [string[]?, Record<string, string>?] = []
  return {
    ...card,
    subagent_types: [...roles],
    keywords: [],
    vocabulary: key,
    get names(): string[] {
      names ??= Object.keys(this.bios ?? {})
      return names
    },
    get bios(): Record<string, string> {
      bios ??= BIOS[key]
      return bios
    },
  }
}
