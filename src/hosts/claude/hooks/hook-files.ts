import fs from 'node:fs'
import { join } from 'node:path'
import { makeToken } from '../../../core/base/update.js'
import { nodeDisk } from '../../../node/disk.js'
import { type CapturedCall, formatCaptured, mergeCaptured, parseCaptured } from './captured-calls.js'

/**
 * Empty files that tell front.sh whether Node has anything to do.
 * - `due`: there are agents or faults to settle when the turn ends. Agents outlive `/clear`, so it is the process's.
 * - `news`: the main thread has not been told some nickname.
 * - `recorded`: the session has a log, so whoever asks can find what its main agent has changed.
 * - `rewriting`: the latest dispatch was named in its input, so a starting agent needs nothing.
 * - `rows`: an agent has a name that the task tree does not know.
 */
export type Flag = 'due' | 'news' | 'recorded' | 'rewriting' | 'rows'

const NOTE_PREFIX = 'note-v1-'

/** What one session's hooks leave for each other. Every file has one writer, so none needs a lock. */
export class HookFiles {
  private readonly known = new Map<string, CapturedCall>()

  constructor(
    private readonly folder: string,
    private readonly dueFile: string,
  ) {}

  raise(flag: Flag): void {
    try {
      if (!fs.existsSync(this.locate(flag))) nodeDisk.write(this.locate(flag), '')
    } catch {
      // An agent is named all the same, and the cause is told by whatever else fails.
    }
  }

  lower(flag: Flag): void {
    nodeDisk.remove(this.locate(flag))
  }

  capture(note: CapturedCall): void {
    this.write(NOTE_PREFIX + makeToken(), formatCaptured(note))
    this.raise('due')
  }

  readCaptured(): CapturedCall[] {
    for (const name of this.list(NOTE_PREFIX)) {
      const note = this.known.get(name) ?? parseCaptured(this.read(name))
      if (note) this.known.set(name, note)
    }
    return mergeCaptured([...this.known.values()])
  }

  /** Removes the notes of these calls, among those that were read. */
  dropCaptured(callIds: ReadonlySet<string>): void {
    for (const [name, { callId }] of this.known) {
      if (!callIds.has(callId)) continue
      nodeDisk.remove(join(this.folder, name))
      this.known.delete(name)
    }
  }

  private locate(flag: Flag): string {
    return flag === 'due' ? this.dueFile : join(this.folder, flag)
  }

  private list(prefix: string): string[] {
    return nodeDisk.list(this.folder).filter((name) => name.startsWith(prefix))
  }

  private read(name: string): string {
    return nodeDisk.read(join(this.folder, name)) ?? ''
  }

  private write(name: string, text: string): void {
    nodeDisk.write(join(this.folder, name), text)
  }
}
