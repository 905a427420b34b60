import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { describe, expect, test } from 'vitest'
import { REPEAT_ADVICE } from '../../src/core/names/repeats.js'
import { withSlashes } from '../rig/platform.js'
import { skipOnWindows, useSandbox } from '../rig/use.js'
import { agentFile as agent, modesFile as modes, roleFile as role } from './files.js'

const CLEAN = { repeats: [], notes: [], problems: [] }

/** Paths that start with `~` are in the sandbox's home, in the files and in the report alike. */
function setUp(files) {
  const box = useSandbox()
  for (const [path, content] of Object.entries(files)) box.write(path.replace('~', box.home), content)
  const cli = box.cli.bind(box)
  box.cli = async (args, options) => {
    const { code, stdout, stderr } = await cli(args, options)
    return { code, stdout: args.includes('--json') ? stdout : withSlashes(stdout), stderr: withSlashes(stderr) }
  }
  const check = async (paths = [], options = {}) => {
    const { code, stdout } = await box.cli(['check', '--json', ...paths], options)
    const { read, passedOver, ...verdict } = JSON.parse(stdout, (_, value) =>
      typeof value === 'string' ? withSlashes(value.replaceAll(box.home, '~')) : value,
    )
    return { code, ...verdict }
  }
  return { box, check }
}

describe('as text', () => {
  test('gives each repeat a sentence with files and lines', async () => {
    const { box } = setUp({
      'agents/a.md': agent('dup'),
      'agents/sub/b.md': '\ufeff---\r\ndescription: Use when: x\r\nname: "dup"\r\n---\r\n',
      'agents/README.md': '# Agents\n\nname: dup\n',
      'team.yaml': 'agents:\n  x: a\n  x: b\n  x: c\n',
    })
    expect(await box.cli(['check', 'agents', 'team.yaml'])).toEqual({
      code: 1,
      stderr: '',
      stdout: `Read 2 agents in agents and agents/sub (agent files).
Read 3 agents in team.yaml (team).
Passed over agents/README.md (no front matter).
agents/a.md:2 and agents/sub/b.md:3 are both named "dup".
team.yaml:2, team.yaml:3 and team.yaml:4 are all named "x".
${REPEAT_ADVICE}\n`,
    })
  })

  test('passes names that differ in case, with a note', async () => {
    const { box } = setUp({ '.claude/agents/a.md': agent('dup'), '.claude/agents/b.md': agent('Dup') })
    expect(await box.cli(['check'])).toEqual({
      code: 0,
      stderr: '',
      stdout: `Read 2 agents in .claude (Claude Code).
Note: "dup" (.claude/agents/a.md:2) and "Dup" (.claude/agents/b.md:2) differ only in case. \
Claude Code ignores case unless a name fits exactly, so it can take one for the other.
Checked 2 agents: no name is repeated.\n`,
    })
  })

  test('says so when there are no agents, and writes nothing', async () => {
    const { box } = setUp({})
    expect(await box.cli(['check'])).toEqual({ code: 0, stdout: 'Found no named agents to check.\n', stderr: '' })
    expect([fs.readdirSync(box.home), fs.readdirSync(box.project)]).toEqual([[], []])
  })

  test('escapes what a terminal would act on', async () => {
    skipOnWindows('control characters in a file name')
    const { box } = setUp({ 'x/\u001b[2J.md': agent('"\\e[1m"'), 'x/b.md': agent('"\\e[1m"') })
    expect((await box.cli(['check', 'x'])).stdout).toBe(
      `Read 2 agents in x (agent files).\n"x/\\u001b[2J.md":2 and x/b.md:2 are both named "\\u001b[1m".\n${REPEAT_ADVICE}\n`,
    )
  })

  test('exits with 2 and names everything that it cannot read', async () => {
    const { box } = setUp({
      'team.json': '{"Agents": []}',
      'notes.txt': '',
      'wide.md': Buffer.from(`\ufeff${agent('a')}`, 'utf16le'),
      'huge.md': agent('a') + 'x'.repeat(2 ** 20),
      [`deep/${'d/'.repeat(33)}a.md`]: agent('a'),
    })
    skipOnWindows('a FIFO')
    execFileSync('mkfifo', [box.path('pipe.md')])
    const problems = [
      'team.jsn does not exist. Did you mean team.json?',
      'notes.txt must end in .md, .json, .jsonc, .yaml, .yml or .toml to tell its format.',
      'pipe.md is not a regular file.',
      `deep${'/d'.repeat(33)} lies deeper than the limit of 32 folders.`,
      'team.json:1 has the key "Agents", which must be "agents".',
      'wide.md is not UTF-8 text. Save it as UTF-8.',
      'huge.md is larger than the limit of 1024 KiB.',
    ]
    expect(
      await box.cli(['check', 'team.jsn', 'notes.txt', 'pipe.md', 'deep', 'team.json', 'wide.md', 'huge.md']),
    ).toEqual({
      code: 2,
      stdout: '',
      stderr: problems.map((problem) => `named-subagents: ${problem}\n`).join(''),
    })
  })
})

