import fs from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { commit, findInState, git } from '../../core/patches/scene.js'
import { dispatch } from '../../rig/claude.js'
import { until } from '../../rig/sandbox.js'
import { FOREGROUND } from '../claude-plugin/helpers.js'
import { bash, edit, ROUTES, useRoute, write } from './helpers.js'

const STEPS = ['open', 'count', 'price', 'tax', 'round', 'ship', 'bill', 'mail', 'log', 'close', 'sweep', 'rest']
const FILES = { 'cart.js': STEPS.map((step) => `\t${step}()\r\n`).join(''), '.gitignore': '.env\n' }
const PARTS = ['editor', 'shell', 'tester']

test.each(ROUTES)('with %s, each line is rightly named or unknown, up to a squash', async (_, plugin) => {
  const settings = { bashEditDiffEnabled: true, permissions: { allow: ['Bash', 'Edit', 'Write'] } }
  const { claude, box, json } = await useRoute(plugin, { script: {}, settings }, FILES)
  git(box, 'switch', '--quiet', '--create', 'work')
  const file = box.path('cart.js')
  box.write('../test.sh', 'touch ../testing; until [ -e ../saved ]; do sleep 0.1; done')
  Object.assign(claude.model.script, {
    main: [...PARTS.map((part) => dispatch(part, FOREGROUND)), ...edit(file, 'close', 'shut')],
    editor: [...edit(file, 'count()', 'count(items)'), write(box.path('.env'), 'KEY=hunter2\n'), 'It counts items.'],
    shell: [bash("sed -i 's/round/floor/' cart.js"), bash('git stash'), bash('git stash pop')],
    tester: [bash('sh ../test.sh cart.js')],
  })
  const terminal = await claude.open([], 120, 150)
  await terminal.say('<<main>>')
  await until(() => box.exists('../testing'))
  box.write(file, box.read(file).replace('mail()', 'mail(byHand)'))
  box.write('../saved', '')
  await terminal.waitFor(/done main/)
  await terminal.waitFor(/lines that agents change are now kept/)
  await until(async () => (await json('ls')).sessions[0].status === 'idle')
  const [editor, shell, tester] = PARTS.map((part) => claude.toldName(part))

  /** Asks at the prompt where there is a plugin, and otherwise the CLI. */
  const expectAnswer = async (words: string, answer: RegExp) => {
    if (plugin) return terminal.say(`/names ${words}`).then(() => terminal.waitFor(answer))
    const { stdout, stderr } = await box.cli(words.split(' '))
    expect(stdout + stderr).toMatch(answer)
  }
  const expectNames = async (above: null[]) => {
    const { lines } = await json('blame', 'cart.js')
    const names = lines.map((line: Record<string, string>) => line.name ?? (line.session_id && 'main'))
    expect(names).toEqual([...above, null, editor, null, null, shell, null, null, null, null, 'main', null, null])
  }
  await expectAnswer('blame cart.js -L 2,5', new RegExp(`${editor} .* 2 +count\\(items\\)[^]*${shell} .* 5 +floor`))
  await expectAnswer('who cart.js:2', /task +task editor.*report +It counts items/s)
  await expectAnswer(`diff ${tester}`, new RegExp(`changed while ${tester} ran a command`))
  await expectAnswer('find editor cart', new RegExp(`${editor} .* task editor +cart\\.js`))

  commit(box)
  await expectNames([])
  git(box, 'switch', '--quiet', 'main')
  box.write(file, `// cart\r\n${box.read(file)}`)
  commit(box)
  git(box, 'rebase', '--quiet', 'main', 'work')
  await expectNames([null])
  await expectAnswer('summary', new RegExp(`${shell}\\W+task shell\\W+cart\\.js\\W+1 -1`))
  git(box, 'switch', '--quiet', 'main')
  git(box, 'merge', '--squash', 'work')
  commit(box)
  await expectNames([null])

  const squashed = box.read(file)
  await expectAnswer(`undo ${editor} --yes`, /Undid the edits/)
  expect(box.read(file)).toBe(squashed.replace('count(items)', 'count()'))
  expect([box.read('.env'), findInState(box, 'hunter2')]).toEqual(['KEY=hunter2\n', []])
  expect((await box.run('find', [box.state, '-path', '*/patches/*', '-perm', '/077'])).stdout).toBe('')
  await expectAnswer('forget --all', /Deleted [23] patches/)
  await terminal.close()
  expect(findInState(box, '()')).toEqual([])
})

