import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createProgram } from '../../src/cli/program.js'
import { VERSION } from '../../src/core/base/version.js'
import { CLI } from '../rig/sandbox.js'
import { Terminal } from '../rig/terminal.js'
import { useSandbox } from '../rig/use.js'

const json = async (box, args, options) => JSON.parse((await box.cli(args, options)).stdout)
const pinned = (name) => ({ pins: { debug: name } })

test('every command has help with examples', () => {
  const check = (command) => {
    let help = ''
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp()
    expect(help, command.name()).toMatch(/\nExamples:\n {2}.*named-subagents \w/)
    command.commands.forEach(check)
  }
  check(createProgram())
})

test.each([
  ['allocate --catgory debug', 2, "unknown option '--catgory'\n(Did you mean --category?)"],
  ['alocate', 2, "unknown command 'alocate'\n(Did you mean allocate?)"],
  ['allocate --category --json', 2, '--category <key> needs a value.'],
  ['allocate --count 2.5', 2, "option '--count <n>' argument '2.5' is invalid. It must be a whole number."],
  ['allocate --shared --ledger l.json', 2, "option '--shared' cannot be used with option '--ledger <file>'"],
  ['release', 2, 'release takes one name: named-subagents release Magellan-2'],
  ['allocate --category explor', 1, '--category: there is no category "explor". Did you mean "explore"?'],
  ['allocate --pin secrity=Argus', 1, '--pin: there is no category "secrity". Did you mean "security"?'],
  ['allocate --pin Argus', 1, '--pin takes CATEGORY=NAME, such as security=Argus, not "Argus".'],
  ['allocate --config taem.json', 1, 'The config taem.json does not exist. Did you mean team.json?'],
  ['allocate --count -1', 1, '--count must be from 0 to 100000, not -1.'],
  ['allocate --count 99999999999', 1, '--count must be from 0 to 100000, not 99999999999.'],
  ['allocate --config fifo', 1, 'fifo is not a regular file.'],
  ['allocate --ledger fifo', 1, 'fifo is not a regular file.'],
  ['allocate --ledger huge', 1, 'huge is larger than the limit of 4096 KiB.'],
  ['allocate --registry huge', 1, 'huge is larger than the limit of 32768 KiB.'],
  ['allocate --config utf16.json', 1, 'utf16.json is not UTF-8 text. Save it as UTF-8.'],
  ['bio hudsen', 1, '"hudsen" is not a name in any pool. Did you mean "Hudson"?'],
  ['retire --category debug --name Hudsonnnnnnn', 1, '"Hudsonnnnnnn" is not a name in the pool of "debug".'],
])('%s exits %i and says why', async (line, code, message) => {
  const box = useSandbox()
  box.write('team.json', {})
  box.write('utf16.json', Buffer.from('\ufeff{}', 'utf16le'))
  fs.truncateSync(box.write('huge', ''), 2 ** 30)
  if (line.includes('fifo')) await box.run('mkfifo', ['fifo'])
  expect(await box.cli(line.split(' '))).toEqual({ code, stdout: '', stderr: `named-subagents: ${message}\n` })
  expect(fs.readdirSync(box.home)).toEqual([])
})

test('global flags go on either side, values may be joined, and a flag may be cut short', async () => {
  const box = useSandbox()
  box.write('c.json', pinned('Wye'))
  for (const line of ['--config c.json allocate --category debug', 'allocate --cat=debug --config=c.json']) {
    expect((await box.cli(line.split(' '))).stdout).toBe('Wye\n')
  }
  expect((await box.cli(['stats', '--version'])).stdout).toBe(`named-subagents ${VERSION}\n`)
})

test.each([
  [[], {}, 'Home'],
  [['--cwd-config'], {}, 'Project'],
  [[], { NAMED_SUBAGENTS_CWD_CONFIG: 'yes' }, 'Project'],
  [[], { NAMED_SUBAGENTS_CWD_CONFIG: ' Off ' }, 'Home'],
  [[], { NAMED_SUBAGENTS_CWD_CONFIG: '1', NAMED_SUBAGENTS_NO_CWD_CONFIG: '1' }, 'Home'],
  [['--cwd-config'], { NAMED_SUBAGENTS_NO_CWD_CONFIG: '1' }, 'Project'],
  [['--no-cwd-config', '--cwd-config'], {}, 'Home'],
  [['--cwd-config'], { NAMED_SUBAGENTS_CONFIG: 'named.json' }, 'Named'],
  [[], { NAMED_SUBAGENTS_CONFIG: 'gone.json' }, 'Home'],
  [[], { XDG_CONFIG_HOME: '/nonexistent' }, 'Home'],
  [['--config', 'flag.json'], { NAMED_SUBAGENTS_CONFIG: 'named.json' }, 'Flag'],
])('with %j and %j the config is the %s one', async (flags, env, name) => {
  const box = useSandbox()
  const files = { [box.config]: 'Home', '.named-subagents.json': 'Project', 'named.json': 'Named', 'flag.json': 'Flag' }
  for (const [path, pin] of Object.entries(files)) box.write(path, pinned(pin))
  expect((await box.cli(['allocate', '--category', 'debug', ...flags], { env })).stdout).toBe(`${name}\n`)
})

test('init writes where the loader reads, and replaces a file only when forced', async () => {
  const box = useSandbox()
  box.env.XDG_CONFIG_HOME = join(box.dir, 'xdg')
  const path = join(box.dir, 'xdg/named-subagents/config.json')
  expect(await box.cli(['init'])).toEqual({ code: 0, stdout: `Wrote ${path}\n`, stderr: '' })
  expect(fs.existsSync(new URL(box.readJson(path).$schema))).toBe(true)
  expect((await box.cli(['allocate', '--category', 'security'])).stdout).toBe('Argus\n')
  expect(await json(box, ['resolve', '--task', 'translate the menu'])).toMatchObject({ category: 'translate' })
  box.write(path, 'mine')
  expect(await box.cli(['init'])).toMatchObject({
    code: 1,
    stderr: `named-subagents: ${path} exists. Pass --force to replace it.\n`,
  })
  expect(box.read(path)).toBe('mine')
  expect(await box.cli(['init', '--force'])).toMatchObject({ code: 0 })
})

