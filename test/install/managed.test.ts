import { expect, test } from 'vitest'
import { listEntries } from '../../src/hosts/claude/entries.js'
import { readManagedFiles } from '../../src/hosts/claude/managed.js'
import { CLAUDE } from '../../src/hosts/claude/profile.js'
import { checkRoute } from '../../src/hosts/claude/route.js'
import { nodeMachine } from '../../src/node/machine.js'
import { withSlashes } from '../rig/platform.js'
import { useSandbox } from '../rig/use.js'

const ID = 'named-subagents@named-subagents'
const HOOKS_ONLY = { allowManagedHooksOnly: true }
const PLUGINS_ONLY = { strictPluginOnlyCustomization: ['hooks'] }
const MODS_ONLY = { pluginConfigs: { 'cc-plugin-sec-default@builtin': { options: { allowManagedModsOnly: true } } } }
const ENABLED = { enabledPlugins: { [ID]: true } }
const SEATED = { ...ENABLED, extraKnownMarketplaces: { 'named-subagents': {} } }
const OUR_HOOKS = {
  hooks: Object.fromEntries(listEntries('context').map(({ event, hook }) => [event, [{ hooks: [hook] }]])),
}

const BY_PLUGIN = 'PASS the plugin names its agents.'
const BY_HOOKS = 'PASS command hooks name its agents, in context mode.'
const NEITHER =
  'FAIL allowManagedHooksOnly in 0.json lets neither plugin nor hooks run. Ask your administrator to list the plugin there, under enabledPlugins and extraKnownMarketplaces.'

test.each([
  ['plugin', [{ cleanupPeriodDays: 9 }], BY_PLUGIN],
  ['plugin hooks', [HOOKS_ONLY], NEITHER],
  ['hooks', [HOOKS_ONLY], NEITHER],
  ['plugin', [HOOKS_ONLY, ENABLED], NEITHER],
  ['plugin', [HOOKS_ONLY, SEATED], BY_PLUGIN],
  ['plugin', [HOOKS_ONLY, { allowManagedHooksOnly: false }], BY_PLUGIN],
  ['nothing', [HOOKS_ONLY, OUR_HOOKS], BY_HOOKS],
  ['plugin', [MODS_ONLY], 'FAIL allowManagedModsOnly in 0.json stops the plugin. Run `named-subagents hook install`.'],
  ['plugin hooks', [MODS_ONLY], BY_HOOKS],
  [
    'plugin',
    [{ enabledPlugins: { [ID]: false } }],
    'FAIL enabledPlugins in 0.json stops the plugin. Run `named-subagents hook install`.',
  ],
  [
    'hooks',
    [PLUGINS_ONLY],
    'FAIL strictPluginOnlyCustomization in 0.json stops the command hooks. Install the plugin.',
  ],
  ['plugin hooks', [PLUGINS_ONLY], BY_PLUGIN],
  ['hooks', [{ strictPluginOnlyCustomization: ['skills'] }], BY_HOOKS],
  [
    'plugin',
    [{ disableAllHooks: true }, SEATED],
    'FAIL disableAllHooks in 0.json stops both plugin and hooks. Ask your administrator.',
  ],
])('doctor, with %s installed and managed settings (%#)', (installed, files, expected) => {
  const { status, detail } = checkRoute({
    program: { path: 'claude', version: '2.1.358' },
    plugin: installed.includes('plugin') ? ID : undefined,
    mode: installed.includes('hooks') ? 'context' : undefined,
    switchedOffIn: undefined,
    managed: files.map((settings, index) => ({ path: `${index}.json`, settings })),
  })
  expect(`${status} ${detail.replace('Claude Code 2.1.358: ', '')}`).toBe(expected)
})

test('no title is left for a prompt hook that managed settings keep from running', async () => {
  const box = useSandbox()
  box.write('.claude/settings.json', OUR_HOOKS)
  const findObstacle = () => CLAUDE.titles.findObstacle(nodeMachine(box.env), { project: box.project })
  expect(await findObstacle()).toBeUndefined()
  const policy = box.write('../managed/managed-settings.json', `\ufeff${JSON.stringify(HOOKS_ONLY)}\r\n`)
  expect(withSlashes(await findObstacle())).toBe(
    `runs no hooks of yours, because of allowManagedHooksOnly in ${withSlashes(policy)}. Ask your administrator, or if it runs in tmux add --via tmux.`,
  )
  box.write('../managed/managed-settings.d/names.json', OUR_HOOKS)
  expect(await findObstacle()).toBeUndefined()
})

test('doctor does not pass on managed settings that it cannot read', async () => {
  const box = useSandbox()
  const path = box.write('../managed/managed-settings.json', '{"allowManagedHooksOnly": true,}')
  const managed = await readManagedFiles(nodeMachine(box.env))
  expect(checkRoute({ program: { path: 'claude', version: '2.1.358' }, plugin: ID, managed })).toMatchObject({
    status: 'FAIL',
    detail: `Claude Code 2.1.358: what ${path} allows is unknown, as it is not valid JSON (unexpected "}" at line 1, column 32). Tell your administrator.`,
  })
})
