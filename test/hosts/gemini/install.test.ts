import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { GEMINI, Gemini, invokeAgent } from '../../rig/gemini.js'
import {
  installHooks,
  listFiles,
  readDiagnosis,
  readSessions,
  readStatus,
  runHookCommand,
} from '../../rig/install-hooks.js'
import { useSandbox } from '../../rig/use.js'

function prepare() {
  const box = useSandbox()
  box.env.PATH = `${dirname(GEMINI)}:${box.env.PATH}`
  box.env.GEMINI_CLI_TRUSTED_FOLDERS_PATH = box.write('../trusted.json', { [box.project]: 'TRUST_FOLDER' })
  return { box, settings: join(box.home, '.gemini/settings.json') }
}

test("the user's comments and hooks outlast install and uninstall, to the byte", async () => {
  const { box, settings } = prepare()
  const text = '// mine\r\n{\r\n\t"hooks": { /* also */ "AfterTool": [{"hooks": [{"command": "a // b"}]}] } // end\r\n}'
  box.write(settings, text)
  await installHooks(box, 'gemini')
  expect(box.read(settings)).toMatch(/^\/\/ mine\r\n.*\/\* also \*\/.*"a \/\/ b".*\/\/ end\r\n}$/s)
  expect((await runHookCommand(box, 'install', 'gemini')).stdout).toContain('Already installed for Gemini CLI.')
  await runHookCommand(box, 'uninstall', 'gemini')
  expect(box.read(settings)).toBe(text)
})

test('malformed settings are left alone, and fail doctor only when they hold our hooks', async () => {
  const { box, settings } = prepare()
  box.write(settings, '{"a": ')
  const fault = `${settings} is not valid JSON (unexpected end of file at line 1, column 7). It was left as it is: mend it and try again.`
  expect(await runHookCommand(box, 'install', 'gemini')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(fault),
  })
  expect(box.read(settings)).toBe('{"a": ')
  expect(await readStatus(box, 'gemini')).toMatchObject({ installed: false, faults: [fault] })
  expect(await readDiagnosis(box, 'gemini')).toEqual([expect.stringMatching(/^INFO /)])

  box.write(settings, '{"a": "named-subagents-autonamer"')
  expect((await readDiagnosis(box, 'gemini'))[1]).toMatch(/^FAIL .*is not valid JSON/s)
})

test('doctor gives the version and the route, and leaves the folder of Gemini CLI alone', async () => {
  const { box, settings } = prepare()
  await installHooks(box, 'gemini')
  expect(await readDiagnosis(box, 'gemini')).toEqual([
    `PASS Gemini CLI 0.72.0 (${GEMINI})`,
    `PASS agents are named by the command hooks in ${settings}`,
  ])
  expect(listFiles(dirname(settings))).toEqual([settings])
})

test('doctor skips a host that is missing, and does not start one that has none of our hooks', async () => {
  const box = useSandbox()
  box.env.PATH = box.project
  expect(await readDiagnosis(box, 'gemini')).toEqual(['SKIP Gemini CLI is not on the PATH'])
  fs.chmodSync(box.write('gemini', `#!/bin/sh\n: > ${box.path('started')}`), 0o755)
  expect(await readDiagnosis(box, 'gemini')).toEqual([
    `INFO Gemini CLI is at ${box.path('gemini')}, and its agents are not named. Run \`named-subagents hook install --host gemini\`.`,
  ])
  expect(box.exists('started')).toBe(false)
})

test('status tells of hooks that are switched off, or whose script is gone', async () => {
  const { box, settings } = prepare()
  box.write(settings, { hooksConfig: { enabled: false, disabled: ['named-subagents'] } })
  await installHooks(box, 'gemini', ['--project', '.'])
  const file = '.gemini/settings.json'
  box.write(file, box.read(file).replaceAll('hook-gemini.cjs', 'gone.cjs'))
  expect((await readStatus(box, 'gemini', ['--project', '.'])).faults).toEqual([
    expect.stringMatching(/^The hooks are out of date: .*gone\.cjs is gone\. Run `.* --host gemini --project \.`\.$/),
    `Hooks are off. Set hooksConfig.enabled to true in ${settings}.`,
    `Our hooks are disabled. Take "named-subagents" out of hooksConfig.disabled in ${settings}.`,
  ])
})

test('status agrees with Gemini CLI on whether it trusts a folder', async () => {
  const box = useSandbox()
  const gemini = await Gemini.prepare(box, { script: { main: [invokeAgent('a')] } })
  await gemini.install()
  const rules = join(gemini.configFolder, 'trustedFolders.json')
  const byParent = { [join(box.dir, 'x')]: 'TRUST_PARENT' }
  const fault = `Gemini CLI does not trust ${box.project}, and runs no hooks there. Start \`gemini\` in it and trust it, or run this in a project that you trust.`

  box.write(rules, { [`${box.project}-other`]: 'TRUST_FOLDER' })
  expect((await readStatus(box, 'gemini')).faults).toEqual([fault])
  box.write(rules, { ...byParent, [box.project]: 'DO_NOT_TRUST' })
  expect((await readStatus(box, 'gemini')).faults).toEqual([fault])
  await gemini.headless()
  expect(readSessions(box)).toEqual([])

  box.write(rules, `// mine\r\n${JSON.stringify(byParent)}`)
  expect((await readStatus(box, 'gemini')).faults).toEqual([])
  await gemini.headless()
  expect(readSessions(box)[0].agents).toHaveLength(1)
})

test("with the pinned Node gone and a version manager's shim that fails, the prompt and its subagent still run", async () => {
  const box = useSandbox()
  const gemini = await Gemini.prepare(box, { script: { main: [invokeAgent('a')] } })
  await gemini.install()
  box.write(gemini.settings, box.read(gemini.settings).replaceAll(process.execPath, '/gone/node'))
  const shim = box.write('../shims/node', '#!/bin/sh\necho "No version is set for node" >&2\nexit 126\n')
  fs.chmodSync(shim, 0o755)
  const env = { PATH: `${dirname(shim)}:${box.env.PATH}` }
  const { stdout } = await box.run(process.execPath, [GEMINI, '-p', '<<main>>'], { env })
  expect([stdout, gemini.model.toldNames('a')]).toEqual([expect.stringContaining('done main'), []])
  expect(gemini.model.last('main').results.call_a).toContain('done a')
})
