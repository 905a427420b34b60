import { expect, test } from 'vitest'
import { CLAUDE_LAYOUT } from '../../src/hosts/claude/agent-files.js'
import { agentFile, checkFiles, marketplace } from './files.js'

const CLEAN = { repeats: [], notes: [], problems: [] }
const broken = (name) => `---\nname: ${name}\ndescription: "unclosed\n---\n`
const manifest = (folder, fields = {}) => ({ [`${folder}/.claude-plugin/plugin.json`]: { name: folder, ...fields } })

const TWO_PLUGINS = {
  ...manifest('alpha'),
  ...manifest('beta'),
  'alpha/agents/reviewer.md': agentFile('reviewer'),
  'alpha/commands/review.md': agentFile('review'),
  'beta/agents/reviewer.md': agentFile('reviewer'),
  'beta/commands/review.md': agentFile('review'),
}

test.each([[['.']], [['alpha/agents', 'beta/agents']], [Object.keys(TWO_PLUGINS)]])(
  'keeps the agents of two plugins apart, given %j',
  (paths) => {
    expect(checkFiles(TWO_PLUGINS, paths)).toMatchObject({
      ...CLEAN,
      agentCount: 2,
      read: [
        { path: 'alpha', kind: 'Claude Code plugin', names: ['alpha:reviewer'] },
        { path: 'beta', kind: 'Claude Code plugin', names: ['beta:reviewer'] },
      ],
    })
  },
)

test.each(['.', 'kit/one/AGENT.md', 'kit/.claude-plugin/plugin.json'])(
  'finds two files that invalid YAML leaves with one name, given %s',
  (path) => {
    const files = {
      ...manifest('kit', { agents: ['./one/AGENT.md', './two/AGENT.md'] }),
      'kit/one/AGENT.md': broken('one'),
      'kit/two/AGENT.md': broken('two'),
    }
    const { repeats, agentCount, notes } = checkFiles(files, [path])
    expect(repeats).toEqual([{ name: 'kit:AGENT', places: ['kit/one/AGENT.md:1', 'kit/two/AGENT.md:1'] }])
    expect(agentCount).toBe(2)
    expect(notes[0]).toBe(
      'kit/one/AGENT.md:2 has front matter whose line 3 is not valid YAML (Missing closing "quote), ' +
        'so Claude Code names it "kit:AGENT", after its file.',
    )
  },
)

test('counts neither the paths in a manifest nor the files that it leaves out', () => {
  const agents = ['./agents/a.md']
  const report = checkFiles({
    ...manifest('kit', { agents }),
    'kit/.cursor-plugin/plugin.json': { name: 'kit', agents },
    'kit/agents/a.md': agentFile('a'),
    'kit/agents/old.md': agentFile('a'),
  })
  expect(report).toMatchObject({ ...CLEAN, agentCount: 1 })
  expect(report.passedOver).toEqual([
    { path: 'kit/agents/old.md', reason: 'in a plugin, but not one of its agents' },
    { path: 'kit/.cursor-plugin/plugin.json', reason: 'not a team' },
  ])
})

test('reads a folder inside a plugin when asked for it', () => {
  const files = { ...manifest('kit'), 'kit/drafts/a.md': agentFile('a'), 'kit/drafts/b.md': agentFile('a') }
  expect(checkFiles(files, ['kit/drafts']).repeats).toEqual([
    { name: 'a', places: ['kit/drafts/a.md:2', 'kit/drafts/b.md:2'] },
  ])
})

test('judges a changed file as its marketplace loads it, and blames it for no other plugin', () => {
  const files = {
    '.claude-plugin/marketplace.json': marketplace([
      { name: 'alpha', source: './alpha/', agents: ['./more/b.md'] },
      { name: 'beta', source: './beta', agents: ['./gone.md'] },
    ]),
    'alpha/agents/a.md': agentFile('a'),
    'alpha/more/b.md': agentFile('a'),
    'beta/agents/a.md': agentFile('a'),
  }
  expect(checkFiles(files, ['alpha/agents/a.md'])).toMatchObject({
    repeats: [{ name: 'alpha:a', places: ['alpha/agents/a.md:2', 'alpha/more/b.md:2'] }],
    problems: [],
    agentCount: 2,
  })
})

