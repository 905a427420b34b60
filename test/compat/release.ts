import fs from 'node:fs'
import { join, relative } from 'node:path'
import { quoteForShell } from '../../src/core/base/shell.js'
import { markProcess } from '../../src/node/processes.js'
import { listFiles } from '../rig/install-hooks.js'
import { ROOT, type Sandbox } from '../rig/sandbox.js'

const FIXTURES = join(ROOT, 'test/compat/fixtures/release-1.0.0')

const readFixture = (path: string): string => fs.readFileSync(join(FIXTURES, path), 'utf8')

function fill(text: string, values: Record<string, unknown>): string {
  return text.replace(/\{\{([A-Z]+)\}\}/g, (_, name) => JSON.stringify(String(values[name])).slice(1, -1))
}

/** The settings that the release installed, as if this build had since replaced its dist/. */
// biome-ignore lint/suspicious/noExplicitAny: tests assert on the shape
export function readReleasedSettings(name: 'claude-context' | 'claude-name' | 'codex' | 'gemini'): any {
  const paths = { DIST: quoteForShell(join(ROOT, 'dist')), NODE: quoteForShell(process.execPath) }
  return JSON.parse(fill(readFixture(`settings/${name}.json`), paths))
}

/**
 * Lays out the release's config and state as if it had just written them, with `pid` as the host that still runs.
 * Gives what its commands answered, by their arguments.
 */
export function restoreReleasedState(box: Sandbox, pid: number): Record<string, object> {
  const values = { HOME: box.home, PROJECT: box.project, PID: pid, STARTED: markProcess(pid).started }
  const age = Date.now() - JSON.parse(fill(readFixture('answers.json'), values)).recordedAt
  const restore = (text: string): string =>
    fill(text, values)
      .replace(/(?<=": ?)\d{13}\b/g, (time) => String(Number(time) + age))
      .replace(/(?<=")\d{4}-[\d-]+T[\d:.]+Z/g, (time) => new Date(Date.parse(time) + age).toISOString())
      .replace(/(?<=^audit.)[\da-z]+/, (time) => (Number.parseInt(time, 36) + age).toString(36))
  for (const path of listFiles(join(FIXTURES, 'state'))) {
    box.write(join(box.state, restore(relative(join(FIXTURES, 'state'), path))), restore(fs.readFileSync(path, 'utf8')))
  }
  box.write(box.config, readFixture('config.json'))
  return JSON.parse(restore(readFixture('answers.json'))).answers
}
