import fs from 'node:fs'
import { type Changer, updateFileSync, withoutPendingName } from '../core/base/update.js'
import { nodeDisk } from '../node/disk.js'
import { keepBackup } from './backups.js'
import type { FileEdit } from './installer.js'
import { readExactText } from './text-file.js'

export function isChange({ before, after }: FileEdit): boolean {
  return before !== after
}

/**
 * Makes the edit in one step, through any symbolic link and keeping mode and owner. The text that it replaces goes
 * to a backup, whose path it returns. A bundle gets none, nor does a file that is deleted, as all of those is ours.
 */
export function applyEdit(edit: FileEdit): string | undefined {
  if (!isChange(edit)) return undefined
  try {
    return replaceFile(edit)
  } catch (error) {
    throw new Error(`${edit.path} was left as it is: ${withoutPendingName(error)}`)
  }
}

function replaceFile({ path, before, after, isBundle }: FileEdit): string | undefined {
  const { path: target, mode } = nodeDisk.locate(path)
  if (mode !== undefined && (mode & 0o200) === 0) throw new Error('it is read-only. Make it writable and try again.')
  const refuseChanged = (text: string | undefined): void => {
    if (text !== before) throw new Error('another program has just changed it. Try again.')
  }
  refuseChanged(readExactText(target))
  if (after === undefined) {
    nodeDisk.remove(target)
    return undefined
  }
  const owner = fs.statSync(target, { throwIfNoEntry: false })
  const prepare = (pending: string): void => {
    if (owner && process.getuid?.() === 0) fs.chownSync(pending, owner.uid, owner.gid)
  }
  const backup = before === undefined || isBundle ? undefined : keepBackup(path, before)
  const change: Changer<undefined> = (text) => {
    refuseChanged(text)
    return { text: after, result: undefined }
  }
  updateFileSync(nodeDisk, path, change, { isDurable: true, read: readExactText, prepare })
  return backup
}
