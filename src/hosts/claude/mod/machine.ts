import { type Disk, FILE_IN_USE, type FileTarget, MAX_FILE_BYTES, refuseUnreadable } from '../../../core/base/disk.js'
import { type Environment, isWindows, locatePaths, type Paths } from '../../../core/base/environment.js'
import type { Machine } from '../../../core/base/machine.js'
import { messageOf } from '../../../core/base/text.js'
import { makeToken } from '../../../core/base/update.js'
import type { HostCalls } from './calls.js'
import { modProbe } from './probe.js'

const PRIVATE = 0o600

/** A mod cannot append, so it writes the last part of a file again, until that has grown to this. */
const PART_BYTES = 64 * 1024

export function modMachine(host: HostCalls, env: Environment): Machine {
  const home = (isWindows(env) && env.USERPROFILE) || env.HOME
  if (!home) throw new Error('HOME is not set, so there is nowhere to keep the ledger. Set it.')
  const paths = locatePaths(env, home)
  return {
    env,
    paths,
    disk: modDisk(isWindows(env) ? waitForFilesInUse(host) : host, paths, !isWindows(env)),
    run: (argv, { cwd, input, patienceMs = 30_000 } = {}) =>
      host.run(argv, { cwd, stdin: input, timeoutMs: patienceMs }).catch(() => undefined),
    probe: modProbe(host, env.SystemRoot),
  }
}

/** Users link, share or protect the ledger and their own files. The rest of our state pays for no look at link and mode. */
function modDisk(host: HostCalls, { ledger, state }: Paths, hasModes: boolean): Disk {
  let known: (FileTarget & { version?: number }) | undefined

  const lastParts = new Map<string, { path: string; text: string }>()

  async function locateLedger(): Promise<FileTarget> {
    const status = await host.stat(ledger).catch(ifMissing(undefined))
    if (!status) return { path: ledger }
    if (status.version === undefined || status.version !== known?.version) {
      known = {
        path: status.realPath ?? ledger,
        version: status.version,
        mode: hasModes ? await readMode(host, ledger) : undefined,
      }
    }
    return known
  }

  const isOurs = (path: string): boolean => path.startsWith(`${state}/`) || path.startsWith(`${ledger}.`)

  async function locate(path: string): Promise<FileTarget> {
    const status = await host.stat(path).catch(ifMissing(undefined))
    const hasMode = hasModes && status?.kind === 'file'
    return { path: status?.realPath ?? path, mode: hasMode ? await readMode(host, path) : undefined }
  }

  return {
    async read(path, maxBytes = MAX_FILE_BYTES) {
      const text = await host.readFile(path).catch(ifMissing(undefined))
      refuseUnreadable(path, true, text?.length ?? 0, maxBytes)
      return text?.replace(/^\ufeff/, '')
    },
    readPart: (path, offset, length) => host.readFile(path, offset, length).catch(ifMissing(undefined)),
    async append(path, added) {
      const last = lastParts.get(path)
      const part =
        last && last.text.length + added.length <= PART_BYTES ? last : { path: `${path}.${makeToken()}`, text: '' }
      // A reader must never find less in a part than it found before. A new one has nothing to lose.
      const pending = part.text ? `${part.path}.new` : part.path
      await host.writeFile(pending, part.text + added)
      if (part.text) await host.rename(pending, part.path)
      lastParts.set(path, { path: part.path, text: part.text + added })
    },
    resolve: (path) =>
      host.stat(path).then(({ realPath, isLink }) => realPath ?? (isLink ? undefined : path), ifMissing(undefined)),
    list: async (folder) => (await host.listFolder(folder).catch(ifMissing([]))).map(({ name }) => name),
    locate: (path) => (path === ledger ? locateLedger() : isOurs(path) ? { path } : locate(path)),
    async write(path, text, mode = PRIVATE) {
      await host.writeFile(path, text)
      if (hasModes && mode !== PRIVATE) await host.run(['chmod', '--', mode.toString(8), path])
    },
    async sync(path) {
      // The mod API has no such call, and only Linux a program for it: elsewhere `sync` waits for every file there is.
      if (hasModes) await host.run(['sh', '-c', '[ -d /proc/self ] && exec sync "$1"', 'sh', path]).catch(() => {})
    },
    create: (path, text) =>
      host.createFile(path, text).then(
        (answer) => answer?.isSet === true,
        (error) => {
          // Sessions that create one path take turns, and one that waits too long is turned away.
          if (messageOf(error).includes('ELOCKED')) return false
          throw error
        },
      ),
    modifiedAt: async (path) => (await host.stat(path).catch(ifMissing(undefined)))?.mtimeMs,
    rename: (from, to) => host.rename(from, to).then(() => true, ifMissing(false)),
    remove: (path) => host.remove(path).catch(ifMissing(undefined)),
    sleep: host.sleep,
  }
}

function waitForFilesInUse(host: HostCalls): HostCalls {
  const onceFree =
    <Arguments extends unknown[], Result>(call: (...given: Arguments) => Promise<Result>) =>
    async (...given: Arguments): Promise<Result> => {
      for (const deadline = Date.now() + FILE_IN_USE.patienceMs; ; ) {
        try {
          return await call(...given)
        } catch (error) {
          if (!FILE_IN_USE.codes.test(messageOf(error)) || Date.now() >= deadline) throw error
          await host.sleep(Math.random() * FILE_IN_USE.longestPauseMs)
        }
      }
    }
  return {
    ...host,
    readFile: onceFree(host.readFile),
    writeFile: onceFree(host.writeFile),
    createFile: onceFree(host.createFile),
    stat: onceFree(host.stat),
    rename: onceFree(host.rename),
    remove: onceFree(host.remove),
  }
}

/** The mod API does not tell a file's mode, and would replace a read-only file without a word. */
async function readMode(host: HostCalls, path: string): Promise<number | undefined> {
  const listing = await host.run(['ls', '-lLd', '--', path]).catch(() => undefined)
  const letters = /^-([-rwxsStT]{9})/.exec(listing?.stdout ?? '')?.[1]
  return letters === undefined ? undefined : Number.parseInt(letters.replace(/[rwxst]/g, '1').replace(/\D/g, '0'), 2)
}

function ifMissing<T>(fallback: T): (error: unknown) => T {
  return (error) => {
    if (messageOf(error).endsWith('failed: ENOENT')) return fallback
    throw error
  }
}
