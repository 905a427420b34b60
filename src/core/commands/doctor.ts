import { attempt, type Check, fail, inform, pass } from '../base/checks.js'
import { isEmptied } from '../base/disk.js'
import type { Machine } from '../base/machine.js'
import { messageOf, quote, stripUnprintable } from '../base/text.js'
import { readUserConfig } from '../config/file.js'
import { listClaimKeys, readNameClaims } from '../ledger/claims.js'
import { parseLedger } from '../ledger/file.js'
import { foldClaims } from '../ledger/fold.js'
import { readLedgerText } from '../ledger/retired-copy.js'
import { type LedgerState, ledgerRecordIssue, listCategories, readStanding } from '../ledger/state.js'
import { listOpenRequests } from '../rename/approvals.js'
import { readPolicyFile } from '../rename/policy-file.js'
import { hasDamagedLine } from '../sessions/events.js'
import { peekTitle } from '../sessions/inbox.js'
import { readDirectory } from '../sessions/listing.js'
import { scanLogs } from '../sessions/logs.js'
import type { World } from '../sessions/profile.js'
import { readTitleClaims } from '../sessions/title-claims.js'
import { lazyCategories } from '../themes/bundled.js'
import type { Colour, CommandContext, Screen } from './context.js'
import { checkConfig, checkOwnConfig } from './doctor-config.js'

const STATUS_COLOURS: Record<Check['status'], Colour> = { PASS: 'green', FAIL: 'red', INFO: 'yellow', SKIP: 'dim' }

/** The checks that need no Node: the config, the ledger and the records. None changes a file. */
export async function examineFiles({ world }: CommandContext): Promise<Check[]> {
  const groups = await Promise.all([
    checkConfig(lazyCategories(), () => readUserConfig(world)).then(({ checks }) => checks),
    checkOwnConfig(world),
    checkLedgerContent(world, world.paths.ledger),
    attempt('state', () => checkStateContent(world)),
  ])
  return groups.flat()
}

export function viewChecks({ paint }: Screen, checks: readonly Check[]): string[] {
  const width = Math.max(...checks.map(({ check }) => check.length))
  const viewCheck = ({ status, check, detail }: Check): string[] => {
    const [first, ...more] = detail.split('\n').map(stripUnprintable)
    const indent = ' '.repeat(`[${status}] `.length + width + 2)
    return [
      `${paint(STATUS_COLOURS[status], `[${status}]`)} ${check.padEnd(width)}  ${first}`,
      ...more.map((line) => indent + line),
    ]
  }
  return [...checks.flatMap(viewCheck), '', `${checks.length} checks, ${countFailures(checks)} failed`]
}

export function countFailures(checks: readonly Check[]): number {
  return checks.filter(({ status }) => status === 'FAIL').length
}

export function checkLedgerContent(machine: Machine, path: string): Promise<Check[]> {
  return attempt('ledger-readable', async () => {
    const text = await machine.disk.read(path)
    if (text === undefined) return [inform('ledger', `${path} does not exist yet. The first draw creates it.`)]
    const beside = { ...machine, paths: { ...machine.paths, ledger: path } }
    const claims = await readNameClaims(beside, await listClaimKeys(beside))
    const stored = parseLedger(await readLedgerText(machine.disk, path), path)
    const checks = checkLedgerRecords(path, foldClaims(stored, claims))
    const emptied = inform(
      'ledger',
      `${path} is empty, as a power cut can leave it. Names drawn before may come again.`,
    )
    return isEmptied(text) ? [emptied, ...checks] : checks
  })
}

export async function checkStateContent(world: World): Promise<Check[]> {
  const { sessions, problems } = await readDirectory(world)
  const inboxes = sessions.filter(({ isLive }) => isLive).map((session) => peekTitle(world, session))
  const reads = await Promise.allSettled([
    readTitleClaims(world),
    readPolicyFile(world),
    listOpenRequests(world),
    ...inboxes,
  ])
  const faults = [...reads.flatMap((read) => (read.status === 'rejected' ? messageOf(read.reason) : [])), ...problems]
  return [
    faults.length > 0 ? fail('state', faults.join('\n')) : pass('state', world.paths.state),
    ...(await checkLogLines(world)),
  ]
}

async function checkLogLines(machine: Machine): Promise<Check[]> {
  const damaged: string[] = []
  await scanLogs(
    machine,
    (folder, text) => hasDamagedLine(text) && damaged.push(folder),
    () => {},
  )
  const cause = 'has a damaged line, as a full disk or a power cut leaves it. What it told is lost; the rest is read.'
  return damaged.map((folder) => inform('logs', `A log in ${machine.paths.sessions}/${folder} ${cause}`))
}

function checkLedgerRecords(path: string, state: LedgerState): Check[] {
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
