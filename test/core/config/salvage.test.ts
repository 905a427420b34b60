import fs from 'node:fs'
import { dirname } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkOwnConfig } from '../../../src/core/commands/doctor-config.js'
import { anchorConfig } from '../../../src/core/config/file.js'
import { listOwnConfigs } from '../../../src/core/config/permissions.js'
import { FAILS_CLOSED, REST_APPLIES, salvageConfig } from '../../../src/core/config/salvage.js'
import { loadHostConfig } from '../../../src/core/lifecycle/host-config.js'
import { readConfiguredPermissions } from '../../../src/core/rename/policy-file.js'
import { nodeMachine } from '../../../src/node/machine.js'
import { skipOnWindows, useSandbox } from '../../rig/use.js'

const GRANT = { agent: { default_permissions: ['self.rename'] } }

async function load(own, team?, overrides = {}) {
  const box = useSandbox()
  if (own === 'a folder') fs.mkdirSync(box.config, { recursive: true })
  else if (own !== undefined) box.write(box.config, own)
  if (team !== undefined) box.env.NAMED_SUBAGENTS_CONFIG = box.write('.named-subagents.json', team)
  const machine = nodeMachine(box.env)
  const permissions = await readConfiguredPermissions(machine, listOwnConfigs(machine.paths, box.project)).catch(
    () => 'refused',
  )
  return { ...(await loadHostConfig(machine, overrides)), permissions, box, machine }
}

test.each([
  [{}, true, true],
  [{ patches: false }, true, false],
  [{ activity: false }, false, false],
  [{ activity: false, patches: true }, false, false],
  ['\ufeff{\r\n\t"activity": false\r\n}\r\n', false, false],
  [{ exlude: [], comment: 'ours', theme: 'x', name: 'y', version: 1 }, true, true],
])('%j records activity: %s, patches: %s', async (config, activity, patches) => {
  const { settings, fault } = await load(config)
  expect([settings.activity, settings.patches, fault]).toEqual([activity, patches, undefined])
})

test('a bad value costs that value alone', async () => {
  const { settings, pins, categories, permissions, fault, box } = await load({
    ...GRANT,
    patches: false,
    style: 'plian',
    repeats: 'suffix',
    only: 'explor',
    exclude: ['Poirot', 7],
    pins: { debugg: 'Ada', code: '7up', security: 'Argus' },
    categories: { rivers: { names: ['Wye', '!'], vocabulary: 'wet' }, debug: { names: [] }, void: { names: ['!'] } },
  })
  expect(settings).toMatchObject({ activity: true, patches: false, style: 'nickname', repeats: 'suffix' })
  expect([settings.only, settings.exclude, pins]).toEqual([undefined, ['Poirot'], { security: 'Argus' }])
  expect([categories.rivers.names, categories.rivers.vocabulary, categories.void]).toEqual([
    ['Wye'],
    undefined,
    undefined,
  ])
  expect(categories.debug.names).toContain('Poirot')
  expect(permissions).toEqual(['self.rename'])
  expect([fault.split('\n')[0], fault.split('\n').at(-1)]).toEqual([
    `The config ${box.config} has 9 problems:`,
    REST_APPLIES,
  ])
})

