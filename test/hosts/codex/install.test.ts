import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { HOW_TO_APPROVE } from '../../../src/hosts/codex/approval.js'
import { CODEX, Codex, spawnAgent } from '../../rig/codex.js'
import { installHooks, listFiles, readDiagnosis, readStatus, runHookCommand } from '../../rig/install-hooks.js'
import { until } from '../../rig/sandbox.js'
import { Terminal } from '../../rig/terminal.js'
import { useSandbox } from '../../rig/use.js'

const EVENTS = [
  'SessionStart',
  'SubagentStart',
  'SubagentStop',
  'PermissionRequest',
  'Stop',
  'PreToolUse',
  'PostToolUse',
  'SessionEnd',
]
const ALL = 'SessionStart, SubagentStart, SubagentStop, PermissionRequest, Stop, PreToolUse, PostToolUse and SessionEnd'
const everyHook = (state) => Object.fromEntries(EVENTS.map((event) => [event, state]))

test('install approves nothing, and status and doctor say so without writing to the home', async () => {
  const box = useSandbox()
  const codex = await Codex.prepare(box, { script: { main: [spawnAgent('zebra')] } })
  const config = box.read(codex.config)
  expect((await runHookCommand(box, 'install', 'codex')).stdout).toContain(
    `Codex runs these hooks only once you have approved them. ${HOW_TO_APPROVE}`,
  )

  const fault = `You have not approved the hooks for ${ALL}. ${HOW_TO_APPROVE}`
  expect((await runHookCommand(box, 'status', 'codex')).stdout).toBe(
    `host: Codex\nfile: ${codex.hooks}\ninstalled: yes\napproved: 0 of 8 hooks\nproblem: ${fault}\n`,
  )
  expect(await readDiagnosis(box, 'codex')).toEqual([`PASS Codex 0.177.3 (${CODEX})`, `FAIL ${codex.hooks}:\n${fault}`])
  expect(listFiles(codex.home).sort()).toEqual([codex.config, codex.hooks])
  expect(box.read(codex.config)).toBe(config)

  await codex.headless()
  expect(codex.model.last('main').results.call_zebra).toContain('"/root/zebra"')
})

test("approval on Codex's own review screen shows in status and doctor", async () => {
  const box = useSandbox()
  const codex = await Codex.prepare(box, { script: {} })
  await installHooks(box, 'codex')
  const terminal = await Terminal.open(box, [CODEX, '--no-daemon'])
  await terminal.waitFor(/Hooks need review/)
  // Codex draws the screen first, and then discards whatever has been typed so far.
  await until(async () => {
    await terminal.press('Down')
    return terminal.waitFor(/› 2\. Trust all/, 5000).catch(() => false)
  })
  await terminal.press('Enter')
  await until(() => box.read(codex.config).split('trusted_hash').length > EVENTS.length)
  expect(await readStatus(box, 'codex')).toMatchObject({ approval: everyHook('approved'), faults: [] })
  expect((await readDiagnosis(box, 'codex'))[1]).toBe(`PASS agents are named by the command hooks in ${codex.hooks}`)

  await runHookCommand(box, 'uninstall', 'codex')
  expect(box.read(codex.config)).not.toMatch(/hooks\.json|trusted_hash/)
  expect(box.read(codex.config)).toContain(codex.model.url)
})

test('status tells approved hooks from modified, disabled and unloaded ones', async () => {
  const box = useSandbox()
  const codex = await Codex.prepare(box, { script: {} })
  await codex.install()
  const config = box.read(codex.config)
  box.write(codex.config, config.replace(/:stop:0:0"\]\n/, '$&enabled = false\n'))
  box.write(codex.hooks, box.read(codex.hooks).replace('"timeout": 3', '"timeout": 2'))
  expect(await readStatus(box, 'codex')).toMatchObject({
    approval: { ...everyHook('approved'), Stop: 'disabled', SessionEnd: 'modified' },
    faults: [
      'The hooks are out of date: they differ from those that this copy installs. Run `named-subagents hook install --host codex`.',
      `The hooks for SessionEnd have changed since you approved them. ${HOW_TO_APPROVE}`,
      "The hooks for Stop are switched off. Switch them on in Codex's /hooks.",
    ],
  })

  await installHooks(box, 'codex')
  box.write(codex.config, `${config}[features]\nhooks = false\n`)
  expect((await readStatus(box, 'codex')).approval).toEqual(everyHook('unloaded'))

  box.write(codex.config, `key = "secret\n${config}`)
  expect((await readStatus(box, 'codex')).faults).toEqual([
    `Codex could not say whether the hooks are approved: ${codex.config} is not valid TOML (line 1).`,
  ])

  box.write(codex.config, config)
  box.write(codex.hooks, `\ufeff${box.read(codex.hooks)}`)
  expect((await readStatus(box, 'codex')).faults).toEqual([expect.stringContaining(codex.hooks)])
})

test("a project's hooks count only in a trusted folder, and a linked home keeps its approvals", async () => {
  const box = useSandbox()
  fs.symlinkSync(box.home, join(box.dir, 'link'))
  const codex = await Codex.prepare(box, { script: {}, home: join(box.dir, 'link/codex') })
  await installHooks(box, 'codex')
  await codex.install(['--project', '.'])
  expect((await readStatus(box, 'codex')).approval).toEqual(everyHook('approved'))
  expect((await readStatus(box, 'codex', ['--project', '.'])).approval).toEqual(everyHook('approved'))
  box.write(codex.config, box.read(codex.config).replace('"trusted"', '"untrusted"'))
  expect((await readStatus(box, 'codex', ['--project', '.'])).approval).toEqual(everyHook('unloaded'))
})

test("a linked worktree is sent to the main checkout, and a project's config is named when it stops our hooks", async () => {
  const box = useSandbox()
  const codex = await Codex.prepare(box, { script: {} })
  const linked = join(box.dir, 'linked')
  await box.run('git', '-c user.name=test -c user.email=test@example.invalid commit --allow-empty -m x'.split(' '))
  await box.run('git', ['worktree', 'add', linked])
  const inLinked = ['--project', linked]
  const fault = `Codex ignores a linked worktree's own hooks, and reads those of the main checkout. Run \`named-subagents hook install --host codex --project ${box.project}\`.`
  expect(await runHookCommand(box, 'install', 'codex', inLinked)).toMatchObject({
    code: 1,
    stderr: `named-subagents: ${fault}\n`,
  })
  await installHooks(box, 'codex', ['--settings', join(linked, '.codex/hooks.json')])
  expect((await readStatus(box, 'codex', inLinked)).faults).toEqual([fault])
  await codex.install(['--project', '.'])
  expect(await readStatus(box, 'codex', inLinked)).toMatchObject({ path: box.path('.codex/hooks.json'), faults: [] })

  await runHookCommand(box, 'uninstall', 'codex', ['--project', '.'])
  await codex.install(['--user'])
  const config = box.write('.codex/config.toml', 'key = "secret\n')
  expect((await readDiagnosis(box, 'codex'))[1]).toBe(
    `FAIL ${codex.hooks}:\nCodex does not load the hooks: Error parsing project config file ${config}: TOML parse error at line 1, column 14`,
  )
  box.write(config, '[features]\nhooks = false\n')
  expect((await readStatus(box, 'codex')).approval).toEqual(everyHook('unloaded'))
})
