import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { type Format, readDocument, updateDocument } from '../../core/base/document.js'
import type { JsonObject } from '../../core/base/json.js'
import type { Nickname } from '../../core/names/dispatch.js'
import { hasStrings } from '../../core/sessions/record.js'
import { nodeDisk } from '../disk.js'

/** What one hook process leaves for the next about a dispatch. It holds no part of the prompt. */
export interface Entry {
  /** The dispatch's id. */
  id: string
  name: string
  /** Present when we drew the name. */
  nickname?: Nickname
}

const PATIENCE_MS = 2000

/** Keeps the file within the size limit. Beyond it, the oldest entries are forgotten. */
const MAX_ENTRIES = 4000

/** As long as a session's record lasts, since a resumed session still has its agents. */
const LIFE_MS = 30 * 24 * 60 * 60 * 1000

/** The dispatches of one session or host process, shared by its hook processes. */
export class Roster<Kept extends Entry> {
  private readonly path: string
  private readonly format: Format<{ entries: Kept[] }>

  /** `textFields` are those that every entry of this host has, besides `id` and `name`. */
  constructor(
    readonly folder: string,
    textFields: readonly (keyof Kept & string)[],
  ) {
    this.path = join(folder, 'roster.json')
    this.format = {
      what: 'list of dispatches',
      version: 1,
      fits: (value): value is JsonObject & { entries: Kept[] } =>
        Array.isArray(value.entries) && value.entries.every((kept) => hasStrings(kept, ['id', 'name', ...textFields])),
    }
  }

  async read(): Promise<Kept[]> {
    return (await readDocument(nodeDisk, this.path, this.format))?.entries ?? []
  }

  /** `change` may run several times. It returns no entries to leave the file alone. */
  change<Result>(change: (entries: Kept[]) => { entries?: Kept[]; result: Result }): Promise<Result> {
    const changeContent = (content?: { entries: Kept[] }): { content?: { entries: Kept[] }; result: Result } => {
      const { entries, result } = change(content?.entries ?? [])
      return { content: entries && { entries: entries.slice(-MAX_ENTRIES) }, result }
    }
    return updateDocument(nodeDisk, this.path, this.format, changeContent, PATIENCE_MS)
  }

  /** Takes out the entries that fit, and gives them. */
  take(fits: (entry: Kept) => boolean): Promise<Kept[]> {
    return this.change((entries) => {
      const taken = entries.filter(fits)
      return { entries: taken.length > 0 ? entries.filter((entry) => !fits(entry)) : undefined, result: taken }
    })
  }

  /** Removes this host's other rosters that have lain unused for long. */
  pruneOthers(): void {
    const parent = dirname(this.folder)
    for (const folder of nodeDisk.list(parent).map((name) => join(parent, name))) {
      const changedAt = fs.lstatSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
      if (folder !== this.folder && Date.now() - changedAt > LIFE_MS)
        fs.rmSync(folder, { recursive: true, force: true })
    }
  }
}
