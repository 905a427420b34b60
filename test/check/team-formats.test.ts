import { describe, expect, test } from 'vitest'
import { startTeamFile } from '../../src/cli/team-file.js'
import { planFanout } from '../../src/library/fanout.js'
import { toLabels, toSwarm } from '../../src/library/formats.js'
import { Registry } from '../../src/library/registry.js'
import { useSandbox } from '../rig/use.js'
import { agentFile, checkFiles } from './files.js'

const registry = Registry.load()
const CLEAN = { repeats: [], notes: [], problems: [] }
const AUDIT = 'Audit the login flow for vulnerabilities'
const DEBUG = 'Find the root cause of the crash'

const entry = (indent, name, lines) =>
  [`${name}:`, ...lines.map((line) => `  ${line}`)].map((line) => `${indent}${line}\n`).join('')
const described = (indent, second, more = []) =>
  entry(indent, 'ann', [`description: ${AUDIT}`, ...more]) + entry(indent, second, [`description: ${DEBUG}`, ...more])

/** Each team has two agents: ann, who audits, and a second, who debugs. */
const TEAMS = [
  [
    'CrewAI team',
    'agents.yaml',
    (second) =>
      entry('', 'shared', ['llm: some/model']) +
      entry('', 'ann', ['role: >', '  Member of {company}', 'goal: >', `  ${AUDIT}`, 'backstory: Old hand.']) +
      entry('', second, ['role: Second in line', `goal: ${DEBUG}`, 'name: not the key']),
  ],
  [
    'claude-swarm team',
    'one.yml',
    (second) => `version: 1\nswarm:\n  name: S\n  instances:\n${described('    ', second)}`,
  ],
  [
    'claude-swarm team',
    'two.yml',
    (second) => `version: 2\nswarm:\n  lead: ann\n  agents:\n${described('    ', second)}`,
  ],
  ['claude-swarm team', 'flow.yml', (second) => `version: 2\nworkflow:\n  agents:\n${described('    ', second)}`],
  ['cagent team', 'dev.yaml', (second) => `agents:\n${described('  ', second, ['instruction: Write the docs.'])}`],
  [
    'team',
    'config.toml',
    (second) =>
      `[agents]\nmax_threads = 4\n[agents.ann]\ndescription = "${AUDIT}"\n[agents.${second}]\ndescription = "${DEBUG}"\n`,
  ],
  [
    'table of roles',
    'roles.toml',
    (second) => `[agents.a]\nconfig_file = "more/a.toml"\n[agents.${second}]\ndescription = "${DEBUG}"\n`,
    { 'more/a.toml': `name = "ann"\ndescription = "${AUDIT}"\n` },
  ],
  [
    'connectome recipe',
    'lead.json',
    (second) => {
      const children = [
        { name: 'ann', recipe: 'a.json' },
        { name: second, recipe: 'b.json' },
      ]
      return { name: 'Lead', agent: { name: 'ann' }, modules: { fleet: { children } } }
    },
    { 'a.json': { description: AUDIT, agent: { name: 'x' } }, 'b.json': { description: DEBUG } },
  ],
  [
    'claude-swarm team',
    'files.yml',
    (second) => `swarm:\n  agents:\n    ann: a.md\n    ${second}:\n      agent_file: b.md\n`,
    { 'a.md': `---\ndescription: ${AUDIT}\n---\n`, 'b.md': `---\ndescription: ${DEBUG}\n---\n` },
  ],
]

function assign(files, path, options = {}) {
  const box = useSandbox()
  for (const [name, content] of Object.entries(files)) box.write(name, content)
  return startTeamFile(box.path(path), registry, options)
}

describe.each(TEAMS)('a %s in %s', (kind, path, write, others = {}) => {
  test.each(['.', path])('passes with distinct names and fails with a repeat, given %s', (given) => {
    expect(checkFiles({ ...others, [path]: write('bob') }, [given])).toMatchObject({
      ...CLEAN,
      read: [{ path, kind, names: ['ann', 'bob'] }],
    })
    expect(checkFiles({ ...others, [path]: write('ann') }, [given])).toMatchObject({
      problems: [],
      repeats: [{ name: 'ann', places: [expect.stringContaining(path), expect.stringContaining(path)] }],
    })
  })

  test('is routed by what its agents are for', () => {
    const plan = assign({ ...others, [path]: write('bob') }, path)
    expect(plan).toMatchObject([
      { nickname: 'ann', category: 'security', subagent_type: 'general-purpose' },
      { nickname: 'bob', category: 'debug', subagent_type: 'general-purpose' },
    ])
    expect(plan.map(({ prompt }) => prompt.split('\n').at(-1))).toEqual([AUDIT, DEBUG])
    expect(() => assign({ ...others, [path]: write('ann') }, path)).toThrow('are both named "ann".')
  })
})

describe('what assign prints', () => {
  const plan = planFanout([AUDIT, `${DEBUG}: "now"\nand report`], registry, { perTask: true })

  test.each([
    ['swarm.yaml', toSwarm],
    ['labels.json', toLabels],
    ['plan.json', (assignments) => assignments],
  ])('is read back from %s', (path, write) => {
    expect(assign({ [path]: write(plan) }, path)).toEqual(plan)
    expect(checkFiles({ [path]: write(plan) })).toMatchObject({ ...CLEAN, agentCount: 2 })
    expect(checkFiles({ [path]: write([...plan, plan[0]]) }).repeats).toMatchObject([{ name: plan[0].nickname }])
  })

  test('goes by a label that was edited', () => {
    const edited = toSwarm(plan).replace(`${plan[1].nickname}:`, `${plan[0].nickname}:`)
    expect(checkFiles({ 's.yaml': edited }).repeats).toEqual([
      { name: plan[0].nickname, places: ['s.yaml:2', 's.yaml:5'] },
    ])
  })
})

