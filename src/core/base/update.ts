import type { Disk, Eventually, FileTarget } from './disk.js'
import { isWindowsPath } from './paths.js'
import { messageOf } from './text.js'

/** The new content, or none to leave the file alone, and what to hand back once that stands. */
export interface TextChange<Result> {
  text?: string
  result: Result
}

/** Called again on every retry, so it must have no effect of its own. */
export type Changer<Result> = (text: string | undefined) => TextChange<Result>

export interface UpdateOptions {
  patienceMs?: number
  /** For what is kept for good: a power cut leaves the file as it was or as it is. */
  isDurable?: boolean
  /** In place of the disk's own way of reading it. */
  read?(path: string): Eventually<string | undefined>
  /** Called with the new file once that is written, before it takes the old one's place. */
  prepare?(pending: string): Eventually<void>
}

export class BusyError extends Error {}

const DEFAULT_PATIENCE_MS = 30_000
const LONGEST_BACK_OFF_MS = 200

/** A pending file that is older than this was left by a writer that died. */
const STALE_MS = 1000

export async function updateFile<Result>(
  disk: Disk,
  path: string,
  change: Changer<Result>,
  options: UpdateOptions = {},
): Promise<Result> {
  const steps = update(disk, path, change, options)
  let step = steps.next()
  while (!step.done) {
    step = await Promise.resolve(step.value).then(
      (value) => steps.next(value),
      (error) => steps.throw(error),
    )
  }
  return step.value
}

/** For a disk that answers at once. */
export function updateFileSync<Result>(
  disk: Disk,
  path: string,
  change: Changer<Result>,
  options: UpdateOptions = {},
): Result {
  const steps = update(disk, path, change, options)
  let step = steps.next()
  while (!step.done) step = steps.next(step.value)
  return step.value
}

/** The update is a generator so that one text of it serves the synchronous and the asynchronous disk. */
type Steps<Result> = Generator<unknown, Result, unknown>

function* wait<T>(answer: Eventually<T>): Steps<T> {
  return (yield answer) as T
}

/**
 * Changes a file that other processes change too, with no lock to go stale. Of two writers that read the same
 * content, the later one to sweep either deletes the other's pending file or sees its commit on reading again.
 * A writer gives way to an older pending file without sweeping, so the oldest gets through however slow it is.
 */
function* update<Result>(disk: Disk, given: string, change: Changer<Result>, options: UpdateOptions): Steps<Result> {
  const { patienceMs = DEFAULT_PATIENCE_MS, read = disk.read } = options
  const deadline = Date.now() + patienceMs
  const { path, mode } = yield* wait(disk.locate(given))
  for (let attempt = 1; ; attempt++) {
    const before = yield* wait(read(path))
    const { text, result } = change(before)
    if (text === undefined) return result
    if (mode !== undefined && (mode & 0o200) === 0) throw new Error(`${given} is read-only.`)
    if (yield* commit(disk, { path, mode }, before, text, options)) return result
    if (Date.now() >= deadline) throw new BusyError(`${given} is being changed by too many other processes.`)
    yield disk.sleep(Math.random() * Math.min(2 ** attempt, LONGEST_BACK_OFF_MS))
  }
}

function* commit(
  disk: Disk,
  { path, mode }: FileTarget,
  before: string | undefined,
  text: string,
  { isDurable, read = disk.read, prepare }: UpdateOptions,
): Steps<boolean> {
  const folder = path.slice(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
  const prefix = `${path.slice(folder.length)}.pending-`
  const mine = prefix + makeToken()
  let committed = false
  try {
    yield disk.write(folder + mine, text, mode)
    yield prepare?.(folder + mine)
    const others = (yield* wait(disk.list(folder || '.'))).filter((name) => name !== mine && name.startsWith(prefix))
    const isFresh = (name: string): boolean =>
      Math.abs(Date.now() - Number.parseInt(name.slice(prefix.length), 36)) < STALE_MS
    if (others.some((name) => name < mine && isFresh(name))) return false
    for (const name of others) {
      // Windows removes a file in two steps, and one that is renamed between them would go under its new name.
      while (isWindowsPath(path) && isFresh(name) && (yield* wait(disk.modifiedAt(folder + name)))) yield disk.sleep(2)
      yield disk.remove(folder + name)
    }
    // Only now, as a writer that gives way would have waited for the disk in vain.
    if (isDurable) yield disk.sync(folder + mine)
    committed = (yield* wait(read(path))) === before && (yield* wait(disk.rename(folder + mine, path)))
    return committed
  } finally {
    if (!committed) yield* discard(disk, folder + mine)
  }
}

function* discard(disk: Disk, pending: string): Steps<void> {
  try {
    yield disk.remove(pending)
  } catch {
    // The next writer sweeps it, and the error that ended this attempt is the one worth reporting.
  }
}

/** Unique among processes, and ordered by time. */
export function makeToken(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2).padEnd(10, '0')}`
}

/** An error's message without a pending file's name, which differs each time and would make one fault look like many. */
export function withoutPendingName(error: unknown): string {
  return messageOf(error).replace(/\.pending-[\w-]+/g, '')
}
