import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { readClaudeRegistry } from '../../src/hosts/claude/registry.js'
import { nodeMachine } from '../../src/node/machine.js'
import { describeSystem, openListedTable } from '../../src/node/process-tables/listed.js'
import { listAncestors, probeProcess } from '../../src/node/processes.js'
import { Claude } from '../rig/claude.js'
import { IS_WINE } from '../rig/platform.js'
import { createGate } from '../rig/sandbox.js'
import { useWindowsSandbox } from './helpers.js'

/** Wine has no CIM. This gives the same four properties, and the rest of our command runs as it is. */
const CIM_STAND_IN = `function Get-CimInstance { Get-Process | ForEach-Object {
  [pscustomobject]@{ ProcessId = $_.Id; ParentProcessId = [int]$_.Parent.Id; CreationDate = $_.StartTime; Name = $_.Name + '.exe' }
} }; `

function runWithStandIn(command: readonly string[]) {
  const args = ['-NoProfile', '-Command', CIM_STAND_IN + command.at(-1)]
  return spawnSync('pwsh', args, { encoding: 'utf8', windowsHide: true }).stdout
}

test("Claude Code's record of its process tells it from an earlier one with that pid, and its ancestors are known", async () => {
  const gate = createGate()
  const claude = await Claude.prepare(useWindowsSandbox(), {
    plugin: false,
    script: { main: [() => gate.opened.then(() => 'done')] },
  })
  const running = claude.headless()
  await claude.model.heardFrom('main')
  const [{ process: mark }] = await readClaudeRegistry(nodeMachine(claude.box.env))
  const table = openListedTable({ ...describeSystem(), ...(IS_WINE && { run: runWithStandIn }) })

  const MINUTE = 600_000_000n
  const earlier = { ...mark, started: String(BigInt(mark.started) - MINUTE) }
  expect([mark, earlier].map((one) => probeProcess(one, undefined, 'thorough', table))).toEqual(['alive', 'dead'])
  expect(listAncestors(mark.pid, table).slice(0, 3)).toMatchObject([
    { pid: mark.pid, command: 'claude' },
    { pid: process.pid, command: 'node' },
    { pid: process.ppid },
  ])
  gate.open()
  await running
  expect(probeProcess(mark)).toBe('dead')
})
