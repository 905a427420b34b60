import fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { AgentRecord } from '../src/core/sessions/record.js'
import { markProcess } from '../src/node/processes.js'
import { findInState } from '../test/core/patches/scene.js'
import { type Claude, dispatch } from '../test/rig/claude.js'
import { CLI, type Sandbox } from '../test/rig/sandbox.js'
import { makeAgent, storeSession } from '../test/rig/sessions.js'
import { Terminal } from '../test/rig/terminal.js'
import { installPlugin, prepare, writeBareMod } from './claude.js'
import { ensure, formatMs, formatRatio, interleave, median, report, withSandboxes } from './measure.js'
import { runNode } from './processes.js'

const EMPTY_HOOK =
  "export function register(on) { on('tool.call', { tool: 'Write' }, ($, event, next) => next(event)) }"
const EDITS = 60
export const SESSIONS = 750
const AGENTS_A_SESSION = 8
const FILES_AN_AGENT = 5

/** The time between two requests of an agent that writes a file in each turn. An empty hook shows what any hook costs. */
export function measureEdits(rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const none = await prepare(open(), 'none')
    const plugin = await prepare(open(), 'plugin')
    const empty = await prepare(open(), 'none')
    await installPlugin(empty, writeBareMod(empty.box, EMPTY_HOOK), 'bare@bare')
    // Patches are kept only in a repository.
    for (const { box } of [none, plugin, empty]) await box.run('git', ['init', '-q'])
    const samples = await interleave(rounds, {
      none: () => timeEdit(none),
      plugin: () => timeEdit(plugin),
      empty: () => timeEdit(empty),
    })
    const { stdout } = await plugin.box.cli(['who', '.', '--json'])
    ensure(JSON.parse(stdout).agents[0]?.files.length === EDITS, 'the plugin to record every edit')
    ensure(findInState(plugin.box, 'a line').length >= EDITS, 'the plugin to keep every patch')
    for (const name of ['plugin', 'empty'] as const) {
      const added = median(samples[name].map((value, round) => value - (samples.none[round] as number)))
      report(
        `added to an edit, ${name === 'empty' ? 'empty hook' : name}`,
        `${formatMs(added)}, ${formatRatio(samples[name], samples.none)}`,
      )
    }
  })
}

let serial = 0

async function timeEdit(claude: Claude): Promise<number> {
  const { model, box } = claude
  model.requests.length = 0
  model.script.main = [dispatch('a', { run_in_background: false })]
  model.script.a = Array.from({ length: EDITS }, () => ({
    name: 'Write',
    input: { file_path: box.path(`${++serial}.txt`), content: 'a line\n' },
  }))
  await claude.headless('<<main>>', ['--permission-mode', 'acceptEdits'])
  const times = model.requests.filter(({ part }) => part === 'a').map(({ at }) => at)
  ensure(times.length === EDITS + 1 && box.exists(box.path(`${serial}.txt`)), `${EDITS} edits`)
  return median(times.slice(1).map((at, index) => at - (times[index] as number)))
}

export function measureWhoPath(rounds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const none = open()
    const many = open()
    for (const box of [none, many]) await box.run('git', ['init', '-q'])
    for (let index = 0; index < SESSIONS; index++) storeCrew(many, index)
    for (const [title, path] of Object.entries({ FILE: 'src/module7/file7.ts', FOLDER: './src' })) {
      const samples = await interleave(rounds, {
        none: () => runNode(none, [CLI, 'who', path], undefined, 'on record').milliseconds,
        many: () => runNode(many, [CLI, 'who', path], undefined, 'Name').milliseconds,
      })
      report(
        `who ${title} with ${SESSIONS * AGENTS_A_SESSION} agents on record, over none`,
        formatRatio(samples.many, samples.none),
      )
    }
  })
}

/** Linux only, as it asks /proc for the time used. */
export function measureWatch(seconds: number): Promise<void> {
  return withSandboxes(async (open) => {
    const box = open()
    for (let index = 0; index < 100; index++) storeCrew(box, index, index < 5)
    const terminal = await Terminal.open(box, [process.execPath, CLI, 'ls', '--watch'], 120, 24)
    await terminal.waitFor(/Name/)
    const readUsedMs = (): number =>
      Number.parseInt(fs.readFileSync(`/proc/${terminal.pid}/schedstat`, 'utf8'), 10) / 1e6
    const before = readUsedMs()
    await sleep(seconds * 1000)
    report(
      'ls --watch with 5 idle sessions, share of a core',
      `${((readUsedMs() - before) / seconds / 10).toFixed(2)}%`,
    )
  })
}

export function storeCrew(box: Sandbox, index: number, isLive = false, agents = makeCrew(box, index)): void {
  const life = isLive ? { process: markProcess(process.pid) } : { endedAt: Date.now() }
  storeSession(box, { host: 'opencode', id: `stored-${index}`, route: 'plugin', project: box.project, ...life, agents })
}

export function makeCrew(box: Sandbox, index: number): AgentRecord[] {
  const checkout = { root: box.project, repository: join(box.project, '.git') }
  return Array.from({ length: AGENTS_A_SESSION }, (_, position): AgentRecord => {
    const edits = Array.from({ length: FILES_AN_AGENT }, () => {
      const file = ++serial % 2000
      const path = join(box.project, `src/module${file % 40}/file${file}.ts`)
      return { callId: `call${serial}`, path, added: 3, removed: 1, at: Date.now(), checkout }
    })
    return makeAgent(`Name${position}`, { id: `a${index}-${position}`, state: 'completed', endedAt: Date.now(), edits })
  })
}
