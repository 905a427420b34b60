/** The commands on changes, in repositories as people have them: filters, worktrees, renames and late ignore rules. */
import fs from 'node:fs'
import { describe, expect, test } from 'vitest'
import { commit, findInState, git, Scene, startRepository } from '../core/patches/scene.js'
import { CLI, type Sandbox } from '../rig/sandbox.js'
import { skipOnWindows, useSandbox } from '../rig/use.js'

const STEPS = ['open', 'count', 'price', 'tax', 'round', 'ship', 'bill', 'mail', 'log', 'close', 'sweep', 'rest']
const TEXT = STEPS.map((step) => `${step}()\n`).join('')

function prepare(files: Record<string, string> = { 'a.js': TEXT }) {
  skipOnWindows('git')
  const box = useSandbox()
  startRepository(box, files)
  const scene = new Scene(box)
  const tally = (name: string, path = 'a.js') =>
    scene.run(name, 'count better', (id) => scene.replace(id, path, 'count', 'tally'))
  return { box, scene, tally }
}

const undo = (box: Sandbox, name = 'Hudson', ...flags: string[]) => box.cli(['undo', name, '--yes', ...flags])
const blameNames = async (box: Sandbox, path: string) =>
  JSON.parse((await box.cli(['blame', path, '--json'])).stdout).lines.map(({ name }) => name)
const addWorktree = (box: Sandbox, name: string) => git(box, 'worktree', 'add', '--quiet', `../${name}`, '-b', name)

describe('undo', () => {
  test.each([
    ['text=auto', TEXT.replaceAll('\n', '\r\n')],
    ['text eol=crlf', TEXT],
    ['filter=strip', `${TEXT}mine() // LOCAL\n`],
  ])('leaves the other bytes and the mode of a file with the attribute %s', async (attribute, text) => {
    const { box, tally } = prepare({ 'a.js': text, '.gitattributes': `a.js ${attribute}\n` })
    git(box, 'config', 'filter.strip.clean', "sed '/LOCAL/d'")
    fs.chmodSync(box.path('a.js'), 0o600)
    await tally('Hudson')
    expect((await undo(box)).stderr).toBe('')
    expect([box.read('a.js'), fs.statSync(box.path('a.js')).mode & 0o777]).toEqual([text, 0o600])
  })

  test('takes a plain name for its own holder, and not for a later one with a number', async () => {
    const { box, scene, tally } = prepare()
    await tally('Hudson')
    await scene.run('Hudson-2', 'add a file', (id) => scene.write(id, 'b.js', 'good\n'))
    await undo(box)
    expect([box.read('a.js'), box.exists('b.js')]).toEqual([TEXT, true])
  })

  test('leaves the lines that another agent wrote again after they were discarded', async () => {
    const { box, tally } = prepare()
    await tally('Hudson')
    git(box, 'checkout', '.')
    await tally('Vega')
    expect((await undo(box)).stderr).toContain('a.js: Vega has written those lines since')
    expect(box.read('a.js')).toContain('tally')
  })

  test('leaves a file that git has come to ignore, which diff does not print either', async () => {
    const { box, scene } = prepare()
    await scene.run('Hudson', 'set up', async (id) => {
      await scene.write(id, '.env', 'KEY=hunter2\n')
      await scene.replace(id, 'a.js', 'count', 'tally')
    })
    box.write('.gitignore', '.env\n')
    expect((await box.cli(['diff', 'Hudson'])).stdout).not.toContain('hunter2')
    await undo(box)
    expect([box.read('a.js'), box.exists('.env')]).toEqual([TEXT, true])
  })

  test('can be redone to the very commit, where it has deleted a script', async () => {
    const { box, scene } = prepare()
    await scene.run('Hudson', 'add a script', (id) => scene.write(id, 'run.sh', 'true\n'))
    fs.chmodSync(box.path('run.sh'), 0o755)
    commit(box)
    git(box, 'apply', JSON.parse((await undo(box, 'Hudson', '--json')).stdout).redo)
    expect(git(box, 'status', '--short')).toBe('')
  })
})

test('a diff that is piped in a subfolder says that git would skip the files outside it', async () => {
  const { box, tally } = prepare({ 'a.js': TEXT, 'sub/b.js': TEXT })
  await tally('Hudson')
  const pipe = (cwd: string) => box.run('sh', ['-c', `node ${CLI} diff Hudson | cat`], { cwd })
  expect((await pipe(box.project)).stderr).toBe('')
  expect((await pipe(box.path('sub'))).stderr).toContain(box.project)
})

describe('worktrees', () => {
  test('a line that two of them have written is credited in each to its own agent', async () => {
    const { box, scene } = prepare()
    for (const name of ['Hudson', 'Vega']) {
      addWorktree(box, name)
      const text = `import { readFile } from 'node:fs'\n${TEXT.replace('sweep', name)}`
      await scene.run(name, 'try it', (id) => scene.write(id, `../${name}/a.js`, text))
    }
    for (const name of ['Hudson', 'Vega']) expect((await blameNames(box, `../${name}/a.js`))[0]).toBe(name)
  })

  test('a like file of the same name in another is not taken for this one before a move', async () => {
    const { box, scene } = prepare()
    const describePackage = (name: string) => JSON.stringify({ name, private: true, type: 'module' }, null, 2)
    box.write('web/package.json', describePackage('web'))
    addWorktree(box, 'side')
    await scene.run('Vega', 'add the API', (id) => scene.write(id, '../side/api/package.json', describePackage('api')))
    expect((await blameNames(box, 'web/package.json')).filter(Boolean)).toEqual([])
  })

  test('summary gives a deletion that is older than an edit in another to nobody', async () => {
    const { box, scene } = prepare()
    addWorktree(box, 'side')
    git(box, 'switch', '--quiet', '--create', 'work')
    box.write('a.js', TEXT.replace('tax()\n', ''))
    commit(box)
    const at = Date.now() + 5000
    await scene.run('Vega', 'drop the tax', (id) => scene.replace(id, '../side/a.js', 'tax()\n', '', { at }))
    const { code, stdout } = await box.cli(['summary'])
    expect([code, stdout.includes('Vega')]).toEqual([0, false])
  })
})

test.each(['lib/config.js', 'lib'])('forget %s deletes the patches from before a move', async (path) => {
  const { box, scene } = prepare()
  await scene.run('Hudson', 'add the key', (id) => scene.write(id, 'src/config.js', 'const key = "hunter2"\n'))
  commit(box)
  git(box, 'mv', 'src', 'lib')
  commit(box)
  expect((await box.cli(['forget', path])).stdout).toMatch(/^Deleted 1 patch/)
  expect(findInState(box, 'hunter2')).toEqual([])
  expect((await box.cli(['forget', path])).stdout).toMatch(/^No patch of/)
})
