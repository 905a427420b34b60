import { createHash } from 'node:crypto'
import type { Plugin } from 'esbuild'
import { BIOS } from '../../src/themes/names/index.js'
import { VOCABULARIES } from '../../src/themes/words/index.js'

/** The data files that the programs read, by their path in dist/. */
export const THEME_FILES = new Map<string, string>()

/** Names and routing words are two thirds of a hook's size, and it needs few of them. They are read on first use. */
export const readThemesOnDemand: Plugin = {
  name: 'read-themes-on-demand',
  setup(builder) {
    builder.onLoad({ filter: /src\/themes\/names\/index\.ts$/ }, () => {
      const getters = Object.entries(BIOS).map(
        ([key, bios]) => `get ${key}() { return ${store(`names-${key}`, bios)} }`,
      )
      return { contents: `export const BIOS = { ${getters.join(', ')} }` }
    })
    builder.onLoad({ filter: /src\/themes\/words\/index\.ts$/ }, () => {
      const getters = (['english', 'foreign'] as const).map((side) => {
        const terms = Object.fromEntries(Object.entries(VOCABULARIES).map(([theme, sides]) => [theme, sides[side]]))
        return `get ${side}() { return (read.${side} ??= ${store(`words-${side}`, terms)})[theme] }`
      })
      const entries = `${JSON.stringify(Object.keys(VOCABULARIES))}.map((theme) => [theme, { ${getters.join(', ')} }])`
      return { contents: `const read = {}; export const VOCABULARIES = Object.fromEntries(${entries})` }
    })
  },
}

/** Gives the expression that reads the value back. */
function store(name: string, value: unknown): string {
  const json = JSON.stringify(value)
  const path = `programs/${name}-${createHash('sha256').update(json).digest('hex').slice(0, 12)}.json`
  THEME_FILES.set(path, json)
  return `JSON.parse(require('node:fs').readFileSync(__dirname + '/${path}', 'utf8'))`
}
