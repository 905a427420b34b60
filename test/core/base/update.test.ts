import fs from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BusyError, updateFile, updateFileSync } from '../../../src/core/base/update.js'
import { nodeDisk } from '../../../src/node/disk.js'
import { skipOnWindows, useSandbox } from '../../rig/use.js'

const increment = (text) => ({ text: String(Number(text ?? 0) + 1), result: Number(text ?? 0) + 1 })

/** A disk in memory on which the scheduler decides when each step takes effect. */
function scheduledDisk(scheduler, files) {
  const step =
    (act) =>
    async (...args) =>
      scheduler.schedule(Promise.resolve()).then(() => act(...args))
  return {
    read: step((path) => files.get(path)),
    list: step(() => [...files.keys()].map((path) => path.slice(1))),
    locate: (path) => ({ path }),
    write: step((path, text) => void files.set(path, text)),
    rename: step((from, to) => files.has(from) && files.set(to, files.get(from)).delete(from)),
    remove: step((path) => void files.delete(path)),
    sleep: step(() => {}),
  }
}

test('in any interleaving of their steps, writers lose no update and leave nothing behind', async () => {
  const property = fc.asyncProperty(fc.scheduler(), async (scheduler) => {
    const files = new Map()
    const writers = [1, 2, 3].map(() => updateFile(scheduledDisk(scheduler, files), '/count', increment))
    expect((await scheduler.waitFor(Promise.all(writers))).sort()).toEqual([1, 2, 3])
    expect([...files]).toEqual([['/count', '3']])
  })
  await fc.assert(property, { seed: 1, numRuns: 150 })
})

test('a writer that never wins gives up at its deadline', async () => {
  const path = useSandbox().write('count', '1')
  await expect(updateFile({ ...nodeDisk, rename: () => false }, path, increment, { patienceMs: 20 })).rejects.toThrow(
    BusyError,
  )
})

test('an error while sweeping ends the attempt and changes nothing', () => {
  const box = useSandbox()
  const path = box.write('count', '1')
  const list = () => {
    throw new Error('EIO')
  }
  expect(() => updateFileSync({ ...nodeDisk, list }, path, increment)).toThrow('EIO')
  expect([fs.readdirSync(box.project), box.read('count')]).toEqual([['count'], '1'])
})

test('a new file and its folder are private; a link, even a dangling one, and a mode survive', () => {
  const box = useSandbox()
  skipOnWindows('symbolic links')
  fs.symlinkSync('deep/count', box.path('link'))
  updateFileSync(nodeDisk, box.path('link'), increment)
  const modeOf = (path) => fs.statSync(box.path(path)).mode & 0o777
  expect([modeOf('deep'), modeOf('deep/count')]).toEqual([0o700, 0o600])
  fs.chmodSync(box.path('deep/count'), 0o666)
  updateFileSync(nodeDisk, box.path('link'), increment)
  expect([fs.readlinkSync(box.path('link')), modeOf('deep/count'), box.read('deep/count')]).toEqual([
    'deep/count',
    0o666,
    '2',
  ])
})

test("on Windows a younger writer's pending file is waited for, since a removal could follow it onto the file", async () => {
  const younger = `C:/count.pending-${(Date.now() + 500).toString(36)}-x`
  const files = new Map([[younger, '7']])
  const disk = {
    locate: (path) => ({ path }),
    read: (path) => files.get(path),
    list: () => [...files.keys()].map((path) => path.slice('C:/'.length)),
    write: (path, text) => void files.set(path, text),
    modifiedAt: (path) => (files.has(path) ? 1 : undefined),
    rename: (from, to) => files.has(from) && files.set(to, files.get(from)).delete(from),
    remove: (path) => void files.delete(path),
    sleep: () => void disk.rename(younger, 'C:/count'),
  }
  expect([await updateFile(disk, 'C:/count', increment), [...files]]).toEqual([8, [['C:/count', '8']]])
})
