import { messageOf, stripUnprintable } from '../core/base/text.js'
import type { NamedPlace } from '../core/names/repeats.js'
import { type FoundFile, MAX_FOLDER_DEPTH, MAX_FOLDER_ENTRIES, type Obstacle } from '../node/walk.js'
import { showPath } from './places.js'

/** What one file, or one obstacle on the way to files, yields. */
export interface Findings {
  /** The file's identity. */
  source?: string
  /** The identity of the config that points to the file. */
  via?: string
  agents?: NamedPlace[]
  notes?: string[]
  problems?: string[]
}

/** Whatever `read` throws becomes the file's problem. */
export function examine(file: FoundFile, read: () => Findings): Findings {
  try {
    return { ...read(), source: file.identity }
  } catch (error) {
    return { problems: [describeFailure(file.path, error)], source: file.identity }
  }
}

export function describeObstacle(obstacle: Obstacle): Findings {
  const path = showPath(obstacle.path)
  switch (obstacle.type) {
    case 'dead end':
      return { notes: [`${path} is a broken link or no regular file, so it was passed over.`] }
    case 'too deep':
      return { problems: [`${path} lies deeper than the limit of ${MAX_FOLDER_DEPTH} folders.`] }
    case 'too many':
      return { problems: [`${path} holds more than the limit of ${MAX_FOLDER_ENTRIES} files and folders.`] }
    case 'error':
      return { problems: [describeFailure(obstacle.path, obstacle.error)] }
  }
}

export function describeFailure(path: string, error: unknown): string {
  const systemCause = /^E[A-Z]+: ([^,]+),/.exec(messageOf(error))?.[1]
  if (systemCause) return `${showPath(path)} cannot be read: ${systemCause}.`
  return stripUnprintable(messageOf(error).replace(path, () => showPath(path)))
}