test('says what it cannot follow in a marketplace', () => {
  const entries = [
    '{"name": "a", "source": "./a"}',
    '{"name": "a", "source": "./b"}',
    '{"name": "c", "source": "./gone"}',
    '{"name": "d", "source": {"source": "github", "repo": "o/d"}}',
  ]
  const files = { '.claude-plugin/marketplace.json': `{"plugins": [${entries.join(',\n')}]}`, 'a/agents/a.md': '' }
  expect(checkFiles(files)).toMatchObject({
    problems: [
      '.claude-plugin/marketplace.json:2 lists a second plugin named "a", which Claude Code never loads.',
      '.claude-plugin/marketplace.json:3 lists the plugin "c", whose source does not exist.',
    ],
    passedOver: [{ path: '.claude-plugin/marketplace.json:4', reason: 'a plugin that is kept elsewhere' }],
  })
})

test.each([
  ['{"name": "kit",}', ' is not valid JSON (unexpected "}" at line 1, column 16).'],
  ['{}', ':1 needs a "name" without spaces, so Claude Code does not load the plugin.'],
  [
    '{"name": "kit", "agents": "./agents/"}',
    `:1 lists "./agents/", but an agent's path is like "./agents/a.md", so Claude Code does not load the plugin.`,
  ],
  ['{"name": "kit", "agents": ["./agents/a.md", "./b.md"]}', ':1 lists "./b.md", which does not exist.'],
  ['{"name": "kit", "agents": ["./agents/a.md", "./../c.md"]}', ':1 lists "./../c.md", which lies outside the plugin.'],
])('does not pass an agent of the plugin %s', (text, fault) => {
  const files = { 'kit/.claude-plugin/plugin.json': text, 'kit/agents/a.md': agentFile('a'), 'c.md': '' }
  expect(checkFiles(files, ['kit/agents/a.md']).problems).toEqual([`kit/.claude-plugin/plugin.json${fault}`])
})

test('compares an agent that its host refuses, and says why it is refused', () => {
  const report = checkFiles({ '.claude/agents/a.md': agentFile('a'), '.claude/agents/b.md': '---\nname: a\n---\n' })
  expect(report).toMatchObject({
    repeats: [{ name: 'a' }],
    notes: ['.claude/agents/b.md:2 has no "description", so Claude Code does not load it.'],
    read: [{ path: '.claude', kind: 'Claude Code', names: ['a'], refused: ['a'] }],
  })
})

test("compares a host's agents with those that it borrows, and tells of each repeat once", () => {
  const borrower = { ...CLAUDE_LAYOUT, title: 'Other', folders: ['.other'], borrowedFolders: ['.claude'] }
  const files = Object.fromEntries(
    Object.entries({
      'other/agents/a': 'x',
      'claude/agents/a': 'x',
      'claude/agents/b': 'y',
      'claude/agents/c': 'y',
    }).map(([path, name]) => [`.${path}.md`, agentFile(name)]),
  )
  expect(checkFiles(files, ['.claude'], [CLAUDE_LAYOUT, borrower]).repeats).toEqual([
    { name: 'y', places: ['.claude/agents/b.md:2', '.claude/agents/c.md:2'] },
    { name: 'x', places: ['.other/agents/a.md:2', '.claude/agents/a.md:2'] },
  ])
})

test('finds two entries of an OpenCode config that take one name', () => {
  const config = '{"agent": {\n"one": {"name": "twin"},\n"two": {"name": "twin"}}}'
  expect(checkFiles({ 'opencode.json': config }).repeats).toEqual([
    { name: 'twin', places: ['opencode.json:2', 'opencode.json:3'] },
  ])
})
