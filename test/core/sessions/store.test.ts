import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { MAX_FILE_BYTES } from '../../../src/core/base/disk.js'
import { readDirectory, readLiveSessions } from '../../../src/core/sessions/listing.js'
import { putAgent, withState } from '../../../src/core/sessions/record.js'
import { findAgent, readAllAgents, readSession, recordSession } from '../../../src/core/sessions/store.js'
import { useSandbox } from '../../rig/use.js'
import { makeAgent } from '../rename/world.js'
import { describeFacts, openWorld, plantRecord, watchDisk } from './world.js'

const facts = describeFacts('s')
const nth = (index, more = {}) =>
  makeAgent(`N${String(index).padStart(5, '0')}`, {
    state: 'completed',
    startedAt: 1e6 + index,
    endedAt: 2e6 + index,
    ...more,
  })
const many = (count, more = {}) => Array.from({ length: count }, (_, index) => nth(index, more))
const put = (world, agent) => recordSession(world, facts, (agents) => putAgent(agents, agent))

test.each(['completed', 'running'])(
  'a dispatch writes no more in an old session, of agents that are %s',
  async (state) => {
    const { world, calls } = watchDisk(openWorld(useSandbox()))
    const measure = async (from) => {
      calls.length = 0
      for (let index = from; index < from + 64; index++) await put(world, nth(index, { state }))
      return calls.reduce((sum, [method, , text]) => sum + (method === 'write' ? (text?.length ?? 0) : 0), 0)
    }
    await recordSession(world, facts, () => many(400, { state }))
    const young = await measure(400)
    await recordSession(world, facts, () => many(5000, { state }))
    expect(await measure(5000)).toBeLessThan(young * 1.02)
    expect(await readAllAgents(world, facts)).toHaveLength(5064)
  },
)

test.each([
  ['5,000 agents with long CJK tasks', many(5000, { task: '漢'.repeat(200), bio: '漢'.repeat(120) })],
  ['running agents with 40 KB that a later version added', many(200, { state: 'running', more: '漢'.repeat(13_000) })],
])('a session of %s stays whole', async (_, agents) => {
  const world = openWorld(useSandbox())
  await recordSession(world, facts, () => agents)
  expect(await readLiveSessions(world)).toMatchObject({ sessions: [{ agents }], problems: [] })
})

test('a record that an older copy let outgrow the limit takes more agents', async () => {
  const box = useSandbox()
  const path = join(plantRecord(box, 's'), 'session.json')
  const record = {
    ...box.readJson(path),
    agents: many(4000, { task: '漢'.repeat(200), bio: 'b'.repeat(300) }),
    pad: '',
  }
  record.agents[0].bio += 'b'.repeat(MAX_FILE_BYTES + 10 - Buffer.byteLength(JSON.stringify(record)))
  box.write(path, JSON.stringify(record))
  await put(openWorld(box), nth(4000))
  expect((await readDirectory(openWorld(box))).sessions[0].agents).toHaveLength(4001)
})

test('a write that no reader would take is refused, and the record stays', async () => {
  const world = openWorld(useSandbox())
  await recordSession(world, { ...facts, title: 'short' })
  await expect(recordSession(world, { ...facts, title: '漢'.repeat(1_500_000) })).rejects.toThrow(
    'would outgrow the limit of 4096 KiB.',
  )
  expect(await readSession(world, facts)).toMatchObject({ title: 'short' })
})

test('an older agent is found, resumed and listed once, as it was last', async () => {
  const world = openWorld(useSandbox())
  await recordSession(world, facts, () => [
    nth(0),
    nth(1, { state: 'running', endedAt: undefined }),
    ...many(200).slice(2),
  ])
  expect((await readSession(world, facts))?.agents.map(({ id }) => id)).toEqual(
    [1, ...Array.from({ length: 32 }, (_, index) => 168 + index)].map((index) => nth(index).id),
  )
  const found = await findAgent(world, facts, nth(0).id)
  expect(found).toEqual(nth(0))
  await put(world, withState(nth(0), 'running', 0))
  expect((await readAllAgents(world, facts)).slice(0, 2)).toMatchObject([
    { name: 'N00000', state: 'running' },
    { name: 'N00001' },
  ])
  await put(world, withState(nth(0), 'failed', 2e6 + 200))
  await recordSession(world, facts, (agents) => [...agents, ...many(300).slice(201)])
  expect(await findAgent(world, facts, nth(0).id)).toMatchObject({ state: 'failed' })
  expect(await readAllAgents(world, facts)).toHaveLength(299)
})

test('writers that move agents out at the same time lose none', async () => {
  const plain = openWorld(useSandbox())
  const world = { ...plain, disk: { ...plain.disk, sleep: () => new Promise<void>((done) => setImmediate(done)) } }
  const write = async (first) => {
    for (let index = first; index < 300; index += 3) await put(world, nth(index))
  }
  await Promise.all([0, 1, 2].map(write))
  expect(await readAllAgents(world, facts)).toEqual(many(300))
})

test('fields that this version does not know are carried along', async () => {
  const box = useSandbox()
  const world = openWorld(box)
  plantRecord(box, 's', { mood: 'calm', agents: [nth(0, { hat: 'red' })] })
  expect(await put(world, nth(0, { state: 'failed' }))).toMatchObject({
    mood: 'calm',
    agents: [{ hat: 'red', state: 'failed' }],
  })
  await recordSession(world, facts, (agents) => [...agents, ...many(100).slice(1)])
  expect(await findAgent(world, facts, nth(0).id)).toMatchObject({ hat: 'red' })
})

test.each([
  ['emptied', ''],
  ['zeroed', '\0'.repeat(300)],
  ['cut short', '{"version":1,"host":"cod'],
])('a record that a power cut has %s is no fault, and is written anew', async (_, text) => {
  const box = useSandbox()
  const world = openWorld(box)
  fs.writeFileSync(join(plantRecord(box, 's'), 'session.json'), text)
  expect(await readLiveSessions(world)).toEqual({ sessions: [], problems: [] })
  await put(world, nth(0))
  expect((await readLiveSessions(world)).sessions).toMatchObject([{ agents: [nth(0)] }])
})
