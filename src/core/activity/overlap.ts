import type { Eventually } from '../base/disk.js'
import { type Machine, mayBeAlive } from '../base/machine.js'
import { spellCommand } from '../base/remedy.js'
import { quoteForShell } from '../base/shell.js'
import { listInWords, toOneLine } from '../base/text.js'
import { md5 } from '../ledger/md5.js'
import { type AgentRecord, isSameSession, type SessionRecord } from '../sessions/record.js'
import { describeSession } from '../sessions/select.js'
import { readSession, sessionFolder } from '../sessions/store.js'
import { readActivity } from './activity.js'
import type { IndexEntry } from './edit-index.js'

/** Of a file that many have changed, only the latest editors can still be running. */
const MOST_RIVALS = 20
const MOST_NAMED_FILES = 3

/**
 * Warns of each other agent that changed one of these files in the same checkout, where both had changed it and
 * neither had ended. A pair of agents is warned of once for a file, by whichever process sees it first.
 */
export async function warnOfOverlaps(
  machine: Machine,
  agent: AgentRecord,
  mine: IndexEntry,
  earlier: readonly IndexEntry[],
): Promise<string[]> {
  const sinceOf = new Map(mine.files)
  const rivals = earlier.filter(
    ({ agentId, root, files }) =>
      agentId !== mine.agentId && root === mine.root && files.some(([path]) => sinceOf.has(path)),
  )
  const warnings: string[] = []
  for (const theirs of rivals.slice(-MOST_RIVALS)) {
    const rival = await findRun(machine, theirs).catch(() => undefined)
    if (!rival) continue
    const bothEndAfter = Math.min(rival.endedAt, agent.endedAt ?? Number.POSITIVE_INFINITY)
    const shared: string[] = []
    for (const [path, since] of theirs.files) {
      const isConcurrent = sinceOf.has(path) && Math.max(since, sinceOf.get(path) as number) <= bothEndAfter
      if (isConcurrent && since >= rival.resumedAt && (await claimWarning(machine, [mine, theirs], path)))
        shared.push(path)
    }
    if (shared.length === 0) continue
    const other = isSameSession(mine.session, theirs.session)
      ? rival.name
      : `${rival.name}, of the ${describeSession(rival.session)},`
    warnings.push(describeOverlap(machine, `${agent.name} and ${other}`, shared))
  }
  return warnings
}

interface Run {
  name: string
  session: SessionRecord
  /** Infinity while it runs. */
  endedAt: number
  resumedAt: number
}

async function findRun(machine: Machine, { session: key, agentId }: IndexEntry): Promise<Run | undefined> {
  const session = await readSession(machine, key)
  const agent = session?.agents.find(({ id }) => id === agentId)
  if (!session || !agent) return undefined
  const { process, updatedAt } = session
  const mayRun = agent.endedAt === undefined && (!process || (await mayBeAlive(machine, process, updatedAt)))
  const activity = await readActivity(machine, key, agentId)
  const endedAt = activity?.endedAt ?? agent.endedAt ?? (mayRun ? Number.POSITIVE_INFINITY : updatedAt)
  return { name: agent.name, session, endedAt, resumedAt: activity?.resumedAt ?? 0 }
}

function claimWarning(machine: Machine, pair: [IndexEntry, IndexEntry], path: string): Eventually<boolean> {
  const [first, second] = pair[0].agentId < pair[1].agentId ? pair : [pair[1], pair[0]]
  const mark = md5([first.agentId, second.agentId, first.root, path].join('\n')).join('_')
  return machine.disk.create(`${sessionFolder(machine, first.session)}/warned-${mark}`, '')
}

function describeOverlap(machine: Machine, agents: string, paths: readonly string[]): string {
  const named = paths.slice(0, MOST_NAMED_FILES)
  if (paths.length > named.length) named.push(`${paths.length - named.length} more`)
  const remedy = spellCommand(machine, `who ${quoteForShell(paths[0] as string)}`)
  return toOneLine(`${agents} both changed ${listInWords(named)} while both were running. See: ${remedy}`)
}
