import fs from 'node:fs'
import { dirname, resolve } from 'node:path'
import { type Check, fail, pass, skip } from '../../core/base/checks.js'
import { messageOf } from '../../core/base/text.js'
import { checkLedgerContent, checkStateContent } from '../../core/commands/doctor.js'
import { nodeDisk } from '../../node/disk.js'
import { isInSandbox } from '../../node/sandbox.js'
import { openWorld } from '../world.js'

const SANDBOXED = 'This shell is in a sandbox, and our plugin and hooks are not. Run doctor in a terminal to check it.'

export async function checkLedger(path: string): Promise<Check[]> {
  const health = await checkLedgerContent(openWorld(), path)
  const { path: target } = nodeDisk.locate(path)
  const obstacle = findObstacle(dirname(target), 'folder') ?? findObstacle(target, 'file')
  const remedy = 'Make it writable, or set NAMED_SUBAGENTS_LEDGER to another path.'
  if (obstacle) return [...health, fail('ledger-writable', `${obstacle}. ${remedy}`)]
  return [...health, isInSandbox() ? skip('ledger-writable', SANDBOXED) : pass('ledger-writable', path)]
}

export async function checkState(): Promise<Check[]> {
  const world = openWorld()
  const { state, sessions, open, queue, audit } = world.paths
  const obstacle = [state, sessions, open, queue, audit].map((folder) => findObstacle(folder, 'folder')).find(Boolean)
  if (obstacle) return [fail('state', `${obstacle}. Make it a writable folder, or set XDG_STATE_HOME to another.`)]
  return [...(await checkStateContent(world)), ...(isInSandbox() ? [skip('state-writable', SANDBOXED)] : [])]
}

/**
 * Why a path cannot be written or created. A mode that forbids it counts for root too, as it does in an update. What
 * a sandbox forbids does not count.
 */
function findObstacle(given: string, kind: 'file' | 'folder'): string | undefined {
  const path = resolve(given)
  try {
    const stats = fs.statSync(path, { throwIfNoEntry: false })
    if (!stats) return path === dirname(path) ? undefined : findObstacle(dirname(path), 'folder')
    if (stats.isDirectory() !== (kind === 'folder')) return `${path} is not a ${kind}`
    if ((stats.mode & 0o222) === 0) return `${path} is read-only`
    if (!isInSandbox()) fs.accessSync(path, fs.constants.W_OK)
    return undefined
  } catch (error) {
    return `${path} cannot be written (${messageOf(error)})`
  }
}
