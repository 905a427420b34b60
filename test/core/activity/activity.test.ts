import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { activityPath, measureWork, readActivity } from '../../../src/core/activity/activity.js'
import { resolvePath } from '../../../src/core/activity/checkout.js'
import { expireEditIndex } from '../../../src/core/activity/edit-index.js'
import { ActivityLog } from '../../../src/core/activity/log.js'
import { recordActivity } from '../../../src/core/activity/record.js'
import { who } from '../../../src/core/commands/who.js'
import { viewWho } from '../../../src/core/commands/who-view.js'
import { skipOnWindows, useSandbox } from '../../rig/use.js'
import { makeContext, makeScreen } from '../commands/context.js'
import { addSession, idOf, makeAgent } from '../rename/world.js'

const edit = (path, at = Date.now(), added = 1) => ({ path, added, removed: 0, at })

async function useRepository(sessions) {
  const box = useSandbox()
  const git = (...args) => box.run('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args])
  await git('init', '-q', '-b', 'main')
  await git('commit', '-q', '--allow-empty', '-m', 'first')
  const worktree = join(box.dir, 'feature')
  await git('worktree', 'add', '-q', '-b', 'feature/x', worktree)
  const homes = new Map()
  for (const [letter, { host = 'claude', agents }] of Object.entries(sessions)) {
    const { id, kill } = await addSession(box, idOf(letter), `title ${letter}`, { host, agents, route: 'plugin' })
    for (const agent of agents) homes.set(agent.name, { agent, kill, session: { host, id, project: box.project } })
  }
  const context = makeContext(box)
  const record = (name, ...seen) => recordActivity(context.world, homes.get(name).session, homes.get(name).agent, seen)
  const ask = async (typed, options = {}) =>
    viewWho(context.world, makeScreen(120), await who(context, typed, options)).join('\n')
  return { box, context, worktree, homes, record, ask }
}

test('who PATH finds the editors of a file or folder across sessions, hosts and worktrees, newest first', async () => {
  const { box, context, worktree, record, ask } = await useRepository({
    a: { agents: [makeAgent('Hudson'), makeAgent('Plato')] },
    b: { host: 'codex', agents: [makeAgent('Nansen')] },
  })
  const now = Date.now()
  await record('Hudson', {
    edits: [edit('src/a.ts', now - 3000, 2), edit('src/a.ts', now - 2000, 3), edit('src/b.ts', now - 2000)],
  })
  await record('Plato', { edits: [edit('src2/a.ts'), edit(join(box.home, 'notes/n.md'))] })
  await record('Nansen', { folder: worktree, edits: [{ path: 'src/a.ts', at: now - 1000 }] })
  const find = async (typed) => (await who(context, typed)).editors.map(({ agent }) => agent.name)
  expect(await find('src/a.ts')).toEqual(['Nansen', 'Hudson'])
  expect(await find(join(worktree, 'src'))).toEqual(['Nansen', 'Hudson'])
  expect(await find('.')).toEqual(['Plato', 'Nansen', 'Hudson'])
  expect(await find('~/notes')).toEqual(['Plato'])
  expect(await find('gone.txt')).toEqual([])
  skipOnWindows('symbolic links')
  fs.symlinkSync(box.project, join(box.dir, 'link'))
  expect(await find(join(box.dir, 'link/src/b.ts'))).toEqual(['Hudson'])
  expect(await ask('Nansen')).toMatch(/worktree +\S+feature\n {2}branch +feature\/x\n {2}files +src\/a.ts {2}\+\? -\?/)
  fs.rmSync(worktree, { recursive: true })
  expect(await ask('src/a.ts')).toMatch(
    /Nansen.*\+\? -\?.*feature.*codex title b\nHudson.*\+5 -0.*\nEdits made through a shell are not seen/,
  )
})

test('two running agents that change one file in one checkout are warned of once', async () => {
  const ended = makeAgent('Early', { state: 'completed', endedAt: Date.now() - 5000 })
  const { worktree, homes, record } = await useRepository({
    a: { agents: [makeAgent('Hudson'), makeAgent('Plato'), ended] },
    b: { host: 'codex', agents: [makeAgent('Nansen')] },
    c: { agents: [makeAgent('Killed')] },
  })
  await record('Early', { edits: [edit('a.ts', Date.now() - 6000)] })
  await record('Killed', { edits: [edit('a.ts')] })
  await homes.get('Killed').kill()
  expect(await record('Hudson', { edits: [edit('a.ts', Date.now() + 1)] })).toEqual([])
  expect(await record('Plato', { edits: [edit(join(worktree, 'a.ts'))] })).toEqual([])
  expect(await record('Nansen', { edits: [edit('a.ts', Date.now() + 1)] })).toEqual([
    `Nansen and Hudson, of the claude session ${idOf('a')} "title a", both changed a.ts while both were running. See: /names who a.ts`,
  ])
  expect(await record('Hudson', { resumedAt: Date.now() + 5 }, { edits: [edit('a.ts', Date.now() + 9)] })).toEqual([])
})

test('time worked leaves out the gaps between runs, and what is not told is unknown', async () => {
  const agent = makeAgent('Hudson', { startedAt: 1000, endedAt: 61_000, state: 'failed' })
  const { context, homes, record, ask } = await useRepository({ a: { agents: [agent] } })
  await record('Hudson', { endedAt: 11_000, failure: 'first' }, { resumedAt: 51_000 }, { endedAt: 61_000 })
  expect(measureWork(agent, await readActivity(context.world, homes.get('Hudson').session, agent.id))).toBe(20_000)
  expect(await ask('Hudson')).toMatch(
    /failed: reason unknown\n.*\n {2}worked +20s\n {2}model +unknown\n {2}tokens +unknown\n {2}cost +unknown\n(.*\n)+ {2}files +unknown/,
  )
})

test('activity is bounded, the index turns its pages, and both tell of damage without failing', async () => {
  const agents = ['A1', 'B1', 'C1', 'D1'].map((name) => makeAgent(name))
  const { box, context, homes, record, ask } = await useRepository({ a: { agents } })
  for (const { name } of agents)
    await record(name, { edits: Array.from({ length: 600 }, (_, index) => edit(`${name}/${index}.ts`)) })
  expect(await ask('A1', { name: true })).toContain(
    'and 488 more, which --all shows\n              and more than are kept',
  )
  expect(fs.readdirSync(join(box.state, 'edits'))).toEqual(['1.json', '2.json'])
  box.write(join(box.state, 'edits/1.json'), '{"version":2}')
  box.write(activityPath(context.world, homes.get('C1').session, 'a-C1'), '{"version":1,"files":[7]}\n')
  expect(await who(context, '.')).toMatchObject({
    editors: [{ agent: { name: 'D1' } }],
    problems: [expect.stringContaining('newer'), expect.stringContaining('a-C1')],
  })
  await expireEditIndex(context.world, Date.now() + 5000)
  expect(fs.readdirSync(join(box.state, 'edits'))).toEqual([])
})

test('a log writes nothing until later, and nothing at all when activity is off', async () => {
  const { context, homes } = await useRepository({ a: { agents: [makeAgent('Hudson')] } })
  const { session, agent } = homes.get('Hudson')
  const faults = []
  for (const isOn of [false, true]) {
    const report = (fault) => faults.push(fault)
    const log = new ActivityLog({ machine: context.world, isOn: async () => isOn, later() {}, warn: report, report })
    log.note(session, agent, { model: 'm' })
    expect(await readActivity(context.world, session, agent.id)).toBeUndefined()
    await log.flush()
  }
  expect([faults, (await readActivity(context.world, session, agent.id)).model]).toEqual([[], 'm'])
})

test.each([
  ['/p', 'a/../b\\c', '/p/b\\c'],
  ['C:\\p', 'src\\a.ts', 'C:/p/src/a.ts'],
  ['C:\\p', '\\\\server\\share\\a', '//server/share/a'],
])('from %s, %s is %s', (base, path, expected) => {
  expect(resolvePath(base, path)).toBe(expected)
})

test('an agent that outlives its session takes its activity along', async () => {
  const agent = makeAgent('Hudson')
  const { box, context, homes } = await useRepository({ a: { agents: [] }, b: { agents: [agent] } })
  const report = (fault) => expect.unreachable(fault)
  const log = new ActivityLog({ machine: context.world, isOn: async () => true, later() {}, warn: report, report })
  const used = { moreTokens: { input: 5, output: 1, cached: 0 }, moreCostUsd: 0.5 }
  log.note({ host: 'claude', id: idOf('a'), project: box.project }, agent, { edits: [edit('a.ts')], ...used })
  await log.flush()
  log.note(homes.get('Hudson').session, agent, used)
  await log.flush()
  expect((await who(context, 'a.ts')).editors).toMatchObject([
    { session: { id: idOf('b') }, agent: { activity: { tokens: { input: 10 }, costUsd: 1 } } },
  ])
})

test('of many editors the newest twenty are told, unless all are asked for', async () => {
  const agents = Array.from({ length: 45 }, (_, index) => makeAgent(`N${index}`, { state: 'completed', endedAt: 1 }))
  const { context, record } = await useRepository({ a: { agents } })
  const start = Date.now()
  for (const [index, { name }] of agents.entries())
    await record(name, { edits: [edit('Näme "x".ts', start + index)], endedAt: 1 })
  const some = await who(context, './Näme "x".ts')
  expect([some.editors.length, some.editors[0].agent.name, some.hasMore]).toEqual([20, 'N44', true])
  expect(await who(context, '.', { all: true })).toMatchObject({ editors: { length: 45 }, hasMore: false })
})
