import { expect, test } from 'vitest'
import { editLedger, readLedger, updateLedger } from '../../../src/core/ledger/edit.js'
import { retireName } from '../../../src/core/ledger/state.js'
import { changePolicy } from '../../../src/core/rename/policy-file.js'
import { Ledger } from '../../../src/library/ledger.js'
import { useSandbox } from '../../rig/use.js'
import { openWorld, watchDisk } from '../sessions/world.js'

test.each([
  ['the ledger', (world) => editLedger(world, 'retire', 'explore', 'Hudson')],
  ['the permissions', (world) => changePolicy(world, (policy) => ({ ...policy }))],
])('a change of %s is on the disk before it takes the place of the old file', async (_, change) => {
  const { world, calls } = watchDisk(openWorld(useSandbox()))
  await change(world)
  const [, pending] = calls.find(([method]) => method === 'rename') ?? []
  const steps = calls.filter(([, path]) => path === pending).map(([method]) => method)
  expect(steps).toEqual(['write', 'sync', 'rename'])
})

test.each([
  ['emptied', ''],
  ['zeroed', '\0'.repeat(200)],
])('a ledger that is %s keeps its retired names, for hosts and for the library', async (_, text) => {
  const box = useSandbox()
  const world = openWorld(box)
  await editLedger(world, 'retire', 'explore', 'Hudson')
  box.write(box.ledger, text)
  expect(await readLedger(world)).toMatchObject({ explore: { retired: ['Hudson'] } })
  new Ledger(box.ledger).retire('explore', 'Nansen')
  expect(box.readJson(box.ledger).explore.retired).toEqual(['Hudson', 'Nansen'])
})

test("a hook's write copies the names that others retired, and the copy goes with the last of them", async () => {
  const box = useSandbox()
  const world = openWorld(box)
  box.write(box.ledger, retireName({}, 'explore', 'Hudson'))
  await updateLedger(world, [], (state) => ({ state, result: null }), 0)
  box.write(box.ledger, '')
  expect(await editLedger(world, 'unretire', 'explore', 'Hudson')).toBe(true)
  expect(box.exists(`${box.ledger}.retired`)).toBe(false)
})

test('where the copy is emptied too, that is said', async () => {
  const box = useSandbox()
  for (const path of [box.ledger, `${box.ledger}.retired`]) box.write(path, '')
  await expect(readLedger(openWorld(box))).rejects.toThrow(
    `The ledger ${box.ledger} has been emptied, and so has the copy of its retired names. Delete ${box.ledger}.retired, and retire them again.`,
  )
})
