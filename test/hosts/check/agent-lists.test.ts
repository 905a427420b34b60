import fs from 'node:fs'
import { expect, test } from 'vitest'
import { agentFile, marketplace, modesFile, roleFile } from '../../check/files.js'
import { CLAUDE, Claude, dispatch } from '../../rig/claude.js'
import { Codex } from '../../rig/codex.js'
import { Copilot, startTask } from '../../rig/copilot.js'
import { Gemini } from '../../rig/gemini.js'
import { prepareKilo } from '../../rig/kilo.js'
import { OPENCODE, OpenCode } from '../../rig/opencode.js'
import { useSandbox } from '../../rig/use.js'
import { AGENT_FILES, inFolder, MISTYPED_FILES } from './front-matter.js'

const ALL_FILES = { ...AGENT_FILES, ...MISTYPED_FILES }
const BROKEN = AGENT_FILES.examples

function writeAll(box, files) {
  for (const [path, content] of Object.entries(files)) box.write(path, content)
}

/** The names that `check` says the host loads, and those that it says are repeated. */
async function check(box, title, paths = []) {
  const { read, repeats, problems } = JSON.parse((await box.cli(['check', '--json', ...paths])).stdout)
  const names = read.filter(({ kind }) => kind.startsWith(title)).flatMap(({ names }) => names)
  return { names: distinct(names), repeated: repeats.map(({ name }) => name).sort(), problems }
}

/** The files, by their names alone, that `check` says a built-in agent gets in the way of. */
async function listHidden(box, paths = []) {
  const { notes } = JSON.parse((await box.cli(['check', '--json', ...paths])).stdout)
  return notes.flatMap((note) => /([^/]+?)(?::\d+)+ .* built-in/.exec(note)?.[1] ?? []).sort()
}

const distinct = (names) => [...new Set(names)].sort()
const without = (names, builtIn) => names.filter((name) => !builtIn.includes(name))

async function askClaude(claude, args = []) {
  const { events } = await claude.headless('<<main>>', args)
  const { agents } = events.find(({ subtype }) => subtype === 'init')
  return distinct(without(agents, ['claude', 'Explore', 'general-purpose', 'Plan', 'statusline-setup']))
}

test('Claude Code lists the agents that check finds in a project and in plugins', async () => {
  const box = useSandbox()
  const claude = await Claude.prepare(box, { script: {}, plugin: false })
  const manifests = {
    every: { name: 'all' },
    alpha: { name: 'alpha' },
    beta: `\ufeff${JSON.stringify({ name: 'beta' })}`,
    kit: { name: 'kit', agents: ['./one/AGENT.md', './two/AGENT.md', './agents/sub/s.md', './gone.md', './out.md'] },
    single: { name: 'single', agents: './own/a.md' },
    none: { name: 'none', agents: [] },
    links: { name: 'links' },
    folder: { name: 'folder', agents: './agents/' },
    undotted: { name: 'undotted', agents: ['agents/reviewer.md'] },
    nameless: {},
    spaced: { name: 'two words' },
    comma: '{"name": "comma",}',
  }
  for (const [folder, manifest] of Object.entries(manifests)) {
    box.write(`plugins/${folder}/.claude-plugin/plugin.json`, manifest)
    box.write(`plugins/${folder}/agents/reviewer.md`, agentFile('reviewer'))
  }
  writeAll(box, {
    ...inFolder('.claude/agents', { ...ALL_FILES, twin1: agentFile('twin'), twin2: agentFile('twin') }),
    ...inFolder('plugins/every/agents', ALL_FILES),
    ...inFolder('plugins/kit', { 'one/AGENT': BROKEN, 'two/AGENT': BROKEN.replace('examples', 'other') }),
    'plugins/kit/agents/sub/s.md': agentFile('s'),
    'plugins/single/own/a.md': agentFile('a'),
    'plugins/links/spare.md': agentFile('spare'),
    'plugins/alpha/commands/review.md': agentFile('reviewer'),
  })
  fs.symlinkSync('../spare.md', box.path('plugins/links/agents/link.md'))
  fs.symlinkSync('../links/spare.md', box.path('plugins/kit/out.md'))

  const listed = await askClaude(
    claude,
    Object.keys(manifests).flatMap((folder) => ['--plugin-dir', box.path(`plugins/${folder}`)]),
  )
  const { names, repeated } = await check(box, 'Claude Code', ['.'])
  expect(listed).toEqual(expect.arrayContaining(['alpha:reviewer', 'beta:reviewer', 'kit:AGENT', 'twin']))
  expect(names).toEqual(listed)
  expect(repeated).toEqual(['kit:AGENT', 'twin'])
})

