import fs from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { nodePaths } from '../../node/machine.js'
import { listProjectFolders } from '../../node/project.js'

/** For a folder in a linked git worktree, the same folder in the main checkout, whose hooks Codex reads instead. */
export function findInMainCheckout(project: string): string | undefined {
  const folder = resolve(project)
  const root = listProjectFolders(folder, nodePaths().home).at(-1) as string
  try {
    const gitFolder = resolve(root, readPointer(join(root, '.git')).replace(/^gitdir: /, ''))
    const shared = resolve(gitFolder, readPointer(join(gitFolder, 'commondir')))
    // A bare repository has no checkout.
    return basename(shared) === '.git' ? join(dirname(shared), relative(root, folder)) : undefined
  } catch {
    // An ordinary checkout has a folder for `.git`, and a submodule no `commondir`.
    return undefined
  }
}

function readPointer(path: string): string {
  return fs.readFileSync(path, 'utf8').trim()
}