test.each<[unknown, string]>([
  ['{"activity": false,}', 'is not valid JSON'],
  ['', 'is not valid JSON'],
  ['[]', 'holds a list'],
  ['a folder', 'is not a regular file'],
  [Buffer.from('\ufeff{"activity": false}', 'utf16le'), 'is not UTF-8'],
  [{ ...GRANT, activity: 'false' }, 'activity: expected true or false, found a string.'],
  [{ ...GRANT, patches: 0 }, 'patches: expected true or false, found a number.'],
  [{ ...GRANT, activty: false }, 'activty: write this key as "activity".'],
  [{ ...GRANT, Activity: false }, 'has a problem:\n  Activity: write this key as "activity".'],
  [{ ...GRANT, patch: false }, 'patch: write this key as "patches".'],
  [{ agent: { ...GRANT.agent, activity: false } }, 'agent.activity: write this key as "activity" at the top level.'],
  [{ default_permissions: [] }, 'write this key as "default_permissions" under "agent".'],
  [{ agent: { default_permissions: ['self.rename', 'agent'] } }, 'there is no permission "agent".'],
])('%j leaves the choice in doubt, so nothing is recorded or permitted', async (config, cause) => {
  const { settings, permissions, fault } = await load(config, undefined, { style: 'plain' })
  expect(settings).toMatchObject({ activity: false, patches: false, style: 'plain' })
  expect(permissions).toBe('refused')
  expect(fault).toContain(cause)
  expect(fault.endsWith(FAILS_CLOSED)).toBe(true)
})

test.each([
  [undefined, {}, true, true],
  [{ activity: false }, {}, false, false],
  [{ activity: false }, { activity: true, patches: true }, false, false],
  [{ patches: false }, { activity: true, patches: true }, true, false],
  [{ activity: true }, { activity: false }, false, false],
  [{ activty: false }, { activity: true }, false, false],
  ['{', { activity: true }, false, false],
])("behind the user's %j, a team's %j records activity: %s, patches: %s", async (own, team, activity, patches) => {
  const { settings, permissions } = await load(own, { ...team, ...GRANT, style: 'plain' })
  expect(settings).toMatchObject({ activity, patches, style: 'plain' })
  expect(permissions).not.toContain('self.rename')
})

test.each([
  ['file', (config: string) => config],
  ['folder', dirname],
])('a config whose %s is a link to nothing fails closed', async (_, locate) => {
  skipOnWindows('symbolic links')
  const box = useSandbox()
  const link = locate(box.config)
  fs.mkdirSync(dirname(link), { recursive: true })
  fs.symlinkSync(box.path('dotfiles/moved'), link)
  const { settings, fault } = await loadHostConfig(nodeMachine(box.env), {})
  expect([settings.activity, fault]).toEqual([false, expect.stringContaining(`${link} is a link to nothing`)])
})

test("doctor tells what the user's own config still decides", async () => {
  const { box, machine } = await load({ patches: false }, {})
  expect(await checkOwnConfig(machine)).toEqual([
    {
      status: 'INFO',
      check: 'own-config',
      detail: `${box.config} turns "patches" off, and no other config can turn it on.`,
    },
  ])
  box.write(box.config, '{')
  expect(await checkOwnConfig(machine)).toMatchObject([{ status: 'FAIL' }])
})

test('whatever a config holds, "activity": false stands and what is left can be drawn from', () => {
  const words = fc.constantFrom('names', 'only', 'explore', 'rivers', 'constructor', '__proto__', 'bios', 'Wye', '!')
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      words,
      fc.jsonValue({ maxDepth: 0 }),
      fc.array(words),
      fc.dictionary(words, tie('value')),
    ),
  }))
  const keys = fc.constantFrom('pins', 'categories', 'extend', 'only', 'fixed_names', 'exclude', 'style', 'agent')
  fc.assert(
    fc.property(fc.dictionary(keys, value), (config) => {
      const { settings, categories, pins } = salvageConfig({ used: { config: { ...config, activity: false } } }, {})
      expect(settings.activity).toBe(false)
      for (const key of [...Object.keys(pins), settings.only ?? 'default']) {
        expect(categories[key].names.length).toBeGreaterThan(0)
      }
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('a relative config starts from the project, and grants nothing even once the session has left that', async () => {
  const { box } = await load(undefined, { style: 'plain' })
  const machine = anchorConfig(
    nodeMachine({ ...box.env, NAMED_SUBAGENTS_CONFIG: '.named-subagents.json' }),
    box.project,
  )
  expect((await loadHostConfig(machine, {})).settings.style).toBe('plain')
  expect(listOwnConfigs(machine.paths, box.path('worktree'))).toEqual([box.config])
})
