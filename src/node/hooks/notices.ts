import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { md5 } from '../../core/ledger/md5.js'

/**
 * Whether no hook process that shares this folder has told of the fault yet. Telling leaves an empty file there, or
 * among the temporary files when the fault is that our state cannot be written.
 */
export function claimNotice(folder: string, fault: string): boolean {
  const name = `named-subagents-told-${md5(`${folder}\n${fault}`).join('-')}`
  for (const place of [folder, tmpdir()]) {
    const marker = join(place, name)
    try {
      fs.mkdirSync(place, { recursive: true, mode: 0o700 })
      fs.writeFileSync(marker, '', { flag: 'wx', mode: 0o600 })
      return true
    } catch {
      if (fs.existsSync(marker)) return false
    }
  }
  return true
}
