import { createHash } from 'node:crypto'
import type { Plugin } from 'esbuild'
import { THEMES } from '../../src/core/themes/index.js'

/** The data files that the programs read, by their path in dist/. */
export const THEME_FILES = new Map<string, string>()

/** Names and routing words are two thirds of a hook's size, and it needs few of them. They are read on first use. */
export const readThemesOnDemand: Plugin = {
  name: 'read-themes-on-demand',
  setup(builder) {
    builder.onLoad({ filter: /themes[\\/]index\.ts$/ }, () => ({ contents: writeIndex() }))
  },
}

function writeIndex(): string {
  const words = (['english', 'foreign'] as const).map((side) => {
    const terms = Object.fromEntries(Object.entries(THEMES).map(([key, theme]) => [key, theme.words[side]]))
    return `get ${side}() { return (read.${side} ??= ${store(`words-${side}`, terms)})[key] }`
  })
  const themes = Object.entries(THEMES).map(([key, { names, words: _, ...card }]) => {
    const lazy = `get names() { return ${store(`names-${key}`, names)} }, words: listWords('${key}')`
    return `${key}: { ${JSON.stringify(card).slice(1, -1)}, ${lazy} }`
  })
  return `const read = {}
const listWords = (key) => ({ ${words.join(', ')} })
export const THEMES = { ${themes.join(', ')} }`
}

/** Gives the expression that reads the value back. */
function store(name: string, value: unknown): string {
  const json = JSON.stringify(value)
  const path = `programs/${name}-${createHash('sha256').update(json).digest('hex').slice(0, 12)}.json`
  THEME_FILES.set(path, json)
  return `JSON.parse(require('node:fs').readFileSync(__dirname + '/${path}', 'utf8'))`
}
