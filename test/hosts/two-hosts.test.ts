import { expect, test } from 'vitest'
import { Claude, dispatch } from '../rig/claude.js'
import { Codex, spawnAgent } from '../rig/codex.js'
import { Copilot, startTask as startInCopilot } from '../rig/copilot.js'
import { readSessions, writeThemes } from '../rig/install-hooks.js'
import { prepareKilo } from '../rig/kilo.js'
import { OpenCode, startTask } from '../rig/opencode.js'
import { until } from '../rig/sandbox.js'
import { useSandbox } from '../rig/use.js'
import { onceEnded } from './codex/helpers.js'

const PARTS = ['zebra_1', 'zebra_2', 'zebra_3']
const NAMES = ['Danube', 'Nile', 'Rhine', 'Seine', 'Thames', 'Volga']

test('Codex and OpenCode, fanning out at once on one ledger, share no name', async () => {
  const box = useSandbox()
  const together = (calls) => async () => {
    await Promise.all([codex.model.heardFrom('main'), opencode.model.heardFrom('main')])
    return calls
  }
  const spawns = PARTS.map((part) => spawnAgent(part))
  const tasks = PARTS.map((part) => startTask(part, { description: 'zebra' }))
  const codex = await Codex.prepare(box, { script: { main: [together(spawns), onceEnded(() => codex, 6)] } })
  const opencode = await OpenCode.prepare(box, { script: { main: [together(tasks)] } })
  await Promise.all([codex.install(), opencode.install()])
  writeThemes(box, { zebra: NAMES })
  const outcomes = await Promise.all([codex.headless(), opencode.headless()])

  expect(outcomes.map(({ code }) => code)).toEqual([0, 0])
  const told = [codex, opencode].flatMap(({ model }) => PARTS.flatMap((part) => model.toldNames(part)))
  expect(told.sort()).toEqual(NAMES)
  const sessions = readSessions(box).map(({ host, agents }) => [host, agents.length])
  expect(Object.fromEntries(sessions)).toEqual({ codex: 3, opencode: 3 })
})

test('Copilot CLI and Kilo share no name with a Claude Code beside them', async () => {
  const box = useSandbox()
  const names = [...NAMES, 'Avon', 'Tamar', 'Wye'].sort()
  const told = () =>
    [copilot.model, kilo.model, claude].flatMap((told) => PARTS.flatMap((part) => told.toldName(part) ?? []))
  const onceAllAreNamed = () => until(() => told().length === names.length, undefined, 120_000).then(() => 'done')
  const fanOut = (call, more = {}) => ({
    main: [PARTS.map((part) => call(part, { description: 'zebra', ...more })), onceAllAreNamed],
  })
  const copilot = await Copilot.prepare(box, { script: fanOut(startInCopilot) })
  const kilo = await prepareKilo(box, { script: fanOut(startTask) })
  const claude = await Claude.prepare(box, { script: fanOut(dispatch, { run_in_background: false }) })
  await Promise.all([copilot.install(), kilo.install()])
  writeThemes(box, { zebra: names })
  await Promise.all([kilo.headless(), copilot.headless(), claude.headless()])

  expect(told().sort()).toEqual(names)
  const sessions = readSessions(box).map(({ host, agents }) => [host, agents.length])
  expect(Object.fromEntries(sessions)).toEqual({ copilot: 3, kilo: 3, claude: 3 })
}, 400_000)