describe('with paths', () => {
  test('counts a file once, however it is reached', async () => {
    const { box, check } = setUp({ 'agents/a.md': agent('a') })
    skipOnWindows('symbolic links')
    fs.symlinkSync('a.md', box.path('agents/0.md'))
    fs.symlinkSync('.', box.path('agents/loop'))
    fs.symlinkSync('self.md', box.path('agents/self.md'))
    fs.mkdirSync(box.path('.claude'))
    fs.symlinkSync('../agents', box.path('.claude/agents'))
    const notes = ['agents/self.md is a broken link or no regular file, so it was passed over.']
    const report = await check(['agents', './agents/a.md', box.path('agents/a.md'), '.claude/agents/a.md'])
    expect(report).toEqual({ ...CLEAN, code: 0, agentCount: 1, notes })
  })

  test('compares a changed file with those that its host loads beside it, and blames it for no others', async () => {
    const names = { a: 'dup', 'sub/b': 'dup', c: 'old', d: 'old', e: 'fine' }
    const { check } = setUp(
      Object.fromEntries(Object.entries(names).map(([file, name]) => [`.claude/agents/${file}.md`, agent(name)])),
    )
    const repeats = [{ name: 'dup', places: ['.claude/agents/a.md:2', '.claude/agents/sub/b.md:2'] }]
    expect(await check(['.claude/agents/sub/b.md'])).toEqual({ ...CLEAN, code: 1, agentCount: 5, repeats })
    expect(await check(['.claude/agents/e.md'])).toEqual({ ...CLEAN, code: 0, agentCount: 5 })
  })

  test('keeps hosts, projects, teams, skills and packages apart in a whole repository', async () => {
    const { check } = setUp({
      '.claude/agents/a.md': agent('a'),
      '.claude/skills/a/SKILL.md': agent('a'),
      '.gemini/agents/a.md': agent('a'),
      '.codex/agents/a.toml': role('a'),
      'one/.claude/agents/b.md': agent('b'),
      'two/.claude/agents/b.md': agent('b'),
      'dev.yaml': 'agents: [c]',
      'prod.yaml': 'agents: [c]',
      'broken.json': '{',
      'docs/guide.md': '# Guide',
      'node_modules/x/a.md': agent('a'),
    })
    expect(await check(['.'])).toEqual({ ...CLEAN, code: 0, agentCount: 7 })
  })

  test('compares role files with each other and not with Markdown agents', async () => {
    const { check } = setUp({ 'x/a.toml': role('a'), 'x/b.toml': role('a'), 'x/a.md': agent('a') })
    expect((await check(['x'])).repeats).toEqual([{ name: 'a', places: ['x/a.toml:1', 'x/b.toml:1'] }])
  })

  test('notes why a file gives no name, and a namesake outside the host', async () => {
    const { check } = setUp({
      'a.md': '---\nName: a\n---\n',
      'b.md': 'Text',
      'c.md': agent('c'),
      '.claude/agents/c.md': agent('c'),
    })
    expect(await check(['a.md', 'b.md', 'c.md', '.claude/agents'])).toMatchObject({
      code: 0,
      notes: [
        'a.md:2 has the key "Name" where hosts read only "name".',
        'c.md:2 is named "c" like .claude/agents/c.md:2, but Claude Code does not load it.',
      ],
    })
  })

  test('still reports repeats beside a file that it cannot read', async () => {
    const { check } = setUp({ 'a.json': '{', 'b.yaml': 'agents:\n- x\n- x' })
    expect(await check(['a.json', 'b.yaml'])).toEqual({
      code: 2,
      repeats: [{ name: 'x', places: ['b.yaml:2', 'b.yaml:3'] }],
      notes: [],
      problems: ['a.json:1 is not valid JSON (unexpected end of file).'],
      agentCount: 2,
    })
  })
})

