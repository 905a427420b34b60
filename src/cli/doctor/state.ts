import fs from 'node:fs'
import { dirname, resolve } from 'node:path'
import { messageOf, quote } from '../../core/base/text.js'
import { parseLedger } from '../../core/ledger/file.js'
import { type LedgerState, ledgerRecordIssue, listCategories, readStanding } from '../../core/ledger/state.js'
import { listOpenRequests } from '../../core/rename/approvals.js'
import { readPolicyFile } from '../../core/rename/policy-file.js'
import { readClaims } from '../../core/sessions/claims.js'
import { peekTitle } from '../../core/sessions/inbox.js'
import { readDirectory } from '../../core/sessions/listing.js'
import { attempt, type Check, fail, inform, pass } from '../../install/checks.js'
import { nodeDisk } from '../../node/disk.js'
import { openWorld } from '../world.js'

export async function checkLedger(path: string): Promise<Check[]> {
  const health = await attempt('ledger-readable', () => {
    const text = nodeDisk.read(path)
    if (text === undefined) return [inform('ledger', `${path} does not exist yet. The first draw creates it.`)]
    return checkRecords(path, parseLedger(text, path))
  })
  const { path: target } = nodeDisk.locate(path)
  const obstacle = findObstacle(dirname(target), 'folder') ?? findObstacle(target, 'file')
  const remedy = 'Make it writable, or set NAMED_SUBAGENTS_LEDGER to another path.'
  return [...health, obstacle ? fail('ledger-writable', `${obstacle}. ${remedy}`) : pass('ledger-writable', path)]
}

export async function checkState(): Promise<Check[]> {
  const machine = openWorld()
  const { state, sessions, queue, audit } = machine.paths
  const obstacle = [state, sessions, queue, audit].map((folder) => findObstacle(folder, 'folder')).find(Boolean)
  if (obstacle) return [fail('state', `${obstacle}. Make it a writable folder, or set XDG_STATE_HOME to another.`)]
  const { sessions: known, problems } = await readDirectory(machine)
  const inboxes = known.filter(({ isLive }) => isLive).map((session) => peekTitle(machine, session))
  const reads = await Promise.allSettled([
    readClaims(machine),
    readPolicyFile(machine),
    listOpenRequests(machine),
    ...inboxes,
  ])
  const faults = [...reads.flatMap((read) => (read.status === 'rejected' ? messageOf(read.reason) : [])), ...problems]
  return [faults.length > 0 ? fail('state', faults.join('\n')) : pass('state', state)]
}

function checkRecords(path: string, state: LedgerState): Check[] {
  const categories = listCategories(state)
  const findings = categories.flatMap((category) => {
    const issue = ledgerRecordIssue(state[category])
    const remedy = 'Mend or delete that record: until then its names may recur.'
    if (issue) return fail('ledger-record-malformed', `In ${path}, ${quote(category)}: ${issue}. ${remedy}`)
    const { used, retired } = readStanding(state, category)
    const both = used.filter((name) => retired.includes(name)).map(quote)
    return both.length > 0 ? inform('ledger-used-retired-overlap', `Drawn, then retired: ${both.join(', ')}.`) : []
  })
  const drawn = categories.reduce((sum, category) => sum + readStanding(state, category).total_allocated, 0)
  return [pass('ledger-readable', `${path}: ${drawn} names drawn.`), ...findings]
}

/** Why a path cannot be written or created. A mode that forbids it counts for root too, as it does in an update. */
function findObstacle(given: string, kind: 'file' | 'folder'): string | undefined {
  const path = resolve(given)
  try {
    const stats = fs.statSync(path, { throwIfNoEntry: false })
    if (!stats) return path === dirname(path) ? undefined : findObstacle(dirname(path), 'folder')
    if (stats.isDirectory() !== (kind === 'folder')) return `${path} is not a ${kind}`
    if ((stats.mode & 0o222) === 0) return `${path} is read-only`
    fs.accessSync(path, fs.constants.W_OK)
    return undefined
  } catch (error) {
    return `${path} cannot be written (${messageOf(error)})`
  }
}
