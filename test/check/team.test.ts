import fc from 'fast-check'
import { stringify as toToml } from 'smol-toml'
import { expect, test } from 'vitest'
import { stringify as toYaml } from 'yaml'
import { parseDataFile } from '../../src/check/data-file.js'
import { readTeam } from '../../src/check/team.js'

const read = (path, text) => readTeam(parseDataFile(path, text))

test.each([
  ['a JSON list', 'a.json', '{"agents": [\n{"name": 7},\n{"task": "t"},\n"7"]}', ['7 2', 'undefined 3', '7 4']],
  ['repeated JSON keys', 'a.json', '{"agents": {\n"__proto__": {},\n"__proto__": {}}}', ['__proto__ 2', '__proto__ 3']],
  ['JSON on one line', 'a.json', '{"agents":[{"name":"a"},{"name":"a"}]}', ['a 1:13', 'a 1:26']],
  ['JSON with comments', 'a.jsonc', '// team\r\n{"agents": ["a",],}', ['a 2']],
  ['a YAML list', 'a.yml', 'agents:\n- task: t\n  name: 007\n- name: ~\n', ['007 3', 'undefined 4']],
  ['repeated YAML keys', 'a.yaml', 'agents:\n  a: {name: x}\n  "a": {name: y}\n', ['a 2', 'a 3']],
  ['names inside a map', 'a.yaml', 'agents:\n  a:\n    name: x\n  b:\n', ['x 3', 'b 4']],
  ['an alias', 'a.yaml', 'agents:\n- &a\n  name: x\n- *a\n', ['x 3', 'x 4']],
  ['merged names', 'a.yaml', 'base: &b {name: x}\nagents:\n- <<: *b\n- <<: *b\n  name: y\n', ['x 3', 'y 5']],
  ['a merged map', 'a.yaml', 'base: &b\n  x: {}\n  y: {}\nagents:\n  <<: *b\n  x: {}\n', ['y 3', 'x 6']],
  ['several documents', 'a.yaml', 'agents: [a]\n---\nagents: [a]\n', ['a 1', 'a 3']],
  [
    'TOML table lists',
    'a.toml',
    '[[agents]]\nname = "a"\n[agents.env]\nname = "b"\n[[agents]]\nname = 7',
    ['a 2', '7 6'],
  ],
  [
    'repeated TOML tables',
    'a.toml',
    '[agents]\nmax = 4\n[agents.a]\n[ agents . "a" ]\n[agents.a]',
    ['a 3', 'a 4', 'a 5'],
  ],
  ['TOML settings in quotes', 'a.toml', '[agents]\nmax_threads = "4"\ndefault_model = "m"\na = "look"', ['a 4']],
  ['a TOML table after its child', 'a.toml', '[agents.a.env]\n[agents.a]\n[agents.b]\n[agents]', ['a 1', 'b 3']],
  ['dotted TOML keys', 'a.toml', 'agents.a.x = 1\nagents.a.y = 1979-05-27 07:32:00\nagents.b.x = 1', ['a 1', 'b 3']],
  ['inline TOML tables', 'a.toml', "agents = [\n{name = 'a'}, # ]\n{name = 'a'},\n]", ['a 2', 'a 3']],
  ['repeated inline TOML', 'a.toml', '[agents]\na = {x = 1}\na = {x = 2}', ['a 2', 'a 3']],
  [
    'TOML texts',
    'a.toml',
    `[agents.a]\nx = """\n[agents.a]\\"""""\ny = '''\n[agents.a]'''\n[agents.b]`,
    ['a 1', 'b 6'],
  ],
])('reads %s', (_, path, text, expected) => {
  const { entries, problems } = read(path, text)
  expect(entries.map(({ name, place }) => `${name} ${place.slice(path.length + 1)}`)).toEqual(expected)
  expect(problems).toEqual([])
})

test.each([
  ['agents: [a]\nagents: [b]', 'a.yaml:2 gives "agents" again, which would replace the agents above. Join them.'],
  ['agents:\n- [a]', 'a.yaml:2 has a list where an agent should be.'],
  ['agents:\n- Name: a', 'a.yaml:2 has the key "Name", which must be "name".'],
  ['agents:\n- name: [a]', 'a.yaml:2 has a name that is a list or a map, not text.'],
])('says what is wrong with %j', (text, problem) => {
  expect(read('a.yaml', text).problems).toEqual([problem])
})

const keys = Array.from({ length: 2000 }, (_, index) => `k${index}: 1`).join(', ')

test.each([
  ['a.json:2 is not valid JSON (unexpected end of file).', '{"agents":\n['],
  ['a.yaml:2 is not valid YAML (Tabs are not allowed as indentation).', 'agents:\n\t- a'],
  ['a.yaml:1 has the alias "a", which follows no finished anchor.', 'agents: &a [*a]'],
  ['a.toml:2 is not valid TOML (invalid value).', '[agents.a]\nx = yes'],
  ['a.toml:3 is not valid TOML (trying to redefine an already defined table or value).', '[agents.a]\nx = 1\nx = 2'],
  ['a.json:1 nests deeper than 64 levels.', '['.repeat(1e6)],
  ['a.yaml:1 nests deeper than 64 levels.', '['.repeat(1e5)],
  ['a.toml:1 nests deeper than 64 levels.', `x = ${'['.repeat(100)}${']'.repeat(100)}`],
  ['a.yaml:2 merges more than 1000000 keys with "<<".', `b: &b {${keys}}\nagents: [${'{<<: *b},'.repeat(600)}]`],
])('refuses with: %s', (message, text) => {
  expect(() => read(message.split(':')[0], text)).toThrow(new SyntaxError(message))
})

test('reads past aliases that would expand to billions of items', () => {
  const levels = Array.from({ length: 30 }, (_, level) => `l${level + 1}: &l${level + 1} [*l${level}, *l${level}]`)
  const text = ['l0: &l0 x', ...levels, 'agents: [{name: a, tools: *l30}]'].join('\n')
  expect(read('a.yaml', text).entries.map(({ name }) => name)).toEqual(['a'])
})

test('finds the names that each format’s own writer wrote', () => {
  const text = fc.string({ unit: fc.constantFrom(...`ab7é"'\\#[]{}=.,: \n`), minLength: 1 })
  const agents = fc.array(fc.record({ task: text, env: fc.record({ name: text }), name: text }), { minLength: 1 })
  const writers = {
    'a.json': JSON.stringify,
    'a.yaml': (data) => toYaml(data, { blockQuote: false }),
    'a.toml': toToml,
  }
  fc.assert(
    fc.property(agents, fc.constantFrom(...Object.keys(writers)), (agents, path) => {
      const { entries } = read(path, writers[path]({ agents }))
      expect(entries.map(({ name }) => name)).toEqual(agents.map(({ name }) => name))
    }),
    { seed: 4, numRuns: 300 },
  )
})
