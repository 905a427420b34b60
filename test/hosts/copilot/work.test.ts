import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { askCli, expectListed } from '../../rig/answers.js'
import { Copilot, type CopilotOptions, runShell, startTask } from '../../rig/copilot.js'
import { writeThemes } from '../../rig/install-hooks.js'
import { createGate, type Sandbox, until } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'

async function prepare(box: Sandbox, options: CopilotOptions) {
  await box.run('git', ['init', '-q'])
  const copilot = await Copilot.prepare(box, options)
  await copilot.install()
  writeThemes(box, { zebra: ['Nile'], yak: ['Volga'] })
  return copilot
}

const edit = (path, old_str, new_str) => ({ name: 'edit', input: { path, old_str, new_str } })
const applyPatch = (...lines) => ({
  name: 'apply_patch',
  input: {},
  freeform: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n'),
})

test('an agent waits only while the person is asked, and one that fails shows it', async () => {
  const box = useSandbox()
  const isAsked = createGate()
  const flood = { name: 'create', input: { path: box.path('big.txt'), file_text: 'a long line\n'.repeat(60_000) } }
  const question = { message: 'Which colour?', requestedSchema: { properties: { colour: { type: 'string' } } } }
  const copilot = await prepare(box, {
    script: {
      main: [
        [startTask('asker', { description: 'zebra' }), startTask('busy', { description: 'yak' })],
        { name: 'ask_user', input: question },
      ],
      asker: [
        edit(box.path('missing.txt'), 'a', 'b'),
        runShell('ls missing'),
        runShell('mkfifo gate && cat gate'),
        { name: 'desk-ask', input: {} },
      ],
      busy: [() => isAsked.opened.then(() => flood)],
      plan: [{ name: 'exit_plan_mode', input: { summary: 'The plan' } }],
    },
  })
  const desk = { command: process.execPath, args: [join(import.meta.dirname, 'form-server.mjs')], tools: ['*'] }
  box.write(join(copilot.configFolder, 'mcp-config.json'), { mcpServers: { desk } })
  const terminal = await copilot.open(['--allow-tool', 'write', '--allow-tool', 'desk'])
  await terminal.say('<<main>>')

  await terminal.waitFor(/Nile asks to use shell · zebra/)
  isAsked.open()
  await expectListed(box, 'Volga', { state: 'completed' })
  await expectListed(box, 'Nile', {
    waiting: { tool: 'shell', tmux: '%0', is_certain: true },
    failures_in_a_row: 2,
    tokens: { input: 300 },
  })
  await terminal.waitFor(/Do you want to run/)
  await terminal.press('Enter')
  await expectListed(box, 'Nile', { state: 'running', waiting: null, doing: { tool: 'bash' } })
  await until(() => box.exists('gate'))
  await fs.promises.writeFile(box.path('gate'), '')

  await terminal.waitFor(/Which region/)
  await expectListed(box, 'Nile', { waiting: { kind: 'form', is_certain: false }, failures_in_a_row: 0 })
  await terminal.press('Enter')
  await terminal.waitFor(/Copilot needs information/)
  await expectListed(box, undefined, { waiting: { kind: 'question' }, idle_since: null })
  await terminal.press('Enter')
  await expectListed(box, undefined, { waiting: null, idle_since: expect.anything() })

  await terminal.say('/plan <<plan>>')
  await terminal.waitFor(/Accept plan/)
  await expectListed(box, undefined, { waiting: { kind: 'plan' }, idle_since: null })
  await terminal.press('Escape')
  await expectListed(box, undefined, { waiting: null, idle_since: expect.anything() })
})

test("each line is its author's, through a link, a half-applied patch and a hook that sends the agent back", async () => {
  const box = useSandbox()
  box.write('packages/ui/a.txt', 'one\nkept\ntwo\nkept too\nthree\n')
  fs.symlinkSync('packages/ui', box.path('ui'))
  box.write('old.txt', 'moved\n')
  const change = (before, after) => ['*** Update File: ui/a.txt', '@@', `-${before}`, `+${after}`]
  const copilot = await prepare(box, {
    // Copilot CLI gives this model `apply_patch`.
    env: { COPILOT_PROVIDER_MODEL_ID: 'gpt-5.4', COPILOT_PROVIDER_WIRE_API: 'completions' },
    script: {
      main: [
        startTask('first', { description: 'zebra' }),
        startTask('second', { description: 'yak' }),
        applyPatch(...change('three', 'by the main agent')),
      ],
      first: [
        'too soon',
        applyPatch(
          ...change('one', '\tby the first'),
          '*** Update File: old.txt',
          '*** Move to: new.txt',
          '@@',
          ' moved',
        ),
        'the report',
      ],
      second: [applyPatch(...change('two', 'by the second'), '*** Add File: new.txt/x', '+x')],
    },
  })
  const bash = `grep -q 'too soon' && echo '{"decision":"block","reason":"Go on."}' || true`
  box.write(join(copilot.configFolder, 'hooks/own.json'), {
    version: 1,
    hooks: { subagentStop: [{ type: 'command', bash }] },
  })
  await copilot.headless('<<main>>', ['--allow-all'])
  expect(copilot.model.last('second').heard).toContain('ENOTDIR')

  const [nile] = (await askCli(box, 'who', 'Nile', '--report')).agents
  expect(nile).toMatchObject({ state: 'completed', report: 'the report' })
  expect(nile.files.map(({ path }) => path)).toEqual([box.path('packages/ui/a.txt'), box.path('new.txt')])
  // What we have recorded outlasts the transcript.
  fs.rmSync(join(copilot.configFolder, 'session-state'), { recursive: true })
  const { lines } = await askCli(box, 'blame', 'ui/a.txt')
  expect(lines.map(({ name, session_id }) => name ?? (session_id && 'main'))).toEqual([
    'Nile',
    null,
    'Volga',
    null,
    'main',
  ])
})
