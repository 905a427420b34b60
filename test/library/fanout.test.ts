import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import {
  allocate,
  assignOne,
  buildAssignment,
  Ledger,
  PoolExhaustedError,
  planFanout,
  Registry,
  resolveCategory,
  resolveForHook,
  toLabels,
  toSwarm,
  toTable,
  toWorkflow,
} from '../../src/index.js'
import { useSandbox } from '../rig/use.js'

const registry = Registry.load(null, {
  config: {
    categories: {
      rivers: {
        names: ['Wye', 'Avon', 'Ibn Sina'],
        emoji: '🌊',
        theme: '小川',
        subagent_types: ['ferry'],
        keywords: ['wade'],
        bios: { Wye: 'A border river' },
      },
    },
  },
})
const TASKS = ['map the auth module', 'root-cause the flaky test', 'map the billing module']

test('taken names come back in a later generation, avoided ones never, in any spelling', () => {
  expect(allocate('rivers', 3, registry, { taken: ['Wye'], avoid: ['ibnsina'] })).toEqual(['Avon', 'Avon·2', 'Wye·2'])
})

test.each([-1, 1.5, Number.NaN, 1e9])('a count of %d is refused', (count) => {
  expect(() => allocate('rivers', count, registry)).toThrow(
    `The count must be a whole number from 0 to 1000000, not ${count}.`,
  )
})

test('an unknown category draws from default, and a bad pin of any category is refused', () => {
  expect(allocate('nope', 2, registry)).toEqual(allocate('default', 2, registry))
  expect(() => allocate('rivers', 1, registry, { pins: { other: 'x`y' } })).toThrow(
    'The pin "x`y" of "other" is invalid',
  )
})

test('the library puts a role before the task; hosts let a clear task overrule a broad role', () => {
  const dispatch = { role: 'general-purpose', task: 'root-cause the flaky test' }
  expect([resolveCategory(registry, dispatch), resolveForHook(registry, dispatch), resolveCategory(registry)]).toEqual([
    'code',
    'debug',
    'default',
  ])
})

test('a batch shares one category unless each task is routed, and then each pin is issued once', () => {
  expect(new Set(planFanout(TASKS, registry).map(({ category }) => category)).size).toBe(1)
  const plan = planFanout(TASKS, registry, { perTask: true, pins: { explore: 'Argus', debug: 'Argus' } })
  expect(plan.map(({ category, subagent_type }) => `${category} ${subagent_type}`)).toEqual([
    'explore Explore',
    'debug general-purpose',
    'explore Explore',
  ])
  expect(plan.map(({ nickname }) => nickname)).toEqual([
    'Argus',
    ...allocate('debug', 1, registry),
    ...allocate('explore', 1, registry),
  ])
  expect(planFanout([], registry)).toEqual([])
})

test('a batch that cannot be filled draws nothing', () => {
  const ledger = new Ledger()
  const options = { ledger, perTask: true, avoid: registry.names('rivers') }
  expect(() => planFanout(['map the auth module', 'wade in'], registry, options)).toThrow(PoolExhaustedError)
  expect(ledger.state).toEqual({})
})

test.each([
  [{ category: 'review' }, 'general-purpose'],
  [{ category: 'orchestrate' }, 'Plan'],
  [{ category: 'rivers' }, 'ferry'],
  [{ role: 'explore' }, 'Explore'],
  [{ role: 'debugger' }, 'debugger'],
  [{ role: 'debugger', subagentType: 'mine' }, 'mine'],
])('%j dispatches the type %s', (options, type) => {
  expect(assignOne('x', registry, options).subagent_type).toBe(type)
})

test('installed agents are avoided on request', () => {
  const box = useSandbox()
  box.write('agents/a.md', '---\nname: wye\n---\n')
  const options = { category: 'rivers', avoidInstalled: true, agentsDirs: [box.path('agents')] }
  expect(planFanout(TASKS, registry, options).filter(({ nickname }) => nickname.startsWith('Wye'))).toEqual([])
})

test('an assignment is plain data that also gives the input of an Agent call', () => {
  const assignment = buildAssignment('wade  in\n', 'Wye·2', 'rivers', registry, { withBio: true })
  expect(Object.keys(assignment)).toEqual([
    'nickname',
    'category',
    'theme',
    'emoji',
    'subagent_type',
    'description',
    'prompt',
    'bio',
  ])
  expect(assignment.agentKwargs()).toEqual({
    subagent_type: 'ferry',
    description: '🌊 Wye·2: wade in',
    prompt: expect.stringMatching(
      /^You are \*\*Wye·2\*\*.*\n.*\n\nYour namesake: A border river\n--- YOUR TASK ---\nwade {2}in\n$/,
    ),
  })
  expect(toLabels([assignment])).toEqual([
    {
      label: '🌊 Wye·2: wade in',
      nickname: 'Wye·2',
      category: 'rivers',
      subagent_type: 'ferry',
      prompt: assignment.prompt,
    },
  ])
})

test('a table aligns by what a terminal shows', () => {
  const plan = [
    buildAssignment('x', 'Wye', 'rivers', registry, { subagentType: '渡し船' }),
    buildAssignment('x', 'Solon', 'review', registry),
  ]
  expect(toTable(plan).split('\n')).toEqual([
    'agent     subagent_type    theme',
    '--------  ---------------  -----',
    '🌊 Wye    渡し船           小川',
    '⚖️ Solon  general-purpose  Judges & jurists',
  ])
})

test('workflow and swarm output parse back to the exact task, whatever it holds', async () => {
  const AsyncFunction = (async () => {}).constructor
  const roundTrips = async (task) => {
    const plan = planFanout([task], registry, { subagentType: 'no: #type' })
    const [{ description: label, prompt }] = plan
    expect(prompt.endsWith(`--- YOUR TASK ---\n${task}`)).toBe(true)
    expect(parse(toSwarm(plan))).toEqual({ instances: [{ label, agent_type: 'no: #type', prompt }] })
    expect(toSwarm(plan) + toWorkflow(plan)).toMatch(/^[\n -~]*$/)
    const run = AsyncFunction('parallel', 'agent', `${toWorkflow(plan)} return results`)
    expect(
      await run(
        (calls) => calls.map((call) => call()),
        (...args) => args,
      ),
    ).toEqual([[prompt, { label }]])
  }
  const examples = [['"});\n`$x` \\u0041 \\🧭 \u2028\u0085\u007f\0'], ['- a: |\n  ---\n# no'], ['']]
  await fc.assert(fc.asyncProperty(fc.string({ unit: 'binary' }), roundTrips), { seed: 3, examples })
})
