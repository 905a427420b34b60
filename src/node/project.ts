import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isSamePath } from '../core/base/paths.js'

/** Where hosts look for a project's agents: the working folder, then each one above it in the same repository. */
export function listProjectFolders(cwd: string, home: string): string[] {
  const folders = [cwd]
  for (let folder = cwd; !existsSync(join(folder, '.git')); folders.push(folder)) {
    if (isSamePath(folder, home) || folder === dirname(folder) || isSamePath(dirname(folder), home)) return [cwd]
    folder = dirname(folder)
  }
  return folders
}