test.each(ROUTES)(
  'with %s, a patch goes with the session once a command has git ignore its file',
  async (_, plugin) => {
    const settings = { permissions: { allow: ['Bash', 'Write'] } }
    const { claude, box } = await useRoute(plugin, { script: {}, settings }, { 'a.js': 'a\n' })
    Object.assign(claude.model.script, {
      main: [dispatch('a', FOREGROUND)],
      a: [write(box.path('.env'), 'KEY=hunter2\n')],
      next: [bash('echo .env >> .gitignore')],
    })
    const terminal = await claude.open()
    await terminal.say('<<main>>')
    await terminal.waitFor(/done main/)
    await until(() => findInState(box, 'hunter2').length > 0)
    await terminal.say('<<next>>')
    await terminal.waitFor(/done next/)
    await terminal.close()
    expect(findInState(box, 'hunter2')).toEqual([])
  },
)

test('with the plugin, undo gives the very bytes back where the host has done more than it was asked', async () => {
  const text = `${STEPS.map((step) => `\t${step}()\n`).join('')}say(“hi”)\n`
  const settings = { permissions: { allow: ['Edit'] } }
  const { claude, box } = await useRoute(true, { script: {}, settings }, { 'line.js': text, 'quote.js': text })
  Object.assign(claude.model.script, {
    main: [dispatch('a', FOREGROUND)],
    a: [...edit(box.path('line.js'), '\ttax()', ''), ...edit(box.path('quote.js'), 'say("hi")', 'say("ho")')],
  })
  await claude.headless()
  expect(git(box, 'diff', '--numstat')).toBe('0\t1\tline.js\n1\t1\tquote.js\n')
  expect((await box.cli(['undo', claude.toldName('a') as string, '--yes'])).stderr).toBe('')
  expect(git(box, 'diff')).toBe('')
})

test.each(ROUTES)('with %s, a home that is a repository takes in nothing of our state', async (_, plugin) => {
  const script = { main: [dispatch('a', FOREGROUND)], a: edit('a.txt', 'one', 'hunter2') }
  const { claude, box } = await useRoute(plugin, { script }, { 'a.txt': 'one\n' })
  git(box, '-C', box.home, 'init', '--quiet')
  await claude.headless('<<main>>', ['--permission-mode', 'acceptEdits'])
  expect([findInState(box, 'hunter2').length, git(box, '-C', box.home, 'status', '--short', box.state)]).toEqual([
    1,
    '',
  ])
})

test('with the plugin, a config that is a link to nothing stops the recording', async () => {
  const script = { main: [dispatch('a', FOREGROUND)], a: edit('a.txt', 'one', 'hunter2') }
  const { claude, box } = await useRoute(true, { script }, { 'a.txt': 'one\n' })
  fs.mkdirSync(dirname(box.config), { recursive: true })
  fs.symlinkSync(box.path('dotfiles/moved.json'), box.config)
  await claude.headless('<<main>>', ['--permission-mode', 'acceptEdits'])
  expect([box.read('a.txt'), claude.toldName('a'), findInState(box, 'a.txt')]).toEqual([
    'hunter2\n',
    expect.any(String),
    [],
  ])
})

test('who does not say "no agent" beside a live session that runs without us', async () => {
  const script = { first: [dispatch('b', FOREGROUND)], main: [dispatch('a', FOREGROUND)], a: edit('a.txt', 'one', '1') }
  const { claude, box } = await useRoute(true, { script }, { 'a.txt': 'one\n' })
  await claude.headless('<<first>>')
  box.env.NAMED_SUBAGENTS_HOOK_DISABLE = '1'
  const terminal = await claude.open(['--permission-mode', 'acceptEdits'])
  delete box.env.NAMED_SUBAGENTS_HOOK_DISABLE
  await terminal.say('<<main>>')
  await terminal.waitFor(/done main/)
  expect((await box.cli(['who', 'a.txt'])).stdout).toMatch(/is not known\.\n.*told nothing of 1 live session here/)
})
