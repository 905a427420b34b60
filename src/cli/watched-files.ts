import fs from 'node:fs'
import type { Disk } from '../core/base/disk.js'
import type { Machine } from '../core/base/machine.js'
import type { CommandContext } from '../core/commands/context.js'
import type { TranscriptReader } from '../core/sessions/transcript.js'

/** Remembers what a listing has read, to tell cheaply whether any of it has changed, and to read only that again. */
export class WatchedFiles {
  readonly disk: Disk
  private stamps = new Map<string, string>()
  private answers = new Map<string, unknown>()
  private earlierAnswers = new Map<string, unknown>()

  /** The questions whose answers may change while no file does. */
  private unsettled = new Set<string>()

  /** Each tells whether a process that the listing asked about is still as it was. */
  private processChecks: (() => Promise<boolean>)[] = []

  constructor(real: Disk) {
    this.disk = {
      ...real,
      read: (path, maxBytes) => this.recall('read', [path], () => real.read(path, maxBytes)),
      readPart: (path, offset, length) =>
        this.recall(`part ${offset}`, [path], () => real.readPart(path, offset, length)),
      list: (path) => this.recall('list', [path], () => real.list(path)),
      modifiedAt: (path) => this.recall('time', [path], () => real.modifiedAt(path)),
    }
  }

  watchReaders(findReader: CommandContext['findReader']): CommandContext['findReader'] {
    return async (host) => {
      const reader = await findReader?.(host)
      const peek: TranscriptReader['peek'] = async (session, agent) => {
        const sources = reader?.listSources?.(session, agent) ?? []
        const question = JSON.stringify([
          session.id,
          session.status,
          agent?.id,
          agent?.run,
          agent?.endedAt,
          (agent ?? session).wait,
        ])
        const glimpse = await this.recall(question, sources, () => reader?.peek?.(session, agent))
        if (glimpse?.isUnsettled) this.unsettled.add(question)
        return glimpse
      }
      return reader && { ...reader, peek }
    }
  }

  watchProbe(probe: Machine['probe']): Machine['probe'] {
    return async (process, seenAt) => {
      const liveness = await probe(process, seenAt)
      if (liveness !== 'dead') this.processChecks.push(async () => (await probe(process, seenAt)) === liveness)
      return liveness
    }
  }

  async hasProcessChanged(): Promise<boolean> {
    return (await Promise.all(this.processChecks.map((isSame) => isSame()))).includes(false)
  }

  haveChanged(): boolean {
    return this.unsettled.size > 0 || [...this.stamps].some(([path, stamp]) => stampFile(path) !== stamp)
  }

  beginReading(): void {
    this.earlierAnswers = new Map(
      [...this.answers].filter(([key]) => !this.unsettled.has(key.slice(0, key.indexOf('\n')))),
    )
    this.unsettled = new Set()
    this.processChecks = []
    this.answers = new Map()
    this.stamps = new Map()
  }

  private recall<Answer>(question: string, paths: readonly string[], ask: () => Answer): Answer {
    const stamps = paths.map(stampFile)
    for (const [index, path] of paths.entries()) this.stamps.set(path, stamps[index] as string)
    const key = [question, ...paths, ...stamps].join('\n')
    const answer = this.earlierAnswers.has(key) ? this.earlierAnswers.get(key) : ask()
    this.answers.set(key, answer)
    return answer as Answer
  }
}

function stampFile(path: string): string {
  try {
    const stats = fs.statSync(path, { throwIfNoEntry: false })
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : 'missing'
  } catch {
    return 'unreadable'
  }
}