test('routes a lone role file, and an agent that has only its name', () => {
  const role = `name = "ann"\ndescription = "${AUDIT}"\ndeveloper_instructions = "Work."\n`
  expect(assign({ 'a.toml': role }, 'a.toml')).toMatchObject([{ nickname: 'ann', category: 'security' }])
  const unnamed = assign({ 'a.toml': role.replace(/.*/, '') }, 'a.toml')
  expect(unnamed).toMatchObject([{ nickname: planFanout([AUDIT], registry, { perTask: true })[0].nickname }])
  const recipe = { modules: { fleet: { children: [{ name: 'debugger', recipe: 'https://example.com/a.json' }] } } }
  expect(assign({ 'a.json': recipe }, 'a.json')).toMatchObject([
    { category: 'debug', subagent_type: 'general-purpose' },
  ])
})

test('keeps two crews apart, even when both are named', () => {
  const crew = TEAMS[0][2]('bob')
  const paths = ['a/agents.yaml', 'b/agents.yaml']
  expect(checkFiles({ [paths[0]]: crew, [paths[1]]: crew }, paths)).toMatchObject({ ...CLEAN, agentCount: 4 })
})

describe('a file that is no team', () => {
  const files = {
    'compose.yaml': 'services:\n  agents:\n    image: a\n  web:\n    image: b\n',
    'events.json': { events: [{ name: 'a' }, { name: 'a' }] },
    'one/wrangler.toml': 'name = "worker"\n',
    'tasks.yaml': 'look:\n  description: Look.\n  expected_output: A list.\n  agent: ann\n',
    'two/wrangler.toml': 'name = "worker"\n',
  }

  test.each([[['.']], [Object.keys(files)]])('is passed over, given %j', (paths) => {
    const passedOver = Object.keys(files).map((path) => ({ path, reason: 'not a team' }))
    expect(checkFiles(files, paths)).toEqual({ ...CLEAN, agentCount: 0, read: [], passedOver })
  })

  test('is refused by assign', () => {
    expect(() => assign(files, 'compose.yaml')).toThrow(
      'compose.yaml is not a team. Expected an "agents" list or map, or a team of CrewAI, claude-swarm, cagent or connectome.',
    )
  })
})

test.each([
  ['agents: all', 'a.yaml:1 has "all" for "agents", not a list or a map.'],
  ['agnets: [a, a]', 'a.yaml:1 has the key "agnets", which must be "agents".'],
])('does not pass %j, which is meant as a team', (text, problem) => {
  expect(checkFiles({ 'a.yaml': text }, ['a.yaml']).problems).toEqual([problem])
})

test('fails on a team in a folder that it cannot read, but not on other data', () => {
  const report = checkFiles({
    'chart.yaml': 'agents:\n{{- range .x }}\n  - a: b: c\n',
    'crew/agents.yaml': Buffer.from('\ufeffann:\n  role: R\n', 'utf16le'),
    'dev.yaml': 'agents:\n\t- a\n',
    'other.toml': 'name = ',
  })
  expect(report.problems).toEqual([
    'crew/agents.yaml is not UTF-8 text. Save it as UTF-8.',
    'dev.yaml:2 is not valid YAML (Tabs are not allowed as indentation).',
  ])
  expect(report.passedOver).toEqual(['chart.yaml', 'other.toml'].map((path) => ({ path, reason: 'unreadable' })))
})

describe('large input', () => {
  test("passes over a skill's references and large documents without a note", () => {
    const large = 'x'.repeat(2 ** 21)
    const report = checkFiles({
      '.claude/agents/notes/large.md': large,
      'agents/a.md': agentFile('a'),
      'data.json': JSON.stringify([large, large, large]),
      'docs/large.md': large,
      'docs/page.md': '---\ntitle: Page\n---\n',
      'skill/SKILL.md': agentFile('a'),
      'skill/references/api.md': agentFile('a') + large,
    })
    expect(report).toMatchObject({ ...CLEAN, agentCount: 1 })
    expect(report.passedOver).toHaveLength(6)
  })

  test.each([
    ['a.yaml', '- a\n'.repeat(1e6), 'a.yaml:1 holds more than 500000 YAML tokens.'],
    ['a.json', JSON.stringify(Array(100_001).fill('a')), 'a.json lists more than 100000 agents.'],
    ['a.toml', `x = [${'1,'.repeat(1e6)}]`, 'a.toml:1 goes beyond the limit of 100000 TOML values.'],
    ['b.json', JSON.stringify(Array(1e6).fill(1)), 'b.json:1 goes beyond the limit of 400000 JSON values.'],
    // The fault at its end shows that nothing read that far.
    ['b.toml', `${'[[a]]\n'.repeat(500_000)}= !`, 'b.toml:100001 goes beyond the limit of 100000 TOML values.'],
  ])('refuses a huge list in %s', (path, text, problem) => {
    expect(checkFiles({ [path]: text }, [path]).problems).toEqual([problem])
  })

  test.each(['"""', '"', "'''"])('reads a TOML text of megabytes in %s', (mark) => {
    const text = `[agents.a]\ntask = ${mark}${'a line\\n'.repeat(500_000)}${mark}\n[agents.a]\n`
    expect(checkFiles({ 'a.toml': text }, ['a.toml'])).toMatchObject({ problems: [], repeats: [{ name: 'a' }] })
  })

  test.each(['x', 'a line\\n'])('says where a registry of 30 MB leaves a string of %j open', (filler) => {
    const path = useSandbox().write('r.json', `{"categories":\n"${filler.repeat(30e6 / filler.length)}`)
    expect(() => Registry.load(path)).toThrow('is not valid JSON (unexpected "\\"" at line 2, column 1)')
  })
})
