import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import type { Change } from '../../../src/core/activity/edits.js'
import type { Settings } from '../../../src/core/config/settings.js'
import { Recorder } from '../../../src/core/lifecycle/recorder.js'
import { takePatchNotice } from '../../../src/core/patches/keep.js'
import { Journal } from '../../../src/core/sessions/journal.js'
import { nodeMachine } from '../../../src/node/machine.js'
import { markProcess } from '../../../src/node/processes.js'
import { readStateFiles } from '../../rig/install-hooks.js'
import type { Sandbox } from '../../rig/sandbox.js'

export function git(box: Sandbox, ...args: string[]): string {
  const identity = ['-c', 'user.name=Ada', '-c', 'user.email=ada@example.com']
  return execFileSync('git', [...identity, ...args], {
    cwd: box.project,
    env: box.env,
    encoding: 'utf8',
    stdio: 'pipe',
  })
}

export function commit(box: Sandbox, message = 'work'): void {
  git(box, 'add', '--all')
  git(box, 'commit', '--quiet', '--allow-empty', '--message', message)
}

export function startRepository(box: Sandbox, files: Record<string, string>): void {
  git(box, 'init', '--quiet', '--initial-branch', 'main')
  for (const [path, text] of Object.entries(files)) box.write(path, text)
  commit(box, 'start')
}

/** The files in our state that hold a text. */
export function findInState(box: Sandbox, text: string): string[] {
  return [...readStateFiles(box)].filter(([, content]) => content.includes(text)).map(([path]) => path)
}

/** A live session whose agents edit real files, and go on record as they would in a host. An agent's id is `id-<name>`. */
export class Scene {
  readonly journal: Journal
  readonly recorder: Recorder
  readonly notices: string[] = []
  settings = { activity: true, patches: true }
  private serial = 0

  constructor(
    readonly box: Sandbox,
    readonly id = 'session-one',
  ) {
    const machine = nodeMachine(box.env)
    // Were the test itself the host, every command that it starts would count as an agent's.
    const host = box.start(process.execPath, ['-e', 'process.stdin.resume()'])
    const facts = {
      host: 'opencode',
      id,
      route: 'plugin',
      project: box.project,
      process: markProcess(host.pid as number),
    } as const
    this.journal = new Journal(machine, facts, { report: () => {} })
    this.recorder = new Recorder(machine, this.journal)
    this.journal.open()
  }

  /** Starts an agent, lets it work, and ends it. */
  async run(name: string, task: string, work: (id: string) => unknown): Promise<void> {
    const [key, agentId] = [`${this.id}-${name}`, `id-${name}`]
    this.journal.add({ type: 'named', key, callId: key, agentId, name, role: 'build', task, hostFields: {} })
    this.journal.add({ type: 'started', key })
    this.recorder.noteCoverage(agentId, true)
    await work(agentId)
    this.journal.add({ type: 'ended', key, run: 1, ending: { state: 'completed' } })
    await this.save()
  }

  /** Gives a file a new text, or without one deletes it. */
  async write(id: string, path: string, after?: string, more: Partial<Change> = {}): Promise<void> {
    const file = this.box.path(path)
    const source = this.box.path(more.movedFrom ?? path)
    const before = fs.existsSync(source) ? fs.readFileSync(source, 'utf8') : undefined
    const at = Date.now()
    if (after === undefined || more.movedFrom) fs.rmSync(source)
    if (after !== undefined) this.box.write(file, after)
    const kind = before === undefined ? 'created' : after === undefined ? 'deleted' : undefined
    const difference = { before: before ?? '', after: after ?? '' }
    this.recorder.noteChanges(id, [{ callId: `call-${++this.serial}`, path: file, at, kind, difference, ...more }])
    await this.save()
  }

  replace(id: string, path: string, old: string, next: string, more?: Partial<Change>): Promise<void> {
    return this.write(id, path, this.box.read(path).replace(old, next), more)
  }

  async save(): Promise<void> {
    const notice =
      (await this.recorder.settle(this.settings as Settings)) > 0 && (await takePatchNotice(nodeMachine(this.box.env)))
    if (notice) this.notices.push(notice)
    await this.journal.write(this.settings.activity)
  }
}