test('Claude Code lists the agents that check finds in a marketplace, and in the plugins installed from it', async () => {
  const box = useSandbox()
  const claude = await Claude.prepare(box, { script: {}, plugin: false })
  const extra = ['./extra/a.md']
  const plugins = [
    [{ name: 'bare' }],
    [{ name: 'renamed' }, { name: 'by-manifest' }],
    [{ name: 'namesake' }, { name: 'by-manifest' }],
    [{ name: 'added', agents: [...extra, './agents/sub/b.md'] }],
    [
      { name: 'both', agents: extra },
      { name: 'both', agents: ['./extra/b.md'] },
    ],
    [{ name: 'loose', strict: false, agents: extra }],
    [{ name: 'conflict', strict: false, agents: extra }, { name: 'conflict' }],
    [{ name: 'folder', agents: ['./extra'] }],
    [{ name: 'rooted', source: 'rooted' }],
  ]
  for (const [{ name }, manifest] of plugins) {
    const agents = { 'agents/a': agentFile('a'), 'agents/sub/b': agentFile('b') }
    writeAll(box, inFolder(`shop/all/${name}`, { ...agents, 'extra/a': agentFile('x'), 'extra/b': agentFile('y') }))
    if (manifest) box.write(`shop/all/${name}/.claude-plugin/plugin.json`, manifest)
  }
  const entries = [
    ...plugins.map(([entry]) => ({ source: `./all/${entry.name}`, ...entry })),
    { name: 'whole', source: './', strict: false, agents: ['./all/bare/extra/a.md'] },
  ]
  box.write('shop/.claude-plugin/marketplace.json', { ...marketplace(entries), metadata: { pluginRoot: './all' } })
  await box.run(CLAUDE, ['plugin', 'marketplace', 'add', box.path('shop')])
  await box.run(CLAUDE, ['plugin', 'install', 'added@shop'])
  const enable = (path, names, isOn = true) => {
    const enabledPlugins = Object.fromEntries(names.map((name) => [`${name}@shop`, isOn]))
    box.write(path, { ...(box.exists(path) ? box.readJson(path) : {}), enabledPlugins })
  }
  enable(
    claude.settings,
    entries.map(({ name }) => name),
  )

  const everything = await check(box, 'Claude Code', ['shop'])
  expect(everything.names).toEqual(await askClaude(claude))
  expect(everything.repeated).toEqual(['by-manifest:a', 'by-manifest:sub:b'])

  enable('.claude/settings.local.json', ['namesake', 'bare'], false)
  for (const folder of [claude.configFolder, '.claude']) {
    const name = folder === '.claude' ? 'in-project' : 'at-home'
    box.write(`${folder}/skills/kit-${name}/.claude-plugin/plugin.json`, { name })
    box.write(`${folder}/skills/kit-${name}/agents/a.md`, agentFile('a'))
  }
  const enabled = await check(box, 'Claude Code')
  expect(enabled.names).toEqual(await askClaude(claude))
  expect(enabled.names).toEqual(expect.arrayContaining(['added:x', 'at-home:a', 'in-project:a']))
  expect(enabled.repeated).toEqual([])
})

test("Claude Code starts an agent that has a built-in one's name, so check says nothing", async () => {
  const box = useSandbox()
  const names = ['claude', 'Explore', 'fork', 'general-purpose', 'Plan', 'statusline-setup']
  const main = names.map((name) => dispatch(name, { subagent_type: name, run_in_background: false }))
  const claude = await Claude.prepare(box, { script: { main }, plugin: false })
  for (const name of names) box.write(`.claude/agents/${name}.md`, `${agentFile(name)}My own prompt.`)
  await claude.headless()
  expect(names.filter((name) => JSON.stringify(claude.model.first(name).body).includes('My own prompt.'))).toEqual(
    names,
  )
  expect(await listHidden(box)).toEqual([])
})

