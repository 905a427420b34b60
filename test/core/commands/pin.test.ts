import fs from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { setMember } from '../../../src/core/commands/set-member.js'
import { useSandbox } from '../../rig/use.js'

test.each([
  ['{"pins":{"a":"B"}}', '{"pins":{"a":"B","k": "V"}}'],
  ['{ "pins": { "\\u0061" : "B" } }', '{ "pins": { "\\u0061" : "B", "k": "V" } }'],
  [
    '\ufeff{\r\n\t"pins": {\r\n\t\t"a": "B"\r\n\t}\r\n}',
    '\ufeff{\r\n\t"pins": {\r\n\t\t"a": "B",\r\n\t\t"k": "V"\r\n\t}\r\n}',
  ],
  ['{\n "pins": {}\n}', '{\n "pins": {\n  "k": "V"\n }\n}'],
])('a pin is added to %j, and taken out again, with no other change', (before, after) => {
  expect(setMember(before, 'pins', 'k', 'V')).toBe(after)
  expect(setMember(after, 'pins', 'k', undefined)).toBe(before)
})

test('a pin that is there twice is changed where it counts, and taken out of both places', () => {
  const text = '{"pins": {"k": "A", "a": "B", "k": "C"}}'
  expect(setMember(text, 'pins', 'k', 'V')).toBe('{"pins": {"k": "A", "a": "B", "k": "V"}}')
  expect(setMember(text, 'pins', 'k', undefined)).toBe('{"pins": {"a": "B"}}')
})

test('setting or removing a member changes no other, whatever the object holds', () => {
  const keys = fc.oneof(fc.constantFrom('pins', 'k'), fc.string())
  const pins = fc.option(fc.dictionary(keys, fc.jsonValue()))
  const objects = fc.tuple(fc.dictionary(keys, fc.jsonValue()), pins).map(([rest, pins]) => ({ ...rest, pins }))
  fc.assert(
    fc.property(objects, fc.constantFrom(0, 2), (object, indent) => {
      const text = JSON.stringify(object, null, indent)
      const parsed = JSON.parse(text)
      const pinned = setMember(text, 'pins', 'k', 'V')
      expect(JSON.parse(pinned)).toEqual({ ...parsed, pins: { ...parsed.pins, k: 'V' } })
      const unpinned = JSON.parse(setMember(pinned, 'pins', 'k', undefined))
      expect(unpinned).toEqual({ ...parsed, pins: { ...parsed.pins, k: undefined } })
    }),
    { seed: 1 },
  )
})

test('pin keeps a BOM, and refuses a config that is not UTF-8', async () => {
  const box = useSandbox()
  box.write(box.config, '\ufeff{ "note": "é", "pins": { "debug": "Ada" } }')
  await box.cli(['pin', 'Hudson'])
  expect(box.read(box.config)).toBe('\ufeff{ "note": "é", "pins": { "debug": "Ada", "explore": "Hudson" } }')
  const latin = Buffer.from('{ "note": "é" }', 'latin1')
  box.write(box.config, latin)
  expect(await box.cli(['pin', 'Hudson'])).toMatchObject({ code: 1, stderr: expect.stringContaining('not UTF-8') })
  expect(fs.readFileSync(box.config)).toEqual(latin)
})

test('pin refuses a name that is retired', async () => {
  const box = useSandbox()
  await box.cli(['retire', 'Hudson'])
  expect(await box.cli(['pin', 'Hudson'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('unretire Hudson'),
  })
})

test('init hides no config, and keeps the one that it is forced to replace', async () => {
  const box = useSandbox()
  box.write(box.config, '{"activity": false}')
  const env = { XDG_CONFIG_HOME: box.path('xdg') }
  expect((await box.cli(['init'], { env })).stderr).toContain(`${box.config} exists.`)
  const { stdout } = await box.cli(['init', '--force'], { env })
  expect(box.read(/backup: (.*)\)/.exec(stdout)[1])).toBe('{"activity": false}')
})
