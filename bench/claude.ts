import { Claude, dispatch, parts } from '../test/rig/claude.js'
import { installHooks } from '../test/rig/install-hooks.js'
import { createGate, ROOT, type Sandbox, sleep } from '../test/rig/sandbox.js'
import { Terminal } from '../test/rig/terminal.js'
import { ensure, formatMs, formatRatio, interleave, median, report, type Samples, withSandboxes } from './measure.js'

const SETUPS = ['none', 'bare mod', 'plugin', 'hooks', 'hooks --name'] as const
type Setup = (typeof SETUPS)[number]

/** The least that any plugin which names agents must do, and so the least that one can cost. */
const BARE_MOD = `export function register(on) {
  on('agent.spawn', ($, event, next) => next({ ...event, description: 'Bare · ' + event.description }))
}`

/** No real model answers sooner. */
const THINKING_MS = 200

const TASKS = ['map the auth module', 'review the billing diff', 'root-cause the flaky test', 'write the changelog']

export function measureFanOut(width: number, rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const samples = await compare(open, SETUPS, rounds, (claude, setup) => timeFanOut(claude, width, setup))
    for (const setup of SETUPS.slice(1))
      report(`${width}-way fan-out, ${setup}, over none`, formatRatio(samples[setup], samples.none))
    report(`${width}-way fan-out, plugin, over bare mod`, formatRatio(samples.plugin, samples['bare mod']))
  })
}

export async function measureStartUp(rounds: number): Promise<void> {
  for (const [until, time] of [
    ['the prompt shows', timePrompt],
    ['-p calls the model', timeFirstRequest],
  ] as const) {
    await withSandboxes(async (open) => {
      const samples = await compare(open, ['none', 'bare mod', 'plugin'], rounds, time)
      for (const setup of ['bare mod', 'plugin'] as const) {
        const added = median(samples[setup].map((value, round) => value - (samples.none[round] as number)))
        report(`added until ${until}, ${setup}`, `${formatMs(added)}, ${formatRatio(samples[setup], samples.none)}`)
      }
      report(`until ${until}, plugin, over bare mod`, formatRatio(samples.plugin, samples['bare mod']))
    })
  }
}

async function compare<Name extends Setup>(
  open: () => Sandbox,
  setups: readonly Name[],
  rounds: number,
  time: (claude: Claude, setup: Name) => Promise<number>,
): Promise<Samples<Name>> {
  const variants = {} as Record<Name, () => Promise<number>>
  for (const setup of setups) {
    const claude = await prepare(open(), setup)
    variants[setup] = () => time(claude, setup)
  }
  return interleave(rounds, variants)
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

export async function prepare(box: Sandbox, setup: Setup): Promise<Claude> {
  const claude = await Claude.prepare(box, {
    script: {},
    plugin: false,
    env: { CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS: '200' },
  })
  if (setup === 'plugin') await installPlugin(claude, ROOT, 'named-subagents@named-subagents')
  else if (setup === 'bare mod') await installPlugin(claude, writeBareMod(box), 'bare@bare')
  else if (setup !== 'none') await installHooks(box, 'claude', setup.split(' ').slice(1))
  return claude
}

export async function installPlugin({ box, program }: Claude, marketplace: string, id: string): Promise<void> {
  for (const args of [
    ['marketplace', 'add', marketplace],
    ['install', id],
  ]) {
    ensure((await box.run(program, ['plugin', ...args])).code === 0, `${id} to install`)
  }
}

export function writeBareMod(box: Sandbox, module = BARE_MOD): string {
  box.write('../bare/.claude-plugin/marketplace.json', {
    name: 'bare',
    owner: { name: 'bench' },
    plugins: [{ name: 'bare', source: './src' }],
  })
  box.write('../bare/src/.claude-plugin/plugin.json', { name: 'bare' })
  box.write('../bare/src/hooks/hooks.json', { modules: ['./mod.ts'] })
  box.write('../bare/src/hooks/mod.ts', module)
  return box.path('../bare')
}

/** From the model's answer to the last agent's first request. As in real use, no agent ends before all have begun. */
async function timeFanOut(claude: Claude, width: number, setup: Setup): Promise<number> {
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
  const { stdout } = await claude.headless()
  ensure(stdout.includes('Bare · ') === (setup === 'bare mod'), 'the bare mod, and no other setup, to set its label')
  const isNamed = setup !== 'none' && setup !== 'bare mod'
  const names = new Set(agents.flatMap((part) => claude.toldName(part) ?? []))
  ensure(
    begun >= width && names.size === (isNamed ? width : 0),
    `${width} agents, not ${begun} with ${names.size} names`,
  )
  return Math.max(...agents.map((part) => model.first(part)?.at as number)) - start
}
