import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { md5 } from '../../../src/core/ledger/md5.js'
import { NAME_PATTERN, toHandle, toNameKey, validName } from '../../../src/core/names/spelling.js'

test.each([
  ['Hudson', 1, 'Hudson'],
  ['Magellan', 2, 'Magellan-2'],
  ['Gödel', 1, 'Godel'],
  ['Ibn Battuta', 1, 'IbnBattuta'],
  ['Vasco da Gama', 1, 'VascoDaGama'],
  ["O'Hara", 3, 'OHara-3'],
  ['St. Ives', 1, 'StIves'],
  ['Jean-Luc', 1, 'Jean-Luc'],
  ['Łukasiewicz', 1, 'Lukasiewicz'],
  ['Ørsted', 1, 'Orsted'],
  ['Gauß', 1, 'Gauss'],
  ['Nguyễn Du', 1, 'NguyenDu'],
  ['Main', 1, 'Main-1'],
  ['Team Lead', 1, 'TeamLead-1'],
  ['a0123456789abcdef', 1, 'a0123456789abcdef-1'],
])('%s of generation %i has the handle %s', (name, generation, handle) => {
  expect(toHandle(name, generation)).toBe(handle)
})

test('every valid name has a handle that Claude Code accepts', () => {
  const names = fc.stringMatching(new RegExp(`^${NAME_PATTERN}$`), { size: 'large' }).filter(validName)
  const isAddress = (name, generation) => /^[A-Za-z][A-Za-z0-9_-]{0,63}$/.test(toHandle(name, generation))
  fc.assert(fc.property(names, fc.integer({ min: 1, max: 1e9 }), isAddress), {
    seed: 1,
    numRuns: 500,
    examples: [['ß'.repeat(40), 2]],
  })
})

test.each(['', ' Hudson', '7up', 'Hudson\n', 'Magellan·2', '张衡', 'a'.repeat(41), 7, null])(
  '%j is no name',
  (name) => {
    expect(validName(name)).toBe(false)
  },
)

test('spellings that a reader takes for one name share a key', () => {
  expect(new Set(['Zheng He·2', 'ZhengHe-2', 'zheng_he_2'].map(toNameKey)).size).toBe(1)
  expect(toNameKey('ZhengHe')).not.toBe(toNameKey('ZhengHe-2'))
})

test('our MD5 agrees with the system library for text of any length', () => {
  const agrees = (text) => {
    const hex = md5(text)
      .map((word) => word.toString(16).padStart(8, '0'))
      .join('')
    return hex === createHash('md5').update(text).digest('hex')
  }
  const edges = [55, 56, 63, 64, 119, 120, 300].map((length) => ['x'.repeat(length)])
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 120, size: 'max' }), agrees), {
    seed: 1,
    examples: edges,
  })
})
