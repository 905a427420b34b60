import { distinctBy, type ItemGroup, splitIntoGroups } from '../core/base/lists.js'
import { listInWords, quote } from '../core/base/text.js'
import { findRepeats, type Repeat } from '../core/names/repeats.js'
import type { Definition, Findings } from './findings.js'
import type { Layout } from './layout.js'
import { type CheckSummary, summarizeFindings } from './summary.js'

export interface CheckReport extends CheckSummary {
  repeats: Repeat[]
  /** Sentences about what is allowed but may surprise. */
  notes: string[]
  /** Sentences about what could not be read. */
  problems: string[]
  agentCount: number
}

/** One host's folder, in a project or the user's own. */
export interface HostFolder {
  layout: Layout
  folder: string
  /** The project's whole path, with a separator at its end. The user's folder has none. */
  project?: string
}

/** Agents that are loaded side by side, so that their names must differ. */
export interface AgentSet {
  /** The host that loads them, if any does. */
  layout?: Layout
  hostFolder?: HostFolder
  isSettings?: boolean
  findings: Findings[]
}

interface FoundAgent extends Definition {
  set: AgentSet
  source: string | undefined
  isAsked: boolean
}

const ON_CASE = 'Some hosts take one for the other, and some load no name with a capital.'

/** Finds the repeats in each set. With `asked`, the identities of some files, only those that they have a part in. */
export function judgeSets(sets: readonly AgentSet[], asked?: ReadonlySet<string>): CheckReport {
  const isAsked = ({ source, via = [] }: Findings): boolean =>
    !asked || source === undefined || [source, ...via].some((identity) => asked.has(identity))
  const agentsBySet = sets.map((set) =>
    set.findings.flatMap((file) =>
      (file.agents ?? []).map((agent): FoundAgent => ({ ...agent, set, source: file.source, isAsked: isAsked(file) })),
    ),
  )
  const agents = agentsBySet.flat().filter(({ set }) => !set.isSettings || set.layout?.merges)
  const byHost = splitIntoGroups(agents, ({ set }) => set.hostFolder?.layout ?? set)
  const rivalries = [...agentsBySet.map(dropSwitchedOff), ...byHost.flatMap(listRenamedRivals)]
  const allFindings = sets.flatMap((set) => set.findings)
  const findings = allFindings.filter(isAsked)
  const notes = [
    ...findings.flatMap((file) => file.notes ?? []),
    ...agents.flatMap(describeBuiltInRival),
    ...byHost.flatMap((ofHost) => groupAsked(ofHost, toKey).flatMap(describeOverlap)),
    ...groupAsked(agents, ({ name }) => name).flatMap(describeOutsider),
    ...byHost.flatMap((ofHost) => groupAsked(ofHost, ({ name }) => name.toLowerCase()).flatMap(describeCase)),
  ]
  const problems = findings.flatMap((file) => file.problems ?? [])
  return {
    repeats: dropContained(rivalries.flatMap(findAskedRepeats)),
    notes: [...new Set(notes)],
    problems: [...new Set(problems)],
    agentCount: new Set(agents.map(({ source, name, place }) => [source, name, toPosition(place)].join())).size,
    ...summarizeFindings(allFindings, isAsked),
  }
}

function findAskedRepeats(agents: readonly FoundAgent[]): Repeat[] {
  const claims = agents.flatMap((agent) => (agent.otherName ? [agent, { ...agent, name: agent.otherName }] : agent))
  const askedNames = new Set(claims.filter(({ isAsked }) => isAsked).map(({ name }) => name))
  return findRepeats(claims).filter(({ name }) => askedNames.has(name))
}

/** An agent that a config switches off is refused on purpose, and so takes no name. */
function dropSwitchedOff(agents: readonly FoundAgent[]): FoundAgent[] {
  return agents.filter(({ isRefused, set }) => !(isRefused && set.isSettings))
}

/** A host merges agents by key, so one that a config renames collides with its namesakes in any folder loaded with it. */
function listRenamedRivals(ofHost: readonly FoundAgent[]): FoundAgent[][] {
  return splitIntoGroups(dropSwitchedOff(ofHost), ({ name }) => name).flatMap((namesakes) => {
    const renamed = namesakes.filter(({ key }) => key !== undefined)
    return splitIntoGroups(renamed, toProject).map(([agent]) => {
      const project = toProject(agent)
      const met = namesakes.filter(
        (other) => project.startsWith(toProject(other)) || toProject(other).startsWith(project),
      )
      return distinctBy(met, toKey)
    })
  })
}

