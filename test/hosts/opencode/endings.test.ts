import { expect, test } from 'vitest'
import { readSessions, readStates, writeThemes } from '../../rig/install-hooks.js'
import { OpenCode, startTask } from '../../rig/opencode.js'
import { createGate, until } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'

test("a command's task is recorded, an overflow that is compacted is no failure, and a fork lists no agent twice", async () => {
  const opencode = await OpenCode.prepare(useSandbox(), {
    script: {
      commanded: [{ error: 'no' }],
      main: [startTask('long', { description: 'yak' })],
      long: [
        { name: 'glob', input: { pattern: '*' } },
        { error: 'prompt is too long: 300000 tokens > 200000 maximum' },
      ],
      forked: [() => startTask('again', { task_id: opencode.model.first('long').sessionId })],
    },
  })
  const { box, model } = opencode
  await opencode.install()
  writeThemes(box, { zebra: ['Nile'], yak: ['Volga'] })
  box.write('.opencode/command/look.md', '---\ndescription: zebra\nagent: general\nsubtask: true\n---\n<<commanded>>\n')
  await opencode.headless('now', ['--command', 'look'])
  expect(model.toldNames('commanded')).toEqual(['Nile'])
  expect(readStates(box)).toEqual({ Nile: 'failed' })

  await opencode.headless()
  expect(model.last('long').turn).toBe(1)
  expect(readStates(box).Volga).toBe('completed')

  await opencode.headless('<<forked>>', ['--continue', '--fork'])
  expect(model.last('forked').results.call_again).toContain('[Volga]\ndone again')
  const names = readSessions(box).flatMap(({ agents }) => agents.map(({ name }) => name))
  expect(names.sort()).toEqual(['Nile', 'Volga'])
}, 400_000)

test("an agent's title comes after OpenCode's own, and one that the person types stands", async () => {
  const renamed = createGate()
  const opencode = await OpenCode.prepare(useSandbox(), {
    script: {
      side: [() => renamed.opened.then(() => 'An automatic title')],
      main: [{ name: 'rename_session', id: 'call_rename', input: { title: 'billing' } }],
    },
  })
  const { box, model } = opencode
  await opencode.install()
  await box.cli(['setup', '--install-default-agent-permissions'])
  const terminal = await opencode.open()
  await terminal.say('<<main>>')
  await terminal.waitFor(/rename_session/)
  renamed.open()
  await terminal.waitFor(/done main/)
  expect(JSON.parse(model.last('main').results.call_rename)).toMatchObject({ ok: true, title: 'billing' })
  const tool = model.first('main').body.tools.find((tool) => tool.function.name === 'rename_session')
  expect(tool.function.parameters.required).toEqual(['title'])
  await until(async () => (await terminal.title()).includes('billing'))

  await terminal.press('C-r')
  await terminal.waitFor(/Rename Session/)
  await terminal.say(' by hand')
  await terminal.waitFor((screen) => !screen.includes('Rename Session'))
  await terminal.say('<<later>>')
  await terminal.waitFor(/done later/)
  expect(await terminal.title()).toContain('billing by hand')
  expect((await box.cli(['ls'])).stdout).toContain('billing by hand')
})
