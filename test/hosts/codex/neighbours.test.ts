import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Codex, runShell } from '../../rig/codex.js'
import { installHooks, readStatus, runHookCommand } from '../../rig/install-hooks.js'
import { ROOT } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'

test("the user's approved hooks still run after a move of our package, an uninstall and a new install", async () => {
  const box = useSandbox()
  const codex = await Codex.prepare(box, { script: { main: [runShell('touch ran', 'call_shell')] } })
  box.write(codex.hooks, { hooks: { UserPromptSubmit: [{ hooks: [{ type: 'command', command: 'true' }] }] } })
  await installHooks(box, 'codex')
  const { hooks } = box.readJson(codex.hooks)
  const guard = { type: 'command', command: 'echo "no shell today" >&2; exit 2' }
  hooks.PreToolUse.push({ matcher: 'Bash', hooks: [guard] })
  hooks.Stop[0].hooks.push({ type: 'command', command: `touch ${box.path('stopped')}` })
  box.write(codex.hooks, { hooks })
  await codex.approveHooks()
  const expectGuarded = async () => {
    fs.rmSync(box.path('stopped'), { force: true })
    const { stderr } = await codex.headless()
    expect(codex.model.last('main').results.call_shell).toContain('no shell today')
    expect([box.exists('ran'), box.exists('stopped')]).toEqual([false, true])
    expect(stderr).not.toMatch(/warning.*hook/i)
  }

  const moved = join(box.dir, 'moved')
  fs.cpSync(join(ROOT, 'dist'), moved, { recursive: true })
  await box.run(process.execPath, [join(moved, 'cli.cjs'), 'hook', 'install', '--host', 'codex'])
  expect(box.read(codex.hooks)).toContain(moved)
  await expectGuarded()

  const { stdout } = await runHookCommand(box, 'uninstall', 'codex')
  expect(stdout).toContain('entries marked "named-subagents-placeholder" keep your other hooks where they were')
  expect(box.read(codex.hooks)).not.toContain(moved)
  await expectGuarded()

  await installHooks(box, 'codex')
  expect(box.read(codex.hooks)).not.toContain('placeholder')
  expect(await readStatus(box, 'codex')).toMatchObject({
    installed: true,
    faults: [expect.stringContaining('You have not approved the hooks')],
  })
})
