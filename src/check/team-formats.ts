import { SIGNATURE } from '../core/names/identity.js'
import { type Field, findField, findText, type ListTree, listFields, type MapTree, type Tree } from './tree.js'

/** One way to write a team down. */
export interface TeamFormat {
  /** As the summary calls it. */
  kind: string
  /** The keys that lead to the agents. */
  chain: readonly string[]
  /** Whether what lies at the end of the chain is a team of this format. */
  fits(collection: Tree): boolean
  /** An agent's name is its key, whatever `name` it has. */
  isKeyed?: boolean
  /** Which keys of the map are agents, where not all are. */
  isAgent?(field: Field): boolean
}

/** Our own format. Unlike those of other tools, it can ask every agent for a task or a role. */
export const PLAIN_TEAM: TeamFormat = { kind: 'team', chain: ['agents'], fits: isPlainTeam }

/** A file that is just a list. So many are that it counts as a team only when the user names it. */
export const PLAIN_LIST: TeamFormat = { kind: 'team', chain: [], fits: (root) => root.type === 'list' }

/** The first agents and keys tell the format, and aliases can make each further one costly. */
const SAMPLE_SIZE = 100

const CREW_KEYS = ['role', 'goal', 'backstory']

const CLAUDE_SWARM = { kind: 'claude-swarm team', fits: isCollection, isKeyed: true }
const ASSIGNMENTS = { kind: 'output of assign', fits: hasAgent(isAssignment) }

/** The first that fits is the file's. */
export const TEAM_FORMATS: readonly TeamFormat[] = [
  { kind: 'cagent team', chain: ['agents'], fits: hasAgent(hasAnyKey('instruction', 'sub_agents', 'toolsets')) },
  { kind: 'table of roles', chain: ['agents'], fits: hasAgent(hasAnyKey('config_file', 'nickname_candidates')) },
  PLAIN_TEAM,
  { ...CLAUDE_SWARM, chain: ['swarm', 'instances'] },
  { ...CLAUDE_SWARM, chain: ['swarm', 'agents'] },
  { ...CLAUDE_SWARM, chain: ['workflow', 'agents'] },
  { kind: 'connectome recipe', chain: ['modules', 'fleet', 'children'], fits: isCollection },
  { ...ASSIGNMENTS, chain: ['instances'] },
  { ...ASSIGNMENTS, chain: [] },
  {
    kind: 'CrewAI team',
    chain: [],
    fits: (root) => root.type === 'map' && hasAgent((agent) => countCrewKeys(agent) >= 2)(root),
    isKeyed: true,
    isAgent: ({ value }) => countCrewKeys(value) > 0,
  },
  {
    kind: 'team',
    chain: [],
    fits: (root) =>
      root.type === 'list' && root.items.length > 0 && root.items.slice(0, SAMPLE_SIZE).every(isListedAgent),
  },
]

/** A text with none of these words fits no format, and need not be parsed. */
export const TEAM_WORDS = /agents|swarm|fleet|goal|backstory|task|subagent_type/i

/** The fields at each step of a chain of keys. Where a key is repeated, a step has more than one. */
export function followChain(root: Tree, chain: readonly string[]): { steps: Field[][]; ends: Tree[] } {
  const steps: Field[][] = []
  let ends = [root]
  for (const key of chain) {
    const fields = ends.flatMap((tree) => listFields(tree, key))
    steps.push(fields)
    ends = fields.map(({ value }) => value)
  }
  return { steps, ends }
}

function isCollection(tree: Tree): tree is MapTree | ListTree {
  return tree.type !== 'scalar'
}

export function listChildren(tree: Tree): Tree[] {
  if (tree.type === 'scalar') return []
  return tree.type === 'list' ? tree.items : tree.fields.map(({ value }) => value)
}

/** An agent as `assign` prints it, in any format. */
export function isAssignment(agent: Tree): boolean {
  const hasLabel = hasAnyKey('label', 'nickname')(agent)
  return hasLabel && (hasAnyKey('agent_type')(agent) || (findText(agent, 'prompt')?.includes(SIGNATURE) ?? false))
}

/** A manifest's `agents` is a list of paths. */
function isPlainTeam(collection: Tree): boolean {
  const isPath = (item: Tree): boolean => item.type === 'scalar' && /^\.\.?\/|\.md$/.test(item.text ?? '')
  const isPathList = collection.type === 'list' && collection.items.length > 0 && collection.items.every(isPath)
  return isCollection(collection) && !isPathList
}

function isListedAgent(item: Tree): boolean {
  const hasWork = hasAnyKey('task', 'role', 'goal', 'subagent_type')(item)
  // A step of a build pipeline has a `task` too.
  return hasWork && !hasAnyKey('inputs', 'displayName', 'tags')(item)
}

function countCrewKeys(agent: Tree): number {
  const keys = agent.type === 'map' ? agent.fields.slice(0, SAMPLE_SIZE).map(({ key }) => key.trim().toLowerCase()) : []
  return CREW_KEYS.filter((key) => keys.includes(key)).length
}

function hasAgent(fits: (agent: Tree) => boolean): (collection: Tree) => boolean {
  return (collection) => listChildren(collection).slice(0, SAMPLE_SIZE).some(fits)
}

function hasAnyKey(...keys: string[]): (agent: Tree) => boolean {
  return (agent) => keys.some((key) => findField(agent, key) !== undefined)
}