test('Codex offers the roles that check finds', async () => {
  const box = useSandbox()
  const tables = {
    table: 'description = "d"',
    undescribed: '',
    pointer: 'config_file = "roles/a.toml"',
    keyed: 'description = "d"\nconfig_file = "roles/b.toml"',
    dangling: 'description = "d"\nconfig_file = "roles/gone.toml"',
  }
  const toml = Object.entries(tables).map(([key, table]) => `[agents.${key}]\n${table}\n`)
  const codex = await Codex.prepare(box, { script: {}, toml: toml.join('') })
  writeAll(box, {
    [`${codex.home}/roles/a.toml`]: roleFile('by-file'),
    [`${codex.home}/roles/b.toml`]: 'model = "m"',
    '.codex/agents/plain.toml': roleFile('Two words'),
    '.codex/agents/team/deep.toml': roleFile(' trimmed '),
    '.codex/agents/bom.toml': `\ufeff${roleFile('bom').replaceAll('\n', '\r\n')}`,
    '.codex/agents/upper.TOML': roleFile('upper'),
    '.codex/agents/unnamed.toml': roleFile('x').replace(/^name.*/, ''),
    '.codex/agents/undescribed.toml': roleFile('no-description').replace(/^description.*/m, ''),
    '.codex/agents/idle.toml': roleFile('no-instructions').replace(/^developer.*/m, ''),
    '.codex/agents/worker.toml': roleFile('worker').replace('Works.', 'My own worker.'),
    '.codex/agents/twin1.toml': roleFile('twin'),
    '.codex/agents/twin2.toml': roleFile('twin'),
  })
  const { stderr } = await codex.headless()
  const offer = /Available roles:(.*?)default: \{/.exec(JSON.stringify(codex.model.first('main').body))[1]
  expect([offer.includes('My own worker.'), await listHidden(box)]).toEqual([true, []])
  expect(await check(box, 'Codex')).toEqual({
    names: distinct(offer.match(/(?<=\\n)[^\\]+(?=: \{)/g)),
    repeated: distinct(stderr.match(/(?<=duplicate agent role name `)[^`]+/g)),
    problems: [],
  })
})

test('OpenCode lists the agents that check finds', async () => {
  const box = useSandbox()
  await OpenCode.prepare(box, { script: {}, settings: { agent: { mine: { name: 'shared' } } } })
  const agent = {
    one: { name: 'twin' },
    two: { name: 'twin' },
    three: { name: 'alone' },
    off: { name: 'alone', disable: true },
    four: { name: 'five' },
    five: {},
    six: { name: 'plain-declared' },
    shared: {},
    'with-crlf': { name: 'overruled' },
  }
  writeAll(box, { ...inFolder('.opencode/agents', AGENT_FILES), 'opencode.json': { agent, mode: { m: {} } } })
  const { stdout } = await box.run(OPENCODE, ['agent', 'list'])
  const builtIn = ['build', 'compaction', 'explore', 'general', 'plan', 'summary', 'title']
  const listed = without(stdout.match(/^.*(?= \((?:all|primary|subagent)\)$)/gm), builtIn)
  expect(await check(box, 'OpenCode')).toEqual({
    names: distinct(listed),
    repeated: distinct(listed.filter((name, index) => listed.indexOf(name) !== index)),
    problems: [],
  })
  expect(listed.filter((name) => name === 'twin')).toHaveLength(2)
})

test('OpenCode hides the agents that check says a built-in one hides', async () => {
  const box = useSandbox()
  const agent = { mine: { name: 'general', prompt: 'My own prompt.' }, title: { temperature: 0 } }
  await OpenCode.prepare(box, { script: {}, settings: { agent } })
  for (const name of ['explore', 'summary']) box.write(`.opencode/agents/${name}.md`, 'My own prompt.')
  const isUsable = async (name) => {
    const { prompt, hidden } = JSON.parse((await box.run(OPENCODE, ['debug', 'agent', name])).stdout)
    return prompt === 'My own prompt.' && !hidden
  }
  expect([await isUsable('explore'), await isUsable('general'), await isUsable('summary')]).toEqual([
    true,
    false,
    false,
  ])
  expect(await listHidden(box)).toEqual(['opencode.json', 'summary.md'])
})

test('Gemini CLI offers the agents that check finds', async () => {
  const box = useSandbox()
  const gemini = await Gemini.prepare(box, { script: {} })
  const builtIn = ['cli_help', 'codebase_investigator', 'generalist']
  for (const name of builtIn) box.write(`${gemini.configFolder}/agents/${name}.md`, agentFile(name))
  const extension = `${gemini.configFolder}/extensions/kit`
  writeAll(box, {
    ...inFolder(`${gemini.configFolder}/agents`, { ...ALL_FILES, twin1: agentFile('twin'), twin2: agentFile('twin') }),
    [`${extension}/gemini-extension.json`]: { name: 'kit', version: '1.0.0' },
    [`${extension}/agents/a.md`]: agentFile('from-extension'),
    'spare.md': agentFile('spare'),
  })
  fs.symlinkSync(box.path('spare.md'), `${gemini.configFolder}/agents/link.md`)
  const { stderr } = await gemini.headless()
  const ignored = distinct(stderr.match(/(?<=Duplicate agent name ')[^']+/g))
  const offered = gemini.model.first('main').heard.match(/(?<=^- )\S+(?= -> )/gm)
  expect(await check(box, 'Gemini CLI', [`${gemini.configFolder}/agents`, extension])).toEqual({
    names: distinct(without(offered, builtIn)),
    repeated: without(ignored, builtIn),
    problems: [],
  })
  expect(await listHidden(box)).toEqual(without(ignored, ['twin']).map((name) => `${name}.md`))
  expect(ignored).toHaveLength(4)
})

test('Copilot CLI offers the agents that check finds, those of .claude/agents too', async () => {
  const box = useSandbox()
  const copilot = await Copilot.prepare(box, { script: {} })
  const unnamed = '---\ndescription: One of the team\n---\nWork.\n'
  await box.run('git', ['init', '-q'])
  writeAll(box, {
    ...inFolder('.github/agents', {
      ...AGENT_FILES,
      // Copilot CLI knows no merge keys, and check does not follow it there.
      merged: unnamed,
      'by-file.agent': unnamed,
      'team/deep': unnamed,
      ported: agentFile('ported'),
      first: agentFile('twin'),
      both: agentFile('hidden'),
      'both.agent': agentFile('shown'),
      README: 'Our agents.',
    }),
    ...inFolder('.claude/agents', { ported: agentFile('ported'), second: agentFile('twin'), lent: agentFile('lent') }),
    [`${copilot.configFolder}/agents/own.md`]: agentFile('Two Words'),
  })
  await copilot.headless()
  const task = copilot.model.first('main').body.tools.find((tool) => tool.function.name === 'task')
  const builtIn = ['explore', 'task', 'general-purpose', 'code-review', 'research', 'security-review']
  const listed = without(task.function.parameters.properties.agent_type.enum, builtIn)
  expect(await check(box, 'Copilot CLI')).toEqual({
    names: distinct(listed),
    repeated: distinct(listed.filter((name, index) => listed.indexOf(name) !== index)),
    problems: [],
  })
  expect(listed.filter((name) => name === 'twin')).toHaveLength(2)
})

test('Copilot CLI starts a built-in agent in place of those that check says', async () => {
  const box = useSandbox()
  const builtIn = 'code-review explore general-purpose rem-agent research rubber-duck security-review task'.split(' ')
  const names = [...builtIn, 'Research', 'scout']
  const main = names.map((name) => startTask(name, { agent_type: name }))
  const copilot = await Copilot.prepare(box, { script: { main } })
  await box.run('git', ['init', '-q'])
  for (const [index, name] of names.entries())
    box.write(`.github/agents/${index}.md`, `${agentFile(name)}My own prompt.`)
  await copilot.headless()
  const isOwn = (name) => JSON.stringify(copilot.model.first(name)?.body ?? '').includes('My own prompt.')
  expect(names.filter(isOwn)).toEqual(['Research', 'scout'])
  expect(await listHidden(box)).toEqual(builtIn.map((_, index) => `${index}.md`))
})

test('Kilo lists the agents that check finds', async () => {
  const box = useSandbox()
  const kilo = await prepareKilo(box, { script: {}, settings: { agent: { mine: {} } } })
  const folders = [
    '.kilo/agents',
    '.kilo/agent/team',
    '.kilocode/modes',
    '.opencode/agents',
    '../home/.kilocode/agents',
  ]
  for (const [index, folder] of folders.entries()) box.write(`${folder}/a${index}.md`, 'Work.')
  writeAll(box, { 'kilo.jsonc': { agent: { one: {} } }, '.kilo/opencode.json': { agent: { two: {} } } })
  const builtInModes = ['architect', 'ask', 'build', 'code', 'debug', 'orchestrator']
  const stored = process.platform === 'darwin' ? 'Library/Application Support' : '.config'
  writeAll(box, {
    '.kilocodemodes': modesFile('twin', 'twin', 'everywhere', ...builtInModes).replaceAll('\n', '\r\n'),
    '../home/.kilocodemodes': `\ufeff${modesFile('after-bom')}`,
    '../home/.kilocode/cli/global/settings/custom_modes.yaml': modesFile('of-cli', 'everywhere'),
    [`../home/${stored}/Code/User/globalStorage/kilocode.kilo-code/settings/custom_modes.yaml`]: modesFile('of-editor'),
  })
  const { stdout } = await box.run(kilo.program, ['agent', 'list'])
  const builtIn = 'ask code compaction debug explore general orchestrator plan summary title'.split(' ')
  const listed = without(stdout.match(/^.*(?= \((?:all|primary|subagent)\)$)/gm), builtIn)
  expect(await check(box, 'Kilo')).toEqual({ names: distinct(listed), repeated: ['twin'], problems: [] })
  expect(listed).toEqual(expect.arrayContaining(['team/a1', 'twin', 'of-cli', 'of-editor']))
  expect(await listHidden(box)).toHaveLength(builtInModes.length)
})
