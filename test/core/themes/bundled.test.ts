import { expect, test } from 'vitest'
import { readRegistry } from '../../../src/core/config/merge.js'
import { toHandle, toNameKey } from '../../../src/core/names/spelling.js'
import { bundledCategories } from '../../../src/core/themes/bundled.js'

const categories = bundledCategories()
const names = Object.values(categories).flatMap((category) => category.names)

test('the themes pass the checks of a registry file unchanged', () => {
  expect(readRegistry({ categories }, 'bundled')).toEqual(categories)
})

test('each of the 14 themes has its own emoji and enough names', () => {
  const least = { explore: 120, review: 120, code: 90 }
  expect(Object.keys(categories).join(' ')).toBe(
    'explore code research reflect debug test review security design data orchestrate docs build default',
  )
  expect(new Set(Object.values(categories).map(({ emoji }) => emoji)).size).toBe(14)
  for (const [key, category] of Object.entries(categories))
    expect(category.names.length, key).toBeGreaterThanOrEqual(least[key] ?? 45)
  expect(names.length).toBeGreaterThanOrEqual(1000)
})

test('names are unique ignoring case, short, and their own handles', () => {
  expect(new Set(names.map(toNameKey)).size).toBe(names.length)
  expect(names.filter((name) => !/^[A-Z][A-Za-z]{2,13}$/.test(name) || toHandle(name) !== name)).toEqual([])
})

test('each name has a bio of its own', () => {
  const bios = Object.values(categories).flatMap(({ names, bios }) => names.map((name) => bios[name]))
  expect(new Set(bios.filter((bio) => bio.length >= 20)).size).toBe(names.length)
})

test.each([
  ['explore', 'Hudson Nansen Magellan Columbus IbnBattuta ZhengHe'],
  ['code', 'Lovelace'],
  ['research', 'Planck'],
  ['reflect', 'Plato Confucius Hypatia'],
  ['debug', 'Bosch'],
  ['security', 'Argus Heimdall Durga Tyr'],
  ['data', 'Ramanujan'],
  ['docs', 'Murasaki'],
  ['build', 'Diesel'],
])("%s has the names that the original's users type", (key, wanted) => {
  expect(categories[key].names).toEqual(expect.arrayContaining(wanted.split(' ')))
})