describe('without a path', () => {
  test("notes a project's agent that overrides the user's, host by host", async () => {
    const { check } = setUp({
      '.claude/agents/a.md': agent('a'),
      '~/.claude/agents/a.md': agent('a'),
      '.codex/agents/a.toml': role('a'),
      '~/.codex/config.toml': '[agents]\nmax_threads = 4\n[agents.a]\ndescription = "A"\n',
      '.opencode/agents/a.md': 'Work.',
      'opencode.json': '{"agent": {"a": {"model": "m"}}}',
      '.gemini/agents/a.md': agent('a'),
      '~/.gemini/agents/a.md': agent('a'),
      '~/.gemini/settings.json': '{"agents": {"overrides": {"a": {"enabled": true}}}}',
    })
    expect(await check()).toEqual({
      ...CLEAN,
      code: 0,
      agentCount: 8,
      notes: [
        '.claude/agents/a.md:2 overrides ~/.claude/agents/a.md:2 as "a" in Claude Code.',
        '.codex/agents/a.toml:1 overrides ~/.codex/config.toml:3 as "a" in Codex.',
        '.opencode/agents/a.md:1 and opencode.json:1 both set up "a", and OpenCode merges them.',
        '.gemini/agents/a.md:2 overrides ~/.gemini/agents/a.md:2 as "a" in Gemini CLI.',
      ],
    })
  })

  test.each([
    ['CLAUDE_CONFIG_DIR', 'agents/%.md', agent, 2],
    ['CODEX_HOME', 'agents/%.toml', role, 1],
    ['XDG_CONFIG_HOME', 'opencode/agent/%.md', agent, 2],
    ['OPENCODE_CONFIG_DIR', 'agents/%.md', agent, 2],
    ['GEMINI_CLI_HOME', '.gemini/agents/%.md', agent, 2],
  ])('follows %s', async (variable, pattern, write, line) => {
    const paths = ['a', 'b'].map((file) => `~/moved/${pattern.replace('%', file)}`)
    const { box, check } = setUp(Object.fromEntries(paths.map((path) => [path, write('dup')])))
    const { repeats } = await check([], { env: { [variable]: `${box.home}/moved` } })
    expect(repeats).toEqual([{ name: 'dup', places: paths.map((path) => `${path}:${line}`) }])
  })

  test('reads the home folder once when it is the project too', async () => {
    const { box, check } = setUp({ '~/.claude/agents/a.md': agent('a') })
    expect(await check([], { cwd: box.home })).toEqual({ ...CLEAN, code: 0, agentCount: 1 })
  })

  test('looks in the folders above, as far as the repository goes', async () => {
    const { box, check } = setUp({
      '../.claude/agents/a.md': agent('a'),
      '.git/HEAD': '',
      '.claude/agents/a.md': agent('a'),
      'app/.claude/agents/a.md': agent('a'),
    })
    const notes = ['.claude/agents/a.md:2 overrides ../.claude/agents/a.md:2 as "a" in Claude Code.']
    expect(await check([], { cwd: box.path('app') })).toEqual({ ...CLEAN, code: 0, agentCount: 2, notes })
  })

  test("takes a Codex table and the file that it points to as one role, by the file's name", async () => {
    const { check } = setUp({
      '.codex/config.toml': ['a', 'b', 'c']
        .map((key) => `[agents.${key}]\nconfig_file = "agents/${key}.toml"\n`)
        .join(''),
      '.codex/agents/a.toml': role('a'),
      '.codex/agents/b.toml': role('dup'),
      '.codex/agents/c.toml': 'description = "Works."',
      '.codex/agents/sub/d.toml': role(' dup '),
    })
    const repeats = [{ name: 'dup', places: ['.codex/config.toml:3', '.codex/agents/sub/d.toml:1'] }]
    expect(await check()).toEqual({ ...CLEAN, code: 1, agentCount: 4, repeats })
    expect((await check(['.codex/config.toml'])).repeats).toEqual(repeats)
  })

  test('finds repeated keys in the configs of Codex, OpenCode and Gemini CLI', async () => {
    const { check } = setUp({
      '.codex/config.toml': '[agents.a]\n[agents.a]\n',
      'opencode.jsonc': '{"agent": { // mine\n"b": {},\n"b": {}}}',
      '.gemini/settings.json': '{"agents": {"overrides": {\n"c": {},\n"c": {}}}}',
    })
    expect((await check()).repeats).toEqual([
      { name: 'a', places: ['.codex/config.toml:1', '.codex/config.toml:2'] },
      { name: 'b', places: ['opencode.jsonc:2', 'opencode.jsonc:3'] },
      { name: 'c', places: ['.gemini/settings.json:2', '.gemini/settings.json:3'] },
    ])
  })

  test('names an OpenCode agent by its path unless it declares a name', async () => {
    const { check } = setUp({
      '.opencode/agent/a.md': 'Work.',
      '.opencode/agent/sub/a.md': 'Work.',
      '.opencode/agents/b.md': agent('a'),
    })
    expect((await check()).repeats).toEqual([
      { name: 'a', places: ['.opencode/agent/a.md:1', '.opencode/agents/b.md:2'] },
    ])
  })

  test('reads lists for Gemini CLI, and not the drafts and subfolders that it skips', async () => {
    const { check } = setUp({
      '.gemini/agents/a.md': agent('a'),
      '.gemini/agents/_draft.md': agent('a'),
      '.gemini/agents/old/a.md': agent('a'),
      '.gemini/agents/remote.md': '---\n- name: b\n- name: a\n---\n',
    })
    expect((await check()).repeats).toEqual([
      { name: 'a', places: ['.gemini/agents/a.md:2', '.gemini/agents/remote.md:3'] },
    ])
  })
})

