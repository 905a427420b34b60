import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { describeWindows, IS_WINDOWS, withoutBatchFile } from './platform.js'

export { sleep }

export const ROOT = resolve(fileURLToPath(new URL('../..', import.meta.url)))
export const HOSTS = join(ROOT, 'test/hosts/node_modules')
export const CLI = join(ROOT, 'dist/cli.cjs')

export interface Outcome {
  code: number | null
  stdout: string
  stderr: string
}

export interface RunOptions {
  env?: Record<string, string | undefined>
  input?: string
  cwd?: string
  timeoutMs?: number
}

/** A throwaway home and project, and the only environment that a program under test gets. */
export class Sandbox {
  readonly dir = fs.mkdtempSync(join(tmpdir(), 'b'))
  readonly home = join(this.dir, 'home')
  readonly project = join(this.dir, 'project')
  readonly state = join(this.home, '.local/state/named-subagents')
  readonly ledger = join(this.state, 'hook-ledger.json')
  readonly config = join(this.home, '.config/named-subagents/config.json')
  readonly env: Record<string, string>
  private readonly cleanUps: (() => unknown)[] = []

  constructor() {
    if (!process.env.NAMED_SUBAGENTS_ISOLATED)
      throw new Error('Start this through scripts/isolated.ts, as `npm test` does.')
    const temporary = join(this.dir, 't')
    for (const folder of [this.home, this.project, temporary]) fs.mkdirSync(folder, { mode: 0o700 })
    this.env = {
      PATH: `${dirname(process.execPath)}${delimiter}${process.env.PATH}`,
      HOME: this.home,
      TMPDIR: temporary,
      XDG_RUNTIME_DIR: temporary,
      LANG: 'C.UTF-8',
      TERM: 'xterm-256color',
      ...(IS_WINDOWS ? describeWindows(this.home, temporary) : { SHELL: '/bin/bash' }),
      NAMED_SUBAGENTS_MANAGED_DIR: join(this.dir, 'managed'),
      GEMINI_CLI_SYSTEM_SETTINGS_PATH: join(this.dir, 'managed/gemini.json'),
    }
  }

  /** A relative path is taken from the project. */
  path(path: string): string {
    return resolve(this.project, path)
  }

  write(path: string, content: string | Buffer | object): string {
    fs.mkdirSync(dirname(this.path(path)), { recursive: true })
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content)
    fs.writeFileSync(this.path(path), isRaw ? content : JSON.stringify(content, null, 2))
    return this.path(path)
  }

  read(path: string): string {
    return fs.readFileSync(this.path(path), 'utf8')
  }

  // biome-ignore lint/suspicious/noExplicitAny: tests assert on the shape
  readJson(path: string): any {
    return JSON.parse(this.read(path))
  }

  exists(path: string): boolean {
    return fs.existsSync(this.path(path))
  }

  /** Starts a program that ends with the sandbox at the latest. */
  start(program: string, args: readonly string[], options: RunOptions = {}): ChildProcess {
    const child = spawn(...withoutBatchFile(program, args), {
      cwd: options.cwd ?? this.project,
      env: { ...this.env, ...options.env },
      timeout: options.timeoutMs ?? (IS_WINDOWS ? 300_000 : 120_000),
      killSignal: 'SIGKILL',
      // This gives it a console, without which PowerShell under Wine runs nothing.
      windowsHide: true,
    })
    // Windows cannot remove a folder in which a program is still ending.
    this.defer(() => child.kill('SIGKILL') && IS_WINDOWS && once(child, 'exit'))
    return child
  }

  run(program: string, args: readonly string[], options: RunOptions = {}): Promise<Outcome> {
    const child = this.start(program, args, options)
    const outcome = { stdout: '', stderr: '' }
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream]?.setEncoding('utf8').on('data', (text: string) => {
        outcome[stream] += text
      })
    }
    // A program may end without reading its input.
    child.stdin?.on('error', () => {}).end(options.input)
    return new Promise((done, fail) => child.on('error', fail).on('close', (code) => done({ code, ...outcome })))
  }

  /** Runs the built `named-subagents`. */
  cli(args: readonly string[], options: RunOptions = {}): Promise<Outcome> {
    return this.run(process.execPath, [CLI, ...args], options)
  }

  defer(cleanUp: () => unknown): void {
    this.cleanUps.unshift(cleanUp)
  }

  async close(): Promise<void> {
    for (const cleanUp of this.cleanUps.splice(0)) await cleanUp()
    if (!process.env.KEEP_SANDBOXES) await fs.promises.rm(this.dir, { recursive: true, force: true, maxRetries: 10 })
  }
}

/** Polls until `look` gives something, and gives that. */
export async function until<T>(
  look: () => T | Promise<T>,
  explain: () => string | Promise<string> = () => String(look),
  timeoutMs = 60_000,
): Promise<NonNullable<Exclude<T, false>>> {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(50)) {
    const found = await look()
    if (found) return found as NonNullable<Exclude<T, false>>
  }
  throw new Error(`Gave up waiting for ${await explain()}`)
}

/** A promise to open by hand, for holding a scripted agent until the test has looked. */
export function createGate(): { opened: Promise<void>; open(): void } {
  let open = (): void => {}
  const opened = new Promise<void>((done) => {
    open = done
  })
  return { opened, open }
}
