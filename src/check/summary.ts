import { distinctBy, splitIntoGroups } from '../core/base/lists.js'
import { listInWords } from '../core/base/text.js'
import type { Findings, Origin, PassedOver } from './findings.js'
import { toPrintablePath } from './places.js'

/** A folder, plugin or team file that was read. */
export interface ReadOrigin extends Origin {
  /** The names of its agents, as its host gives them. */
  names: string[]
  /** The names of those that its host does not load. */
  refused: string[]
}

export interface CheckSummary {
  read: ReadOrigin[]
  passedOver: PassedOver[]
}

const MAX_PATHS_IN_LINE = 3

export function summarizeFindings(findings: readonly Findings[], isAsked: (file: Findings) => boolean): CheckSummary {
  const withAgents = findings.filter(({ origin, agents }) => origin && agents)
  const read = splitIntoGroups(withAgents, ({ origin }) => `${origin?.kind}\n${origin?.path}`).map(
    (files): ReadOrigin => {
      const agents = files.flatMap((file) => file.agents ?? [])
      const names = agents.filter(({ isRefused }) => !isRefused).map(({ name }) => name)
      const refused = agents.filter(({ isRefused }) => isRefused).map(({ name }) => name)
      return { ...(files[0].origin as Origin), names, refused }
    },
  )
  // What one host passes over, another may load.
  const sourcesRead = new Set(withAgents.map(({ source }) => source))
  const unread = findings.filter((file) => isAsked(file) && (!file.source || !sourcesRead.has(file.source)))
  const passedOver = unread.flatMap((file) => file.passedOver ?? [])
  return { read, passedOver: distinctBy(passedOver, ({ path }) => path) }
}

/** A line for each kind that was read, and for each reason to pass files over. */
export function describeSummary({ read, passedOver }: CheckSummary): string[] {
  const readLines = splitIntoGroups(read, ({ kind }) => kind).map((origins) => {
    const count = origins.reduce((sum, { names, refused }) => sum + names.length + refused.length, 0)
    return `Read ${countAgents(count)} in ${listPaths(origins)} (${origins[0].kind}).`
  })
  const passedLines = splitIntoGroups(passedOver, ({ reason }) => reason).map(
    (files) => `Passed over ${listPaths(files)} (${files[0].reason}).`,
  )
  return [...readLines, ...passedLines]
}

export function countAgents(count: number): string {
  return `${count} ${count === 1 ? 'agent' : 'agents'}`
}

function listPaths(items: readonly { path: string }[]): string {
  const paths = items
    .slice(0, MAX_PATHS_IN_LINE)
    .map(({ path }) => (path === '.' ? 'this folder' : toPrintablePath(path)))
  const rest = items.length - paths.length
  return listInWords(rest > 0 ? [...paths, `${rest} more`] : paths)
}
