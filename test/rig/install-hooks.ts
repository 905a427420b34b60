import fs from 'node:fs'
import { join } from 'node:path'
import type { Check } from '../../src/core/base/checks.js'
import { unlessMissing } from '../../src/node/disk.js'
import type { Outcome, Sandbox } from './sandbox.js'
import { readSessions } from './sessions.js'

export { readSessions }

/** Sets a host up the way a user does. */
export async function installHooks(box: Sandbox, host: string, args: readonly string[] = []): Promise<void> {
  const { code, stdout, stderr } = await runHookCommand(box, 'install', host, args)
  if (code !== 0) throw new Error(`hook install --host ${host} failed: ${stdout}${stderr}`)
}

export function runHookCommand(
  box: Sandbox,
  verb: string,
  host: string,
  args: readonly string[] = [],
): Promise<Outcome> {
  return box.cli(['hook', verb, '--host', host, ...args])
}

export async function readStatus(
  box: Sandbox,
  host: string,
  args: readonly string[] = [],
): Promise<Record<string, unknown>> {
  return JSON.parse((await runHookCommand(box, 'status', host, ['--json', ...args])).stdout)
}

/** What `doctor` says of one host, as `STATUS detail`. */
export async function readDiagnosis(box: Sandbox, host: string): Promise<string[]> {
  const checks: Check[] = JSON.parse((await box.cli(['doctor', '--json'])).stdout).checks
  return checks.filter(({ check }) => check.startsWith(host)).map(({ status, detail }) => `${status} ${detail}`)
}

/** The state of each recorded agent, by its name. */
export function readStates(box: Sandbox): Record<string, string> {
  return Object.fromEntries(readSessions(box).flatMap(({ agents }) => agents.map(({ name, state }) => [name, state])))
}

/** All that we keep on disk, as one text. */
export function readAllState(box: Sandbox): string {
  return [...readStateFiles(box).values()].join('\n')
}

/** Each file's text by its path. A running host may rename one between the listing and the read. */
export function readStateFiles(box: Sandbox): Map<string, string> {
  return new Map(listFiles(box.state).map((path) => [path, unlessMissing(() => box.read(path)) ?? '']))
}

export function listFiles(folder: string): string[] {
  const entries = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true, withFileTypes: true }) : []
  return entries.filter((entry) => !entry.isDirectory()).map(({ parentPath, name }) => join(parentPath, name))
}

/** Gives each of these words a theme with these names, so that a test knows what a task is called. */
export function writeThemes(box: Sandbox, themes: Record<string, string[]>): void {
  const categories = Object.entries(themes).map(([word, names]) => [word, { names, emoji: '🌊', keywords: [word] }])
  box.write(box.config, { categories: Object.fromEntries(categories) })
}

/** Breaks the config, and gives the notice that the user should get. */
export function breakConfig(box: Sandbox): string {
  box.write(box.config, '{"pins": ')
  const cause = 'is not valid JSON (unexpected end of file at line 1, column 10)'
  return `named-subagents: The config ${box.config} ${cause}. Until you mend it, agents are named, but no activity is recorded and it permits nothing.`
}
