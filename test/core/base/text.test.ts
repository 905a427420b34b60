import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stripUnprintable, toSafeJson } from '../../../src/core/base/text.js'

test('every character that Unicode tells a display to ignore is stripped, or escaped in JSON', () => {
  const everything = Array.from({ length: 0x110000 }, (_, code) => String.fromCodePoint(code))
  const ignorable = everything.filter((character) => /\p{Default_Ignorable_Code_Point}/u.test(character))
  expect(ignorable).toEqual(expect.arrayContaining(['\u061c', '\u2060', '\u{e0041}']))
  const text = `a${ignorable.join('a')}`
  expect(stripUnprintable(text)).toBe('a'.repeat(ignorable.length))
  expect(toSafeJson(text)).toMatch(/^[ -~]+$/)
  expect(JSON.parse(toSafeJson(text))).toBe(text)
})

test.each([
  ['Persian', 'می\u200cخواهم'],
  ['Sinhala', 'ශ්\u200dරී'],
  ['Malayalam, at the end of a word', 'അവന്\u200d'],
  ['Mongolian', 'ᠭ\u180bᠠ'],
  ['a form of an ideograph', '葛\u{e0100}城'],
  ['emoji', '⚖️ 🧑🏽‍🔬 🏳️‍🌈 ❤️‍🔥 1️⃣ ©️ 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}'],
])('%s keeps its spelling', (_, text) => {
  expect(stripUnprintable(text)).toBe(text)
  expect(toSafeJson(text)).toBe(`"${text}"`)
})

test.each([
  ['a run of joiners', 'می\u200c\u200d\u200cخ', 'می\u200cخ'],
  ['a run of selectors', '⚖\ufe0f\ufe0e\u{e0101}', '⚖\ufe0f'],
  ['a message after a flag', '🏴\u{e0072}\u{e006d}\u{e007f}', '🏴'],
  ['a joiner in Latin text', 'ad\u200cmin\u200d', 'admin'],
])('%s hides nothing', (_, text, stripped) => {
  expect(stripUnprintable(text)).toBe(stripped)
})

test('stripping twice changes nothing more', () => {
  const unit = fc.constantFrom(...'a1ی🔬⚖葛\u200b\u200c\u200d\ufe0f\u20e3\u{e0100}\u001b')
  fc.assert(
    fc.property(fc.string({ unit }), (text) => stripUnprintable(stripUnprintable(text)) === stripUnprintable(text)),
    { numRuns: 2000 },
  )
})
