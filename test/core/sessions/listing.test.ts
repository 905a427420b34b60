import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { UNSEEN_LIFE_MS } from '../../../src/core/base/machine.js'
import { closeDeadLogs } from '../../../src/core/lifecycle/catch-up.js'
import { renameSession } from '../../../src/core/rename/rename.js'
import { readDirectory, readLiveSessions } from '../../../src/core/sessions/listing.js'
import { markProcess } from '../../../src/node/processes.js'
import { IS_WINE } from '../../rig/platform.js'
import { useSandbox } from '../../rig/use.js'
import { addSession, idOf, makeAgent } from '../rename/world.js'
import { openWorld, plantSession, watchDisk } from './world.js'

const listLive = async (world, now?) =>
  (await readLiveSessions(world, 'whole', now)).sessions.map(({ id }) => id).sort()
const elsewhere = (namespace) => ({ pid: 7, started: '5', domain: `linux:other:pid:[${namespace}]` })
const renameTo = (world, title, target) => {
  const deliver = async () => ({ status: 'applied' }) as never
  return renameSession(
    { world, process: markProcess(process.pid), deliver },
    { caller: { kind: 'human' }, title, target },
  )
}

test('listing and renaming make the same calls with many ended sessions as with one', async () => {
  const countCalls = async (ended) => {
    const box = useSandbox()
    const { world, calls } = watchDisk(openWorld(box))
    for (let index = 0; index < ended; index++) plantSession(box, `old${index}`, { endedAt: Date.now() })
    await readLiveSessions(world)
    plantSession(box, 'live')
    calls.length = 0
    expect(await listLive(world)).toEqual(['live'])
    await renameTo(world, 'new title', 'live')
    expect(calls).not.toContainEqual(['list', world.paths.sessions, undefined])
    return calls.length
  }
  expect(await countCalls(300)).toBe(await countCalls(1))
})

test('finds them where it may write nothing', async () => {
  const box = useSandbox()
  const world = openWorld(box)
  plantSession(box, 'existing')
  const refuse = () => {
    throw new Error('EROFS')
  }
  const directory = await readLiveSessions({ ...world, disk: { ...world.disk, write: refuse, remove: refuse } })
  expect(directory).toMatchObject({ sessions: [{ id: 'existing' }], problems: [] })
})

test('a session leaves the index when it ends or is killed, and is back when resumed', async () => {
  const box = useSandbox()
  const world = openWorld(box)
  const indexed = () => fs.readdirSync(world.paths.open)
  await (await addSession(box, 'killed', 'k', { host: 'codex' })).kill()
  plantSession(box, 'ended', { endedAt: Date.now() })
  expect(await listLive(world)).toEqual([])
  await closeDeadLogs(world, { settings: {}, findReader: () => ({ read() {} }) })
  expect(indexed()).toEqual([])
  plantSession(box, 'ended', { updatedAt: Date.now() + 5 })
  expect(await listLive(world)).toEqual(['ended'])
})

test('a session that its host lists keeps its agents, although its record has ended', async () => {
  const box = useSandbox()
  await addSession(box, idOf('a'), 'auth', {
    endedAt: Date.now(),
    agents: [makeAgent('Hudson', { state: 'completed' })],
  })
  expect((await readLiveSessions(openWorld(box))).sessions).toMatchObject([{ agents: [{ name: 'Hudson' }] }])
})

test('a session that cannot be seen is live with its agents running, until it has long been silent', async () => {
  const box = useSandbox()
  const world = openWorld(box)
  plantSession(box, 'far', { process: elsewhere(1), title: 'far', agents: [makeAgent('Hudson')] })
  const { sessions } = await readLiveSessions(world)
  expect(sessions).toMatchObject([{ isLive: true, isUnseen: true, agents: [{ state: 'running' }] }])
  plantSession(box, 'near')
  await expect(renameTo(world, 'far', 'near')).rejects.toMatchObject({ code: 'title_taken' })
  expect(await listLive(world, Date.now() + UNSEEN_LIFE_MS + 1)).toEqual(['near'])
})

test('one pid in two namespaces is two processes', async () => {
  const box = useSandbox()
  const world = openWorld(box)
  plantSession(box, 'one', { host: 'claude', process: elsewhere(1), agents: [makeAgent('Hudson')] })
  const entry = { pid: 7, procStart: '5', pidDomain: elsewhere(2).domain, sessionId: 'two', startedAt: Date.now() + 1 }
  box.write(join(box.home, '.claude/sessions/7.json'), entry)
  expect((await readLiveSessions(world)).sessions).toMatchObject([
    { id: 'one', agents: [{ name: 'Hudson' }] },
    { id: 'two', agents: [] },
  ])
})

test('a session whose pid is reused is dead, and holds no title', async ({ skip }) => {
  skip(IS_WINE, 'Wine tells no start times.')
  const box = useSandbox()
  const world = openWorld(box, 'thorough')
  plantSession(box, 'gone', { title: 'auth', process: { ...markProcess(process.pid), started: '1' } })
  plantSession(box, 'here')
  expect(await renameTo(world, 'auth', 'here')).toMatchObject({ status: 'applied' })
})

test('a record of a host that only a later version knows is listed, and no fault', async () => {
  const box = useSandbox()
  plantSession(box, 'a', { host: 'future', route: 'telepathy' })
  expect(await readDirectory(openWorld(box))).toMatchObject({
    sessions: [{ host: 'future', isLive: true }],
    problems: [],
  })
})

test('on a disk that folds case, ids and the index still agree', async () => {
  const box = useSandbox()
  const plain = openWorld(box)
  // As APFS does by default: a name keeps its spelling, and any spelling finds it.
  const fold = (path: string): string => {
    if (!path.startsWith(`${box.state}/`)) return path
    const cut = path.lastIndexOf('/')
    const [folder, name] = [fold(path.slice(0, cut)), path.slice(cut + 1)]
    const names = fs.existsSync(folder) ? fs.readdirSync(folder) : []
    return `${folder}/${names.find((other) => other.toLowerCase() === name.toLowerCase()) ?? name}`
  }
  const folded = Object.entries(plain.disk).map(([method, act]) => [
    method,
    (...given) => act(...given.map((value) => (typeof value === 'string' ? fold(value) : value))),
  ])
  const world = { ...plain, disk: Object.fromEntries(folded) }
  plantSession(box, 'ses_AbC', { host: 'opencode' })
  expect(await listLive(world)).toEqual(['ses_AbC'])
  expect(await renameTo(world, 'Auth', 'ses_AbC')).toMatchObject({ target: { id: 'ses_AbC' } })
  plantSession(box, 'ses_AbC', { host: 'opencode', endedAt: Date.now() })
  expect(await listLive(world)).toEqual([])
})

test('a session whose process was never known is not taken for dead', async () => {
  const box = useSandbox()
  plantSession(box, 'a', { process: undefined, agents: [makeAgent('Hudson')] })
  expect((await readLiveSessions(openWorld(box))).sessions).toMatchObject([
    { isUnseen: true, agents: [{ state: 'running' }] },
  ])
})
