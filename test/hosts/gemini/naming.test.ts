import { expect, test } from 'vitest'
import { Gemini, type GeminiOptions, invokeAgent } from '../../rig/gemini.js'
import { breakConfig, readAllState, readSessions, readStates, writeThemes } from '../../rig/install-hooks.js'
import { useSandbox } from '../../rig/use.js'

const TASKS = { explore: 'Explore the codebase.', debug: 'Debug the crash.', docs: 'Write the docs.' }
const PARTS = Object.keys(TASKS)
const FAN_OUT = Object.entries(TASKS).map(([part, task]) => invokeAgent(part, task))

async function useGemini(options: GeminiOptions) {
  const gemini = await Gemini.prepare(useSandbox(), options)
  await gemini.install()
  return gemini
}

test('three parallel subagents get themed names, told to each, shown to the user and given to the parent', async () => {
  const gemini = await useGemini({ script: { main: [FAN_OUT] } })
  const { box, model } = gemini
  const terminal = await gemini.open()
  await terminal.say('<<main>>')
  const screen = await terminal.waitFor(/done main/)

  const [session] = readSessions(box)
  expect(new Set(session.agents.map(({ name }) => name)).size).toBe(3)
  for (const [part, task] of Object.entries(TASKS)) {
    const agent = session.agents.find(({ category }) => category === part)
    expect(agent).toMatchObject({ role: 'generalist', task: '', state: 'completed' })
    expect(model.toldNames(part)).toEqual([agent.name])
    expect(model.first(part).heard).toContain(`${task} <<${part}>>\n\nYou are **`)
    expect(screen).toContain(`${agent.name} · generalist`)
    const result = model.last('main').results[`call_${part}`]
    expect(result).toContain(`done ${part}`)
    expect(result).toContain(`[${agent.name}] This result is from the agent nicknamed ${agent.name}.`)
  }
  expect(session).toMatchObject({ host: 'gemini', project: box.project })
  expect(readAllState(box)).not.toMatch(/the crash|<</)
})

test('other arguments are kept, a copied identity is replaced, and failed and refused calls are told apart', async () => {
  const copy = () => {
    const identity = /You are \*\*Nile.*/.exec(gemini.model.first('first').heard)[0]
    return [
      invokeAgent('copied', `yak\n\n${identity}\n\n`),
      invokeAgent('failing', 'emu'),
      invokeAgent('refused', 'gnu'),
    ]
  }
  const deny = `grep -q refused && echo '{"decision":"deny","reason":"not that"}' || true`
  const gemini = await useGemini({
    script: {
      main: [invokeAgent('first', 'zebra', { wait_for_previous: true, extra: { kept: [1] } }), copy],
      failing: [{ error: 'no' }],
    },
    settings: {
      hooks: {
        BeforeTool: [{ matcher: 'invoke_agent', hooks: [{ type: 'command', command: deny }] }],
        AfterTool: [{ matcher: 'invoke_agent', hooks: [{ type: 'command', command: '(cat; echo) >> seen.jsonl' }] }],
      },
    },
  })
  const { box, model } = gemini
  writeThemes(box, { zebra: ['Nile'], yak: ['Volga'], emu: ['Rhine'], gnu: ['Seine'] })
  expect((await gemini.headless()).code).toBe(0)

  expect(JSON.parse(box.read('seen.jsonl').split('\n')[0]).tool_input).toEqual({
    agent_name: 'generalist',
    prompt: expect.stringMatching(/^zebra <<first>>\n\nYou are \*\*Nile\*\*.*$/),
    wait_for_previous: true,
    extra: { kept: [1] },
  })
  expect(model.toldNames('copied')).toEqual(['Volga'])
  expect(model.first('refused')).toBeUndefined()
  expect(readStates(box)).toEqual({ Nile: 'completed', Volga: 'completed', Rhine: 'failed' })
  expect(box.read(box.ledger).match(/Nile|Seine/g)).toEqual(['Nile'])
  expect(readSessions(box)[0].endedAt).toBeTypeOf('number')
})

test('a broken config leaves the fan-out running and named, with one notice, though installed twice', async () => {
  const gemini = await useGemini({ script: { main: [FAN_OUT] } })
  await gemini.install(['--project', '.'])
  const notice = breakConfig(gemini.box)
  const { code, stdout, stderr } = await gemini.headless()
  expect(code).toBe(0)
  const told = PARTS.flatMap((part) => gemini.model.toldNames(part))
  expect(new Set(told).size).toBe(3)
  expect(Object.keys(readStates(gemini.box)).sort()).toEqual(told.sort())
  expect((stdout + stderr).split(notice), stdout + stderr).toHaveLength(2)
})
