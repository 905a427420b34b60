import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { tidyUp } from '../../../src/core/lifecycle/tidy.js'
import { IS_WINE } from '../../rig/platform.js'
import { skipOnWindows, useSandbox } from '../../rig/use.js'
import { backdate, DAY_MS, openWorld, plantSession, watchDisk } from '../sessions/world.js'

const longAgo = Date.now() - 31 * DAY_MS

test('expiry goes a little at a time, gets through everything, and then rests for a day', async () => {
  const box = useSandbox()
  const { world, calls } = watchDisk(openWorld(box))
  for (let index = 0; index < 100; index++) plantSession(box, `old${index}`, { endedAt: longAgo })
  plantSession(box, 'recent', { endedAt: Date.now() })
  const left: number[] = []
  for (let step = 0; step < 4; step++) {
    await tidyUp(world, Date.now(), 0)
    left.push(fs.readdirSync(world.paths.sessions).length)
  }
  expect(left).toEqual([69, 37, 5, 1])
  calls.length = 0
  await tidyUp(world)
  expect(calls).toHaveLength(1)
  await tidyUp(world, Date.now() + 31 * DAY_MS)
  expect(fs.readdirSync(world.paths.sessions)).toEqual([])
})

test('broken folders expire too, with whatever lies in them, and nothing else does', async () => {
  const box = useSandbox()
  const world = openWorld(box)
  const plant = (path, text, days = 31) => backdate(dirname(box.write(join(world.paths.sessions, path), text)), days)
  plant('claude-unrecorded/watched', '')
  plant('claude-emptied/session.json', '')
  plant('claude-corrupt/session.json', 'no JSON')
  plant('claude-young/watched', '', 1)
  plant('claude-newer/session.json', '{"version":2}')
  plant('.DS_Store', '')
  const unseen = { pid: 7, domain: 'linux:other:pid:[1]' }
  box.write(join(plantSession(box, 'unseen', { process: unseen, updatedAt: longAgo }), 'patches/a.json'), '{}')
  plantSession(box, 'running', { updatedAt: longAgo })
  const precious = box.write('elsewhere/precious.txt', 'mine')
  backdate(dirname(precious), 31)
  if (IS_WINE) skipOnWindows('symbolic links')
  fs.symlinkSync(dirname(precious), join(world.paths.sessions, 'claude-link'), 'junction')
  await tidyUp(world)
  expect(fs.readdirSync(world.paths.sessions)).toEqual(['.DS_Store', 'claude-newer', 'claude-young', 'codex-running'])
  expect(fs.readdirSync(world.paths.open)).toEqual([expect.stringMatching(/^codex-running\./)])
  expect(box.read(precious)).toBe('mine')
})

test('with nothing stored it writes nothing', async () => {
  const box = useSandbox()
  await tidyUp(openWorld(box))
  expect(box.exists(box.state)).toBe(false)
})
