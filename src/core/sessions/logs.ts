/** Reads sessions' logs from the disk. */
import { MAIN } from '../activity/work.js'
import { MAX_FILE_BYTES } from '../base/disk.js'
import { NewerFormatError } from '../base/document.js'
import { mapInBatches } from '../base/lists.js'
import type { Machine } from '../base/machine.js'
import { CHECKPOINT_FILE, type Excerpt, readCheckpoint, shortenExcerpt, writeCheckpoint } from './checkpoint.js'
import { formatLine, type LoggedEvent, parseLines } from './events.js'
import { foldEvents, selectEvents } from './fold.js'
import { hasOldFiles, migrateFolder } from './migrate.js'
import { findLogOf, isSessionFolder, locateLog, nameFolder, toFolder } from './places.js'
import type { SessionKey, SessionRecord } from './record.js'

/** `recent` leaves out the agents that ended long ago, and so takes the same time at any age. */
export type LogExtent = 'whole' | 'recent'

export interface ReaderOptions {
  extent: LogExtent
  /** The log that the reader's own process writes. */
  ownLog?: string
  /** Gets the error of each folder that could not be read in full. */
  report?(error: unknown): void
}

/** A reader that has had to go through this much writes a new checkpoint. */
const CHECKPOINT_BYTES = 12 * 1024

/** Of one file. A year of heavy use in one process stays far below it. */
const MAX_LOG_BYTES = 256 * 1024 * 1024

/** The events of some sessions. Reading a folder again adds only what is new. */
export class LogReader {
  private readonly excerpts = new Map<string, Excerpt>()

  constructor(
    private readonly machine: Machine,
    readonly options: ReaderOptions,
  ) {}

  listEvents(): LoggedEvent[] {
    return [...this.excerpts.values()].flatMap(({ events }) => events)
  }

  listOmittedNames(): string[] {
    return [...this.excerpts.values()].flatMap(({ omittedNames }) => omittedNames)
  }

  /** Reads these folders, and those to or from which an agent of theirs has moved. Never rejects. */
  async read(folders: Iterable<string>): Promise<void> {
    const done = new Set<string>()
    for (let next = [...new Set(folders)]; next.length > 0; ) {
      for (const folder of next) done.add(folder)
      await mapInBatches(next, (folder) => this.readFolder(folder).catch((error) => this.options.report?.(error)))
      const moves = next.flatMap((folder) => selectEvents(this.excerpts.get(folder)?.events ?? [], 'moved'))
      next = [...new Set(moves.flatMap(({ from, to }) => [toFolder(from), toFolder(to)]))].filter(
        (folder) => !done.has(folder) && isSessionFolder(folder),
      )
    }
    if (this.options.extent === 'recent' && this.lacksAnAgent()) await this.readWhole()
  }

  /** Brings in what the checkpoints have left out. */
  async readWhole(): Promise<void> {
    const shortened = [...this.excerpts].filter(([, { omittedNames }]) => omittedNames.length > 0)
    for (const [folder] of shortened) {
      this.excerpts.set(folder, { events: [], offsets: {}, omittedNames: [] })
      await this.readFolder(folder).catch((error) => this.options.report?.(error))
    }
  }

  /** Whether an agent that a checkpoint left out has come back. */
  private lacksAnAgent(): boolean {
    const events = this.listEvents()
    const known = new Set([MAIN, ...selectEvents(events, 'named').map(({ key }) => key)])
    return events.some((event) => 'key' in event && !known.has(event.key))
  }

