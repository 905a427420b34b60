import fs from 'node:fs'
import { join } from 'node:path'
import { nodeDisk } from '../disk.js'
import { openSpareFolder } from './spare-state.js'

/**
 * A second record of the names that a scope has given, among the temporary files. It is read only when the first is
 * gone, as when the user deletes the state folder in mid-session.
 */
export class GivenNames {
  constructor(private readonly scope: string) {}

  add(name: string): void {
    this.use((path) => fs.appendFileSync(path, `${name}\n`, { mode: 0o600 }))
  }

  list(): string[] {
    return this.use((path) => nodeDisk.read(path)?.match(/^[\w-]+$/gm)) ?? []
  }

  clear(): void {
    this.use((path) => nodeDisk.remove(path))
  }

  private use<Result>(act: (path: string) => Result): Result | undefined {
    const folder = openSpareFolder()
    try {
      return folder === undefined ? undefined : act(join(folder, `${GIVEN_PREFIX}${this.scope}`))
    } catch {
      // It is only a second record.
      return undefined
    }
  }
}

export const GIVEN_PREFIX = 'given-v1-'
