import fs from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { MAIN } from '../../../src/core/activity/work.js'
import { LIMITS } from '../../../src/core/patches/store.js'
import { expireFolders } from '../../../src/core/sessions/expiry.js'
import { nodeMachine } from '../../../src/node/machine.js'
import { skipOnWindows, useSandbox } from '../../rig/use.js'
import { commit, findInState, Scene, startRepository } from './scene.js'

function prepare() {
  skipOnWindows('git')
  const box = useSandbox()
  startRepository(box, { '.gitignore': '.env\n' })
  return { box, scene: new Scene(box) }
}

test('a patch is private, is announced once, and expires with its session', async () => {
  const { box, scene } = prepare()
  await scene.write(MAIN, 'a.txt', 'first words\n')
  const other = new Scene(box, 'session-two')
  await other.write(MAIN, ':b.txt', 'more words\n')
  expect([...scene.notices, ...other.notices]).toEqual([expect.stringContaining('"patches" to false')])
  expect(findInState(box, 'words').map((path) => fs.statSync(path).mode & 0o777)).toEqual([0o600, 0o600])
  scene.journal.add({ type: 'closed' })
  await scene.save()
  await expireFolders(nodeMachine(box.env), ['opencode-session-one'], Date.now() + 31 * 24 * 3600 * 1000)
  expect(findInState(box, 'words')).toEqual(findInState(box, 'more words'))
})

test.each([
  ['a file that git ignores', '.env', 'secret\n'],
  ["one of git's own", '.git/credentials', 'secret\n'],
  ['one outside a repository', '../notes.txt', 'secret\n'],
  ['a binary', 'logo.png', 'secret\n\n\n\n\n\0'],
  ['a change over the limit', 'big.txt', 'secret\n'.repeat(30_000)],
])('only the path is kept of %s', async (_, path, text) => {
  const { box, scene } = prepare()
  await scene.write(MAIN, path, text)
  expect([findInState(box, box.path(path)).length, findInState(box, 'secret'), scene.notices]).toEqual([1, [], []])
})

test('a link does not lead round the ignore rules', async () => {
  const { box, scene } = prepare()
  fs.symlinkSync(box.write('.env', ''), box.path('settings'))
  await scene.write(MAIN, 'settings', 'secret\n')
  expect(findInState(box, 'secret')).toEqual([])
})

test('a patch goes when an agent has git ignore its file afterwards', async () => {
  const { box, scene } = prepare()
  await scene.write(MAIN, 'keys.json', 'secret\n')
  await scene.write(MAIN, 'a.txt', 'harmless\n')
  expect(findInState(box, 'secret')).toHaveLength(1)
  await scene.write(MAIN, '.gitignore', 'keys.json\n')
  expect([findInState(box, 'secret').length, findInState(box, 'harmless').length]).toEqual([0, 1])
})

test("a replacement that was taken back is not pinned on a person's line that has its new text", async () => {
  const { box, scene } = prepare()
  const text = 'debug = false\n\n\n\nverify = true\n'
  box.write('a.txt', text)
  commit(box)
  const difference = { replacement: { before: 'false', after: 'true' } }
  await scene.write(MAIN, 'a.txt', text, { difference })
  expect([findInState(box, 'isInexact').length, findInState(box, 'verify')]).toEqual([1, []])
})

test('none is kept with patches off, or where git cannot say what it ignores', async () => {
  const { box, scene } = prepare()
  scene.settings.patches = false
  await scene.write(MAIN, 'a.txt', 'secret\n')
  box.env.PATH = box.home
  await new Scene(box, 'session-two').write(MAIN, 'b.txt', 'secret\n')
  expect([findInState(box, '.txt').length, findInState(box, 'secret')]).toEqual([2, []])
})

test('the oldest make room, in a session and among all', async () => {
  const { box, scene } = prepare()
  const limits = { ...LIMITS }
  onTestFinished(() => void Object.assign(LIMITS, limits))
  Object.assign(LIMITS, { session: 3, all: 3 })
  const listKept = () => [1, 2, 3, 4, 5].filter((number) => findInState(box, `text ${number}`).length > 0)
  for (const at of [1, 2, 3, 4]) await scene.write(MAIN, `${at}.txt`, `text ${at}\n`, { at })
  expect(listKept()).toEqual([2, 3, 4])
  await new Scene(box, 'session-two').write(MAIN, '5.txt', 'text 5\n')
  expect(listKept()).toEqual([3, 4, 5])
})

test('the markers of sessions that have expired are cleared away', async () => {
  const { box, scene } = prepare()
  const limits = { ...LIMITS }
  onTestFinished(() => void Object.assign(LIMITS, limits))
  LIMITS.staleMarkers = 1
  for (const path of ['a.txt', 'b.txt']) await scene.write(MAIN, path, 'one\n')
  fs.rmSync(`${box.state}/sessions/opencode-session-one`, { recursive: true })
  fs.utimesSync(`${box.state}/patched/sessions/opencode-session-one`, 1, 1)
  await new Scene(box, 'session-two').write(MAIN, 'a.txt', 'two\n')
  const markers = findInState(box, '').filter((path) => path.includes('/patched/'))
  expect(markers.map((path) => path.split('/').at(-1))).toEqual(['opencode-session-two', 'opencode-session-two'])
  expect(fs.readdirSync(`${box.state}/patched/files`)).toHaveLength(1)
})
