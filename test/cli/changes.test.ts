import fs from 'node:fs'
import { resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import { MAIN } from '../../src/core/activity/work.js'
import { readDay } from '../../src/core/commands/find.js'
import { commit, findInState, git, Scene, startRepository } from '../core/patches/scene.js'
import { CLI, type Sandbox } from '../rig/sandbox.js'
import { Terminal } from '../rig/terminal.js'
import { skipOnWindows, useSandbox } from '../rig/use.js'

const CART = ['function total() {', '\tlet sum = 0', '\tadd(prices)', '\tround(sum)', '\tlog(sum)', '\treturn sum', '}']
const AS_AGENT = { env: { CLAUDECODE: '1' } }

/** Hudson changes line 2 and adds a file, Vega changes line 4, and the main agent line 6. */
async function prepare(ending = '\n', last = ending, first = '') {
  skipOnWindows('git')
  const box = useSandbox()
  startRepository(box, { 'src/cart.js': first + CART.join(ending) + last, '.gitignore': '.env\n' })
  git(box, 'switch', '--quiet', '--create', 'coupons')
  const scene = new Scene(box)
  scene.journal.add({ type: 'titled', title: 'checkout work' })
  await scene.run('Hudson', 'apply the coupon', async (id) => {
    await scene.replace(id, 'src/cart.js', '= 0', '= -coupon', { added: 1, removed: 1 })
    await scene.write(id, 'src/coupon.js', 'const coupon = 5\n', { added: 1, removed: 0 })
    scene.recorder.noteWork(id, { tokens: { input: 1000, output: 20, cached: 0 }, costUsd: 0.25 })
  })
  await scene.run('Vega', 'mend the rounding', (id) => scene.replace(id, 'src/cart.js', 'round', 'floor'))
  await scene.replace(MAIN, 'src/cart.js', 'return sum', 'return sum || 0')
  return { box, scene }
}

const askJson = async (box: Sandbox, ...args: string[]) => JSON.parse((await box.cli([...args, '--json'])).stdout)
const blameNames = async (box: Sandbox, path = 'src/cart.js') =>
  (await askJson(box, 'blame', path)).lines.map((line: Record<string, string>) => line.name ?? line.session_id)
const NAMES = [null, 'Hudson', null, 'Vega', null, 'session-one', null]

describe('blame', () => {
  test('names each line, also after a squash and a move', async () => {
    const { box } = await prepare()
    expect(await askJson(box, 'blame', 'src/cart.js', '-L', '5,+2')).toEqual({
      path: box.path('src/cart.js'),
      lines: [
        { line: 5, name: null, agent_id: null, session_id: null },
        { line: 6, name: null, agent_id: null, session_id: 'session-one' },
      ],
    })
    expect((await box.cli(['blame', 'src/cart.js', '-L1,2'])).stdout).toMatch(
      /^\? +\| 1 {2}function total\(\) {\nHudson +\d+s ago +\| 2 +let sum = -coupon\n$/,
    )
    git(box, 'mv', 'src', 'lib')
    commit(box)
    git(box, 'switch', '--quiet', '--orphan', 'squashed')
    git(box, 'checkout', 'coupons', '--', '.')
    commit(box)
    expect(await blameNames(box, 'lib/cart.js')).toEqual(NAMES)
  })

  test('credits work from another worktree once it is merged, and never a line that is older than the edit', async () => {
    const { box, scene } = await prepare()
    commit(box)
    git(box, 'worktree', 'add', '--quiet', '../side', '-b', 'side')
    await scene.run('Ada', 'log less', (id) => scene.replace(id, '../side/src/cart.js', 'log', 'trace'))
    expect(await blameNames(box)).toEqual(NAMES)
    git(box, '-C', '../side', 'commit', '--quiet', '--all', '--message', 'side')
    git(box, 'merge', '--quiet', 'side')
    box.write('../side/src/cart.js', box.read('src/cart.js').replace('add(', 'push('))
    const at = Date.now() + 5000
    await scene.run('Late', 'put it back', (id) => scene.replace(id, '../side/src/cart.js', 'push(', 'add(', { at }))
    expect(await blameNames(box)).toEqual(NAMES.with(4, 'Ada'))
  })

  test('says what it cannot know, and refuses what it cannot read', async () => {
    const { box } = await prepare()
    const outside = await box.cli(['blame', box.write('../notes.txt', 'a\u001b[2Jb\n')])
    expect(outside).toMatchObject({
      code: 0,
      stdout: '?    | 1  a[2Jb\n',
      stderr: expect.stringContaining('not in a git'),
    })
    const withoutGit = await box.cli(['blame', 'src/cart.js'], { env: { PATH: box.home } })
    expect([withoutGit.stdout, withoutGit.stderr].join()).toMatch(/Hudson.*git could not be run/s)
    box.write('logo.png', '\0')
    const refused = [['gone.js'], ['logo.png'], ['src/cart.js', '-L', '9'], ['src/cart.js', '-L', '3,1']]
    const outcomes = await Promise.all(refused.map((args) => box.cli(['blame', ...args])))
    expect(outcomes.map(({ code }) => code)).toEqual([3, 4, 3, 2])
  })
})

test('who FILE:LINE gives the agent and its task, the session of a main agent, or nobody', async () => {
  const { box } = await prepare()
  const path = box.path('src/cart.js')
  const [first, second, sixth] = await Promise.all([1, 2, 6].map((line) => askJson(box, 'who', `src/cart.js:${line}`)))
  expect(first).toEqual({ path, line: 1, agents: [], sessions: [] })
  expect(second).toMatchObject({ line: 2, agents: [{ name: 'Hudson', task: 'apply the coupon' }], sessions: [] })
  expect(sixth).toMatchObject({ agents: [], sessions: [{ id: 'session-one', title: 'checkout work' }] })
  expect((await box.cli(['who', 'src/cart.js:4:2'])).stdout).toMatch(/floor\(sum\).*Vega.*mend the rounding/s)
})

describe('diff', () => {
  test.each([
    ['LF', '\n', '\n', ''],
    ['CRLF, a BOM and no last newline', '\r\n', '', '\ufeff'],
  ])('is a patch that git takes back among the others’ changes, with %s', async (_, ending, last, first) => {
    const { box } = await prepare(ending, last, first)
    const expected = box.read('src/cart.js').replace('= -coupon', '= 0')
    const { stdout, stderr } = await box.cli(['diff', 'hudson'])
    git(box, 'apply', '-R', box.write('../hudson.patch', stdout))
    expect([box.read('src/cart.js'), box.exists('src/coupon.js'), stderr]).toEqual([expected, false, ''])
  })

  test('tells on stderr what it leaves out, and shows an overwritten edit as it was made', async () => {
    const { box, scene } = await prepare()
    await scene.run('Ada', 'tidy up', async (id) => {
      await scene.replace(id, 'src/cart.js', 'floor', 'ceil')
      await scene.write(id, '.env', 'KEY=1\n')
      await scene.write(id, 'lock.json', '{}\n', { isUncertain: true })
    })
    const { stdout, stderr } = await box.cli(['diff', 'Ada', '--stat'])
    expect(stdout).toBe('src/cart.js  +1 -1\n1 file       +1 -1\n')
    expect(stderr).toMatch(/changed while Ada ran a command.*lock\.json\n.*ignored by git.*\.env\n$/)
    expect(await askJson(box, 'diff', 'Vega')).toMatchObject({
      patch: expect.stringContaining('-\tround(sum)\n+\tfloor(sum)\n'),
      notes: [expect.stringContaining('have changed since')],
    })
    expect((await askJson(box, 'diff', 'checkout work')).patch).toContain('+\treturn sum || 0\n')
  })
})

describe('undo', () => {
  test('only previews with no terminal or for an agent, takes back with --yes, and can be redone', async () => {
    const { box } = await prepare()
    git(box, 'config', 'core.autocrlf', 'true')
    const before = box.read('src/cart.js')
    expect((await box.cli(['undo', 'Hudson'])).stdout).toMatch(/src\/coupon\.js +\+1 -0.*Nothing was changed/s)
    expect((await box.cli(['undo', 'Hudson', '--yes'], AS_AGENT)).code).toBe(5)
    expect(box.read('src/cart.js')).toBe(before)
    const { redo } = await askJson(box, 'undo', 'Hudson', '--yes')
    expect([box.read('src/cart.js'), box.exists('src/coupon.js')]).toEqual([before.replace('-coupon', '0'), false])
    expect((await box.cli(['undo', 'Hudson', '--yes'])).code).toBe(7)
    git(box, '-c', 'core.autocrlf=false', 'apply', redo)
    expect([box.read('src/cart.js'), box.exists('src/coupon.js')]).toEqual([before, true])
  })

  test('asks on a terminal, and looks again after the answer', async () => {
    const { box } = await prepare()
    const command = `"${process.execPath}" "${CLI}" undo Hudson`
    const terminal = await Terminal.open(box, ['sh', '-c', `${command}; ${command}; ${command}; cat`])
    const answer = async (word: string, count: number, act = () => {}) => {
      await terminal.waitFor((screen) => screen.split('[y/N]').length > count)
      act()
      await terminal.press(word, 'Enter')
    }
    await answer('n', 1)
    await answer('y', 2, () => box.write('src/cart.js', `// saved\n${box.read('src/cart.js')}`))
    await answer('y', 3)
    await terminal.waitFor(/Nothing was changed.*changed since the preview.*Undid the edits of Hudson/s)
    expect(box.read('src/cart.js')).toMatch(/^\/\/ saved.*sum = 0.*floor/s)
  })

  test('takes back a move, a deletion and edits that build on each other', async () => {
    const { box, scene } = await prepare()
    commit(box)
    await scene.run('Ada', 'reorganise', async (id) => {
      await scene.replace(id, 'src/cart.js', 'log', 'trace')
      const movedFrom = box.path('src/cart.js')
      await scene.write(id, 'lib/basket.js', box.read(movedFrom).replace('trace', 'note'), { movedFrom })
      await scene.write(id, 'src/coupon.js')
    })
    expect(await blameNames(box, 'lib/basket.js')).toEqual(NAMES.with(4, 'Ada'))
    await box.cli(['undo', 'Ada', '--yes'])
    expect(git(box, 'status', '--short')).toBe('')
  })

  test('restores the CRLF and the BOM that a host has hidden', async () => {
    const { box, scene } = await prepare()
    const difference = { before: 'one\ntwo\n', replacement: { before: 'one', after: '1' } }
    box.write('dos.txt', '\ufeffone\r\ntwo\r\n')
    await scene.run('Ada', 'count', (id) => scene.replace(id, 'dos.txt', 'one', '1', { difference }))
    await box.cli(['undo', 'Ada', '--yes'])
    expect(box.read('dos.txt')).toBe('\ufeffone\r\ntwo\r\n')
  })

  test('refuses whole, and says why', async () => {
    const { box, scene } = await prepare()
    const explain = async (name: string) => (await box.cli(['undo', name, '--yes'])).stderr
    await scene.run('Ada', 'wait', async () => {
      await scene.save()
      expect(await explain('Hudson')).toContain('An agent is running in this checkout: Ada.')
    })
    scene.recorder.noteTurn({ startedAt: 1 })
    await scene.save()
    expect(await explain('Hudson')).toContain('An agent is running in this checkout: main: checkout work.')
    scene.recorder.noteTurn({ startedAt: 1, endedAt: 2 })
    await scene.save()
    box.write('src/coupon.js', 'const coupon = 6\n')
    expect(await explain('Hudson')).toContain('src/coupon.js: those lines, or the next, have changed since')
    git(box, 'worktree', 'add', '--quiet', '../side', '-b', 'side')
    await scene.run('Far', 'log less', (id) => scene.replace(id, '../side/src/cart.js', 'log', 'trace'))
    expect(await explain('Far')).toContain(`It made edits in another checkout: ${box.path('../side')}.`)
    await scene.run('Half', 'log more', async (id) => {
      await scene.write(id, 'new.js', 'one\n')
      await scene.replace(id, 'new.js', 'one', 'two', { difference: undefined })
    })
    expect(await explain('Half')).toContain('new.js: the text of an edit is not on record')
    expect(box.read('src/cart.js')).toContain('-coupon')
  })
})

describe('forget', () => {
  test.each([
    ['Hudson', ['Vega', 'session-one']],
    ['src/coupon.js', ['Hudson', 'Vega', 'session-one']],
    ['src', []],
    ['checkout work', []],
    ['--all', []],
  ])('%s deletes those patches, and a transcript read later does not bring them back', async (word, left) => {
    const { box, scene } = await prepare()
    const at = Date.now()
    expect((await box.cli(['forget', word])).stdout).toMatch(/^Deleted [1-9]/)
    expect((await blameNames(box)).filter(Boolean)).toEqual(left)
    await scene.write('id-Hudson', 'src/coupon.js', 'const coupon = 6\n', { at })
    expect(findInState(box, 'const coupon')).toEqual([])
    await scene.write('id-Hudson', 'src/coupon.js', 'const coupon = 7\n')
    expect(findInState(box, 'const coupon = 7')).toHaveLength(1)
  })

  test('is for the person alone, needs to be told what, and takes the patch for a redo along', async () => {
    const { box } = await prepare()
    await box.cli(['undo', 'Hudson', '--yes'])
    expect([(await box.cli(['forget', '--all'], AS_AGENT)).code, (await box.cli(['forget'])).code]).toEqual([5, 2])
    expect(findInState(box, 'const coupon')).toHaveLength(2)
    await box.cli(['forget', 'src/coupon.js'])
    expect(findInState(box, 'const coupon')).toEqual([])
  })
})

describe('summary', () => {
  test('covers the branch, committed or not, and keeps what users wrote as text', async () => {
    const { box, scene } = await prepare()
    commit(box)
    await scene.run('Ada', 'drop `it` @all <img src=x>\n# now', (id) => scene.write(id, '.gitignore', ''))
    box.write('notes.txt', 'by hand\n')
    expect((await box.cli(['summary'])).stdout.split('\n')).toEqual([
      '## Who did what in `main..coupons`',
      '',
      '- **Main agent** of `checkout work`',
      '  - `src/cart.js` +1 -1',
      '- **Hudson**: `apply the coupon`',
      '  - `src/cart.js` +1 -1',
      '  - `src/coupon.js` +1',
      '- **Vega**: `mend the rounding`',
      '  - `src/cart.js` +1 -1',
      '- **Ada**: `` drop `it` @all <img src=x> # now ``',
      '  - `.gitignore` +0 -1',
      '',
      'No author is on record for 1 added line.',
      '',
      'Spent by these agents: ≥1.0k tokens, ≥$0.25.',
      '',
    ])
    const committed = await askJson(box, 'summary', 'main..HEAD')
    expect(committed).toMatchObject({ agents: [{ name: 'Hudson' }, { name: 'Vega' }], unknown_lines: 0 })
    expect((await box.cli(['summary', '--', '--output=x..y'])).code).toBe(3)
  })

  test('covers the latest session where there is no branch, or no repository', async () => {
    const { box } = await prepare()
    git(box, 'switch', '--quiet', 'main')
    const expected = { range: null, session: { id: 'session-one' }, agents: [{ name: 'Hudson' }, { name: 'Vega' }] }
    expect(await askJson(box, 'summary')).toMatchObject(expected)
    fs.rmSync(box.path('.git'), { recursive: true })
    expect(await askJson(box, 'summary')).toMatchObject(expected)
  })
})

test('lines are asked for as git and grep write them', async () => {
  const { box } = await prepare()
  const { lines } = await askJson(box, 'blame', 'src/cart.js', '-L', '4,4', '-L', '2,2')
  expect(lines.map(({ name }) => name)).toEqual(['Hudson', 'Vega'])
  expect((await askJson(box, 'who', 'src/cart.js:2:')).agents).toMatchObject([{ name: 'Hudson' }])
  expect((await box.cli(['who', 'src/cart.js:2-4'])).stderr).toContain('blame with -L 2,4')
})

test("a session's summary names no file that git ignores, or that is outside the repository", async () => {
  const { box, scene } = await prepare()
  for (const path of ['.env', `${box.home}/notes.txt`]) await scene.write(MAIN, path, 'private\n')
  const { stdout } = await box.cli(['summary', 'checkout work'])
  expect(stdout).toContain('coupon.js')
  expect(stdout).not.toMatch(/\.env|notes/)
})

test('summary says that two histories have nothing in common', async () => {
  const { box } = await prepare()
  git(box, 'checkout', '--quiet', '--orphan', 'apart')
  commit(box)
  expect((await box.cli(['summary', 'main..apart'])).stderr).toContain('no commit in common')
})

test('a damaged line of a log is owned up to, where nobody is found and by doctor', async () => {
  const { box } = await prepare()
  const asked = async () => (await box.cli(['who', 'src/coupon.js'])).stdout + (await box.cli(['doctor'])).stdout
  expect(await asked()).not.toContain('damaged')
  const [log] = findInState(box, '"type":"edited"')
  const path = resolve(box.state, log)
  box.write(path, box.read(path).replace(/coupon\.js.*/g, ''))
  expect(await asked()).toMatch(/The record of 1 session here is damaged[\s\S]*has a damaged line/)
})

describe('find', () => {
  test('goes by task, title and files, newest first, within a project and dates', async () => {
    const { box } = await prepare()
    const list = async (...args: string[]) => {
      const { agents, sessions } = await askJson(box, 'find', ...args)
      return [...agents, ...sessions].map(({ name, title }) => name ?? title)
    }
    expect(await list('CART.js', '--project', '.', '--since', 'yesterday')).toEqual(['Vega', 'Hudson', 'checkout work'])
    expect(await list('checkout')).toEqual(['checkout work'])
    expect(await list('checkout rounding')).toEqual(['Vega'])
    expect(await list('cart', '--until', '2d')).toEqual([])
    expect(await list('cart', '--project', box.home)).toEqual([])
    expect((await box.cli(['find', 'coupon'])).stdout).toMatch(/\nHudson .* apply the coupon +src\/coupon\.js /)
  })

  test('takes words and paths as people type them', async () => {
    const { box, scene } = await prepare()
    await scene.run('Tesla', 'parse a résumé', () => {})
    const list = async (...args: string[]) => (await askJson(box, 'find', ...args)).agents.map(({ name }) => name)
    expect(await list('the', 'resume')).toEqual(['Tesla'])
    for (const path of ['./src/coupon.js', box.path('src/coupon.js')]) expect(await list(path)).toEqual(['Hudson'])
    expect(await box.cli(['find', 'cart', '--project', 'nowhere'])).toMatchObject({ code: 3 })
  })

  test('shows enough of an id to tell its session from those that do not match', async () => {
    const { box } = await prepare()
    await new Scene(box, 'session-other').run('Tesla', 'wire it', () => {})
    expect((await box.cli(['find', 'coupon'])).stdout).toMatch(/ session-on\n$/)
  })

  test('reads days as people say them', () => {
    const thursday = new Date(2026, 2, 5, 9)
    const days = ['today', 'Thursday', 'tue', 'friday', '5d', '2026-01-31'].map((day) => readDay(day, thursday))
    expect(days.map(({ start }) => new Date(start).getDate())).toEqual([5, 5, 3, 27, 28, 31])
    expect(days[0]).toEqual({ start: +new Date(2026, 2, 5), end: +new Date(2026, 2, 6) })
    for (const day of ['2026-02-30', '01/02/2026', '']) expect(() => readDay(day, thursday)).toThrow('is not a day')
  })
})

test('undo takes a whole title before the beginning of a name, and gives a script back as one', async () => {
  skipOnWindows('file modes')
  const box = useSandbox()
  fs.chmodSync(box.write('run.sh', 'true\n'), 0o755)
  startRepository(box, {})
  const scene = new Scene(box)
  scene.journal.add({ type: 'titled', title: 'Tes' })
  await scene.run('Tesla', 'add a file', (id) => scene.write(id, 'kept.ts', 'kept\n'))
  await scene.write('main', 'run.sh')
  expect(await box.cli(['undo', 'Tes', '--yes'])).toMatchObject({ code: 0 })
  expect([box.exists('kept.ts'), fs.statSync(box.path('run.sh')).mode & 0o100]).toEqual([true, 0o100])
})
