import fs from 'node:fs'
import Ajv from 'ajv'
import { expect, test } from 'vitest'
import { mergeConfig } from '../../../src/core/config/merge.js'
import { NAME_PATTERN } from '../../../src/core/names/spelling.js'
import { bundledCategories } from '../../../src/core/themes/bundled.js'
import { Registry } from '../../../src/index.js'

const merge = (config) => mergeConfig(bundledCategories(), config, { source: 'The config c.json' })
const schema = JSON.parse(fs.readFileSync('config.schema.json', 'utf8'))
const fitsSchema = new Ajv().compile(schema)

test('a new category goes last, a replaced one keeps its place and nothing else, and extend appends', () => {
  const config = {
    categories: { rivers: { names: ['Wye'] }, explore: { names: ['Sindbad'] } },
    extend: { rivers: { names: ['Avon'], keywords: ['wade'], subagent_types: ['ferry'], bios: { Wye: 'A river' } } },
    unknown: true,
  }
  const { categories } = merge(config)
  expect(Object.keys(categories)).toEqual([...Object.keys(bundledCategories()), 'rivers'])
  expect(categories.explore).toEqual({
    theme: 'explore',
    emoji: '',
    blurb: '',
    subagent_types: [],
    keywords: [],
    names: ['Sindbad'],
    bios: {},
  })
  expect(categories.rivers).toMatchObject({
    names: ['Wye', 'Avon'],
    keywords: ['wade'],
    subagent_types: ['ferry'],
    bios: { Wye: 'A river' },
  })
  expect(fitsSchema(config)).toBe(true)
})

test('a replaced category keeps the bundled routing when it names the vocabulary', () => {
  const route = (debug) => Registry.load(null, { config: { categories: { debug } } }).byKeyword('root-cause it')
  expect(route({ names: ['Wye'], vocabulary: 'debug' })).toBe('debug')
  expect(route({ names: ['Wye'] })).not.toBe('debug')
})

test("the user's name takes the place of ours, and keeps our bio only within the theme", () => {
  const { categories } = merge({
    categories: { rivers: { names: ['hudson'] } },
    extend: { explore: { names: ['Ibn Battuta', 'Nansen'] } },
  })
  const bundled = bundledCategories().explore
  expect(categories.explore.names.filter((name) => /hudson|battuta|nansen/i.test(name))).toEqual([
    'Ibn Battuta',
    'Nansen',
  ])
  expect(categories.explore.bios['Ibn Battuta']).toBe(bundled.bios.IbnBattuta)
  expect(categories.rivers.bios).toEqual({})
  expect(() => new Registry({ categories })).not.toThrow()
})

test('an accent typed as two code points is the same name', () => {
  const { categories, pins } = merge({
    pins: { data: 'Go\u0308del' },
    extend: { data: { names: ['Go\u0308del'], bios: { Gödel: 'Logician' } } },
  })
  expect([pins.data, categories.data.names.at(-1), categories.data.bios.Gödel]).toEqual(['Gödel', 'Gödel', 'Logician'])
})

test('all problems are reported at once, each with its key', () => {
  const config = {
    Pins: {},
    pins: { secrity: 'Argus', debug: 'Argus', docs: 7 },
    categories: { Bad: { names: ['Wye', '\u001b[2J'] }, empty: {}, trees: { names: 'Alder', theme: 1 } },
    extend: { explor: {}, code: { names: ['Wye'], bios: { Wye: 'a [b]', 'No One': 'x', Lovelace: 'x'.repeat(121) } } },
  }
  expect(() => merge(config)).toThrow(
    expect.objectContaining({
      message: `The config c.json has 14 problems:
  Pins: write this key as "pins".
  categories.Bad.names[1]: "\\u001b[2J" is invalid: a name starts with a Latin letter and has up to 40 letters, digits, spaces and . ' -
  categories.Bad: a category key starts with a-z and has up to 32 of a-z, 0-9, _ and -.
  categories.empty.names: a pool needs at least one name.
  categories.trees.names: expected a list, found a string.
  categories.trees.theme: expected a string, found a number.
  extend.explor: there is no category "explor". Did you mean "explore"?
  extend.code.bios.Wye: a bio is one line, without control characters, backticks, square brackets or "·".
  extend.code.bios["No One"]: "No One" is not a name in this pool.
  extend.code.bios.Lovelace: a bio has at most 120 characters.
  pins.secrity: there is no category "secrity". Did you mean "security"?
  pins.docs: expected a string, found a number.
  categories.Bad.names[0] and extend.code.names[0] are both named "Wye".
  pins.secrity and pins.debug are both named "Argus".
Keep one agent of each name and rename or remove the others. Whatever is stored under a name stays with the agent that keeps it, so a renamed agent starts without it.`,
    }),
  )
})

test('names that differ in case are two names', () => {
  expect(merge({ categories: { a: { names: ['dup', 'Dup'] } } }).categories.a.names).toEqual(['dup', 'Dup'])
})

test('text that reaches prompts and terminals is cleaned, and joined emoji stay whole', () => {
  const rivers = {
    names: ['Wye'],
    theme: `a\u001b\n\`[·]\u202e\u200d\u{e0041}${'b'.repeat(300)}`,
    emoji: '\u0007🧑‍🔬🏳️‍🌈\u200b',
    bios: { Wye: 'x\u202ey' },
  }
  expect(merge({ categories: { rivers } }).categories.rivers).toMatchObject({
    theme: `a${'b'.repeat(199)}`,
    emoji: '🧑‍🔬🏳️‍🌈',
    bios: { Wye: 'xy' },
  })
})

test.each([
  { pins: { debug: 'a`b' } },
  { categories: { Bad: { names: ['A'] } } },
  { categories: { a: { names: [] } } },
  { categories: { a: { names: ['A', 'A'] } } },
  { categories: { a: { names: ['A'], vocabulary: 'nope' } } },
  { extend: { code: { bios: { Lovelace: 'two\nlines' } } } },
  { extend: { code: { keywords: 'x' } } },
])('the schema and the loader both refuse %j', (config) => {
  expect(fitsSchema(config)).toBe(false)
  expect(() => merge(config)).toThrow('The config c.json has a problem:')
})

test("the schema has the loader's name pattern and themes", () => {
  expect(schema.definitions.name.pattern).toBe(`^${NAME_PATTERN}$`)
  expect(schema.properties.categories.additionalProperties.properties.vocabulary.enum).toEqual(
    Object.keys(bundledCategories()),
  )
})
