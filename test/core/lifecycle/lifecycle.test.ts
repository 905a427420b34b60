import fs from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { MAIN } from '../../../src/core/activity/work.js'
import { closeDeadLogs } from '../../../src/core/lifecycle/catch-up.js'
import { Lifecycle, STOPPED } from '../../../src/core/lifecycle/lifecycle.js'
import { Namer } from '../../../src/core/lifecycle/namer.js'
import { readDirectory } from '../../../src/core/sessions/listing.js'
import { HookSession } from '../../../src/node/hooks/hook-session.js'
import { readAllState } from '../../rig/install-hooks.js'
import { makeAgent, readSessions } from '../../rig/sessions.js'
import { useSandbox } from '../../rig/use.js'
import { startRepository } from '../patches/scene.js'
import { describeFacts, openWorld, plantSession, watchDisk } from '../sessions/world.js'

const WISH = { role: 'Explore', description: 'map it', prompt: '' }

/** Runs hooks of one process, each with a lifecycle of its own. `changes` stands for the agents' transcripts. */
function useHooks(box = useSandbox(), changes = {}) {
  const transcripts = { read: (_, agent) => ({ changes: changes[agent?.id ?? MAIN] ?? [] }) }
  const run = (decide, { id = 's', world = openWorld(box), isShown = false, host = 'codex' } = {}) => {
    const facts = describeFacts(id, { project: box.project, host })
    const session = new HookSession({ world, facts, scope: 'p', isOneAtATime: true, transcripts })
    return session.handle(async () => decide(session), isShown)
  }
  const start = (id, options?) =>
    run((session) => session.reserve({ callId: id, agentId: id, hasStarted: true }, WISH), options)
  const finish = (id, options?) => run((session) => session.finish(id, { state: 'completed' }), options)
  const listNotices = async (options?) => (await run(() => {}, { ...options, isShown: true })).notices
  const listAgents = () => readSessions(box).flatMap(({ agents }) => agents)
  return { box, run, start, finish, listNotices, listAgents }
}

/** A world whose every call to the disk waits its turn in a seeded order. */
function schedule(box, scheduler) {
  const world = openWorld(box)
  const calls = Object.entries(world.disk).map(([method, act]) => [
    method,
    (...given) => scheduler.schedule(Promise.resolve()).then(() => act(...given)),
  ])
  return { ...world, disk: Object.fromEntries(calls) }
}

test("in any order of their calls to the disk, ends beside a turn's end after /clear lose nothing", async () => {
  const box = useSandbox()
  const property = fc.asyncProperty(fc.scheduler(), async (scheduler) => {
    fs.rmSync(box.state, { recursive: true, force: true })
    const { run, start, finish, listAgents } = useHooks(box)
    for (const id of ['1', '2', '3']) await start(id)
    const cleared = { id: 'cleared', world: schedule(box, scheduler) }
    const endTurn = (session) => session.inferEnds(({ id }) => (id === '3' ? undefined : STOPPED))
    await scheduler.waitFor(Promise.all([finish('1', cleared), finish('2', cleared), run(endTurn, cleared)]))
    expect(listAgents().map(({ sessionId, state }) => `${sessionId} ${state}`)).toEqual([
      'cleared completed',
      'cleared completed',
      'cleared running',
    ])
  })
  await fc.assert(property, { seed: 3, numRuns: 25 })
})

test("an agent's end is kept at whichever point of a plugin's move to the next session it comes", async () => {
  const box = useSandbox()
  const property = fc.asyncProperty(fc.scheduler(), async (scheduler) => {
    fs.rmSync(box.state, { recursive: true, force: true })
    const options = { machine: schedule(box, scheduler), report: expect.unreachable, defer: () => {} }
    const [namer, session] = [new Namer(options.machine, options), describeFacts('s')]
    const lifecycle = new Lifecycle({ ...options, namer, session, scope: 'p', isOneAtATime: true })
    await scheduler.waitFor(lifecycle.reserve({ callId: '1', agentId: '1', hasStarted: true }, WISH))
    const ending = scheduler.schedule(Promise.resolve()).then(() => lifecycle.finish('1', { state: 'completed' }))
    await scheduler.waitFor(Promise.all([lifecycle.open({ ...session, id: 'branched' }), ending]))
    await scheduler.waitFor(lifecycle.flush())
    expect(readSessions(box).flatMap(({ agents }) => agents)).toMatchObject([{ id: '1', state: 'completed' }])
  })
  await fc.assert(property, { seed: 5, numRuns: 15 })
})

test("an agent whose start is written after its session's end does not run for ever", async () => {
  const { run, start, listAgents } = useHooks()
  await start('1')
  await run(async (session) => {
    await run((other) => other.close())
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 100)
    await session.reserve({ callId: '2', agentId: '2', hasStarted: true }, WISH)
    vi.restoreAllMocks()
  })
  expect(listAgents().map(({ state }) => state)).toEqual(['stopped', 'stopped'])
})

test('in any order, hooks that are installed twice give each agent one name, also with no claims', async () => {
  const box = useSandbox()
  box.write('ledger.json.claims', 'a file')
  box.env.NAMED_SUBAGENTS_LEDGER = box.path('ledger.json')
  const property = fc.asyncProperty(fc.scheduler(), async (scheduler) => {
    fs.rmSync(box.state, { recursive: true, force: true })
    const { start, listAgents } = useHooks(box)
    const world = schedule(box, scheduler)
    const answers = await scheduler.waitFor(Promise.all(['1', '1', '2', '3'].map((id) => start(id, { world }))))
    const recorded = Object.fromEntries(listAgents().map(({ id, name }) => [id, name]))
    expect([listAgents().length, new Set(Object.values(recorded)).size]).toEqual([3, 3])
    expect(answers.map(({ output }) => output.call.name)).toEqual(['1', '1', '2', '3'].map((id) => recorded[id]))
  })
  await fc.assert(property, { seed: 4, numRuns: 25 })
})

