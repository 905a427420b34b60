/** Shows a named fan-out in the real Claude Code. The model is scripted, so it needs no account and no network. */
import { spawnSync } from 'node:child_process'
import { Claude, dispatch } from '../test/rig/claude.js'
import { createGate, Sandbox } from '../test/rig/sandbox.js'

const TASKS = [
  ['Explore', 'map the auth module'],
  ['general-purpose', 'root-cause the flaky test'],
  ['general-purpose', 'why was event sourcing chosen'],
  ['Explore', 'review the billing diff'],
  ['general-purpose', 'check the upload path for injection'],
] as const

const box = new Sandbox()
const gate = createGate()
const work = [{ name: 'Bash', input: { command: 'ls' } }, () => gate.opened.then(() => 'All done.')]
const calls = TASKS.map(([subagent_type, description], index) => dispatch(`p${index}`, { subagent_type, description }))
const script = {
  main: [calls, ...Array(9).fill('Under way.')],
  ...Object.fromEntries(TASKS.map((_, index) => [`p${index}`, work])),
}

try {
  const claude = await Claude.prepare(box, { script })
  if (process.platform === 'win32' || spawnSync('tmux', ['-V']).error) await showEvents(claude)
  else await showScreen(claude)
} finally {
  await box.close()
}

async function showScreen(claude: Claude): Promise<void> {
  const terminal = await claude.open([], 90)
  await terminal.say('Look into five things at once. <<main>>')
  const running = await terminal.waitFor((screen) => screen.match(/◯ .*tokens/g)?.length === TASKS.length)
  console.log(`The task tree of the real Claude Code:\n\n${running.slice(running.lastIndexOf('  ● main'))}`)
  gate.open()
  const finishes = (screen: string): string[] => screen.match(/^● Agent ".*/gm) ?? []
  const finished = await terminal.waitFor((screen) => finishes(screen).length === TASKS.length)
  console.log(`And as the agents finish:\n\n  ${finishes(finished).join('\n  ')}`)
}

async function showEvents(claude: Claude): Promise<void> {
  gate.open()
  const { events } = await claude.headless()
  console.log('The agents that the real Claude Code started (install tmux to see its task tree):\n')
  for (const event of events) if (event.subtype === 'task_started') console.log(`  ◯ ${event.description}`)
}
