import { describe, expect, test } from 'vitest'
import { answerDialog, dispatch } from '../../rig/claude.js'
import { createGate, until } from '../../rig/sandbox.js'
import { FOREGROUND } from '../claude-plugin/helpers.js'
import { after, ROUTES, useRoute, write } from './helpers.js'

const PATIENCE = { timeout: 40_000, interval: 300 }
const ONE_PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

describe.each(ROUTES)('with %s', (_, plugin) => {
  test("an advisor's tokens count", async () => {
    const { claude, who } = await useRoute(plugin, { script: { main: [dispatch('a', FOREGROUND)] } })
    const own = { input_tokens: 2000, output_tokens: 40, cache_creation_input_tokens: 0, cache_read_input_tokens: 0 }
    const advice = {
      ...own,
      type: 'advisor_message',
      model: 'claude-opus-4-7',
      input_tokens: 70_000,
      output_tokens: 500,
    }
    claude.model.usage = { ...own, iterations: [{ ...own, type: 'message' }, advice] }
    await claude.headless()
    expect((await who('a')).tokens).toMatchObject({ input: 72_000, output: 540 })
  })

  test("a notebook's editor is known", async () => {
    const cell = { id: 'one', cell_type: 'markdown', metadata: {}, source: 'before' }
    const notebook = JSON.stringify({ cells: [cell], metadata: {}, nbformat: 4, nbformat_minor: 5 }, null, 1)
    const script = { main: [dispatch('a', FOREGROUND)], a: [] }
    const { claude, box, json, editorsOf } = await useRoute(plugin, { script }, { 'n.ipynb': notebook })
    const path = box.path('n.ipynb')
    script.a.push(
      { name: 'Read', input: { file_path: path } },
      { name: 'NotebookEdit', input: { notebook_path: path, cell_id: 'one', new_source: 'after' } },
    )
    await claude.headless('<<main>>', ['--permission-mode', 'acceptEdits'])
    expect(await editorsOf('n.ipynb')).toEqual([claude.toldName('a')])
    const { lines } = await json('blame', 'n.ipynb')
    // Without a terminal, a subagent's transcript lacks the notebook's text.
    expect(lines.filter(({ name }) => name)).toMatchObject(plugin ? [{ line: 7, name: claude.toldName('a') }] : [])
  })

  test('a plan to approve is a wait until the answer', async () => {
    const script = { main: [dispatch('a', FOREGROUND), { name: 'ExitPlanMode', input: {} }, after(createGate(), '')] }
    const { claude, json } = await useRoute(plugin, { script })
    const look = async () => (await json('ls')).sessions[0]
    const terminal = await claude.open(['--permission-mode', 'plan'])
    await terminal.say('<<main>>')
    await terminal.waitFor(/Exit plan mode\?/)
    await expect.poll(look, PATIENCE).toMatchObject({ waiting: { kind: 'plan' }, idle_since: null })
    await answerDialog(terminal, 'Enter')
    await expect.poll(look, PATIENCE).toMatchObject({ waiting: null, idle_since: null })
  })

  test('an agent is one through /resume', async () => {
    const isResumed = createGate()
    const script = {
      main: [dispatch('a', { run_in_background: true })],
      a: [write('before.txt', 'x\n'), after(isResumed, write('after.txt', 'x\n')), 'The report.'],
    }
    const { claude, box, json } = await useRoute(plugin, { script })
    const earlier = (await claude.headless('<<earlier>>')).events[0].session_id
    const terminal = await claude.open(['--permission-mode', 'acceptEdits'])
    await terminal.say('<<main>>')
    await Promise.all([terminal.waitFor(/done main/), until(() => claude.model.last('a')?.turn === 1)])
    await terminal.say(`/resume ${earlier}`)
    await terminal.waitFor(/done earlier/)
    isResumed.open()
    const files = ['before.txt', 'after.txt'].map((name) => ({ path: box.path(name) }))
    await expect
      .poll(async () => (await json('who', claude.toldName('a'), '--report')).agents, PATIENCE)
      .toMatchObject([{ state: 'completed', report: 'The report.', files }])
  })
})

test('a message with an image goes to the main conversation, with the id of its addressee, and says so', async () => {
  const script = { main: [dispatch('a', { run_in_background: true })], a: [after(createGate(), '')] }
  const { claude, box } = await useRoute(true, { script })
  const png = box.write('shot.png', Buffer.from(ONE_PIXEL, 'base64'))
  const terminal = await claude.open([], 160)
  await terminal.say('<<main>>')
  await Promise.all([terminal.waitFor(/done main/), claude.model.heardFrom('a')])
  await terminal.type(`@${claude.toldName('a')} <<look>> at this`)
  await terminal.tmux('set-buffer', png)
  await terminal.tmux('paste-buffer', '-p')
  await terminal.waitFor(/Image #1/)
  await terminal.press('End')
  await terminal.press('Enter')
  const { heard, body } = await claude.model.heardFrom('look')
  expect(heard).toContain(`is the nickname of the agent with the id ${claude.model.first('a').agentId}`)
  expect(JSON.stringify(body.messages)).toContain('"type":"image"')
  await terminal.waitFor(/went to the main conversation.*cannot be sent an attachment/)
})
