import { expect, test } from 'vitest'
import { Namer } from '../../../src/core/lifecycle/namer.js'
import { inspectDispatch } from '../../../src/core/names/dispatch.js'
import { KNOWN_HOSTS } from '../../../src/hosts/profiles.js'
import { nodeWorld } from '../../../src/node/machine.js'
import { useSandbox } from '../../rig/use.js'

const SESSION = { host: 'claude', id: 's1', process: { pid: process.pid } }
const RIVERS = { category: 'rivers' }

function prepare(config, disk = {}) {
  const box = useSandbox()
  box.write(box.config, { categories: { rivers: { names: ['Wye', 'Avon'] } }, ...config })
  const machine = nodeWorld(KNOWN_HOSTS, box.env)
  const faults = []
  const start = () => new Namer({ ...machine, disk: { ...machine.disk, ...disk } }, (fault) => faults.push(fault))
  return { box, faults, start }
}

const drawHandles = async (namer, count) =>
  (await Promise.all(Array.from({ length: count }, () => namer.draw(RIVERS, SESSION)))).map(({ handle }) => handle)

test('past its deadline a draw comes from memory, still unique in the process', async () => {
  const { faults, start, box } = prepare({}, { rename: () => false })
  expect((await drawHandles(start(), 4)).sort()).toEqual(['Avon', 'Avon-2', 'Wye', 'Wye-2'])
  expect(faults).toEqual([expect.stringContaining(`${box.ledger} is being changed by too many other processes.`)])
})

test('a theme with every name retired borrows from the default one', async () => {
  const { box, start } = prepare({})
  box.write(box.ledger, { rivers: { retired: ['Wye', 'Avon'] } })
  expect(await start().draw(RIVERS, SESSION)).toMatchObject({ category: 'default', emoji: '⭐' })
})

test('an edit of the config applies to the next draw', async () => {
  const { box, start } = prepare({})
  const namer = start()
  await namer.draw(RIVERS, SESSION)
  box.write(box.config, { categories: { rivers: { names: ['Tamar'] } } })
  expect(await drawHandles(namer, 1)).toEqual(['Tamar'])
})

test("a dead process's pin is free again", async () => {
  const { start } = prepare({ pins: { rivers: 'Solo' } })
  const dead = { ...SESSION, id: 's0', process: { pid: process.pid, started: 'long ago' } }
  expect((await start().draw(RIVERS, dead)).handle).toBe('Solo')
  expect([...(await drawHandles(start(), 1)), ...(await drawHandles(start(), 1))]).toEqual(['Solo', 'Wye'])
})

const IDENTITY =
  'You are **Wye** (rivers), one of the parallel agents in this run.\nStart your final report with the line [Wye].\n\n'

test.each([
  [
    'a plain dispatch',
    'wade',
    'You are **bold**. Go.',
    false,
    { description: 'wade', prompt: 'You are **bold**. Go.' },
  ],
  ['an emoji alone', '🚀 ship it', 'Go.', false, { description: '🚀 ship it', prompt: 'Go.' }],
  ['a copy of our label and identity', '🌊 Wye · wade', `${IDENTITY}Go.`, true, { description: 'wade', prompt: 'Go.' }],
  ["another tool's label", '🌊 Wye · wade', 'Go.', false, 'Wye'],
  [
    "the original's identity",
    'wade',
    'You are **Wye·2** (a river), one of several parallel agents in this run.\nGo.',
    false,
    'Wye·2',
  ],
  ['an assignment whose name we drew too', 'wade', `${IDENTITY}--- YOUR TASK ---\nGo.`, true, 'Wye'],
])('%s is told apart', (_, description, prompt, wasDrawnHere, expected) => {
  expect(inspectDispatch({ role: 'x', description, prompt }, () => wasDrawnHere)).toEqual(
    typeof expected === 'string'
      ? { kind: 'named', name: expected }
      : { kind: 'unnamed', dispatch: { role: 'x', ...expected } },
  )
})
