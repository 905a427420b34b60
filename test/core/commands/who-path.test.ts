import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { toWhoJson } from '../../../src/cli/json-views.js'
import { resolvePath } from '../../../src/core/activity/checkout.js'
import { MAIN } from '../../../src/core/activity/work.js'
import { who } from '../../../src/core/commands/who.js'
import { viewWho } from '../../../src/core/commands/who-view.js'
import { Lifecycle } from '../../../src/core/lifecycle/lifecycle.js'
import { Namer } from '../../../src/core/lifecycle/namer.js'
import { makeAgent } from '../../rig/sessions.js'
import { skipOnWindows, useSandbox } from '../../rig/use.js'
import { describeFacts, plantSession } from '../sessions/world.js'
import { makeContext, makeScreen } from './context.js'

let serial = 0
const change = (path, more = {}) => ({
  callId: `c${++serial}`,
  path,
  added: 1,
  removed: 0,
  at: Date.now() + serial,
  ...more,
})

async function useRepository() {
  const box = useSandbox()
  const git = (...args) => box.run('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args])
  await git('init', '-q', '-b', 'main')
  await git('commit', '-q', '--allow-empty', '-m', 'first')
  const context = makeContext(box)
  const { world: machine } = context
  const report = (fault) => expect.unreachable(fault)
  const session = describeFacts('s', { host: 'opencode', route: 'plugin', project: box.project })
  const lifecycle = new Lifecycle({
    machine,
    namer: new Namer(machine, { report }),
    session,
    scope: 's',
    defer() {},
    report,
  })
  const record = async (name, changes, folder?) => {
    const arrival = { callId: name, agentId: name, hasStarted: true }
    if (name !== MAIN)
      await lifecycle.reserve(arrival, { role: '', description: 'mend', prompt: '' }, { givenName: name })
    lifecycle.recorder.noteWork(name, { folder })
    lifecycle.recorder.noteChanges(name, changes)
    await lifecycle.flush()
  }
  const find = async (typed) => (await who(context, typed)).editors.map(({ agent }) => agent?.name ?? MAIN)
  const ask = async (typed, asked = context) =>
    viewWho(machine, makeScreen(120), await who(asked, typed))
      .join('\n')
      .replaceAll(box.project.replaceAll('\\', '/'), 'P')
  return { box, git, context, record, find, ask }
}

test('a file is found by any of its paths: in a worktree, through a link, in a folder', async () => {
  const { box, git, context, record, find, ask } = await useRepository()
  const worktree = box.path('.worktrees/feature')
  await git('worktree', 'add', '-q', '-b', 'feature/x', worktree)
  await record('Hudson', [change('src/a.ts', { added: 2 }), change('src/a.ts', { added: 3 }), change('src/b.ts')])
  await record('Plato', [change('src2/a.ts'), change(join(box.home, 'notes/n.md'))])
  await record('Nansen', [change('src/a.ts', { added: undefined })], worktree)
  await record(MAIN, [change('src/a.ts')])
  expect(await find('src/a.ts')).toEqual([MAIN, 'Nansen', 'Hudson'])
  expect(await find(join(worktree, 'src'))).toEqual([MAIN, 'Nansen', 'Hudson'])
  expect(await find('~/notes')).toEqual(['Plato'])
  expect(toWhoJson(await who(context, 'src/a.ts'))).toMatchObject({
    agents: { length: 2 },
    sessions: [{ id: 's', files: [{ added: 1 }] }],
  })
  expect(await ask('Nansen')).toMatch(/worktree +\S+feature\n {2}branch +feature\/x\n {2}files +src\/a.ts {2}\+\? -0/)
  fs.rmSync(worktree, { recursive: true })
  expect(await ask('src/a.ts')).toMatch(/the main agent.*\nNansen.*\+\? -0.*feature.*\nHudson.*\+5 -0/)
  skipOnWindows('symbolic links')
  box.write('packages/ui/button.ts', '')
  fs.symlinkSync('packages/ui', box.path('ui'))
  await record('Bosch', [change('ui/button.ts'), change('ui/deleted.ts', { kind: 'deleted' })])
  for (const path of ['ui/button.ts', 'packages/ui/button.ts', 'packages/ui/deleted.ts'])
    expect(await find(path)).toEqual(['Bosch'])
})

test('a rename is followed, whether an agent made it, git has it staged or it is committed', async () => {
  const { box, git, record, find } = await useRepository()
  box.write('two.ts', 'some text that stays the same\n')
  await record('Hudson', [change('one.ts')])
  await record('Plato', [change('two.ts', { movedFrom: 'one.ts' })])
  await git('add', '.')
  await git('commit', '-qm', 'add')
  await git('mv', 'two.ts', 'three.ts')
  await git('commit', '-qm', 'rename')
  await git('mv', 'three.ts', 'four.ts')
  expect(await find('four.ts')).toEqual(['Plato', 'Hudson'])
})

test("a folder's rename is followed, and a name that is used again is another file's from then on", async () => {
  const { box, git, record, find } = await useRepository()
  for (const path of ['auth/login.ts', 'auth/stays.ts', 'util.ts']) box.write(path, `the text of ${path}\n`)
  await record('Hudson', [change('auth/login.ts'), change('util.ts')])
  await record('Plato', [change('auth/stays.ts')])
  await git('add', '.')
  await git('commit', '-qm', 'add')
  fs.mkdirSync(box.path('identity'))
  await git('mv', 'auth/login.ts', 'identity')
  await git('mv', 'util.ts', 'helpers.ts')
  expect(await find('identity')).toEqual(['Hudson'])
  await git('commit', '-qm', 'rename')
  box.write('util.ts', 'quite another\n')
  await record('Vega', [change('util.ts', { at: Date.now() + 5000 })])
  expect([await find('identity'), await find('helpers.ts')]).toEqual([['Hudson'], ['Hudson']])
})

test('"no agent" is said only where one would have been seen', async () => {
  const { box, context, record, ask } = await useRepository()
  const first = async (typed) => (await ask(typed)).split('\n').slice(0, -1)
  box.write('untouched.ts', '')
  expect(await first('untouched.ts')).toEqual([
    'Who changed P/untouched.ts is not known.',
    'No session here is on record from the last 30 days.',
  ])
  await record('Hudson', [
    change('src/auth.ts'),
    ...Array.from({ length: 600 }, (_, index) => change(`many/${index}.ts`)),
  ])
  expect(await first('untouched.ts')).toEqual(['No agent is on record as having changed P/untouched.ts.'])
  expect(await ask('many/599.ts')).toContain('Hudson')
  for (const typed of ['auth.ts', 'src/atuh.ts']) expect((await first(typed))[1]).toBe('Did you mean src/auth.ts?')

  plantSession(box, 'hooks', { project: box.project, startedAt: 1, agents: [makeAgent('Vega')] })
  expect((await first('untouched.ts'))[1]).toBe(
    'The latest edits of 1 session cannot be read from here. The CLI can read them.',
  )
  const withReader = (read) => ({ ...context, findReader: () => ({ read, peek() {} }) })
  expect(
    await ask(
      'untouched.ts',
      withReader((_, agent) => (agent ? undefined : { changes: [] })),
    ),
  ).toContain('Not all edits of Vega could be read.')
  expect(
    await ask(
      'untouched.ts',
      withReader((_, agent) => ({ changes: agent ? [change('untouched.ts')] : [] })),
    ),
  ).toMatch(/Vega .*running/)
  box.write(box.config, { activity: false })
  expect(await ask('untouched.ts')).toMatch(/is not known\.\nRecording is off/)
})

test('a change while a command ran is no credit', async () => {
  const { record, ask } = await useRepository()
  await record('Vega', [change('gen.ts', { isUncertain: true })])
  expect(await ask('./gen.ts')).toMatch(/^P\/gen.ts\nChanged while Vega ran a command, \S+ ago\.\n/)
})

test('of many editors the newest twenty are told, unless all are asked for', async () => {
  const { context, record } = await useRepository()
  for (let index = 0; index < 22; index++) await record(`N${index}`, [change('Näme "x".ts')])
  const some = await who(context, './Näme "x".ts')
  expect([some.editors.length, some.editors[0].agent.name, some.hasMore]).toEqual([20, 'N21', true])
  expect(await who(context, '.', { all: true })).toMatchObject({ editors: { length: 22 }, hasMore: false })
})

test.each([
  ['/p', 'a/../b\\c', '/p/b\\c'],
  ['C:\\p', 'src\\a.ts', 'C:/p/src/a.ts'],
  ['C:\\p', '\\\\server\\share\\a', '//server/share/a'],
])('from %s, %s is %s', (base, path, expected) => {
  expect(resolvePath(base, path)).toBe(expected)
})

test.each([20, 21, 150])('of %i sessions, the last 20 editors are those that --all lists first', async (count) => {
  const { box, context } = await useRepository()
  const root = box.project.replaceAll('\\', '/')
  const checkout = { root, repository: `${root}/.git` }
  const now = Date.now()
  const plant = (index, at, endedAt, edit) => {
    const edits = [{ ...change(edit.path, edit), at, checkout }]
    const agents = [makeAgent(`N${index}`, { startedAt: at, state: 'completed', endedAt: at, edits })]
    plantSession(box, `s${index}`, { project: box.project, endedAt, agents })
  }
  // Every third session goes on long after its edit. Only the oldest knows that old.ts became new.ts.
  for (let index = 1; index < count; index++) {
    const at = now - index * 1000
    plant(index, at, index % 3 === 0 ? now : at, { path: `${root}/${index % 2 ? 'new.ts' : 'old.ts'}` })
  }
  plant(count, now - 900_000, now - 900_000, { path: `${root}/new.ts`, movedFrom: `${root}/old.ts` })

  const { editors, hasMore } = await who(context, './new.ts')
  expect(editors.map(({ agent }) => agent.name)).toEqual(Array.from({ length: 20 }, (_, index) => `N${index + 1}`))
  expect(hasMore).toBe(count > 20)
  expect((await who(context, './new.ts', { all: true })).editors).toHaveLength(count)
})
