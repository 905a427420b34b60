import { describe, expect, test } from 'vitest'
import { REPEAT_ADVICE } from '../../src/core/names/repeats.js'
import { allocate, Ledger, Registry, RepeatedNamesError, startTeam } from '../../src/index.js'
import { useSandbox } from '../rig/use.js'

const registry = Registry.load()
const [first, second, third] = allocate('explore', 3, registry)
const explorer = (name) => ({ name, role: 'Explore', task: 'map the module' })
const namesOf = (team) => team.assignments.map(({ nickname }) => nickname)
const repeated = (name, ...places) => new RepeatedNamesError([{ name, places }])

test('keeps configured names and gives the rest themed ones', () => {
  const team = startTeam([explorer('scout'), explorer(), { role: 'debugger' }, explorer(7)], registry)
  expect(namesOf(team)).toEqual(['scout', first, allocate('debug', 1, registry)[0], '7'])
  expect(team.assignments[0]).toMatchObject({ description: '🧭 scout: map the module', subagent_type: 'Explore' })
})

test('starts names that differ only in case or by a space', () => {
  expect(namesOf(startTeam(['dup', 'Dup', 'dup '].map(explorer), registry))).toEqual(['dup', 'Dup', 'dup '])
})

test.each([first, first.toLowerCase(), `${first}-2`])('withholds the configured %s from earlier agents too', (name) => {
  expect(namesOf(startTeam([explorer(), explorer(name)], registry))).toEqual([second, name])
})

test('does not issue a pin that is a configured name', () => {
  const team = startTeam([explorer(), explorer('Argus')], registry, { pins: { explore: 'Argus' } })
  expect(namesOf(team)).toEqual([first, 'Argus'])
})

test('issues a pin once, and draws no name twice, as agents are added', () => {
  const team = startTeam([explorer()], registry, { pins: { explore: first }, avoid: [second].values() })
  for (let count = 0; count < 200; count++) team.add(explorer())
  expect(namesOf(team).slice(0, 2)).toEqual([first, third])
  expect(new Set(namesOf(team)).size).toBe(201)
  expect(namesOf(team)).not.toContain(second)
})

test('a refusal creates no ledger and leaves it usable', () => {
  const box = useSandbox()
  const ledger = new Ledger(box.path('state/names.json'))
  expect(() => startTeam([explorer('dup'), explorer(), explorer('dup')], registry, { ledger })).toThrow(
    repeated('dup', 'agents[0]', 'agents[2]'),
  )
  expect([box.exists('state'), ledger.state]).toEqual([false, {}])
  expect(namesOf(startTeam([explorer('scout'), explorer()], registry, { ledger }))).toEqual(['scout', first])
  expect(new Ledger(ledger.path).used('explore')).toEqual([first])
})

test('refuses a later agent under a configured or a drawn name, and goes on', () => {
  const team = startTeam([explorer('scout'), explorer()], registry)
  expect(() => team.add(explorer('scout'))).toThrow(repeated('scout', 'agents[0]', 'agents[2]'))
  expect(() => team.add(explorer(first))).toThrow(repeated(first, 'agents[1]', 'agents[2]'))
  team.add(explorer(second))
  team.add(explorer())
  expect(namesOf(team)).toEqual(['scout', first, second, third])
})

test('reports every unsound agent at once and draws nothing', () => {
  const ledger = new Ledger()
  const agents = [explorer(), { name: 'idle' }, null, { task: 3 }, explorer('a\nb')]
  expect(() => startTeam(agents, registry, { ledger })).toThrow(
    new TypeError(
      [
        'agents[1] needs a "task" or a "role".',
        'agents[2] is null, not an object with a task or a role.',
        'agents[3] has a number for "task", not text.',
        'agents[4] is named "a\\nb", but a name is one printable line of 1 to 200 characters.',
      ].join('\n'),
    ),
  )
  expect(ledger.state).toEqual({})
})

describe('assign --agents', () => {
  test.each([
    ['team.json', '[{"name": "scout", "task": "look"}, {"role": "Explore"}]'],
    ['team.yaml', 'agents:\n  - name: scout\n    task: look\n  - role: Explore\n'],
    ['team.toml', '[[agents]]\nname = "scout"\ntask = "look"\n[[agents]]\nrole = "Explore"\n'],
  ])('names the team in %s', async (file, text) => {
    const box = useSandbox()
    box.write(file, text)
    const { stdout } = await box.cli(['assign', '--agents', file])
    expect(JSON.parse(stdout).map(({ nickname }) => nickname)).toEqual(['scout', first])
  })

  test('takes the keys of a map as names, and flags as defaults', async () => {
    const box = useSandbox()
    box.write('team.yaml', 'agents:\n  dup: look\n  Dup:\n    role: debugger\n')
    const { stdout } = await box.cli(['assign', '--agents', 'team.yaml', '--role', 'Explore'])
    expect(JSON.parse(stdout)).toMatchObject([
      { nickname: 'dup', category: 'explore', description: '🧭 dup: look' },
      { nickname: 'Dup', category: 'debug' },
    ])
  })

  test.each([
    ['- {name: dup, task: a}\n- {task: b}\n- {name: dup, task: c}\n', 'agents[0] and agents[2]'],
    ['agents:\n  dup: a\n  dup: b\n', 'team.yaml:2 and team.yaml:3'],
  ])('refuses %j and leaves nothing on disk', async (text, places) => {
    const box = useSandbox()
    box.write('team.yaml', text)
    expect(await box.cli(['assign', '--agents', 'team.yaml', '--shared'])).toEqual({
      code: 1,
      stdout: '',
      stderr: `named-subagents: The team in team.yaml cannot start.\n${places} are both named "dup".\n${REPEAT_ADVICE}\n`,
    })
    expect(box.exists(`${box.home}/.local`)).toBe(false)
  })

  test.each([
    [[], 2, "required option '--task <text...>' or '--agents <file>' not specified"],
    [
      ['--agents', 'team.yaml', '--task', 'a'],
      2,
      "option '--agents <file>' cannot be used with option '--task <text...>'",
    ],
    [['--agents', 'team.yml'], 1, 'The agents file team.yml does not exist. Did you mean team.yaml?'],
    [['--agents', 'team.yaml'], 1, 'team.yaml:1 has an agent with a list for "task", not text.'],
  ])('explains %j', async (flags, code, message) => {
    const box = useSandbox()
    box.write('team.yaml', '- task: [a, b]\n')
    expect(await box.cli(['assign', ...flags])).toEqual({ code, stdout: '', stderr: `named-subagents: ${message}\n` })
  })
})
