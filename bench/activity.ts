import fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { AgentRecord } from '../src/core/sessions/record.js'
import { markProcess } from '../src/node/processes.js'
import { CLI, type Sandbox } from '../test/rig/sandbox.js'
import { makeAgent, storeSession } from '../test/rig/sessions.js'
import { Terminal } from '../test/rig/terminal.js'
import { formatRatio, interleave, report, withSandboxes } from './measure.js'
import { runNode } from './processes.js'

/** V8 clears up after the program's start some eight seconds later. */
const SETTLING_SECONDS = 12
/** Long enough for the whole listing to be read again. */
const WATCHED_SECONDS = 60
export const SESSIONS = 750
const AGENTS_A_SESSION = 8
const FILES_AN_AGENT = 5

let serial = 0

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
export function measureWatch(): Promise<void> {
  return withSandboxes(async (open) => {
    const box = open()
    for (let index = 0; index < 100; index++) storeCrew(box, index, index < 5)
    const terminal = await Terminal.open(box, [process.execPath, CLI, 'ls', '--watch'], 120, 24)
    await terminal.waitFor(/Name/)
    const readUsedMs = (): number =>
      Number.parseInt(fs.readFileSync(`/proc/${terminal.pid}/schedstat`, 'utf8'), 10) / 1e6
    await sleep(SETTLING_SECONDS * 1000)
    const before = readUsedMs()
    await sleep(WATCHED_SECONDS * 1000)
    report(
      'ls --watch with 5 idle sessions, share of a core',
      `${((readUsedMs() - before) / WATCHED_SECONDS / 10).toFixed(2)}%`,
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
