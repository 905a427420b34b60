import { expect, test } from 'vitest'
import { Codex, spawnAgent } from '../rig/codex.js'
import { Gemini, invokeAgent } from '../rig/gemini.js'
import { readSessions } from '../rig/install-hooks.js'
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

test('Codex runs our PowerShell commands once they are approved, and its subagent gets a name', async () => {
  const box = useWindowsSandbox()
  const waitForAgent = () => until(() => codex.model.first('a')).then(() => 'all done')
  const codex = await Codex.prepare(box, { script: { main: [spawnAgent('a'), waitForAgent] } })
  await installFromAwkwardPath(box, ['--host', 'codex'])
  box.write(codex.hooks, box.read(codex.hooks).replaceAll('"timeout": 10', '"timeout": 100'))
  console.log(await codex.headless('<<main>>', ['--skip-git-repo-check']))
  await codex.approveHooks()
  expect(await codex.headless('<<main>>', ['--skip-git-repo-check'])).toMatchObject({ code: 0 })

  const [{ agents }] = readSessions(box)
  expect(agents).toMatchObject([{ name: codex.model.toldNames('a')[0] }])
})