test('assign routes each task by itself, and takes a task that starts with a dash', async () => {
  const plan = await json(useSandbox(), [
    'assign',
    '--task',
    'map the auth module',
    '- root-cause the crash',
    '--task=document --config',
    '--count',
    '9',
  ])
  expect(plan.map(({ category, prompt }) => [category, prompt.split('\n').at(-1)])).toEqual([
    ['explore', 'map the auth module'],
    ['debug', '- root-cause the crash'],
    ['docs', 'document --config'],
  ])
})

test.each([
  ['labels', /^\[\n {2}\{\n {4}"label": "🔍 Bosch: x",/],
  ['workflow', /^const results = await parallel\(\[\n {2}\(\) => agent\("You are .*Your namesake: .*\n\]\);\n$/],
  ['swarm', /^instances:\n {2}- label: "\\U0001f50d Bosch: x"\n {4}agent_type: "general-purpose"\n {4}prompt: "You/],
  ['table', /^agent +subagent_type +theme\n-+ +-+ +-----\n🔍 Bosch +general-purpose +Detectives\n$/],
])('assign prints the format %s', async (format, shape) => {
  const args = [
    'assign',
    '--task',
    'x',
    '--category',
    'debug',
    '--pin',
    ' debug = Bosch ',
    '--bio-in-prompt',
    '--format',
    format,
  ]
  expect((await useSandbox().cli(args)).stdout).toMatch(shape)
})

test('resolve explains itself', async () => {
  const { category, explain } = await json(useSandbox(), [
    'resolve',
    '--role',
    'Explore',
    '--task',
    'review the diff',
    '--explain',
  ])
  expect(category).toBe('explore')
  expect(explain).toMatchObject({ reason: 'role', role: 'Explore', role_match: 'explore', in_hosts: 'review' })
  expect(explain.keyword_matches.review).toContain('review')
  expect(explain.evidence).toContainEqual(expect.objectContaining({ word: 'review', category: 'review' }))
})

test("--shared draws from the hosts' ledger, which release, retire and stats use by default", async () => {
  const box = useSandbox()
  box.write(box.config, { categories: { rivers: { names: ['Gödel', 'Tyr'] } } })
  expect(
    (await box.cli(['allocate', '--category', 'rivers', '--count', '4', '--shared'])).stdout.trim().split('\n').sort(),
  ).toEqual(['Gödel', 'Gödel·2', 'Tyr', 'Tyr·2'])
  expect(await json(box, ['release', 'Tyr'])).toEqual({ released: false, category: 'rivers', name: 'Tyr' })
  expect((await box.cli(['release', '--name', 'Tyr·2'])).stdout).toBe(
    '{"released":true,"category":"rivers","name":"Tyr\\u00b72"}\n',
  )
  expect(await json(box, ['release', 'Godel-2'])).toMatchObject({ released: true })
  expect(await json(box, ['retire', 'Tyr'])).toMatchObject({ retired: true })
  expect((await box.cli(['stats'])).stdout).toMatch(/^rivers +2 +0 +0\.0 +2 +1 +4 +1 {2}█{8}░{8}$/m)
  expect(await json(box, ['unretire', 'Tyr'])).toMatchObject({ unretired: true })
  expect(box.readJson(box.ledger).rivers).toEqual({ used: [], generation: 2, retired: [], total_allocated: 4 })
})

test('bio and categories', async () => {
  const box = useSandbox()
  box.write('r.json', {
    categories: { default: { names: ['Wye', 'Avon'], emoji: '🌊', blurb: 'Water', bios: { Wye: 'A river' } } },
  })
  const outputs = await Promise.all(
    [['bio', 'Wye·3'], ['bio', 'Avon'], ['categories']].map((args) => box.cli([...args, '--registry', 'r.json'])),
  )
  expect(outputs.map(({ stdout }) => stdout)).toEqual([
    'A river\n',
    '\n',
    '2 names in 1 categories\n\n🌊  default  2  default\n    Water\n',
  ])
})

test('long piped output arrives whole, and a closed pipe is no error', async () => {
  const box = useSandbox()
  const piped = (reader) =>
    box.run('bash', ['-o', 'pipefail', '-c', `node "$0" allocate --count 100000 | ${reader}`, CLI])
  expect(await piped('(sleep 0.3; sort -u | wc -l)')).toEqual({ code: 0, stdout: '100000\n', stderr: '' })
  expect(await piped('head -c 0')).toEqual({ code: 0, stdout: '', stderr: '' })
})

test.each([
  ['on a terminal', '', true],
  ['with NO_COLOR', 'NO_COLOR=1', false],
])('colour %s', async (_, setting, isColoured) => {
  const terminal = await Terminal.open(useSandbox(), ['sh', '-c', `${setting} node "$0" stats; read _`, CLI])
  await terminal.waitFor(/TOTAL/)
  expect((await terminal.tmux('capture-pane', '-p', '-e')).includes('\u001b[')).toBe(isColoured)
})

test('allocate passes over the names that the config excludes', async () => {
  const box = useSandbox()
  box.write(box.config, { categories: { rivers: { names: ['Wye', 'Avon'] } }, exclude: ['avon'] })
  expect((await box.cli(['allocate', '--category', 'rivers', '--count', '2'])).stdout).toBe('Wye\nWye·2\n')
})
