import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { COPILOT } from '../../rig/copilot.js'
import { installHooks, listFiles, readDiagnosis, readStatus, runHookCommand } from '../../rig/install-hooks.js'
import { useSandbox } from '../../rig/use.js'

const FILE = 'hooks/named-subagents.json'

test.each([
  [{}, [], '../home/.copilot'],
  [{ COPILOT_HOME: 'named' }, [], 'named'],
  [{}, ['--project', 'app'], 'app/.github'],
  [{}, ['--settings', 'other/settings.json'], 'other'],
])('with %j and %j the hooks go to %s, and come out again', async (env, args, folder) => {
  const box = useSandbox()
  for (const [name, path] of Object.entries(env)) box.env[name] = box.path(path)
  const path = box.path(join(folder, FILE))
  await installHooks(box, 'copilot', args)
  expect(await readStatus(box, 'copilot', args)).toEqual({
    host: 'copilot',
    path,
    installed: true,
    faults: [],
    cautions: [],
  })
  box.write(path, `\ufeff${box.read(path).replaceAll('\n', '\r\n')}`)
  expect((await runHookCommand(box, 'install', 'copilot', args)).stdout).toContain('Already installed')
  await runHookCommand(box, 'uninstall', 'copilot', args)
  expect(listFiles(dirname(path))).toEqual([])
})

test("doctor fails for hooks that are outdated or switched off, and nobody else's hook is lost", async () => {
  const box = useSandbox()
  box.env.PATH = `${dirname(COPILOT)}:${box.env.PATH}`
  const path = join(box.home, '.copilot', FILE)
  await installHooks(box, 'copilot')
  const { hooks } = box.readJson(path)
  box.write(path, { version: 1, hooks: { ...hooks, agentStop: [] } })
  const settings = box.write(join(box.home, '.copilot/settings.json'), '// Mine\n{ "disableAllHooks": true }')
  expect(await readDiagnosis(box, 'copilot')).toEqual([
    `PASS Copilot CLI 1.0.102 (${COPILOT})`,
    [
      `FAIL ${path}:`,
      'The hooks are out of date: they differ from those that this copy installs. Run `named-subagents hook install --host copilot`.',
      `Hooks are off. Take disableAllHooks out of ${settings}.`,
    ].join('\n'),
  ])

  const mixed = JSON.stringify({ version: 1, hooks: { ...hooks, agentStop: [{ type: 'command', bash: 'mine' }] } })
  box.write(path, mixed)
  for (const verb of ['install', 'uninstall']) {
    const { code, stderr } = await runHookCommand(box, verb, 'copilot')
    expect([code, stderr]).toEqual([1, expect.stringContaining('that named-subagents did not write')])
  }
  expect(box.read(path)).toBe(mixed)
})
