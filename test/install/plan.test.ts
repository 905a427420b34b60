import fs from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { listOurEntries, MARKER } from '../../src/install/entries.js'
import { editHooks } from '../../src/install/plan.js'
import { parseSettings } from '../../src/install/settings.js'

const FILE = { path: 'settings.json' }
const COMMENTED = { ...FILE, allowComments: true }
const hook = (word: string) => ({ type: 'command', command: `${word} --managed-by ${MARKER}` })
const ENTRIES = [
  { event: 'PreToolUse', matcher: 'Agent|Task', hook: hook('before') },
  { event: 'Stop', hook: hook('stop') },
  { event: 'Stop', hook: hook('again') },
]
const THEIRS = '{"matcher":"Task","hooks":[{"type":"command","command":"echo é"}]}'

const fixture = (name: string) => fs.readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8')
const install = (text: string | undefined, file = FILE) => editHooks(text, file, ENTRIES) as string
const uninstall = (text: string, file = FILE) => editHooks(text, file, [])
const events = (text: string, file = FILE) => listOurEntries(parseSettings(text, file)).map(({ event }) => event)

describe('install then uninstall gives the same bytes', () => {
  test.each([
    ['no file', undefined],
    ['an empty file', ''],
    ['a blank file', ' \n'],
    ['an empty object', '{}'],
    ['an empty object on two lines', '{\n}\n'],
    ['a BOM', '\ufeff{}'],
    ['a BOM alone', '\ufeff'],
    ['empty hooks', '{\n  "hooks": {}\n}\n'],
    ['empty hooks with space inside', '{"hooks": { }}'],
    ['empty event lists', '{\n  "hooks": {\n    "Stop": [\n    ],\n    "PreToolUse": []\n  }\n}\n'],
    ['a minified file', `{"model":"opus","hooks":{"PreToolUse":[${THEIRS}]}}`],
    ['CRLF and tabs', '{\r\n\t"model": "opus"\r\n}\r\n'],
    ['numbers that a parser would change', '{\n    "a": 12345678901234567890123,\n    "b": 1.0E+2\n}'],
    ['objects under hooks and events at the top', '{"Stop":[1],"hooks":{"notes":{"a":1},"Other":[null,{"hooks":3}]}}'],
    ['a group with no hooks', '{"hooks":{"Stop":[{"matcher":"","hooks":[]}]}}'],
    ['a repeated key elsewhere', '{"a":1,"a":2,"__proto__":{"b":"\\u00e9"}}'],
  ])('for %s', (_, before) => {
    const installed = install(before)
    expect(events(installed).sort()).toEqual(['PreToolUse', 'Stop', 'Stop'])
    expect(install(installed)).toBe(installed)
    expect(uninstall(installed)).toBe(before)
    expect(uninstall(editHooks(installed, FILE, ENTRIES.slice(1)) as string)).toBe(before)
  })

  test.each([
    '// only a comment',
    '{ // why\n}',
    '{\n  "a": "//", // why, and "how"\n  "hooks": { /* none, yet */ } // last\n}\n',
    `{"hooks":{"Stop":[${THEIRS} // mine\n]}}`,
    '{"a":1 /* one */}',
  ])('for %j where comments are allowed', (before) => {
    const installed = install(before, COMMENTED)
    expect(events(installed, COMMENTED)).toHaveLength(3)
    expect(uninstall(installed, COMMENTED)).toBe(before)
  })

  test('for any settings with any space between their tokens', () => {
    const list = fc.array(fc.constant(JSON.parse(THEIRS)), { maxLength: 2 })
    const hooks = fc.record({ Stop: list, Other: list, PreToolUse: list }, { requiredKeys: [] })
    const settings = fc.record({ a: fc.jsonValue({ maxDepth: 2 }), hooks, z: fc.string() }, { requiredKeys: [] })
    const spaces = fc.array(fc.constantFrom('', '', ' ', '\n', '\r\n  ', '\n\n\t'), { minLength: 1 })
    fc.assert(
      fc.property(settings, spaces, (value, gaps) => {
        let count = 0
        const gap = () => gaps[count++ % gaps.length]
        const before = JSON.stringify(value).replace(/"(?:[^"\\]|\\.)*"|[{}[\]:,]/g, (token) => gap() + token + gap())
        expect(uninstall(install(before))).toBe(before)
      }),
      { numRuns: 500 },
    )
  })
})

test("new lines follow the file's indentation and line ends", () => {
  const after = editHooks('{\r\n    "model": "opus"\r\n}', FILE, [ENTRIES[1]])
  const expected = { model: 'opus', hooks: { Stop: [{ hooks: [hook('stop')] }] } }
  expect(after).toBe(JSON.stringify(expected, null, 4).replaceAll('\n', '\r\n'))
})

