import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { askCli, expectListed } from '../../rig/answers.js'
import { Gemini, type GeminiOptions, invokeAgent, runShell } from '../../rig/gemini.js'
import { readAllState, writeThemes } from '../../rig/install-hooks.js'
import { createGate, type Sandbox, until } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'

async function prepare(box: Sandbox, options: GeminiOptions) {
  await box.run('git', ['init', '-q'])
  const gemini = await Gemini.prepare(box, options)
  await gemini.install()
  writeThemes(box, { zebra: ['Nile'], yak: ['Volga'], emu: ['Rhine'] })
  return gemini
}

const replace = (file_path, old_string, new_string) => ({
  name: 'replace',
  input: { file_path, old_string, new_string, instruction: 'Change it.' },
})

test('an agent waits only while the person is asked, and one that fails shows it', async () => {
  const box = useSandbox()
  const ask = { name: 'ask_user', input: { questions: [{ question: 'Is it red?', header: 'Colour', type: 'yesno' }] } }
  const command = runShell('mkfifo gate; cat gate; exit 1')
  const gemini = await prepare(box, {
    script: {
      main: [[invokeAgent('asker', 'zebra'), invokeAgent('twin', 'emu')]],
      twin: [() => until(() => box.exists('gate')).then(() => command)],
      asker: [{ name: 'read_file', input: { file_path: 'missing' } }, command, ask],
      last: [invokeAgent('slow', 'yak')],
      slow: [() => createGate().opened],
    },
  })
  const terminal = await gemini.open()
  await terminal.say('<<main>>')

  await terminal.waitFor(/Nile asks to use run_shell_command[\s\S]*Allow execution/)
  await expectListed(box, 'Nile', {
    waiting: { tool: 'run_shell_command', tmux: '%0', is_certain: true },
    failures_in_a_row: 1,
  })
  await terminal.press('Enter')
  // The second agent asks for the very command that the first is running.
  await terminal.waitFor(/Rhine asks to use run_shell_command[\s\S]*Allow execution/)
  await expectListed(box, 'Rhine', { waiting: { is_certain: true } })
  await expectListed(box, 'Nile', { waiting: null, doing: { tool: 'run_shell_command' }, tokens: { input: 18 } })
  await terminal.press('3')
  await expectListed(box, 'Rhine', { state: 'completed' })
  await fs.promises.writeFile(box.path('gate'), '')

  await terminal.waitFor(/Nile has a question[\s\S]*Is it red/)
  await expectListed(box, 'Nile', { waiting: { kind: 'question' }, failures_in_a_row: 2 })
  await terminal.press('Enter')
  await terminal.waitFor(/done main/)
  await expectListed(box, undefined, { waiting: null, idle_since: expect.anything(), tmux: '%0' })

  await terminal.say('<<last>>')
  await gemini.model.heardFrom('slow')
  await expectListed(box, undefined, { idle_since: null })
  await terminal.press('Escape')
  await expectListed(box, 'Volga', { state: 'stopped' })
  await expectListed(box, undefined, { idle_since: expect.anything() })
})

test('Esc ends the turn also where one of its agents has completed', async () => {
  const box = useSandbox()
  const gemini = await prepare(box, {
    script: { main: [[invokeAgent('quick', 'zebra'), invokeAgent('slow', 'yak')]], slow: [() => createGate().opened] },
  })
  const terminal = await gemini.open()
  await terminal.say('<<main>>')
  await terminal.waitFor(/1 running, 1 completed/)
  await expectListed(box, undefined, { idle_since: null })
  await terminal.press('Escape')
  await expectListed(box, undefined, { idle_since: expect.anything() })
})

test("each line is its author's, a long report is whole, and an agent that the turn limit cut off says so", async () => {
  const box = useSandbox()
  box.write('packages/ui/a.txt', 'one\r\nkept\r\ntwo\r\nkept too\r\nthree\r\n')
  fs.symlinkSync('packages/ui', box.path('ui'))
  const report = `${'A line of the "report".\n'.repeat(20)}The end.`
  const onceHeard = (part, turn, reply) => () => gemini.model.heardFrom(part, turn).then(() => reply)
  const gemini = await prepare(box, {
    settings: { agents: { overrides: { generalist: { runConfig: { maxTurns: 2 } } } } },
    script: {
      main: [
        [invokeAgent('first', 'zebra'), invokeAgent('second', 'yak'), invokeAgent('failing', 'emu')],
        replace('ui/a.txt', 'three', 'by the main agent'),
      ],
      first: [onceHeard('second', 1, replace('ui/a.txt', 'one', '\tby the first')), report],
      failing: [{ error: 'the scripted fault' }],
      second: [replace('ui/a.txt', 'two', 'by the second'), onceHeard('first', 1, replace('new.txt', '', 'new\n'))],
    },
  })
  const { stdout, stderr } = await gemini.headless('<<main>>', ['--yolo'])
  expect(stdout + stderr).toMatch(/named-subagents: \w+ and \w+ .*a\.txt/)
  // Gemini CLI gives such an agent one more turn, and then calls it a success.
  expect(gemini.model.last('main').results.call_second).toContain('Termination Reason: GOAL')

  expect((await askCli(box, 'who', 'Nile', '--report')).agents).toMatchObject([
    { state: 'completed', report, tokens: { input: 18, output: 2 } },
  ])
  expect((await askCli(box, 'who', 'Rhine')).agents).toMatchObject([
    { state: 'failed', failure: expect.stringContaining('the scripted fault'), tokens: null },
  ])
  expect((await askCli(box, 'who', 'Volga')).agents).toMatchObject([
    {
      state: 'failed',
      limit: 'turn limit',
      files: [{ path: box.path('packages/ui/a.txt') }, { path: box.path('new.txt') }],
    },
  ])
  expect(readAllState(box)).not.toContain('The end.')
  // What we have recorded outlasts the transcripts.
  fs.rmSync(join(gemini.configFolder, 'tmp'), { recursive: true })
  const { lines } = await askCli(box, 'blame', 'ui/a.txt')
  expect(lines.map(({ name, session_id }) => name ?? (session_id && 'main'))).toEqual([
    'Nile',
    null,
    'Volga',
    null,
    'main',
  ])
})

test('an agent that plan mode refuses is not listed as running while the turn goes on, and a plan is a wait', async () => {
  const box = useSandbox()
  const plan = [
    { name: 'write_file', input: { file_path: 'plan.md', content: '# The plan' } },
    { name: 'exit_plan_mode', input: { plan_filename: 'plan.md' } },
  ]
  const gemini = await prepare(box, { script: { main: [invokeAgent('refused', 'zebra'), ...plan] } })
  const terminal = await gemini.open(['--approval-mode', 'plan'])
  await terminal.say('<<main>>')
  await terminal.waitFor(/Ready to start implementation/)
  await expectListed(box, undefined, { waiting: { kind: 'plan' } })
  await expectListed(box, 'Nile', { state: 'failed', failure: expect.stringContaining('denied by policy') })
  await terminal.press('Enter')
  await expectListed(box, undefined, { waiting: null, idle_since: expect.anything(), agents: [] })
})