/** Two hosts, or two readings by one, may find the same repeat. */
function dropContained(repeats: readonly Repeat[]): Repeat[] {
  const kept = new Set<Repeat>()
  for (const namesakes of splitIntoGroups(repeats, ({ name }) => name)) {
    const told = new Set<string>()
    for (const repeat of namesakes.toSorted((one, other) => other.places.length - one.places.length)) {
      if (repeat.places.some((place) => !told.has(place))) kept.add(repeat)
      for (const place of repeat.places) told.add(place)
    }
  }
  return repeats.filter((repeat) => kept.has(repeat))
}

function describeBuiltInRival(agent: FoundAgent): string[] {
  const { layout, isSettings = false } = agent.set
  const rivalry = agent.isAsked && !agent.isRefused && layout?.findBuiltInRival?.(agent, isSettings)
  return rivalry ? [`${agent.place} ${rivalry}.`] : []
}

/** One name in several folders of a host. Projects that lie side by side are never loaded together. */
function describeOverlap(namesakes: readonly FoundAgent[]): string[] {
  const loaded = namesakes.filter(({ isRefused }) => !isRefused)
  const agents = distinctBy(loaded, ({ set }) => set)
  const byProject = new Map(agents.map((agent) => [toProject(agent), agent]))
  return agents.flatMap((agent) => {
    const { hostFolder } = agent.set
    const other = hostFolder && findOuter(agent, byProject)
    if (!hostFolder || !other || other.source === agent.source) return []
    const { title, merges, onOverlap } = hostFolder.layout
    if (onOverlap) return `${agent.place} and ${other.place} are both named ${quote(agent.name)}. ${onOverlap}`
    const isMerged = merges && !(agent.isWhole && other.isWhole)
    if (isMerged)
      return `${agent.place} and ${other.place} both set up ${quote(toKey(agent))}, and ${title} merges them.`
    return `${agent.place} overrides ${other.place} as ${quote(agent.name)} in ${title}.`
  })
}

/** The namesake in the same project, else in the nearest project around it, else the user's. */
function findOuter(agent: FoundAgent, byProject: Map<string, FoundAgent>): FoundAgent | undefined {
  const project = toProject(agent)
  for (let end = project.length; end >= 0; end--) {
    const other = byProject.get(project.slice(0, end))
    if (other && other !== agent) return other
  }
  return undefined
}

function describeOutsider(namesakes: readonly FoundAgent[]): string[] {
  const outsider = namesakes.find(({ set }) => !set.layout)
  const insider = namesakes.find(({ set }) => set.hostFolder)
  if (!outsider || !insider) return []
  const title = insider.set.layout?.title
  return [`${outsider.place} is named ${quote(outsider.name)} like ${insider.place}, but ${title} does not load it.`]
}

function describeCase(lookalikes: ItemGroup<FoundAgent>): string[] {
  const spellings = distinctBy(lookalikes, ({ name }) => name)
  if (spellings.length < 2) return []
  const list = listInWords(spellings.map(({ name, place }) => `${quote(name)} (${place})`))
  return [`${list} differ only in case. ${lookalikes[0].set.layout?.onCase ?? ON_CASE}`]
}

/** The groups of two or more that hold an agent that was asked about. */
function groupAsked(agents: readonly FoundAgent[], toGroup: (agent: FoundAgent) => string): ItemGroup<FoundAgent>[] {
  return splitIntoGroups(agents, toGroup).filter((group) => group.length > 1 && group.some(({ isAsked }) => isAsked))
}

function toKey({ key, name }: FoundAgent): string {
  return key ?? name
}

/** Empty for the user's own, which lies around every project. */
function toProject({ set }: FoundAgent): string {
  return set.hostFolder?.project ?? ''
}

/** A place without its path, which may be spelt in several ways. */
function toPosition(place: string): string {
  return /(:\d+){0,2}$/.exec(place)?.[0] ?? ''
}
