import { toRelativePath } from '../activity/edits.js'
import { MAIN } from '../activity/work.js'
import { groupBy, splitIntoGroups } from '../base/lists.js'
import type { Machine } from '../base/machine.js'
import { spellCommand } from '../base/remedy.js'
import { quoteForShell } from '../base/shell.js'
import { listInWords, toOneLine } from '../base/text.js'
import { isSameSession, type Session, type SessionKey, type Worker } from '../sessions/record.js'
import { describeSession } from '../sessions/select.js'

type Source = Pick<Session, 'host' | 'id' | 'title' | 'agents' | 'main' | 'turn'>

/** The latest run of an agent, or the latest turn of a main agent. */
interface Run {
  id: string
  name: string
  session: Source
  parentId?: string
  startedAt: number
  endedAt: number
  edits: NonNullable<Worker['edits']>
}

/** A file that agents changed while each other ran. */
export interface Overlap {
  path: string
  relative: string
  /** In the order of their first changes. */
  names: string[]
  /** The same for as long as more agents join in, so that the person is told of it once. */
  subject: string
}

const MOST_NAMED_FILES = 3

/** The overlaps that an agent of this session is part of. Worktrees have paths of their own, and so never overlap. */
export function findOverlaps(own: SessionKey, sessions: readonly Source[]): Overlap[] {
  const touches = sessions.flatMap(listRuns).flatMap((run) => run.edits.map((edit) => ({ run, edit })))
  touches.sort((one, other) => one.edit.at - other.edit.at)
  return [...groupBy(touches, ({ edit }) => edit.path)].flatMap(([path, all]) => {
    const times = new Map<Run, number[]>()
    for (const { run, edit } of all) times.set(run, [...(times.get(run) ?? []), edit.at])
    // Each group is joined by a chain of overlaps.
    const groups: Run[][] = []
    for (const run of times.keys()) {
      const group = groups.find((members) => members.some((other) => doOverlap(run, other, times)))
      if (group) group.push(run)
      else groups.push([run])
    }
    const relative = toRelativePath(all[0].edit)
    return groups
      .filter((group) => group.length > 1 && group.some(({ session }) => isSameSession(session, own)))
      .map((group) => {
        const { id, startedAt } = group[0] as Run
        return { path, relative, names: group.map((run) => nameRun(run, own)), subject: `${path} ${id} ${startedAt}` }
      })
  })
}

function listRuns(session: Source): Run[] {
  const { agents, main, turn } = session
  const workers = agents.map((agent) => ({
    ...agent,
    parentId: agent.parentId ?? MAIN,
    startedAt: agent.resumedAt ?? agent.startedAt,
  }))
  const mains = turn ? [{ ...main, ...turn, id: MAIN, name: 'the main agent', parentId: undefined }] : []
  return [...workers, ...mains].map(
    ({ id, name, parentId, startedAt, endedAt = Number.POSITIVE_INFINITY, edits = [] }) => {
      const own = edits.filter(({ at, isUncertain }) => !isUncertain && at >= startedAt - CLOCK_SLACK_MS)
      return { id, name, session, parentId, startedAt, endedAt, edits: own }
    },
  )
}

/** A host may date a call a moment before we have recorded its agent's start. */
const CLOCK_SLACK_MS = 50

/** Both had changed the file while neither had ended. What an agent changed before it dispatched the other is no overlap. */
function doOverlap(one: Run, other: Run, times: ReadonlyMap<Run, number[]>): boolean {
  const bothRunUntil = Math.min(one.endedAt, other.endedAt)
  const hasChangedMeanwhile = (run: Run, rival: Run): boolean => {
    const isAbove = run.session === rival.session && (run.id === MAIN || run.id === rival.parentId)
    return times.get(run)?.some((at) => at <= bothRunUntil && (!isAbove || at >= rival.startedAt)) === true
  }
  return hasChangedMeanwhile(one, other) && hasChangedMeanwhile(other, one)
}

function nameRun({ name, session }: Run, own: SessionKey): string {
  return isSameSession(session, own) ? name : `${name} (of the ${describeSession(session)})`
}

/** One warning for the files that the same agents share. */
export function describeOverlaps(machine: Machine, overlaps: readonly Overlap[]): string[] {
  return splitIntoGroups(overlaps, ({ names }) => names.toSorted().join()).map((shared) => {
    const { names, relative } = shared[0]
    const files = shared.slice(0, MOST_NAMED_FILES).map((overlap) => overlap.relative)
    if (shared.length > files.length) files.push(`${shared.length - files.length} more`)
    const [each, they] = names.length === 2 ? ['both', 'both'] : ['all', 'they']
    const remedy = spellCommand(machine, `who ${quoteForShell(relative)}`)
    const warning = `${listInWords(names)} ${each} changed ${listInWords(files)} while ${they} were running. See: ${remedy}`
    return toOneLine(warning.replace(/^the main/, 'The main'))
  })
}