describe("Kilo's modes", () => {
  test.each([[[]], [['.']], [['.kilocodemodes']]])('finds a slug twice in a project, given %j', async (paths) => {
    const { check } = setUp({ '.kilocodemodes': modes('dup', 'fine', 'dup') })
    const repeats = [{ name: 'dup', places: ['.kilocodemodes:2', '.kilocodemodes:10'] }]
    expect(await check(paths)).toEqual({ ...CLEAN, code: 1, agentCount: 3, repeats })
  })

  test("reads the user's, which a project's replace and an agent file adds to", async () => {
    const stored = '~/.kilocode/cli/global/settings/custom_modes.yaml'
    const { box, check } = setUp({
      '.kilocodemodes': '{"customModes": [{"slug": "a", "groups": []}, {"slug": "b", "groups": []}]}',
      '.kilo/agents/c.md': 'Work.',
      '~/.kilocodemodes': modes('a', 'c', 'd'),
      [stored]: modes('d', 'dup', 'dup'),
    })
    const repeats = [{ name: 'dup', places: [`${stored}:6`, `${stored}:10`] }]
    expect(await check()).toMatchObject({
      repeats,
      notes: [
        '.kilo/agents/c.md:1 and ~/.kilocodemodes:6 both set up "c", and Kilo merges them.',
        '.kilocodemodes:1:27 overrides ~/.kilocodemodes:2 as "a" in Kilo.',
        `~/.kilocodemodes:10 overrides ${stored}:2 as "d" in Kilo.`,
      ],
    })
    expect((await check([stored.replace('~', box.home)])).repeats).toEqual(repeats)
  })

  test.each([
    [modes('code'), '2 has the slug of a built-in mode'],
    [`\ufeff${modes('a')}`, '2 is in a file that starts with a byte order mark'],
    [`---\n${modes('a')}`, '3 comes after a line of "---"'],
    [`${modes('a')}customModes: []`, '2 is in a file that gives "customModes" twice'],
    ['customModes:\n- slug: a', '2 has no list of "groups", which spoils every mode'],
  ])('says why Kilo does not load %j', async (text, fault) => {
    const notes = [`.kilocodemodes:${fault}, so Kilo does not load it.`]
    expect(await setUp({ '.kilocodemodes': text }).check()).toEqual({ ...CLEAN, code: 0, agentCount: 1, notes })
  })

  test('fails on a file that does not parse', async () => {
    const problems = ['.kilocodemodes:2 is not valid YAML (Tabs are not allowed as indentation).']
    expect(await setUp({ '.kilocodemodes': 'customModes:\n\t- slug: a' }).check()).toMatchObject({ code: 2, problems })
  })
})

test('notes each agent that a built-in one hides, and none that replaces one', async () => {
  const { check } = setUp({
    '.claude/agents/a.md': agent('Explore'),
    '.codex/agents/a.toml': role('worker'),
    '.gemini/agents/a.md': agent('generalist'),
    '.github/agents/a.md': agent('explore'),
    '.github/agents/b.md': agent('scout'),
    '.opencode/agents/general.md': 'Work.',
    '.opencode/agents/summary.md': 'Work.',
  })
  expect((await check()).notes.filter((note) => note.includes('built-in'))).toEqual([
    '.gemini/agents/a.md:2 has the name of a built-in agent, so Gemini CLI does not load it.',
    '.opencode/agents/summary.md:1 has the name of a hidden built-in agent, so OpenCode merges it into that one.',
    '.github/agents/a.md:2 has the name of a built-in agent, which Copilot CLI starts as a subagent in its place.',
  ])
  expect((await check(['.github/agents/b.md'])).notes).toEqual([])
})
