import { listInWords, quote } from '../core/base/text.js'
import { findRepeats, type NamedPlace, type Repeat } from '../core/names/repeats.js'
import type { Findings } from './findings.js'
import type { Layout } from './layout.js'

export interface CheckReport {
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
  /** The project's whole path, with a separator at its end. The user's scope has none. */
  project?: string
}

/** Agents that are loaded side by side, so that their names must differ. */
export interface AgentSet {
  hostFolder?: HostFolder
  isSettings?: boolean
  findings: Findings[]
}

interface Agent extends NamedPlace {
  set: AgentSet
  source: string | undefined
  isAsked: boolean
}

const ON_CASE = 'Claude Code can take one for the other, and Gemini CLI loads no name with a capital.'

/** With `asked`, the identities of some files, it reports only what those files have a part in. */
export function judgeSets(sets: readonly AgentSet[], asked?: ReadonlySet<string>): CheckReport {
  const isAsked = ({ source, via }: Findings): boolean =>
    !asked || source === undefined || asked.has(source) || (via !== undefined && asked.has(via))
  const agentsBySet = sets.map((set) =>
    set.findings.flatMap((file) =>
      (file.agents ?? []).map((agent): Agent => ({ ...agent, set, source: file.source, isAsked: isAsked(file) })),
    ),
  )
  const repeats = agentsBySet.flatMap((agents) => {
    const askedNames = new Set(agents.filter((agent) => agent.isAsked).map(({ name }) => name))
    return findRepeats(agents).filter(({ name }) => askedNames.has(name))
  })
  const agents = agentsBySet.flat().filter(({ set }) => !set.isSettings || set.hostFolder?.layout.merges)
  const byHost = groupBy(agents, ({ set }) => set.hostFolder?.layout ?? set)
  const findings = sets.flatMap((set) => set.findings).filter(isAsked)
  const notes = [
    ...findings.flatMap((file) => file.notes ?? []),
    ...byHost.flatMap((ofHost) => groupAsked(ofHost, (name) => name).flatMap(describeOverlap)),
    ...groupAsked(agents, (name) => name).flatMap(describeOutsider),
    ...byHost.flatMap((ofHost) => groupAsked(ofHost, foldCase).flatMap(describeCase)),
  ]
  const problems = findings.flatMap((file) => file.problems ?? [])
  const agentCount = new Set(
    agents.map(({ source, name, place }) => [source, name, /(:\d+)*$/.exec(place)?.[0]].join()),
  ).size
  const distinct = new Map(repeats.map((repeat) => [JSON.stringify(repeat), repeat]))
  return { repeats: [...distinct.values()], notes: [...new Set(notes)], problems: [...new Set(problems)], agentCount }
}

/** One name in several scopes of a host. Projects that lie side by side are never loaded together. */
function describeOverlap(namesakes: readonly Agent[]): string[] {
  const agents = groupBy(namesakes, ({ set }) => set).map(([first]) => first as Agent)
  const byProject = new Map(agents.map((agent) => [agent.set.hostFolder?.project, agent]))
  return agents.flatMap((agent) => {
    const { hostFolder } = agent.set
    const other = hostFolder && findOuter(hostFolder, agent, byProject)
    if (!hostFolder || !other || other.source === agent.source) return []
    const { title, merges } = hostFolder.layout
    if (merges) return `${agent.place} and ${other.place} both set up ${quote(agent.name)}, and ${title} merges them.`
    return `${agent.place} overrides ${other.place} as ${quote(agent.name)} in ${title}.`
  })
}

/** The namesake in the same project, else in the nearest project around it, else the user's. */
function findOuter(
  { project }: HostFolder,
  agent: Agent,
  byProject: Map<string | undefined, Agent>,
): Agent | undefined {
  for (let end = project?.length ?? 0; end >= 0; end--) {
    const other = byProject.get(project?.slice(0, end) || undefined)
    if (other && other !== agent) return other
  }
  return undefined
}

function describeOutsider(namesakes: readonly Agent[]): string[] {
  const outsider = namesakes.find(({ set }) => !set.hostFolder)
  const insider = namesakes.find(({ set }) => set.hostFolder)
  if (!outsider || !insider) return []
  const { title } = (insider.set.hostFolder as HostFolder).layout
  return [`${outsider.place} is named ${quote(outsider.name)} like ${insider.place}, but ${title} does not load it.`]
}

function describeCase(lookalikes: readonly Agent[]): string[] {
  const spellings = groupBy(lookalikes, ({ name }) => name).map(([first]) => first as Agent)
  if (spellings.length < 2) return []
  const list = listInWords(spellings.map(({ name, place }) => `${quote(name)} (${place})`))
  return [`${list} differ only in case. ${spellings[0]?.set.hostFolder?.layout.onCase ?? ON_CASE}`]
}

function foldCase(name: string): string {
  return name.toLowerCase()
}

/** The groups of two or more whose names have one key, and that hold an agent that was asked about. */
function groupAsked(agents: readonly Agent[], toKey: (name: string) => string): Agent[][] {
  const groups = groupBy(agents, ({ name }) => toKey(name))
  return groups.filter((group) => group.length > 1 && group.some(({ isAsked }) => isAsked))
}

function groupBy<Item>(items: readonly Item[], toKey: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>()
  for (const item of items) {
    const key = toKey(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return [...groups.values()]
}
