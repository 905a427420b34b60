import { join } from 'node:path'
import { expect, test } from 'vitest'
import { findOnPath } from '../../src/install/probe.js'
import { Codex, spawnAgent } from '../rig/codex.js'
import { Gemini, invokeAgent } from '../rig/gemini.js'
import { readSessions } from '../rig/install-hooks.js'
import { IS_WINE } from '../rig/platform.js'
import { until } from '../rig/sandbox.js'
import { installFromAwkwardPath, useWindowsSandbox } from './helpers.js'

test('Gemini CLI runs our PowerShell commands, and its subagent gets a name and its task unchanged', async () => {
  const box = useWindowsSandbox()
  const gemini = await Gemini.prepare(box, { script: { main: [invokeAgent('a', 'Map the café, 日本語.')] } })
  await installFromAwkwardPath(box, ['--host', 'gemini'])
  // PowerShell under Wine on a busy machine can take longer to start than a hook is given.
  box.write(gemini.settings, box.read(gemini.settings).replaceAll('"timeout": 10000', '"timeout": 100000'))
  expect(await gemini.headless()).toMatchObject({ code: 0 })

  const [{ agents }] = readSessions(box)
  expect(agents).toMatchObject([{ name: gemini.model.toldNames('a')[0], state: 'completed' }])
  expect(gemini.model.first('a').heard).toContain('Map the café, 日本語.')
})

test('Codex runs our PowerShell commands once they are approved, and its subagent gets a name', async ({ skip }) => {
  skip(IS_WINE, 'Under Wine, Codex ends at its start with a lock violation.')
  const box = useWindowsSandbox()
  const waitForAgent = () => until(() => codex.model.first('a')).then(() => 'all done')
  const codex = await Codex.prepare(box, { script: { main: [spawnAgent('a'), waitForAgent] } })
  await installFromAwkwardPath(box, ['--host', 'codex'])
  await codex.approveHooks()
  expect(await codex.headless()).toMatchObject({ code: 0 })

  const [{ agents }] = readSessions(box)
  expect(agents).toMatchObject([{ name: codex.model.toldNames('a')[0] }])
})

test("the command in Codex's file names a spawn when PowerShell is given the event", async () => {
  const box = useWindowsSandbox()
  await installFromAwkwardPath(box, ['--host', 'codex'])
  const { command } = box.readJson(join(box.home, '.codex/hooks.json')).hooks.PreToolUse[0].hooks[0]
  const input = JSON.stringify({
    hook_event_name: 'PreToolUse',
    session_id: 'root',
    cwd: box.project,
    tool_name: 'collaborationspawn_agent',
    tool_use_id: 'call',
    tool_input: { task_name: 'map_it', message: 'Café, 日本語.' },
  })
  const { stdout } = await box.run(findOnPath('pwsh') as string, ['-NoProfile', '-Command', command], { input })
  expect(JSON.parse(stdout).hookSpecificOutput.updatedInput).toMatchObject({
    task_name: expect.stringMatching(/^\w+_map_it$/),
    message: expect.stringContaining('Café, 日本語.'),
  })
})