test('what the user changed in between stays', () => {
  const edit = (text: string) => text.replace('opus', 'haiku').replace(/\n}\n$/, ',\n  "theme": "dark"\n}\n')
  const before = '{\n  "model": "opus",\n  "hooks": {\n    "Stop": []\n  }\n}\n'
  expect(uninstall(edit(install(before)))).toBe(edit(before))
  expect(uninstall(edit(install(undefined)))).toBe('{\n  "theme": "dark"\n}\n')
})

test("a user's hook in the same group as ours stays", () => {
  const group = (...hooks: object[]) => JSON.stringify({ hooks: { Stop: [{ hooks }] } })
  const theirs = { type: 'command', command: 'echo mine' }
  expect(uninstall(group(hook('a'), theirs, hook('b')))).toBe(group(theirs))
})

test.each(['settings-after-install-0.4.3-js', 'settings-after-install-0.4.3-py', 'settings-name-mode-0.7.synthetic'])(
  "the original's entries in %s are replaced or removed",
  (name) => {
    expect(install(fixture(name))).toBe(install(fixture('settings-before')))
    expect(uninstall(fixture(name))).toBe(fixture('settings-before'))
  },
)

test.each([
  ['{"permissions":{},}', 'settings.json is not valid JSON (unexpected "}" at line 1, column 19)'],
  ['{\n // c \n}', 'settings.json is not valid JSON (unexpected "/" at line 2, column 2)'],
  ['[]', 'settings.json holds a list, not an object'],
  ['{\n  "hooks": null}', 'settings.json: "hooks" at line 2, column 3 must be an object'],
  ['{"hooks":{"Stop":{}}}', 'settings.json: "Stop" at line 1, column 11 must be a list'],
  [
    '{"hooks":{},"hooks":{}}',
    'settings.json: "hooks" at line 1, column 13 is there a second time, which hides the first',
  ],
  [`{"a":${'['.repeat(99)}${']'.repeat(99)}}`, 'settings.json nests deeper than 64 levels'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => install(text)).toThrow(`${cause}. It was left as it is: mend it and try again.`)
})

describe("where a hook is known by its place, no edit moves another's", () => {
  const PLACED = { ...FILE, keepsPlaces: true }
  const guard = (word: string) => ({ type: 'command', command: `guard ${word}` })
  const listPlaces = (text = '{}') =>
    Object.entries(JSON.parse(text).hooks ?? {}).flatMap(([event, groups]) =>
      groups.flatMap(({ matcher, hooks }, group) =>
        hooks.flatMap(({ command }, position) =>
          command.startsWith('guard') ? `${event} ${group} ${position} ${matcher} ${command}` : [],
        ),
      ),
    )

  test('for any file and any series of installs', () => {
    const matcher = fc.constantFrom(undefined, 'a', 'b')
    const [ours, theirs] = [hook, guard].map((make) => fc.constantFrom('x', 'y').map(make))
    const groups = fc.array(fc.record({ matcher, hooks: fc.array(fc.oneof(ours, theirs), { maxLength: 3 }) }), {
      maxLength: 4,
    })
    const entries = fc.array(fc.record({ event: fc.constantFrom('Stop', 'PreToolUse'), matcher, hook: ours }), {
      maxLength: 3,
    })
    const files = fc.record({ hooks: fc.record({ Stop: groups, PreToolUse: groups }) })
    fc.assert(
      fc.property(files, fc.array(entries, { maxLength: 4 }), fc.constantFrom(0, 2), (file, series, indent) => {
        const before = JSON.stringify(file, null, indent)
        let text = before
        for (const wanted of [...series, []]) {
          text = editHooks(text, PLACED, wanted)
          expect(listPlaces(text)).toEqual(listPlaces(before))
          expect(events(text).sort()).toEqual(wanted.map(({ event }) => event).sort())
        }
      }),
      { numRuns: 300 },
    )
  })

  test('a later install takes the kept places again, so placeholders do not pile up', () => {
    const hooks = {
      PreToolUse: [{ matcher: 'Agent|Task', hooks: [hook('before'), guard('a')] }],
      Stop: [{ hooks: [hook('stop')] }, { hooks: [hook('again')] }, { hooks: [guard('b')] }],
    }
    const installed = JSON.stringify({ hooks }, null, 2)
    const uninstalled = uninstall(installed, PLACED)
    expect(uninstalled).not.toContain(MARKER)
    expect(uninstall(uninstalled, PLACED)).toBe(uninstalled)
    expect(install(uninstalled, PLACED)).toBe(installed)
  })

  test.each([undefined, '', `{"hooks":{"PreToolUse":[${THEIRS}]}}`])(
    'with none after ours, %j comes back',
    (before) => {
      expect(uninstall(install(before, PLACED), PLACED)).toBe(before)
    },
  )
})
