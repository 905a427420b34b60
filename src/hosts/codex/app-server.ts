import { type ChildProcess, spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { isObject } from '../../core/base/json.js'
import { VERSION } from '../../core/base/version.js'
import { describeStart, findOnPath } from '../../install/probe.js'

/** Carries whole JSON-RPC messages to a Codex app-server and back. */
export interface Transport {
  /** Called once, before anything is sent. `onEnd` gets the reason why no more messages will come. */
  listen(onMessage: (message: string) => void, onEnd: (reason: Error) => void): void
  send(message: string): void
  close(): void | Promise<void>
}

export interface AppServer {
  /** Rejects with Codex's own message when it refuses the call. */
  call<Result>(method: string, params: object): Promise<Result>
}

export interface ListedHook {
  key: string
  eventName: string
  command?: string | null
  sourcePath: string
  enabled: boolean
  currentHash: string
  trustStatus: 'managed' | 'trusted' | 'untrusted' | 'modified'
}

export interface HookList {
  hooks: ListedHook[]
  warnings: string[]
  /** Why Codex could not load the folder's config. */
  errors: { message: string }[]
}

const DEFAULT_TIMEOUT_MS = 20_000
const EXIT_PATIENCE_MS = 3000

/** Greets the server, lets `use` call it, and closes the transport. The timeout covers the whole exchange. */
export async function withAppServer<Result>(
  transport: Transport,
  use: (server: AppServer) => Promise<Result>,
  timeoutMs = DEFAULT_TIMEOUT_MS,
): Promise<Result> {
  const waiting = new Map<unknown, (reply: Reply) => void>()
  let timer: NodeJS.Timeout | undefined
  const ended = new Promise<never>((_, fail) => {
    timer = setTimeout(() => fail(new Error(`Codex's app-server did not answer in ${timeoutMs / 1000} s.`)), timeoutMs)
    transport.listen((message) => {
      const reply = parseReply(message)
      if (reply) waiting.get(reply.id)?.(reply)
    }, fail)
  })
  const call = <Answer>(method: string, params: object): Promise<Answer> =>
    new Promise((resolve, reject) => {
      const id = waiting.size + 1
      waiting.set(id, ({ result, error }) =>
        error ? reject(new Error(`Codex refused ${method}: ${error.message}`)) : resolve(result as Answer),
      )
      transport.send(JSON.stringify({ id, method, params }))
    })
  const converse = async (): Promise<Result> => {
    await call('initialize', { clientInfo: { name: 'named-subagents', version: VERSION } })
    transport.send(JSON.stringify({ method: 'initialized' }))
    return use({ call })
  }
  try {
    return await Promise.race([ended, converse()])
  } finally {
    clearTimeout(timer)
    await transport.close()
  }
}

/** A private `codex app-server`, from the PATH. With plugins on, it would begin to download their catalogue. */
export function stdioTransport(codexHome: string): Transport {
  const program = findOnPath('codex')
  if (!program) throw new Error('`codex` is not on the PATH.')
  const env = { ...process.env, CODEX_HOME: codexHome }
  const { file, args, shell } = describeStart(program, ['app-server', '--disable', 'plugins'])
  return streamTransport(spawn(file, args, { shell, env, cwd: codexHome }))
}

/** One message a line, over the standard streams of a program that is ours to end. */
export function streamTransport(child: ChildProcess): Transport {
  const exited = new Promise((done) => child.once('exit', done).once('error', done))
  return {
    listen(onMessage, onEnd) {
      let complaint = ''
      createInterface({ input: child.stdout as Readable }).on('line', onMessage)
      child.stderr?.setEncoding('utf8').on('data', (text: string) => {
        complaint = (complaint + text).slice(-500)
      })
      // A write fails only because the program has ended, and that is reported with its cause.
      child.stdin?.on('error', () => {})
      child.on('error', (error) => onEnd(new Error(`Codex could not be started (${error.message}).`)))
      child.on('close', () => onEnd(new Error(`Codex's app-server ended early. ${complaint}`.trim())))
    },
    send: (message) => void child.stdin?.write(`${message}\n`),
    async close() {
      // On Windows a kill would end only the launcher, but the end of the input reaches the server.
      if (process.platform === 'win32') child.stdin?.end()
      else child.kill()
      // It writes to its home until it has gone.
      await Promise.race([exited, sleep(EXIT_PATIENCE_MS, undefined, { ref: false })])
      for (const stream of child.stdio) stream?.destroy()
      child.unref()
    },
  }
}

/** The hooks that Codex finds for a working directory, and whether the user has approved each. */
export async function listHooks(server: AppServer, folder: string): Promise<HookList> {
  const { data } = await server.call<{ data: HookList[] }>('hooks/list', { cwds: [folder] })
  return data[0] ?? { hooks: [], warnings: [], errors: [] }
}

interface Reply {
  id: unknown
  result?: unknown
  error?: { message: string }
}

/**
 * The reply in a message. Nothing for a notification, a request of the server's own, or a line that a wrapper script
 * printed.
 */
function parseReply(message: string): Reply | undefined {
  try {
    const value: unknown = JSON.parse(message)
    return isObject(value) && 'id' in value && !('method' in value) ? (value as unknown as Reply) : undefined
  } catch {
    return undefined
  }
}
