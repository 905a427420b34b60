import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type Check, inform } from '../core/base/checks.js'
import { messageOf } from '../core/base/text.js'
import { makeToken } from '../core/base/update.js'
import { hideStateFromGit } from '../core/sessions/places.js'
import { nodeDisk } from '../node/disk.js'
import { nodeMachine, nodePaths } from '../node/machine.js'

const MOST_BACKUPS = 20

/** Enough of a path's end to tell the file by, and short enough for any disk. */
const LABEL_LENGTH = 100

/**
 * Keeps the text that an edit replaces, and gives its path. Settings may hold a token, so it goes to our private
 * state, never beside the file, where git might not ignore it. The oldest backups make room.
 */
export function keepBackup(path: string, text: string): string {
  const folder = join(nodePaths().state, 'backups')
  const backup = join(folder, `${makeToken()}${`-${path}`.replace(/[^\w.]+/g, '-').slice(-LABEL_LENGTH)}`)
  try {
    void hideStateFromGit(nodeMachine())
    nodeDisk.write(backup, text)
    nodeDisk.sync(backup)
  } catch (error) {
    throw new Error(`no backup could be kept (${messageOf(error)}). Set XDG_STATE_HOME to a writable folder.`)
  }
  const others = nodeDisk.list(folder).filter((name) => !name.startsWith('.') && join(folder, name) !== backup)
  for (const name of others.sort().slice(0, 1 - MOST_BACKUPS)) nodeDisk.remove(join(folder, name))
  return backup
}

/** An earlier release kept the text of a settings file beside it. Such a file may as well be the user's own. */
export function findStrayBackups(settingsFiles: readonly string[]): Check[] {
  const advice =
    'An earlier release left such backups, and git may not ignore it. If it holds a secret, delete it, and make sure that it was never committed.'
  return [...new Set(settingsFiles)]
    .map((path) => `${path}.bak`)
    .filter((path) => existsSync(path) && isInRepository(dirname(path)))
    .map((path) => inform('old-backup', `${path} may be a copy of the settings beside it. ${advice}`))
}

function isInRepository(folder: string): boolean {
  return existsSync(join(folder, '.git')) || (dirname(folder) !== folder && isInRepository(dirname(folder)))
}
