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

test("a title stands though OpenCode's own comes later, and the tool requires only the title", async () => {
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
  const log = box.write('../titles', '')
  box.write(
    '.opencode/plugins/watch.js',
    `import { appendFileSync } from 'node:fs'
    export const Watch = async () => ({ event: async ({ event }) =>
      event.type === 'session.updated' && appendFileSync(${JSON.stringify(log)}, event.properties.info.title + '\\n') })`,
  )
  const terminal = await opencode.open()
  await terminal.say('<<main>>')
  await terminal.waitFor(/done main/)
  expect(model.last('main').results.call_rename).toContain('"ok":true')
  const tool = model.first('main').body.tools.find((tool) => tool.function.name === 'rename_session')
  expect(tool.function.parameters.required).toEqual(['title'])

  renamed.open()
  await until(() => /An automatic title\n(?:.*\n)*billing\n$/.test(box.read(log)))
  await until(async () => (await terminal.title()).includes('billing') && readSessions(box)[0].title === 'billing')
})
