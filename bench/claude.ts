import { Claude, dispatch, parts } from '../test/rig/claude.js'
import { installHooks } from '../test/rig/install-hooks.js'
import { createGate, ROOT, type Sandbox, sleep } from '../test/rig/sandbox.js'
import { Terminal } from '../test/rig/terminal.js'
import { ensure, formatMs, formatRatio, interleave, median, report, withSandboxes } from './measure.js'

const SETUPS = ['none', 'plugin', 'hooks', 'hooks --name'] as const
type Setup = (typeof SETUPS)[number]

/** No real model answers sooner. */
const THINKING_MS = 200

const TASKS = ['map the auth module', 'review the billing diff', 'root-cause the flaky test', 'write the changelog']

export function measureFanOut(width: number, rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const variants = {} as Record<Setup, () => Promise<number>>
    for (const setup of SETUPS) {
      const claude = await prepare(open(), setup)
      variants[setup] = () => timeFanOut(claude, width, setup !== 'none')
    }
    const samples = await interleave(rounds, variants)
    for (const setup of SETUPS.slice(1))
      report(`${width}-way fan-out, ${setup}, over none`, formatRatio(samples[setup], samples.none))
  })
}

/** A plugin whose mod does nothing shows what any plugin costs. */
export function measureStartUp(rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const [none, plugin, empty] = [
      await prepare(open(), 'none'),
      await prepare(open(), 'plugin'),
      await prepare(open(), 'none'),
    ]
    await installPlugin(empty, writeEmptyPlugin(empty.box), 'empty@empty')
    for (const [until, time] of [
      ['the prompt shows', timePrompt],
      ['-p calls the model', timeFirstRequest],
    ] as const) {
      const samples = await interleave(rounds, {
        none: () => time(none),
        plugin: () => time(plugin),
        empty: () => time(empty),
      })
      for (const [name, title] of [
        ['plugin', 'plugin'],
        ['empty', 'empty plugin'],
      ] as const) {
        const added = median(samples[name].map((value, round) => value - (samples.none[round] as number)))
        report(`added until ${until}, ${title}`, `${formatMs(added)}, ${formatRatio(samples[name], samples.none)}`)
      }
    }
  })
}

async function timeFirstRequest(claude: Claude): Promise<number> {
  const start = performance.now()
  await claude.headless()
  return (claude.model.last('main')?.at as number) - start
}

async function timePrompt({ box, program }: Claude): Promise<number> {
  const start = performance.now()
  const terminal = await Terminal.open(box, [program, '--permission-mode', 'default'])
  while (!(await terminal.screen()).includes('❯')) await sleep(5)
  const elapsed = performance.now() - start
  await terminal.close()
  return elapsed
}

async function prepare(box: Sandbox, setup: Setup): Promise<Claude> {
  const claude = await Claude.prepare(box, {
    script: {},
    plugin: false,
    env: { CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS: '200' },
  })
  if (setup === 'plugin') await installPlugin(claude, ROOT, 'named-subagents@named-subagents')
  else if (setup !== 'none') await installHooks(box, 'claude', setup.split(' ').slice(1))
  return claude
}

async function installPlugin({ box, program }: Claude, marketplace: string, id: string): Promise<void> {
  for (const args of [
    ['marketplace', 'add', marketplace],
    ['install', id],
  ]) {
    ensure((await box.run(program, ['plugin', ...args])).code === 0, `${id} to install`)
  }
}

function writeEmptyPlugin(box: Sandbox): string {
  box.write('../empty/.claude-plugin/marketplace.json', {
    name: 'empty',
    owner: { name: 'bench' },
    plugins: [{ name: 'empty', source: './src' }],
  })
  box.write('../empty/src/.claude-plugin/plugin.json', { name: 'empty' })
  box.write('../empty/src/hooks/hooks.json', { modules: ['./mod.ts'] })
  box.write(
    '../empty/src/hooks/mod.ts',
    "export function register(on) { on('agent.spawn', ($, event, next) => next(event)) }",
  )
  return box.path('../empty')
}

/** From the model's answer to the last agent's first request. As in real use, no agent ends before all have begun. */
async function timeFanOut(claude: Claude, width: number, isNamed: boolean): Promise<number> {
  const { model } = claude
  const agents = parts(width)
  const allBegun = createGate()
  let [start, begun] = [0, 0]
  model.requests.length = 0
  model.script.main = [
    async () => {
      await sleep(THINKING_MS)
      start = performance.now()
      return agents.map((part, index) => dispatch(part, { description: TASKS[index % TASKS.length] }))
    },
  ]
  const hold = async (): Promise<string> => {
    if (++begun === width) allBegun.open()
    await allBegun.opened
    return 'done'
  }
  for (const part of agents) model.script[part] = [hold]
  await claude.headless()
  const names = new Set(agents.flatMap((part) => claude.toldName(part) ?? []))
  ensure(
    begun >= width && names.size === (isNamed ? width : 0),
    `${width} agents, not ${begun} with ${names.size} names`,
  )
  return Math.max(...agents.map((part) => model.first(part)?.at as number)) - start
}
