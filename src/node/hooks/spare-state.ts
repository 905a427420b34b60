import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { own } from '../../core/base/json.js'
import type { World } from '../../core/sessions/profile.js'
import { nodeDisk } from '../disk.js'

/**
 * The world with state that can be written. Where the real folder is full or read-only, hooks go on in a temporary
 * one, from a copy of the ledger, and `fault` says so.
 */
export function findWritableState(world: World): { world: World; fault?: string } {
  const { paths } = world
  const cause = findWriteFault(paths.state)
  if (!cause) return { world }
  const spare = openSpareFolder()
  const remedy = 'Make it writable, or set XDG_STATE_HOME to another folder.'
  const fault = `The state folder ${paths.state} cannot be written (${cause}). Agents are still named, but \`ls\` and \`who\` will miss them, and a name may recur. ${remedy}`
  if (!spare || findWriteFault(spare)) return { world, fault }
  const ledger = join(spare, 'ledger.json')
  try {
    fs.copyFileSync(paths.ledger, ledger, fs.constants.COPYFILE_EXCL)
    fs.chmodSync(ledger, 0o600)
  } catch {
    // There is a copy already, or nothing to copy.
  }
  const moved = { state: spare, ledger, queue: join(spare, 'queue'), sessions: join(spare, 'sessions') }
  return { world: { ...world, paths: { ...paths, ...moved } }, fault }
}

/** A folder of ours among the temporary files. Nothing where it cannot be made, or somebody else has put one there. */
export function openSpareFolder(): string | undefined {
  const user = process.getuid?.()
  const folder = join(tmpdir(), `named-subagents-${user ?? 'user'}`)
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
    const stats = fs.lstatSync(folder)
    return stats.isDirectory() && (user === undefined || stats.uid === user) ? folder : undefined
  } catch {
    return undefined
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your quota is used up',
  EROFS: 'the disk is read-only',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
}

function findWriteFault(folder: string): string | undefined {
  const probe = join(folder, `probe-${process.pid}`)
  try {
    nodeDisk.write(probe, '.')
    return undefined
  } catch (error) {
    return own(CAUSES, readCode(folder, error)) ?? 'it is not a folder'
  } finally {
    if (fs.existsSync(probe)) nodeDisk.remove(probe)
  }
}

/** Node gives ENOENT for whatever stops it from making several folders at once. Making the first tells the cause. */
function readCode(folder: string, error: unknown): string {
  const { code = '' } = error as NodeJS.ErrnoException
  if (code !== 'ENOENT') return code
  let first = folder
  while (!fs.existsSync(dirname(first))) first = dirname(first)
  try {
    fs.mkdirSync(first, { mode: 0o700 })
    return code
  } catch (cause) {
    return (cause as NodeJS.ErrnoException).code ?? code
  }
}
