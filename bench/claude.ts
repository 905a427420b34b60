import { join } from 'node:path'
import { OUR_PLUGIN_ID } from '../src/hosts/claude/plugins.js'
import { Claude, dispatch, parts } from '../test/rig/claude.js'
import { installHooks } from '../test/rig/install-hooks.js'
import { createGate, ROOT, type Sandbox, sleep } from '../test/rig/sandbox.js'
import { Terminal } from '../test/rig/terminal.js'
import { ensure, formatRatio, interleave, report, type Samples, withSandboxes } from './measure.js'

/** `plugin` is installed from git, and `bundle` from the package. */
const SETUPS = ['none', 'bare mod', 'plugin', 'bundle', 'hooks'] as const
type Setup = (typeof SETUPS)[number] | 'empty hook'

/** In milliseconds. */
interface Spans {
  /** Until the first request. */
  start: number
  /** From the model's answer to the last agent's first request. */
  fanOut: number
}

/** The least that any plugin which names agents must do, and so the least that one can cost. */
const BARE_MOD = `export function register(on) {
  on('agent.spawn', ($, event, next) => next({ ...event, description: 'Bare · ' + event.description }))
}`

/** The least that any plugin which follows tool calls can cost. */
const EMPTY_HOOK = `export function register(on) {
  on('tool.call', ($, event, next) => next(event))
}`

/** No real model answers sooner. */
const THINKING_MS = 200

const TASKS = ['map the auth module', 'review the billing diff', 'root-cause the flaky test', 'write the changelog']

/** Each run gives two figures: its start, and then its fan-out. */
export function measureHeadless(width: number, rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const samples = await compare(open, SETUPS, rounds, (claude, setup) => timeRun(claude, width, setup))
    const reportOver = (title: string, span: keyof Spans, setup: keyof typeof samples, base: typeof setup): void => {
      const pick = (name: typeof setup): number[] => samples[name].map((spans) => spans[span])
      report(`${title}, ${setup} over ${base}`, formatRatio(pick(setup), pick(base)))
    }
    for (const [span, title] of [
      ['start', '-p to its first request'],
      ['fanOut', `${width}-way fan-out`],
    ] as const) {
      for (const setup of ['plugin', 'bundle'] as const) reportOver(title, span, setup, 'bare mod')
      for (const setup of ['bare mod', 'plugin', 'hooks'] as const) reportOver(title, span, setup, 'none')
    }
  })
}

/** Shows a cost that grows faster than the number of agents. */
export function measureWideFanOut(width: number, rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const time = async (claude: Claude, setup: Setup): Promise<number> => (await timeRun(claude, width, setup)).fanOut
    const samples = await compare(open, ['bare mod', 'plugin'], rounds, time)
    report(`${width}-way fan-out, plugin over bare mod`, formatRatio(samples.plugin, samples['bare mod']))
  })
}

export function measurePrompt(rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const { none, plugin } = await compare(open, ['none', 'plugin'], rounds, timePrompt)
    report('until the prompt shows, plugin over none', formatRatio(plugin, none))
  })
}

export async function compare<Name extends Setup, Sample>(
  open: () => Sandbox,
  setups: readonly Name[],
  rounds: number,
  time: (claude: Claude, setup: Name) => Promise<Sample>,
): Promise<Samples<Name, Sample>> {
  const variants = {} as Record<Name, () => Promise<Sample>>
  for (const setup of setups) {
    const claude = await prepare(open(), setup)
    variants[setup] = () => time(claude, setup)
  }
  return interleave(rounds, variants)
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
  if (setup === 'plugin') await installPlugin(claude, ROOT, OUR_PLUGIN_ID)
  if (setup === 'bundle') await installPlugin(claude, join(ROOT, 'dist/claude-plugin'), OUR_PLUGIN_ID)
  if (setup === 'bare mod') await installPlugin(claude, writeMod(box, BARE_MOD), 'bare@bare')
  if (setup === 'empty hook') await installPlugin(claude, writeMod(box, EMPTY_HOOK), 'bare@bare')
  if (setup === 'hooks') await installHooks(box, 'claude', [])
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

function writeMod(box: Sandbox, module: string): string {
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

/** As in real use, no agent ends before all have begun. */
async function timeRun(claude: Claude, width: number, setup: Setup): Promise<Spans> {
  const { model } = claude
  const agents = parts(width)
  const allBegun = createGate()
  let [answeredAt, begun] = [0, 0]
  model.requests.length = 0
  model.script.main = [
    async () => {
      await sleep(THINKING_MS)
      answeredAt = performance.now()
      return agents.map((part, index) => dispatch(part, { description: TASKS[index % TASKS.length] }))
    },
  ]
  const hold = async (): Promise<string> => {
    if (++begun === width) allBegun.open()
    await allBegun.opened
    return 'done'
  }
  for (const part of agents) model.script[part] = [hold]
  const startedAt = performance.now()
  const { stdout } = await claude.headless()
  ensure(stdout.includes('Bare · ') === (setup === 'bare mod'), 'the bare mod, and no other setup, to set its label')
  const isNamed = setup !== 'none' && setup !== 'bare mod'
  const names = new Set(agents.flatMap((part) => claude.toldName(part) ?? []))
  ensure(
    begun >= width && names.size === (isNamed ? width : 0),
    `${width} agents, not ${begun} with ${names.size} names`,
  )
  const askedAt = (part: string): number => model.first(part)?.at as number
  return { start: askedAt('main') - startedAt, fanOut: Math.max(...agents.map(askedAt)) - answeredAt }
}
