import { once } from 'node:events'
import fs from 'node:fs'
import { join, relative } from 'node:path'
import { quoteForShell } from '../../src/core/base/shell.js'
import { markProcess } from '../../src/node/processes.js'
import { listFiles } from '../rig/install-hooks.js'
import { ROOT, type Sandbox } from '../rig/sandbox.js'

type Release = '1.0.0' | '2688135'
type Values = Record<string, unknown>
type Answers = Record<string, object>

const locateFixture = (release: Release, path: string): string =>
  join(ROOT, `test/compat/fixtures/release-${release}`, path)

const readFixture = (release: Release, path: string): string => fs.readFileSync(locateFixture(release, path), 'utf8')

function fill(text: string, values: Values): string {
  return text.replace(/\{\{([A-Z_]+)\}\}/g, (_, name) => JSON.stringify(String(values[name])).slice(1, -1))
}

/** The settings that release 1.0.0 installed, as if this build had since replaced its dist/. */
// biome-ignore lint/suspicious/noExplicitAny: tests assert on the shape
export function readReleasedSettings(name: 'claude-context' | 'claude-name' | 'codex' | 'gemini'): any {
  const paths = { DIST: quoteForShell(join(ROOT, 'dist')), NODE: quoteForShell(process.execPath) }
  return JSON.parse(fill(readFixture('1.0.0', `settings/${name}.json`), paths))
}

/**
 * Lays out the config and state of release 1.0.0 as if it had just written them, with `pid` as the host that still runs.
 * Gives what its commands answered, by their arguments.
 */
export function restoreReleasedState(box: Sandbox, pid: number): Answers {
  return layOut(box, '1.0.0', 'answers.json', { PID: pid, STARTED: markProcess(pid).started })
}

/**
 * Lays out the config and state of commit 2688135, with a process standing in for each of the four hosts that ran.
 * Gives what its commands answered while those were alive, or once they were dead.
 */
export async function restoreRecordedState(box: Sandbox, hosts: 'alive' | 'dead'): Promise<Answers> {
  const { domain = '', boot = '' } = markProcess(process.pid)
  const values: Values = { DOMAIN: domain, BOOT: boot }
  for (const host of ['PLUGIN', 'HOOKS', 'CODEX', 'OPENCODE']) {
    const standIn = box.start('sleep', ['120'])
    const { pid, started } = markProcess(standIn.pid as number)
    Object.assign(values, { [`${host}_PID`]: pid, [`${host}_STARTED`]: started })
    if (hosts === 'dead' && standIn.kill()) await once(standIn, 'exit')
  }
  box.write('.git/HEAD', 'ref: refs/heads/master\n')
  fs.mkdirSync(box.path('src'))
  return layOut(box, '2688135', `answers-${hosts}.json`, values)
}

function layOut(box: Sandbox, release: Release, answersFile: string, processes: Values): Answers {
  const values = { HOME: box.home, PROJECT: box.project, ...processes }
  const answers = readFixture(release, answersFile)
  const age = Date.now() - JSON.parse(fill(answers, values)).recordedAt
  const restore = (text: string): string =>
    fill(text, values)
      .replace(/(?<=": ?|\.(?:ts|md|txt)",)\d{13}\b/g, (time) => String(Number(time) + age))
      .replace(/(?<=")\d{4}-[\d-]+T[\d:.]+Z/g, (time) => new Date(Date.parse(time) + age).toISOString())
      .replace(/(?<=^audit.)[\da-z]+/, (time) => (Number.parseInt(time, 36) + age).toString(36))
  const state = locateFixture(release, 'state')
  for (const path of listFiles(state)) {
    box.write(join(box.state, restore(relative(state, path))), restore(fs.readFileSync(path, 'utf8')))
  }
  box.write(box.config, readFixture(release, 'config.json'))
  return JSON.parse(restore(answers)).answers
}
