import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { vi } from 'vitest'
import { nodeDisk } from '../../src/node/disk.js'
import type { Stage } from './adapter.js'
import { Transcripts } from './claude-transcripts.js'

/** Stands in for Claude Code's side of the mod API, over the real disk. A timer of up to a second fires at once. */
export class Engine {
  sessionId: string
  readonly agents = []
  /** The last rows of each agent's conversation. */
  readonly rows = new Map()
  readonly transcripts: Transcripts
  private hooks = []
  private timers = []

  constructor(private readonly stage: Stage) {
    this.sessionId = stage.sessionId
    this.transcripts = new Transcripts(stage.box.home, this)
  }

  /** Fires the timers of a few seconds. */
  passTime() {
    for (const { milliseconds, act } of this.timers.splice(0)) if (milliseconds <= 5000) act()
  }

  /** Loads the mod afresh, as a new process or `/reload-plugins` does. */
  async load() {
    vi.resetModules()
    const { register } = await import('../../src/hosts/claude/mod/register.js')
    this.hooks = []
    register((name, ...rest) => void this.hooks.push({ name, hook: rest.pop(), matcher: rest[0] ?? {} }), {})
    await this.raise('session.start', { isInteractive: false })
  }

  /** Runs the mod's hooks for an event, with `core` as what the host itself then does. */
  raise(name, event, core = async (_event) => ({})) {
    const hooks = this.hooks.filter((entry) => entry.name === name && matches(entry.matcher, event))
    const chain = hooks.reduceRight(
      (next, { hook }) =>
        (given) =>
          hook(this.api, given, next),
      core,
    )
    return chain(event)
  }

  private get api() {
    const { box, process, cwd, notices } = this.stage
    const onDisk =
      (act) =>
      async (...given) => {
        try {
          return act(...given)
        } catch (error) {
          throw new Error(`$.fs failed: ${error.code}`)
        }
      }
    const describe = (stats) => ({
      kind: stats.isDirectory() ? 'dir' : 'file',
      size: stats.size,
      mtimeMs: stats.mtimeMs,
      version: stats.mtimeMs,
      isLink: false,
    })
    const known = {
      agent: { list: async () => this.agents },
      clock: {
        sleep,
        after: (milliseconds, act) =>
          milliseconds <= 1000 ? setImmediate(act) : this.timers.push({ milliseconds, act }),
      },
      env: { get: async (name) => box.env[name] },
      fs: {
        read: onDisk((path) => fs.readFileSync(path, 'utf8')),
        write: onDisk((path, text, options) => {
          fs.mkdirSync(dirname(path), { recursive: true })
          return options ? { isSet: nodeDisk.create(path, text) } : nodeDisk.write(path, text)
        }),
        list: onDisk((path) =>
          fs.readdirSync(path).flatMap((name) => {
            const stats = fs.statSync(join(path, name), { throwIfNoEntry: false })
            return stats ? { name, ...describe(stats) } : []
          }),
        ),
        stat: onDisk((path) => ({ ...describe(fs.statSync(path)), realPath: fs.realpathSync(path) })),
        rename: onDisk(fs.renameSync),
        remove: onDisk((path) => (fs.lstatSync(path).isDirectory() ? fs.rmdirSync(path) : fs.unlinkSync(path))),
      },
      process: {
        hookEnv: async () => ({ CLAUDE_PID: String(process.pid), CLAUDE_PROJECT_DIR: cwd }),
        async run([program, ...args]) {
          const { status, stdout } = spawnSync(program, args, { env: box.env, encoding: 'utf8' })
          return { exitCode: status, stdout }
        },
      },
      session: {
        id: async () => this.sessionId,
        cwd: async () => cwd,
        version: async () => ({ version: '2.1.358' }),
        info: async () => ({ transcriptPath: `${this.transcripts.folder}.jsonl` }),
        messages: async ({ agentId }) => this.rows.get(agentId) ?? [],
      },
      state: { get: async () => ({ value: 'default' }) },
      ui: { log: (text) => void notices.push(text) },
    }
    // Whatever else the mod calls shows or registers something, and answers with nothing.
    const orNothing = (group = {}) => new Proxy(group, { get: (calls, name) => calls[name] ?? (async () => undefined) })
    return new Proxy(known, { get: (groups, name) => orNothing(groups[name]) })
  }
}

function matches(matcher, value) {
  if (matcher instanceof RegExp) return typeof value === 'string' && matcher.test(value)
  if (Array.isArray(matcher)) return matcher.some((choice) => matches(choice, value))
  if (typeof matcher !== 'object') return matcher === value
  return Object.entries(matcher).every(([key, inner]) => matches(inner, value?.[key]))
}
