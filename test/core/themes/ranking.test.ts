import { describe, expect, test } from 'vitest'
import { THEMES } from '../../../src/core/themes/index.js'

const themes = Object.entries(THEMES).map(([key, theme]) => {
  const names = Object.keys(theme.names)
  const reserve = theme.reserve.split(' ')
  return { key, names, reserve, first: theme.first.split(' '), drawn: names.filter((name) => !reserve.includes(name)) }
})
const drawn = themes.flatMap((theme) => theme.drawn)

describe.each(themes)('$key', ({ key, names, first, reserve, drawn }) => {
  test('ranks only its own names, each once', () => {
    const ranked = [...first, ...reserve]
    expect(ranked.filter((name) => !names.includes(name))).toEqual([])
    expect(new Set(ranked).size).toBe(ranked.length)
  })

  test('has enough names to draw first, and enough outside the reserve', () => {
    expect(first.length).toBeGreaterThanOrEqual({ explore: 40, review: 40 }[key] ?? 25)
    expect(drawn.length).toBeGreaterThanOrEqual({ explore: 108, review: 100 }[key] ?? 30)
  })

  test('draws no name of more than 10 letters', () => {
    expect(drawn.filter((name) => name.length > 10)).toEqual([])
  })

  test('starts each of its first names differently from the one before', () => {
    expect(first.filter((name, index) => name[0] === first[index - 1]?.[0])).toEqual([])
  })
})

test.each([
  [
    'figures worshipped today',
    'Durga Nandi Jatayu Dvarapala Mazu ZhongKui Barong NyamiNyami Taniwha Coyote Raven Maui',
  ],
  ['slavers', 'Columbus Vespucci JohnMarshall'],
  ['words that read as software', 'Kafka Prometheus Darwin Loki Hermes Athena Sphinx Gremlin Syn Diesel Algol Eiffel'],
  ['hard spellings', 'Taqulittuq Xuanzang Strzelecki Jhering Kngwarreye Glewlwyd Szymborska'],
  ['names that sound like something worse', 'Alkaid Koni Fathy Ohno'],
])('%s are not drawn', (_kind, names) => {
  expect(names.split(' ').filter((name) => drawn.includes(name))).toEqual([])
})

test('no drawn name begins another, in any theme', () => {
  expect(findPairs((one, other) => other.startsWith(one))).toEqual([])
})

test('no two drawn names are one letter apart, in any theme', () => {
  expect(findPairs(isOneLetterApart)).toEqual([])
})

function findPairs(areAlike: (one: string, other: string) => boolean) {
  const names = drawn.map((name) => name.toLowerCase())
  return names.flatMap((one) =>
    names.filter((other) => other !== one && areAlike(one, other)).map((other) => `${one} ${other}`),
  )
}

/** True if changing or adding one letter turns `one` into `other`. */
function isOneLetterApart(one: string, other: string) {
  const added = other.length - one.length
  if (added !== 0 && added !== 1) return false
  let same = 0
  while (same < one.length && one[same] === other[same]) same++
  return one.slice(same + 1 - added) === other.slice(same + 1)
}
