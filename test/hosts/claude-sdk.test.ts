import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Claude, dispatch, parts } from '../rig/claude.js'
import { HOSTS, ROOT } from '../rig/sandbox.js'
import { useSandbox } from '../rig/use.js'

const PROGRAM = `
import { query } from '${join(HOSTS, '@anthropic-ai/claude-agent-sdk/sdk.mjs')}'
import { withNamedSubagents } from '${join(ROOT, 'dist/index.js')}'

const options = withNamedSubagents({ agents: { auditor: { description: 'Audits', prompt: 'Audit.' } } })
for await (const message of query({ prompt: '<<main>>', options: withNamedSubagents(options) })) {
  if (message.subtype === 'task_started') console.log(message.description)
}
`

test('one call names the subagents of a program on the real Agent SDK', async () => {
  const box = useSandbox()
  const calls = parts(3).map((part) =>
    dispatch(part, { subagent_type: 'auditor', description: 'review it', run_in_background: false }),
  )
  const claude = await Claude.prepare(box, { script: { main: [calls] }, plugin: false })
  const { stdout, stderr } = await box.run(process.execPath, [box.write('program.mjs', PROGRAM)])
  const names = parts(3).map((part) => claude.toldName(part))
  expect(stdout.trim().split('\n').sort(), stderr).toEqual(names.map((name) => `⚖️ ${name} · review it`).sort())
  expect(new Set(names).size).toBe(3)
  expect(claude.model.last('main').results.toolu_p0.text).toContain(`[${names[0]}]`)
})
