import fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { toListingJson, toWhoJson } from '../../../src/cli/json-views.js'
import { listSessions } from '../../../src/core/commands/ls.js'
import { who } from '../../../src/core/commands/who.js'
import { readDirectory, readLiveSessions } from '../../../src/core/sessions/listing.js'
import { markProcess } from '../../../src/node/processes.js'
import { restoreRecordedState, restoreReleasedState } from '../../compat/release.js'
import { listFiles } from '../../rig/install-hooks.js'
import { useSandbox } from '../../rig/use.js'
import { makeContext } from '../commands/context.js'
import { openWorld } from './world.js'

const WRITES = ['write', 'append', 'create', 'rename', 'remove']
const asJson = (value) => JSON.parse(JSON.stringify(value))

/** A disk that takes no write from the given one on, as if its process had been killed there, halfway through a file. */
function killAt(world, step) {
  const count = { writes: 0 }
  const guard =
    (method) =>
    (path, text, ...rest) => {
      if (count.writes++ < step) return world.disk[method](path, text, ...rest)
      if (count.writes === step + 1 && method === 'write') world.disk.write(path, text.slice(0, text.length / 2))
      throw new Error('EROFS')
    }
  const disk = { ...world.disk, sync() {}, ...Object.fromEntries(WRITES.map((method) => [method, guard(method)])) }
  return { count, world: { ...world, disk } }
}

describe.skipIf(process.platform === 'win32')('old records', () => {
  test.for([
    ['4c609f8', async (box) => restoreReleasedState(box, box.start('sleep', ['120']).pid)],
    ['2688135', (box) => restoreRecordedState(box, 'dead')],
  ] as const)('of %s give the same answers after a kill at any step of their conversion', async ([, restore]) => {
    const box = useSandbox()
    const answers = await restore(box)
    const context = makeContext(box)
    const questions = Object.keys(answers)
      .filter((words) => /^who \S+$/.test(words))
      .slice(0, 3)
    const expectSameAnswers = async (world) => {
      expect(asJson(toListingJson(await listSessions({ ...context, world }, { all: true })))).toMatchObject(
        answers['ls --all'],
      )
      for (const question of questions)
        expect(asJson(toWhoJson(await who({ ...context, world }, question.slice(4))))).toMatchObject(answers[question])
    }
    // A reader that can write nothing answers from memory.
    await expectSameAnswers(killAt(context.world, 0).world)

    const sessions = join(box.state, 'sessions')
    for (const folder of fs.readdirSync(sessions)) {
      const place = join(sessions, folder)
      const files = listFiles(place).map((path) => [path, fs.readFileSync(path)] as const)
      const read = async (world) => (await readDirectory(world, { folders: [folder] })).sessions
      const expected = await read(killAt(context.world, 0).world)
      for (let step = 1; ; step++) {
        fs.rmSync(place, { recursive: true })
        fs.mkdirSync(place)
        for (const [path, bytes] of files) fs.writeFileSync(path, bytes)
        const { world, count } = killAt(context.world, step)
        await read(world)
        expect(await read(killAt(context.world, Number.POSITIVE_INFINITY).world), `${folder}, step ${step}`).toEqual(
          expected,
        )
        if (count.writes <= step) break
      }
    }
    await expectSameAnswers(context.world)
  })

  const oldAgent = (id, more = {}) => ({
    id,
    name: `N${id}`,
    role: 'r',
    task: 't',
    state: 'running',
    startedAt: Date.now() - 9000,
    ...more,
  })
  const writeOld = (box, agents, more = {}) => {
    const times = { startedAt: Date.now() - 10_000, updatedAt: Date.now() }
    const facts = { host: 'codex', id: 's', route: 'plugin', project: '/p', process: markProcess(process.pid) }
    box.write(join(box.state, 'live/codex-s'), '')
    return box.write(join(box.state, 'sessions/codex-s/session.json'), {
      version: 1,
      ...facts,
      ...times,
      agents,
      ...more,
    })
  }
  const listAgents = async (box) => (await readLiveSessions(openWorld(box))).sessions.flatMap(({ agents }) => agents)

  test('stay while an old copy may be writing them, and each conversion adds to the last', async () => {
    const box = useSandbox()
    const [first, second] = [oldAgent('1'), oldAgent('2')]
    const path = writeOld(box, [first])
    expect(await listAgents(box)).toMatchObject([{ id: '1', state: 'running' }])
    const files = listFiles(box.state)
    await listAgents(box)
    expect([listFiles(box.state), box.exists(path)]).toEqual([files, true])
    writeOld(box, [{ ...first, state: 'completed', endedAt: Date.now() }])
    expect(await listAgents(box)).toMatchObject([{ id: '1', state: 'completed' }])
    writeOld(box, [second], { endedAt: Date.now() })
    const { sessions } = await readDirectory(openWorld(box))
    expect(sessions).toMatchObject([
      {
        isLive: false,
        agents: [
          { id: '1', state: 'completed' },
          { id: '2', state: 'stopped' },
        ],
      },
    ])
    expect(box.exists(path)).toBe(false)
  })

  test("are found by the first release's sign, as it keeps no index", async () => {
    const box = useSandbox()
    writeOld(box, [oldAgent('1')])
    fs.rmSync(join(box.state, 'live'), { recursive: true })
    box.write(join(box.state, 'tidied'), '2026-01-01')
    expect([await listAgents(box), await listAgents(box)]).toMatchObject([[{ id: '1' }], [{ id: '1' }]])
    expect(box.exists(join(box.state, 'tidied'))).toBe(false)
  })

  test('that cannot be parsed are told of and stay, and the rest are converted', async () => {
    const box = useSandbox()
    const path = writeOld(box, [oldAgent('1')], { endedAt: Date.now() })
    const broken = box.write(join(path, '../activity-1.json'), 'no JSON')
    expect(await readDirectory(openWorld(box))).toMatchObject({
      sessions: [{ agents: [{ id: '1' }] }],
      problems: [expect.stringContaining('activity-1.json')],
    })
    expect([box.exists(path), box.read(broken)]).toEqual([false, 'no JSON'])
  })
})