test('a hook appends once, and reads little of a long log', async () => {
  const { box, run, start, finish, listAgents } = useHooks()
  const old = Array.from({ length: 500 }, (_, index) =>
    makeAgent(`Old${index}`, { state: 'completed', category: 'explore', startedAt: Date.now() - 9000 + index }),
  )
  plantSession(box, 's', {
    project: box.project,
    agents: [makeAgent('Hudson', { state: 'completed', startedAt: 1 }), ...old],
  })
  await run(() => {})
  for (const hook of [start, finish]) {
    const { world, calls } = watchDisk(openWorld(box))
    await hook('new', { world })
    expect(calls.filter(([method]) => method === 'append')).toHaveLength(1)
    expect(calls.filter(([method, , offset]) => method === 'readPart' && Number(offset) < 100_000)).toEqual([])
  }
  await run((session) => session.resume('a-Old3'))
  await finish('a-Old3')
  expect(listAgents().filter(({ run }) => run > 1)).toMatchObject([{ name: 'Old3', state: 'completed' }])
  expect(listAgents()).toHaveLength(502)
})

test('an agent that finished before /branch is the same agent when the branch resumes it', async () => {
  const { box, run, start, finish } = useHooks()
  const { name } = (await start('1')).output.call
  await finish('1')
  await run(() => {}, { id: 'branch' })
  await run((session) => session.resume('1'), { id: 'branch' })
  expect((await readDirectory(openWorld(box))).sessions).toMatchObject([
    { id: 's', agents: [] },
    { id: 'branch', agents: [{ name, state: 'running', run: 2 }] },
  ])
})

const change = (path, at = Date.now()) => [{ callId: 'c', path, at, added: 1, removed: 0 }]

test('a file that eight agents change is warned of once, with their names', async () => {
  const changes = {}
  const { start, finish, listNotices, listAgents } = useHooks(useSandbox(), changes)
  const ids = [...'12345678']
  for (const id of ids) await start(id)
  for (const id of ids) changes[id] = change('CHANGELOG.md')
  for (const id of ids) await finish(id)
  const names = listAgents().map(({ name }) => name)
  expect(await listNotices()).toEqual([
    `${names.slice(0, -1).join(', ')} and ${names.at(-1)} all changed CHANGELOG.md while they were running. See: named-subagents who CHANGELOG.md`,
  ])
  expect(await listNotices()).toEqual([])
})

test('with activity off a session records who ran and how it ended, and that it saw no more', async () => {
  const { box, run, start, listAgents } = useHooks(useSandbox(), {
    1: change('private-plan.md'),
    main: change('private-notes.md'),
  })
  box.write(box.config, { activity: false })
  await start('1')
  await run((session) => session.recorder.noteWait('1', { tool: 'private-tool', since: 1 }))
  await run((session) => session.finish('1', { state: 'failed', failure: 'private reason' }))
  expect([readSessions(box)[0].mutedAt, listAgents()[0].state]).toEqual([expect.any(Number), 'failed'])
  box.write(box.config, {})
  await run((session) => session.endTurn())
  expect(readAllState(box)).not.toContain('private')
  expect(fs.statSync(join(box.state, 'sessions/codex-s')).mode & 0o077).toBe(process.platform === 'win32' ? 0o066 : 0)
})

test('a plugin leaves the ledger alone while an agent is starting, and writes the draw into it afterwards', async () => {
  const box = useSandbox()
  const options = { machine: openWorld(box), report: expect.unreachable, defer: () => {} }
  const namer = new Namer(options.machine, options)
  const lifecycle = new Lifecycle({ ...options, namer, session: describeFacts('s'), scope: 'p' })
  await lifecycle.open()
  await lifecycle.reserve({ callId: 'a', agentId: 'a', hasStarted: true }, WISH)
  await lifecycle.flush()
  expect(readSessions(box)[0].agents).toMatchObject([{ name: 'Hudson' }])
  expect(box.exists(box.ledger)).toBe(false)
  await lifecycle.finish('a', { state: 'completed' })
  await lifecycle.flush()
  expect(box.readJson(box.ledger).explore.used).toEqual(['Hudson'])
})

test.each([true, false])("whoever closes a dead session's log heeds its own config's patches: %s", async (patches) => {
  const box = useSandbox()
  startRepository(box, { 'a.ts': 'SOURCE\n' })
  const host = {
    ...openWorld(box),
    paths: { ...openWorld(box).paths, namedConfig: box.write('team.json', { patches }) },
  }
  await useHooks(box).start('1', { world: host })
  const changes = [{ ...change('a.ts')[0], difference: { before: '', after: 'SOURCE\n' } }]
  const findReader = () => ({ read: (_, agent) => ({ changes: agent ? changes : [] }) })
  await closeDeadLogs(
    { ...openWorld(box), probe: () => 'dead' },
    { findReader, settings: { activity: true, patches: true } },
  )
  expect(readSessions(box)).toMatchObject([{ agents: [{ state: 'stopped', edits: { length: 1 } }] }])
  expect(readAllState(box).includes('SOURCE')).toBe(patches)
})
