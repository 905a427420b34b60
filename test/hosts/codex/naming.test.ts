import { expect, test } from 'vitest'
import { bundledCategories } from '../../../src/core/themes/bundled.js'
import { collaborate, spawnAgent, spawnOlderAgent } from '../../rig/codex.js'
import { breakConfig, readAllState, readSessions, readStates, writeThemes } from '../../rig/install-hooks.js'
import { until } from '../../rig/sandbox.js'
import { followUp, isTaken, onceEnded, useCodex } from './helpers.js'

const TASKS = { explore_the_codebase: 'explore', debug_the_crash: 'debug', write_the_docs: 'docs' }
const PARTS = Object.keys(TASKS)
const prefixOf = (name) => name.toLowerCase().replaceAll('-', '_')

test('three parallel subagents get themed names, in their paths, their prompts and the terminal', async () => {
  const codex = await useCodex({ script: { main: [PARTS.map((part) => spawnAgent(part)), onceEnded(() => codex, 3)] } })
  const { box, model } = codex
  const terminal = await codex.open()
  await terminal.say('<<main>>')
  const screen = await terminal.waitFor(/all done/)

  const [session] = readSessions(box)
  expect(new Set(session.agents.map(({ name }) => name)).size).toBe(3)
  for (const [part, category] of Object.entries(TASKS)) {
    const { sessionId: id } = model.first(part)
    const agent = session.agents.find((agent) => agent.id === id)
    expect(agent).toMatchObject({ category, task: part.replaceAll('_', ' '), state: 'completed' })
    expect(model.toldNames(part)).toEqual([agent.name])
    const path = `/root/${prefixOf(agent.name)}_${part}`
    expect(JSON.parse(model.last('main').results[`call_${part}`]).task_name).toBe(path)
    expect(screen).toContain(path)
  }
  expect(session).toMatchObject({ host: 'codex', id: model.first('main').sessionId, project: box.project })
  expect(readAllState(box)).not.toMatch(/Go on|<</)
})

test('on the older system each subagent is told the nickname that Codex shows, and it is recorded', async () => {
  const spawns = PARTS.map((part) => spawnOlderAgent(part))
  const codex = await useCodex({ system: 'older', script: { main: [spawns, onceEnded(() => codex, 3)] } })
  const { box, model } = codex
  expect((await codex.headless()).code).toBe(0)

  const [{ agents, endedAt }] = readSessions(box)
  for (const part of PARTS) {
    const { agent_id: id, nickname } = JSON.parse(model.last('main').results[`call_${part}`])
    expect(model.toldNames(part)).toEqual([nickname])
    expect(agents.find((agent) => agent.id === id)).toMatchObject({ name: nickname, state: 'completed' })
  }
  expect(new Set(agents.map(({ name }) => name)).size).toBe(3)
  expect(endedAt).toBeTypeOf('number')
  expect(readAllState(box)).not.toMatch(/Go on|<</)
})

test("a nickname of Codex's that is one of ours too is entered in the ledger", async () => {
  const [name] = bundledCategories().explore.names
  const codex = await useCodex({
    system: 'older',
    toml: `[agents.default]\ndescription = "any"\nnickname_candidates = ["${name}"]`,
    script: { main: [spawnOlderAgent('child'), onceEnded(() => codex, 1)] },
  })
  await codex.headless()
  expect(codex.model.toldNames('child')).toEqual([name])
  expect(codex.box.readJson(codex.box.ledger).explore.used).toEqual([name])
})

test("follow-ups reach the agent by the model's own task name, by its path and by its nickname", async () => {
  const targets = ['zebra', '/root/zebra', '/root/nile_zebra', 'Nile']
  const steps = targets.map((target, index) => async () => {
    await codex.model.heardFrom(index === 0 ? 'zebra' : `more${index - 1}`)
    return onceEnded(() => codex, 1, followUp(target, `more${index}`))(undefined)
  })
  const end = () => codex.model.heardFrom('more3').then(() => 'all done')
  const codex = await useCodex({ script: { main: [spawnAgent('zebra'), ...steps, end] } })
  const { box, model } = codex
  writeThemes(box, { zebra: ['Nile'] })
  expect((await codex.headless()).code).toBe(0)

  const child = model.first('zebra').sessionId
  expect(targets.map((_, index) => model.first(`more${index}`).sessionId)).toEqual(targets.map(() => child))
  expect(model.toldNames('more3')).toEqual(['Nile'])
})

