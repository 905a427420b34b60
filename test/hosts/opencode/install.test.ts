import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { VERSION } from '../../../src/core/base/version.js'
import { stampPlugin } from '../../../src/hosts/shared/opencode/plugin-file.js'
import { installHooks, listFiles, readDiagnosis, readStatus, runHookCommand } from '../../rig/install-hooks.js'
import { OPENCODE } from '../../rig/opencode.js'
import { useSandbox } from '../../rig/use.js'

const listOutsideState = (box) => listFiles(box.dir).filter((path) => !path.startsWith(box.state))

const PLUGIN = 'plugins/named-subagents.js'
const OLD = stampPlugin('export const old = 1\n', '0.9.0')

function prepare() {
  const box = useSandbox()
  box.env.PATH = `${dirname(OPENCODE)}:${box.env.PATH}`
  return { box, plugin: join(box.home, '.config/opencode', PLUGIN) }
}

test.each([
  [{ XDG_CONFIG_HOME: 'xdg' }, [], 'xdg/opencode'],
  [{ XDG_CONFIG_HOME: 'xdg', OPENCODE_CONFIG_DIR: 'named' }, [], 'named'],
  [{ OPENCODE_CONFIG_DIR: 'named' }, ['--project', 'app'], 'app/.opencode'],
  [{}, ['--settings', 'other/opencode.json'], 'other'],
])('with %j and %j the plugin goes to %s, and comes out again', async (env, args, folder) => {
  const { box } = prepare()
  for (const [name, path] of Object.entries(env)) box.env[name] = box.path(path)
  const path = box.path(join(folder, PLUGIN))
  await installHooks(box, 'opencode', args)
  expect(listOutsideState(box)).toEqual([path])
  const status = {
    host: 'opencode',
    path,
    installed: true,
    plugin: 'current',
    version: VERSION,
    faults: [],
    cautions: [],
  }
  expect(await readStatus(box, 'opencode', args)).toEqual(status)
  await runHookCommand(box, 'uninstall', 'opencode', args)
  expect(listOutsideState(box)).toEqual([])
})

test('an outdated copy is reported, replaced, and removed with a backup that an earlier release left', async () => {
  const { box, plugin } = prepare()
  box.write(plugin, OLD)
  expect(await readDiagnosis(box, 'opencode')).toEqual([
    `PASS OpenCode 1.19.5 (${OPENCODE})`,
    `FAIL ${plugin}:\nThe plugin is a copy from another build (0.9.0). Run \`named-subagents hook install --host opencode\`.`,
  ])
  expect(box.exists(join(box.home, '.cache'))).toBe(false)
  await installHooks(box, 'opencode')
  expect((await readDiagnosis(box, 'opencode'))[1]).toBe(`PASS agents are named by the plugin in ${plugin}`)
  box.write(`${plugin}.bak`, OLD)
  await runHookCommand(box, 'uninstall', 'opencode')
  expect(listFiles(dirname(plugin))).toEqual([])
})

test('a copy with Windows line ends is still current', async () => {
  const { box, plugin } = prepare()
  await installHooks(box, 'opencode')
  box.write(plugin, box.read(plugin).replaceAll('\n', '\r\n'))
  expect((await runHookCommand(box, 'install', 'opencode')).stdout).toContain('Already installed for OpenCode.')
})

test.each([
  ['export const mine = 1 // like named-subagents-autonamer\n', 'was not written by named-subagents'],
  ['', 'was not written by named-subagents'],
  [`${OLD}// my change\n`, 'has been edited since named-subagents wrote it'],
])('the file %j is neither overwritten nor deleted', async (text, cause) => {
  const { box, plugin } = prepare()
  box.write(plugin, text)
  const { code, stderr } = await runHookCommand(box, 'install', 'opencode')
  expect(code).toBe(1)
  expect(stderr).toContain(`${plugin} ${cause}. It was left as it is: move it away and try again.`)
  expect((await runHookCommand(box, 'uninstall', 'opencode')).stdout).toBe(
    `Nothing to remove for OpenCode.\n${plugin} ${cause}, and was left as it is.\n`,
  )
  expect(box.read(plugin)).toBe(text)
})