  private async readFolder(folder: string): Promise<void> {
    const { machine } = this
    const place = `${machine.paths.sessions}/${folder}`
    const files = (await machine.disk.list(place)).sort()
    const isFirstLook = !this.excerpts.has(folder)
    const mayShorten = this.options.extent === 'recent' && !hasOldFiles(files)
    const checkpoint =
      isFirstLook && mayShorten && files.includes(CHECKPOINT_FILE) && (await readCheckpoint(machine, folder))
    const excerpt = this.excerpts.get(folder) ?? (checkpoint || { events: [], offsets: {}, omittedNames: [] })
    this.excerpts.set(folder, excerpt)

    let readBytes = 0
    let isNewer = false
    for (const file of files) {
      const log = findLogOf(folder, file)
      if (!log) continue
      const offset = excerpt.offsets[file] ?? 0
      const { events, length, hasNewerLines } = parseLines(await readFrom(machine, `${place}/${file}`, offset), log)
      excerpt.events = excerpt.events.concat(events)
      excerpt.offsets[file] = offset + length
      readBytes += length
      isNewer ||= hasNewerLines
    }
    if (isNewer)
      throw new NewerFormatError(`The log in ${place} was written by a newer named-subagents. Upgrade this one.`)
    const migrated = hasOldFiles(files) ? await migrateFolder(machine, folder, files, excerpt.events, this.options) : []
    if (migrated === 'gone') return this.readFolder(folder)
    excerpt.events = excerpt.events.concat(migrated)
    // A reader in a sandbox cannot write one, and need not.
    if (mayShorten && readBytes > CHECKPOINT_BYTES)
      await writeCheckpoint(machine, folder, shortenExcerpt(excerpt)).catch(() => {})
  }
}

async function readFrom({ disk }: Machine, path: string, offset: number): Promise<string> {
  let text = ''
  for (let isAtEnd = false; !isAtEnd; ) {
    if (text.length >= MAX_LOG_BYTES) throw new Error(`${path} is larger than the limit of 256 MiB.`)
    const part = (await disk.readPart(path, offset + text.length, MAX_FILE_BYTES)) ?? ''
    text += part
    isAtEnd = part.length < MAX_FILE_BYTES
  }
  return text
}

/** One session as its logs have it, with no look at its process. Nothing where it has none. */
export async function readSession(
  machine: Machine,
  key: SessionKey,
  extent: LogExtent = 'recent',
): Promise<SessionRecord | undefined> {
  return (await readSessionFolder(machine, nameFolder(key), extent)).record
}

/** As `readSession`, with why a part could not be read. */
export async function readSessionFolder(
  machine: Machine,
  folder: string,
  extent: LogExtent = 'recent',
): Promise<{ record: SessionRecord | undefined; errors: unknown[] }> {
  const errors: unknown[] = []
  const reader = new LogReader(machine, { extent, report: (error) => errors.push(error) })
  await reader.read([folder])
  return { record: foldEvents(reader.listEvents()).sessions.get(folder), errors }
}

/** Changes the title of a session that another process runs, and only where it has a log. */
export async function recordTitle(machine: Machine, key: SessionKey, title: string | undefined): Promise<void> {
  const session = await readSession(machine, key)
  const log = session?.logs.at(-1)
  if (!log || session?.title === title) return
  await machine.disk.append(locateLog(machine, log.name), formatLine([{ type: 'titled', title, at: Date.now() }]))
}

export async function listFolders({ disk, paths }: Machine): Promise<string[]> {
  return (await disk.list(paths.sessions)).filter(isSessionFolder)
}

/** Gives `take` the unparsed text of each session's logs, which tells whether they are worth folding. */
export async function scanLogs(
  machine: Machine,
  take: (folder: string, text: string) => void,
  report: (error: unknown) => void,
): Promise<void> {
  const readText = async (folder: string): Promise<string> => {
    const place = `${machine.paths.sessions}/${folder}`
    const files = await machine.disk.list(place)
    if (hasOldFiles(files)) {
      const reader = new LogReader(machine, { extent: 'whole', report })
      await reader.read([folder])
      return formatLine(reader.listEvents())
    }
    let text = ''
    for (const file of files) if (findLogOf(folder, file)) text += await readFrom(machine, `${place}/${file}`, 0)
    return text
  }
  await mapInBatches(await listFolders(machine), async (folder) =>
    take(folder, (await readText(folder).catch(report)) ?? ''),
  )
}
