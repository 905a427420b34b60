import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CLAUDE, dispatch, PLUGIN } from '../../rig/claude.js'
import { ROOT } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'
import { labelsOf, useClaude } from './helpers.js'

test('installed from the marketplace, it names agents with no build and no Node', async () => {
  const claude = await useClaude({
    script: { main: [dispatch('a', { subagent_type: 'Explore', description: 'map it' })] },
    plugin: false,
  })
  const { box } = claude
  const clone = join(box.dir, 'clone')
  for (const folder of ['.claude-plugin', 'src'])
    fs.cpSync(join(ROOT, folder), join(clone, folder), { recursive: true })
  box.env.PATH = join(box.dir, 'nothing')
  expect(await box.run(CLAUDE, ['plugin', 'marketplace', 'add', clone])).toMatchObject({ code: 0 })
  expect(await box.run(CLAUDE, ['plugin', 'install', 'named-subagents@named-subagents'])).toMatchObject({ code: 0 })
  expect(labelsOf(await claude.headless())).toEqual({ a: expect.stringMatching(/^🧭 \w+ · map it$/) })
})

test('Claude Code finds the plugin and the marketplace valid, and misses only the version that would stop updates', async () => {
  const box = useSandbox()
  for (const folder of [PLUGIN, ROOT]) {
    const { code, stdout } = await box.run(CLAUDE, ['plugin', 'validate', '--json', folder])
    expect(code, stdout).toBe(0)
    const { manifest, contents } = JSON.parse(stdout)
    const findings = [manifest, ...contents].flatMap(({ errors, warnings }) => [...errors, ...warnings])
    expect(findings.map(({ message }) => message)).toEqual([expect.stringMatching(/^No version specified/)])
  }
})

test('before a dispatch, the model is sent only the name of our deferred tool and one line on our skill', async () => {
  const claude = await useClaude({ script: {}, plugin: false })
  const session = ['--session-id', '11111111-1111-4111-8111-111111111111', '--no-session-persistence']
  await claude.headless('<<main>>', session)
  await claude.headless('<<main>>', [...session, '--plugin-dir', PLUGIN])
  const [without, withPlugin] = claude.model.requests.map(({ body: { system, tools, messages } }) => ({
    system,
    tools,
    messages,
  }))
  const rest = JSON.stringify(withPlugin)
    .replace('\\nrename_session', '')
    .replace(/- named-subagents:agent-blame: .{1,100}?\\n/, '')
  expect(JSON.parse(rest)).toEqual(without)
})

test('/named-fanout gives the model its instructions and the job', async () => {
  const claude = await useClaude({ script: {} })
  await claude.headless('/named-fanout tidy the billing code')
  expect(claude.model.requests[0].heard).toMatch(
    /Dispatch them all in one message[\s\S]*The job: tidy the billing code/,
  )
})
