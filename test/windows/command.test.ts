import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { writeLaunch } from '../../src/install/command.js'
import { findOnPath } from '../../src/install/probe.js'
import { IS_WINE } from '../rig/platform.js'
import { ROOT, type Sandbox } from '../rig/sandbox.js'
import { useWindowsSandbox } from './helpers.js'

const START = '{"hook_event_name":"SubagentStart","agent_type":"Explore"}'
const HOOK = join(ROOT, 'dist/hook.cjs')
const NODE_FOLDER = dirname(process.execPath)

// Wine's own powershell.exe is a stub that runs nothing.
describe.each(IS_WINE ? ['pwsh'] : ['pwsh', 'powershell'])('in %s', (shell) => {
  function run(box: Sandbox, node: string, script: string, PATH: string) {
    const options = ['-NoProfile', '-NonInteractive', '-Command', writeLaunch({ node, script }, [], 'powershell')]
    return box.run(findOnPath(shell) as string, options, { input: START, env: { PATH } })
  }

  test('Node on PATH stands in for a pinned one that is gone or fails, and runs once', async () => {
    const box = useWindowsSandbox()
    for (const node of [process.execPath, 'C:\\gone\\node.exe', box.write('fails.cmd', '@exit /b 126\r\n')]) {
      const { code, stdout } = await run(box, node, HOOK, NODE_FOLDER)
      expect([code, stdout.match(/You are \*\*/g)]).toEqual([0, ['You are **']])
    }
  })

  test('with no Node, no script, a damaged script or a failing shim, it ends with 0 and no answer', async () => {
    const box = useWindowsSandbox()
    const shims = dirname(box.write('shims/node.cmd', '@exit /b 2\r\n'))
    const quiet = { code: 0, stdout: '', stderr: '' }
    expect(await run(box, 'C:\\gone\\node.exe', HOOK, box.home)).toEqual(quiet)
    expect(await run(box, 'C:\\gone\\node.exe', HOOK, shims)).toEqual(quiet)
    expect(await run(box, process.execPath, 'C:\\gone\\hook.cjs', NODE_FOLDER)).toEqual(quiet)
    expect(await run(box, process.execPath, box.write('hook.cjs', '\0'), box.home)).toMatchObject({
      code: 0,
      stdout: '',
    })
  })
})

test.each(['claude', 'codex', 'gemini'])('without PowerShell, hook install refuses %s and says why', async (host) => {
  const box = useWindowsSandbox()
  expect(await box.cli(['hook', 'install', '--host', host], { env: { PATH: NODE_FOLDER } })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('On Windows hooks need PowerShell, and neither pwsh nor powershell is on PATH.'),
  })
  expect(box.exists(join(box.home, `.${host}`))).toBe(false)
})

test("a host is found by npm's batch file, not by the shell script beside it", async () => {
  const box = useWindowsSandbox()
  box.write('npm folder/claude', '#!/bin/sh\n')
  const PATH = `"${dirname(box.write('npm folder/claude.cmd', '@echo 9.8.7\r\n'))}"`
  expect((await box.cli(['doctor'], { env: { PATH } })).stdout).toContain('Claude Code 9.8.7')
})
