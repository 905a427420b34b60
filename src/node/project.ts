import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** Where hosts look for a project's agents: the working folder, then each one above it in the same repository. */
export function listProjectFolders(cwd: string, home: string): string[] {
  const folders = [cwd]
  for (let folder = cwd; !existsSync(join(folder, '.git')); folders.push(folder)) {
    if (folder === home || folder === dirname(folder) || dirname(folder) === home) return [cwd]
    folder = dirname(folder)
  }
  return folders
}
