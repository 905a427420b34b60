import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseJson } from '../../../src/core/base/json.js'

test.each([
  ['{"a": 1,}', '"}" at line 1, column 9'],
  ['{\r\n\t// note\r\n}', '"/" at line 2, column 2'],
  ['{"a": [1 2]}', '"2" at line 1, column 10'],
  ["{'a': 1}", `"'" at line 1, column 2`],
  ['{"a": [], "b": {}} x', '"x" at line 1, column 20'],
  ['{"a": [1}', '"}" at line 1, column 9'],
  ['{"a":', 'end of file at line 1, column 6'],
  ['\u001b[2J', '"\\u001b" at line 1, column 1'],
])('%j is refused with its place', (text, place) => {
  expect(() => parseJson(text)).toThrow(new SyntaxError(`is not valid JSON (unexpected ${place})`))
})

test('the place is right after any valid JSON', () => {
  const blames = (value) => {
    const text = `[${JSON.stringify(value)},`
    expect(() => parseJson(`${text}?]`)).toThrow(`"?" at line 1, column ${text.length + 1})`)
  }
  fc.assert(fc.property(fc.jsonValue(), blames), { seed: 1 })
})

test('nesting has a limit', () => {
  const nest = (levels) => '['.repeat(levels) + ']'.repeat(levels)
  expect(parseJson(nest(64))).toHaveLength(1)
  for (const levels of [65, 500_000]) expect(() => parseJson(nest(levels))).toThrow('nests deeper than 64 levels')
})
