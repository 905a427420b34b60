import { resolve } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { toHandle } from '../../../src/core/names/spelling.js'
import { bundledCategories } from '../../../src/core/themes/bundled.js'
import { dropCopiedPrefix, isValidTaskName, prefixTaskName, resolveTarget } from '../../../src/hosts/codex/addresses.js'
import { locateCodexHome } from '../../../src/hosts/codex/files.js'

test('every bundled name, in any generation, makes a valid task name', () => {
  const names = Object.values(bundledCategories()).flatMap(({ names }) => names)
  const prefixed = names.flatMap((name) => [1, 12].map((generation) => prefixTaskName(toHandle(name, generation), 'x')))
  expect(prefixed.filter((name) => !isValidTaskName(name))).toEqual([])
})

test('a copied prefix comes off again, whatever the task', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z0-9_]+$/), (task) => {
      expect(dropCopiedPrefix(prefixTaskName('Nile-2', task), ['Nile', 'Nile-2'])).toBe(task)
    }),
  )
})

test.each(['nile_', 'niles_task', 'volga_task'])('%s has no copied prefix', (task) => {
  expect(dropCopiedPrefix(task, ['Nile'])).toBe(task)
})

test.each(['', 'root', 'Map', 'a b', 'a/b', 'é', 7, undefined])('%j is no task name', (name) => {
  expect(isValidTaskName(name)).toBe(false)
})

const spawn = (handle, asked, path, hasStarted = true) => ({
  name: handle,
  category: 'rivers',
  hostFields: { asked, path, hasStarted },
})
const SPAWNS = [
  spawn('Nile', 'map', '/root/nile_map'),
  spawn('Volga', 'read', '/root/nile_map/volga_read'),
  spawn('Rhine', 'twin', '/root/rhine_twin'),
  spawn('Seine', 'twin', '/root/seine_twin'),
  spawn('Thames', 'failed', '/root/thames_failed', false),
  spawn('Po', 'nile', '/root/po_nile'),
]

test.each([
  ['map', '/root', '/root/nile_map'],
  ['/root/map/read', '/root', '/root/nile_map/volga_read'],
  ['read', '/root/nile_map', '/root/nile_map/volga_read'],
  ['read', '/root', '/root/read'],
  ['Volga', '/root', '/root/nile_map/volga_read'],
  ['nile', '/root', '/root/po_nile'],
  ['rhine_twin', '/root', '/root/rhine_twin'],
  ['failed', '/root', '/root/failed'],
  ['/root', '/root/nile_map', '/root'],
])('%s, said by %s, is %s', (target, caller, path) => {
  expect(resolveTarget(target, caller, SPAWNS)).toEqual({ kind: 'path', path })
})

test('a task name that two agents have is not guessed', () => {
  const paths = ['/root/rhine_twin', '/root/seine_twin']
  expect(resolveTarget('twin', '/root', SPAWNS)).toEqual({ kind: 'ambiguous', paths })
})

test.each([
  [{}, '/h/.codex'],
  [{ PATH: '/bin:/a b/tmp/arg0-linux/codex-arg0Xy1' }, '/a b'],
  [{ PATH: 'C:\\bin;C:\\a b\\tmp\\arg0\\codex-arg0Xy1;D:\\' }, 'C:\\a b'],
  [{ PATH: 'here/tmp/arg0-linux/codex-arg0Xy1' }, '/h/.codex'],
  [{ CODEX_HOME: '/c', PATH: '/a/tmp/arg0-linux/codex-arg0Xy1' }, '/c'],
])("with %j, Codex's home is %s", (env, home) => {
  expect(locateCodexHome({ HOME: '/h', USERPROFILE: '/h', ...env })).toBe(resolve(home))
})