test('a repeated or copied task name gets a path of its own, and an invalid one is still refused', async () => {
  const main = [
    spawnAgent('first', { task_name: 'zebra' }),
    [
      spawnAgent('repeated', { task_name: 'zebra' }),
      spawnAgent('copied', { task_name: 'nile_zebra' }),
      spawnAgent('invalid', { task_name: 'Zebra Crossing' }),
      spawnAgent('failing', { task_name: 'yak', fork_turns: 'nonsense' }),
    ],
    onceEnded(() => codex, 3, followUp('zebra', 'unclear')),
  ]
  const codex = await useCodex({ script: { main } })
  const { box, model } = codex
  writeThemes(box, { zebra: ['Nile'], yak: ['Volga'] })
  expect((await codex.headless()).code).toBe(0)

  const { results, heard } = model.last('main')
  const started = ['first', 'repeated', 'copied']
  expect(started.map((part) => model.toldName(part)).sort()).toEqual(['Nile', 'Nile-2', 'Nile-3'])
  for (const part of started) {
    expect(JSON.parse(results[`call_${part}`]).task_name).toBe(`/root/${prefixOf(model.toldName(part))}_zebra`)
  }
  expect(results.call_invalid).toMatch(/lowercase/)
  expect(['invalid', 'failing', 'unclear'].filter((part) => model.first(part))).toEqual([])
  const paths = ['first', 'repeated'].map((part) => JSON.parse(results[`call_${part}`]).task_name)
  expect(heard.split('\n')).toContain(`Several agents have that task name. Address ${paths.join(' or ')}.`)
  expect([isTaken(box, 'Nile'), isTaken(box, 'Volga')]).toEqual([true, false])
})

test("a subagent's own subagent is named, and an interrupted one is recorded as stopped", async () => {
  const interrupt = async () => {
    await Promise.all([codex.model.heardFrom('yak'), codex.model.heardFrom('zebra', 1)])
    return collaborate('interrupt_agent', { target: 'zebra/yak' }, 'call_interrupt')
  }
  const codex = await useCodex({
    script: {
      main: [spawnAgent('zebra'), interrupt],
      zebra: [spawnAgent('yak')],
      yak: [() => new Promise(() => {})],
    },
  })
  const { box, model } = codex
  writeThemes(box, { zebra: ['Nile'], yak: ['Volga'] })
  await codex.headless()
  expect(model.toldName('yak')).toBe('Volga')
  expect(model.last('zebra').results.call_yak).toContain('/root/nile_zebra/volga_yak')
  expect(model.last('main').results.call_interrupt).toBe('{"previous_status":"running"}')
  const volga = readSessions(box)[0].agents.find(({ name }) => name === 'Volga')
  expect(volga).toMatchObject({ parentId: model.first('zebra').sessionId, state: 'stopped' })
})

test('hooks in both the home and the project give one name', async () => {
  const codex = await useCodex({ script: { main: [spawnAgent('zebra'), onceEnded(() => codex, 1)] } })
  await codex.install(['--project', '.'])
  writeThemes(codex.box, { zebra: ['Nile', 'Volga', 'Rhine'] })
  await codex.headless()
  const names = Object.keys(readStates(codex.box))
  expect(codex.model.toldNames('zebra')).toEqual(names)
  expect(codex.box.readJson(codex.box.ledger).zebra.used).toEqual(names)
})

test('a broken config leaves the fan-out running and named, with one notice', async () => {
  const codex = await useCodex({ script: { main: [PARTS.map((part) => spawnAgent(part)), onceEnded(() => codex, 3)] } })
  const notice = breakConfig(codex.box)
  const terminal = await codex.open(['--no-daemon'], 300)
  await terminal.say('<<main>>')
  const screen = await terminal.waitFor(/all done/)
  expect(new Set(PARTS.map((part) => codex.model.toldName(part))).size).toBe(3)
  expect(screen.split(notice), screen).toHaveLength(2)
})

test('with the subagent tools in another namespace, agents are named and reached by their task names', async () => {
  const inOurs = (call) => ({ ...call, namespace: 'my__agents' })
  const again = onceEnded(() => codex, 1, inOurs(followUp('zebra', 'again')))
  const codex = await useCodex({
    toml: '[features.multi_agent_v2]\ntool_namespace = "my__agents"',
    script: {
      main: [inOurs(spawnAgent('zebra')), again, () => until(() => codex.model.first('again')).then(() => 'ok')],
    },
  })
  await codex.headless()
  const [name] = codex.model.toldNames('zebra')
  expect(codex.model.last('main').results.call_zebra).toContain(`/root/${prefixOf(name)}_zebra`)
  expect(codex.model.first('again').sessionId).toBe(codex.model.first('zebra').sessionId)
})

test('in an ephemeral session an agent has its name in its path, and is neither told nor recorded', async () => {
  const childHasRun = () => until(() => codex.model.first('zebra')).then(() => 'ok')
  const codex = await useCodex({ script: { main: [spawnAgent('zebra', { fork_turns: 'none' }), childHasRun] } })
  expect((await codex.headless('<<main>>', ['--ephemeral'])).code).toBe(0)
  expect(codex.model.last('main').results.call_zebra).toMatch(/"\/root\/\w+_zebra"/)
  expect([codex.model.toldNames('zebra'), readStates(codex.box)]).toEqual([[], {}])
})
