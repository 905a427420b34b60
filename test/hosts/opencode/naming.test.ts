import { expect, test } from 'vitest'
import { breakConfig, readAllState, readSessions, readStates, writeThemes } from '../../rig/install-hooks.js'
import { OpenCode, type OpenCodeOptions, runShell, startTask } from '../../rig/opencode.js'
import { until } from '../../rig/sandbox.js'
import { useSandbox } from '../../rig/use.js'

const TASKS = { explore: 'explore the codebase', debug: 'debug the crash', docs: 'write the docs' }
const PARTS = Object.keys(TASKS)
const FAN_OUT = Object.entries(TASKS).map(([part, description]) => startTask(part, { description }))

async function useOpenCode(options: OpenCodeOptions) {
  const opencode = await OpenCode.prepare(useSandbox(), options)
  await opencode.install()
  return opencode
}

/** The arguments of a call, as the parent's history replays them. */
function argumentsOf({ body }, id) {
  const calls = body.messages.flatMap((message) => message.tool_calls ?? [])
  return JSON.parse(calls.find((call) => call.id === id).function.arguments)
}

test('three parallel subagents get themed names, in their rows, their prompts and their results', async () => {
  const opencode = await useOpenCode({ script: { main: [FAN_OUT] } })
  const { box, model } = opencode
  const terminal = await opencode.open()
  await terminal.say('<<main>>')
  const screen = await terminal.waitFor(/done main/)

  const [session] = readSessions(box)
  expect(new Set(session.agents.map(({ name }) => name)).size).toBe(3)
  for (const [part, task] of Object.entries(TASKS)) {
    const agent = session.agents.find(({ id }) => id === model.first(part).sessionId)
    expect(agent).toMatchObject({ category: part, role: 'general', task, state: 'completed' })
    expect(model.toldNames(part)).toEqual([agent.name])
    expect(screen).toContain(`${agent.name} · ${task}`)
    expect(model.last('main').results[`call_${part}`]).toContain(`<task_result>\n[${agent.name}]\ndone ${part}`)
  }
  expect(session).toMatchObject({ host: 'opencode', id: model.first('main').sessionId, project: box.project })
  expect(readAllState(box)).not.toMatch(/Go on|<</)
})

test('nothing is prefixed twice, though the model copies a label and the plugin is installed twice', async () => {
  const copy = (request) => {
    const { description, prompt } = argumentsOf(request, 'call_first')
    return startTask('copied', {
      description: description.replace('zebra', 'yak'),
      prompt: prompt.replace('first', 'copied'),
    })
  }
  const opencode = await useOpenCode({
    script: { main: [startTask('first', { description: 'zebra' }), copy], first: ['[Nile]\nmy report'] },
  })
  const { box, model } = opencode
  await opencode.install(['--project', '.'])
  writeThemes(box, { zebra: ['Nile'], yak: ['Volga'] })
  expect((await opencode.headless()).code).toBe(0)

  const last = model.last('main')
  expect(argumentsOf(last, 'call_first').description).toBe('🌊 Nile · zebra')
  expect(argumentsOf(last, 'call_copied').description).toBe('🌊 Volga · yak')
  expect([model.toldNames('first'), model.toldNames('copied')]).toEqual([['Nile'], ['Volga']])
  expect(last.results.call_first).toContain('<task_result>\n[Nile]\nmy report')
  expect(readStates(box)).toEqual({ Nile: 'completed', Volga: 'completed' })
})

test('a failed task keeps its name, one that never started frees it, and a resumed one is the same agent', async () => {
  const resume = (part, nickname?) => () =>
    startTask(part, { description: 'yak', task_id: nickname ?? opencode.model.first('first').sessionId })
  const refuse = startTask('refused', { task_id: 'Nile', subagent_type: 'nobody' })
  const tasks = [
    startTask('first', { description: 'zebra' }),
    startTask('failing', { description: 'emu' }),
    startTask('unknown', { description: 'gnu', subagent_type: 'nobody' }),
  ]
  const opencode = await useOpenCode({
    script: { main: [tasks, resume('resumed')], later: [resume('again', 'Nile'), refuse], failing: [{ error: 'no' }] },
  })
  const { box, model } = opencode
  writeThemes(box, { zebra: ['Nile'], yak: ['Volga'], emu: ['Rhine'], gnu: ['Seine'] })
  await opencode.headless()
  expect(readStates(box)).toEqual({ Nile: 'completed', Rhine: 'failed' })
  expect((await box.cli(['allocate', '--category', 'gnu', '--ledger', box.ledger])).stdout).toBe('Seine\n')

  await opencode.headless('<<later>>', ['--continue'])
  for (const [parent, part] of Object.entries({ main: 'resumed', later: 'again' })) {
    expect(model.toldNames(part)).toEqual(['Nile'])
    expect(argumentsOf(model.last(parent), `call_${part}`).description).toBe('🌊 Nile · yak')
    expect(model.last(parent).results[`call_${part}`]).toContain(`[Nile]\ndone ${part}`)
  }
  expect(readStates(box)).toEqual({ Nile: 'completed', Rhine: 'failed' })
  expect(box.readJson(box.ledger).yak).toBeUndefined()
  expect(readSessions(box)[0].endedAt).toBeTypeOf('number')
})

test('a fork, which publishes an old failure again, does not fail an agent that has since completed', async () => {
  const resume = () => startTask('again', { task_id: opencode.model.first('a').sessionId })
  const script = { main: [startTask('a'), resume], a: [{ error: 'no' }] }
  const opencode = await useOpenCode({ script })
  const terminal = await opencode.open()
  await terminal.say('<<main>>')
  await terminal.waitFor(/done main/)
  await terminal.say('/fork')
  await terminal.waitFor(/Full session/)
  await terminal.press('Enter')
  await terminal.waitFor((screen) => !screen.includes('Full session') && readSessions(opencode.box).length === 2)
  await terminal.close()
  expect(Object.values(readStates(opencode.box))).toEqual(['completed'])
})

test("a project's plugin tags a background task's report, and tells a shell its session", async () => {
  const opencode = await OpenCode.prepare(useSandbox(), {
    env: { OPENCODE_EXPERIMENTAL_BACKGROUND_SUBAGENTS: '1' },
    script: {
      main: [startTask('child', { description: 'zebra', background: true })],
      child: [runShell('echo $OPENCODE_SESSION_ID $NAMED_SUBAGENTS_ROOT_SESSION', 'call_shell')],
    },
  })
  const { box, model } = opencode
  await opencode.install(['--project', '.'])
  writeThemes(box, { zebra: ['Nile'] })
  await (await opencode.open()).say('<<main>>')
  await until(() => model.last('main')?.heard.includes('done child'))
  expect(model.last('main').heard).toContain('[Nile]\ndone child')
  const { results, sessionId } = model.last('child')
  expect(results.call_shell.trim()).toBe(`${sessionId} ${model.first('main').sessionId}`)
})

test('a broken config leaves the fan-out running and named, with one notice', async () => {
  const opencode = await OpenCode.prepare(useSandbox(), { script: { main: [FAN_OUT] } })
  opencode.box.env.OPENCODE_CONFIG_DIR = opencode.box.path('../named')
  await opencode.install()
  const notice = breakConfig(opencode.box)
  const { code, stderr } = await opencode.headless()
  expect(code).toBe(0)
  expect(new Set(PARTS.flatMap((part) => opencode.model.toldNames(part))).size).toBe(3)
  expect(stderr.split(notice), stderr).toHaveLength(2)
})
