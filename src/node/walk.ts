import fs from 'node:fs'
import { join } from 'node:path'

export const MAX_FOLDER_DEPTH = 32
export const MAX_FOLDER_ENTRIES = 200_000

export interface FoundFile {
  path: string
  /** Equal for every path and link that leads to one file. */
  identity: string
}

/** What a walk could not get past. A dead end is a broken link, pipe or device, which holds no agent for anyone. */
export type Obstacle =
  { type: 'dead end' | 'too deep' | 'too many'; path: string } | { type: 'error'; path: string; error: unknown }

export interface WalkRules {
  wantsFile(name: string): boolean
  wantsFolder?(name: string): boolean
  /** Passes over the links below the root. */
  skipsLinks?: boolean
}

export interface Walk {
  files: FoundFile[]
  obstacles: Obstacle[]
}

/** The wanted files in and below a folder, in order of name. Follows links, enters no folder twice and never throws. */
export function walkFolder(root: string, rules: WalkRules): Walk {
  const walk: Walk = { files: [], obstacles: [] }
  const entered = new Set<string>()
  let entryCount = 0

  const visit = (path: string, name: string, depth: number): void => {
    try {
      const stats = statUnlessBroken(path)
      if (stats?.isDirectory()) {
        if (depth === 0 || rules.wantsFolder?.(name) !== false) enter(path, identify(path, stats), depth)
      } else if (depth > 0 && rules.wantsFile(name)) {
        if (stats?.isFile()) walk.files.push({ path, identity: identify(path, stats) })
        else walk.obstacles.push({ type: 'dead end', path })
      }
    } catch (error) {
      walk.obstacles.push({ type: 'error', path, error })
    }
  }

  const enter = (folder: string, identity: string, depth: number): void => {
    if (entered.has(identity)) return
    if (depth > MAX_FOLDER_DEPTH) {
      walk.obstacles.push({ type: 'too deep', path: folder })
      return
    }
    entered.add(identity)
    const entries = fs.readdirSync(folder, { withFileTypes: true })
    entryCount += entries.length
    for (const entry of entries.sort(compareEntries)) {
      if (entryCount > MAX_FOLDER_ENTRIES) return
      if (rules.skipsLinks && entry.isSymbolicLink()) continue
      if (!entry.isFile() || rules.wantsFile(entry.name)) visit(join(folder, entry.name), entry.name, depth + 1)
    }
  }

  visit(root, '', 0)
  if (entryCount > MAX_FOLDER_ENTRIES) walk.obstacles.push({ type: 'too many', path: root })
  return walk
}

/** A path's status, with links followed. Undefined when nothing is there, or only a link that leads nowhere. */
export function statUnlessBroken(path: string): fs.BigIntStats | undefined {
  try {
    return fs.statSync(path, { bigint: true, throwIfNoEntry: false })
  } catch (error) {
    if (['ELOOP', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined
    throw error
  }
}

/** Some network file systems give every file the number 0. */
export function identify(path: string, { dev, ino }: fs.BigIntStats): string {
  return ino === 0n ? fs.realpathSync(path) : `${dev}:${ino}`
}

/** Links come last, so that a file is known by its own name where it has one. */
function compareEntries(one: fs.Dirent, other: fs.Dirent): number {
  return Number(one.isSymbolicLink()) - Number(other.isSymbolicLink()) || (one.name < other.name ? -1 : 1)
}
