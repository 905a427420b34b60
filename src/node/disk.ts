import fs from 'node:fs'
import { dirname, resolve } from 'node:path'
import { type Disk, FILE_IN_USE, type FileTarget, MAX_FILE_BYTES, refuseUnreadable } from '../core/base/disk.js'

const STRICT_UTF8 = new TextDecoder('utf-8', { fatal: true })

/** Well within the time that hosts give a hook. */
const LOCK_PATIENCE_MS = 3000

/** Serves every partial read, which so needs no look at the file's size. */
let partBuffer = Buffer.alloc(0)

/** Every method answers at once. */
export const nodeDisk = {
  read(path: string, maxBytes: number = MAX_FILE_BYTES): string | undefined {
    const bytes = readBytes(path, maxBytes)
    try {
      return bytes && STRICT_UTF8.decode(bytes)
    } catch {
      throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`)
    }
  },
  readPart(path: string, offset: number, length: number): string | undefined {
    const descriptor = openToRead(path)
    if (descriptor === undefined) return undefined
    try {
      if (partBuffer.length < length) partBuffer = Buffer.allocUnsafeSlow(length)
      return partBuffer.toString('latin1', 0, fs.readSync(descriptor, partBuffer, 0, length, offset))
    } finally {
      fs.closeSync(descriptor)
    }
  },
  list(folder: string): string[] {
    return unlessMissing(() => fs.readdirSync(folder)) ?? []
  },
  locate(path: string): FileTarget {
    const real = nodeDisk.resolve(path)
    if (real !== undefined) return { path: real, mode: onceFree(() => fs.statSync(real)).mode & 0o777 }
    const isDanglingLink = fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    return isDanglingLink ? nodeDisk.locate(resolve(dirname(path), fs.readlinkSync(path))) : { path }
  },
  resolve(path: string): string | undefined {
    return unlessMissing(() => fs.realpathSync.native(path))
  },
  append(path: string, text: string): void {
    makeFolder(dirname(path))
    const lock = process.platform === 'win32' ? lockFolder(dirname(path)) : undefined
    try {
      onceFree(() => fs.appendFileSync(path, text, { mode: 0o600 }))
    } finally {
      if (lock !== undefined) fs.closeSync(lock)
    }
  },
  write(path: string, text: string, mode?: number): void {
    writeText(path, text, mode)
  },
  sync(path: string): void {
    const descriptor = unlessMissing(() => fs.openSync(path, 'r+'))
    if (descriptor === undefined) return
    try {
      fs.fsyncSync(descriptor)
    } finally {
      fs.closeSync(descriptor)
    }
  },
  create(path: string, text: string): boolean {
    makeFolder(dirname(path))
    try {
      onceFree(() => fs.writeFileSync(path, text, { flag: 'wx', mode: 0o600 }))
      return true
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false
      throw error
    }
  },
  modifiedAt(path: string): number | undefined {
    return onceFree(() => fs.statSync(path, { throwIfNoEntry: false }))?.mtimeMs
  },
  rename(from: string, to: string): boolean {
    return (
      unlessMissing(() => {
        fs.renameSync(from, to)
        return true
      }) ?? false
    )
  },
  remove(path: string): void {
    unlessMissing(() => (fs.lstatSync(path).isDirectory() ? fs.rmdirSync(path) : fs.unlinkSync(path)))
  },
  sleep(milliseconds: number): void {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds)
  },
} satisfies Disk

export function readBytes(path: string, maxBytes: number): Buffer | undefined {
  const descriptor = openToRead(path)
  if (descriptor === undefined) return undefined
  try {
    const stats = fs.fstatSync(descriptor)
    refuseUnreadable(path, stats.isFile(), stats.size, maxBytes)
    return fs.readFileSync(descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
}

function openToRead(path: string): number | undefined {
  try {
    // Without O_NONBLOCK, opening a FIFO waits for a writer.
    return unlessMissing(() => fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK))
  } catch (error) {
    // A sandbox covers a settings file that does not exist with a device, so that nobody can create it.
    const isCovered = (error as NodeJS.ErrnoException).code === 'EACCES' && isDevice(path)
    if (isCovered) return undefined
    throw error
  }
}

/** libuv's flag for opening a file on Windows so that nobody else can. */
const UV_FS_O_EXLOCK = 0x1000_0000

/**
 * Wine finds a file's end and writes there in two steps, so appenders take turns. The lock is an open file, and
 * so ends with its process. Nothing where its holder hangs: Windows itself needs none.
 */
function lockFolder(folder: string): number | undefined {
  const flags = fs.constants.O_WRONLY | fs.constants.O_CREAT | UV_FS_O_EXLOCK
  for (const deadline = Date.now() + LOCK_PATIENCE_MS; Date.now() < deadline; nodeDisk.sleep(1)) {
    try {
      return fs.openSync(`${folder}/append.lock`, flags)
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EBUSY') break
    }
  }
  return undefined
}

function isDevice(path: string): boolean {
  return fs.existsSync(path) && fs.statSync(path).isCharacterDevice()
}

function makeFolder(folder: string): void {
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
  } catch (error) {
    // Node gives ENOENT for a read-only or full disk too. Making one folder at a time tells the cause.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(folder) === folder) throw error
    makeFolder(dirname(folder))
    fs.mkdirSync(folder, { mode: 0o700 })
  }
}

function writeText(path: string, text: string, mode: number | undefined): void {
  makeFolder(dirname(path))
  const descriptor = onceFree(() => fs.openSync(path, 'w', 0o600))
  try {
    if (mode !== undefined) fs.fchmodSync(descriptor, mode)
    fs.writeFileSync(descriptor, text)
  } finally {
    fs.closeSync(descriptor)
  }
}

export function unlessMissing<T>(act: () => T): T | undefined {
  try {
    return onceFree(act)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
    throw error
  }
}

function onceFree<T>(act: () => T): T {
  if (process.platform !== 'win32') return act()
  for (const deadline = Date.now() + FILE_IN_USE.patienceMs; ; ) {
    try {
      return act()
    } catch (error) {
      const mayBeInUse = FILE_IN_USE.codes.test((error as NodeJS.ErrnoException).code ?? '')
      if (!mayBeInUse || Date.now() >= deadline) throw error
      nodeDisk.sleep(Math.random() * FILE_IN_USE.longestPauseMs)
    }
  }
}
